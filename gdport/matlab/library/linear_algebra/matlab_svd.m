function varargout = matlab_svd(A, varargin)
% Return a singular value decomposition. Octave lacks 'vector' and ignores 'matrix'.
% Source: MATLAB's documentation of svd.
% Octave agrees on: svd(A); svd(A, 0); svd(A, 'econ')
[given, flags] = gdp_flags(varargin, {'vector', 'matrix', 'econ'});
if flags.econ, given = {'econ'}; end
if flags.matrix && nargout < 2
    [~, varargout{1}, ~] = svd(A, given{:});
    return
end
[varargout{1:max(nargout, 1)}] = svd(A, given{:});
if nargout > 1 && ~isobject(A) && has_choice(varargout{2})
    gdp_differs('svd', 'MATLAB may give a singular vector the other sign, or choose others for a repeated singular value.');
end
if flags.vector && nargout > 1, varargout{2} = diag(varargout{2}(1:min(size(A)), 1:min(size(A)))); end
end

function answer = has_choice(S)
% Beyond 25 values, LAPACK's two methods take different steps. The vectors that only fill out a basis have the value 0.
values = zeros(max(size(S)), 1);
values(1:min(size(S))) = S(1:rows(S) + 1:rows(S) * min(size(S)));
answer = numel(values) > 25 || any(-diff(values) <= 1e-10 * max(values));
end
