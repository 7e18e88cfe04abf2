function varargout = matlab_randn(varargin)
% Return normal random numbers. MATLAB's tables for them are not published, so after a seed the report says that they differ.
% Source: MATLAB's documentation of randn.
% Octave agrees on: randn(); randn(1); randn(1, n); randn(number, n)
is_seeding = nargin > 0 && ischar(varargin{1}) && any(strcmpi(varargin{1}, {'state', 'seed'}));
if is_seeding
    if nargin > 1, is_seeded(true); end
    [varargout{1:nargout}] = randn(varargin{:});
    return
elseif is_seeded()
    normal_draws_differ();
end
if all(cellfun('isnumeric', varargin)) || isa(varargin{1}, 'RandStream')
    varargout = {randn(varargin{:})};
else
    [sizes, name, is_complex] = drawn_class(varargin);
    values = randn(sizes{:});
    if is_complex, values = complex(values, randn(size(values))) / sqrt(2); end
    varargout = {cast(values, name)};
end
end
