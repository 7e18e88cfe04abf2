function totals = matlab_accumarray(subscripts, values, shape, reduce, varargin)
% Return values gathered by subscript. With @max or @min, Octave may put NaN where no value falls.
% Source: MATLAB's documentation of accumarray.
% Octave agrees on: accumarray(subscripts, values); accumarray(subscripts, values, shape)
if nargin < 3, shape = []; end
if nargin < 4, reduce = []; end
name = '';
if is_function_handle(reduce), name = regexprep(func2str(reduce), '^@?(matlab_)?', ''); end
is_extreme = any(strcmp(name, {'max', 'min'}));
if is_extreme || strcmp(name, 'sum'), reduce = str2func(name); end  % for these Octave has a much faster way
totals = accumarray(subscripts, values, shape, reduce, varargin{:});
if is_extreme && isfloat(totals) && ~issparse(totals)
    filling = [varargin(1:min(end, 1)){:}, 0];
    totals(accumarray(subscripts, 1, size(totals)) == 0) = filling(1);
end
end
