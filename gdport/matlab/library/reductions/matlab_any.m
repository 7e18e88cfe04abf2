function found = matlab_any(A, varargin)
% Return whether any element is nonzero. Octave lacks 'all', and uses only the first of several dimensions.
% Source: MATLAB's documentation of any.
% Octave agrees on: any(A); any(A, two)
found = tested('any', A, varargin);
end
