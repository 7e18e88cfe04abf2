function total = matlab_sum(A, varargin)
% Return a sum. Octave lacks 'all' and 'omitnan', and sums along only the first of several dimensions.
% Source: MATLAB's documentation of sum.
% Octave agrees on: sum(A); sum(A, two)
if nargin == 1 || (nargin == 2 && isnumeric(varargin{1}) && isscalar(varargin{1}) && ~isempty(A))
    total = sum(A, varargin{:});
else
    total = accumulated('sum', 0, A, varargin);
end
end
