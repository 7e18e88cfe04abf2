function varargout = gdp_library(name, call, varargin)
% Call a library function whose result is not unique or only approximate, and keep that result for the port.
% The handle was made in the user's code, so that the name means there what it did before.
place = gdp_keep();
[varargout{1:nargout}] = call(varargin{:});
if place == 0 || nargout == 0, return; end
outputs = varargout(1:min(nargout, 3));
if strncmp(name, 'ode', 3) && isstruct(outputs{1}) && all(isfield(outputs{1}, {'x', 'y'}))
    outputs = {outputs{1}.x(:), outputs{1}.y.'};
end
numeric = cellfun(@isnumeric, varargin);
argument = [varargin(find(numeric, 1)), {[]}];
if strcmp(name, 'fminbnd') && sum(numeric) > 1, argument = {[varargin{find(numeric, 2)}]}; end
gdp_keep(place, name, gdp_tolerance(name, varargin), argument{1}, outputs(cumprod(cellfun(@isnumeric, outputs)) > 0));
end
