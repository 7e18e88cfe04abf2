function sampling = gdp_sample_handle(probe, handle)
% Return a handle that samples its first arguments, as x, y and z, and passes them on to this one.
names = {'x', 'y', 'z'};
sampling = @(varargin) feval(gdp_sample_arguments(probe, names(1:min(end, numel(varargin))), varargin, handle), varargin{:});
end
