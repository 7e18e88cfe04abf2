function varargout = matlab_inv(A)
% Return an inverse, and declare one that rounding governs.
% Source: MATLAB's documentation of inv.
% Octave agrees on: inv(looped)
[varargout{1:max(nargout, 1)}] = inv(A);
if isfloat(A) && ~issparse(A), gdp_conditioning(1 / (norm(A, 1) * norm(varargout{1}, 1))); end
end
