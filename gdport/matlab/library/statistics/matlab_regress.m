function [b, intervals, residuals, residual_intervals, statistics] = matlab_regress(y, X, alpha)
% Return a least-squares fit. MATLAB gives 0 for a column that depends on others, where the Forge package divides by 0.
% Source: MATLAB's documentation of regress.
if nargin < 3, alpha = 0.05; end
[~, R, order] = qr(X(~any(isnan([y, X]), 2), :), 0);
pivots = abs(diag(R(:, 1:rows(R))));
kept = sort(order(pivots > max(size(X)) * eps(pivots(1))));
if numel(kept) < columns(X), warning('stats:regress:RankDefDesignMat', 'X is rank deficient to within machine precision.'); end
[b, intervals] = deal(zeros(columns(X), 1), zeros(columns(X), 2));
if nargout < 2
    b(kept) = regress(y, X(:, kept));
else
    [b(kept), intervals(kept, :), residuals, residual_intervals, statistics] = regress(y, X(:, kept), alpha);
end
end
