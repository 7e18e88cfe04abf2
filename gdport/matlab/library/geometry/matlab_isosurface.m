function varargout = matlab_isosurface(varargin)
% Return or draw a level surface. Octave fails where the values never reach the level, and MATLAB gives no faces.
% Source: MATLAB's documentation of isosurface.
at = find(cellfun('numel', varargin) == 1, 1);
if isempty(at) || (any(varargin{at - 1}(:) >= varargin{at}) && any(varargin{at - 1}(:) <= varargin{at}))
    [varargout{1:nargout}] = isosurface(varargin{:});
elseif nargout == 1
    varargout = {struct('vertices', [], 'faces', [])};
else
    varargout = cell(1, nargout);
end
end
