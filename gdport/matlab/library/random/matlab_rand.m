function varargout = matlab_rand(varargin)
% Return uniform random numbers. Octave lacks 'like', and takes the seed of rand('twister', seed) in another way.
% Source: MATLAB's documentation of rand.
% Octave agrees on: rand(); rand(1); rand(1, n); rand(number, n)
if nargin == 0
    varargout = {rand()};
elseif all(cellfun('isnumeric', varargin)) || isa(varargin{1}, 'RandStream')
    varargout = {rand(varargin{:})};
elseif ~any(strcmpi(varargin{1}, {'twister', 'state', 'seed'}))
    [sizes, name, is_complex] = drawn_class(varargin);
    values = rand(sizes{:});
    if is_complex
        parts = [values(:); rand(numel(values), 1)];
        values = reshape(complex(parts(1:2:end), parts(2:2:end)), size(values));
    end
    varargout = {cast(values, name)};
elseif nargin == 2 && strcmpi(varargin{1}, 'twister') && isscalar(varargin{2})
    seed = mod(floor(double(varargin{2})), 2 ^ 32);
    normal_state = randn('state');
    stream_settings(setfield(seeded_settings(seed, seed), 'NormalState', normal_state));
    is_seeded(true);
else
    if nargin == 2 && isscalar(varargin{2}), other_generator(varargin{1}); end
    [varargout{1:nargout}] = rand(varargin{:});
end
end
