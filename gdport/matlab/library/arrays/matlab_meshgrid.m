function varargout = matlab_meshgrid(varargin)
% Return a grid's coordinates. Octave takes only vectors, and MATLAB any array as the list of its elements.
% Source: MATLAB's documentation of meshgrid.
% Octave agrees on: meshgrid(looped); meshgrid(looped, looped); meshgrid(looped, looped, looped)
for at = 1:nargin, varargin{at} = varargin{at}(:); end
[varargout{1:max(nargout, 1)}] = meshgrid(varargin{:});
end
