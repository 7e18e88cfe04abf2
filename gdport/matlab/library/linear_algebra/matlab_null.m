function Z = matlab_null(A, choice)
% Return a basis of the null space. Octave lacks the rational one, and rounds small elements of the other to 0.
% Source: MATLAB's documentation of null.
if nargin > 1 && ~isnumeric(choice)
    validatestring(char(choice), {'rational'});
    [R, pivots] = rref(A);
    free = setdiff(1:size(A, 2), pivots);
    Z = zeros(size(A, 2), numel(free), class(R));
    Z(free, :) = eye(numel(free));
    Z(pivots, :) = -R(1:numel(pivots), free);
    return
end
if nargin < 2, choice = []; end
[~, V, count] = singular_bases(A, choice);
Z = V(:, count + 1:end);
if columns(Z) > 1, gdp_differs('null', 'MATLAB may choose another basis of the same space.'); end
end
