function found = matlab_all(A, varargin)
% Return whether all elements are nonzero. Octave lacks 'all', and uses only the first of several dimensions.
% Source: MATLAB's documentation of all.
% Octave agrees on: all(A); all(A, two)
found = tested('all', A, varargin);
end
