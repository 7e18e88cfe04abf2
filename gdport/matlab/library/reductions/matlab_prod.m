function product = matlab_prod(A, varargin)
% Return a product. Octave lacks 'all' and 'omitnan', and multiplies along only the first of several dimensions.
% Source: MATLAB's documentation of prod.
% Octave agrees on: prod(A); prod(A, two)
if nargin == 1 || (nargin == 2 && isnumeric(varargin{1}) && isscalar(varargin{1}) && ~isempty(A))
    product = prod(A, varargin{:});
else
    product = accumulated('prod', 1, A, varargin);
end
end
