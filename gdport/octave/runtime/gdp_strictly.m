function varargout = gdp_strictly(name, varargin)
% Call a function of Octave's library, unless MATLAB documents that it refuses these arguments.
given = varargin(cellfun('isnumeric', varargin));
problem = '';
switch name
    case 'interp1'
        if numel(given) > 2 && numel(unique(given{1})) < numel(given{1}), problem = 'repeated sample points'; end
    case 'histc'
        if any(diff(varargin{2}(:)) < 0), problem = 'edges that are out of order'; end
    case 'quantile'
        % A whole number above 1 is valid in MATLAB: it asks for that many quantiles.
        if nargin > 2
            p = varargin{2};
            is_count = isscalar(p) && p > 1 && p == round(p);
            if ~is_count && any(p(:) < 0 | p(:) > 1), problem = 'a probability outside 0 to 1'; end
        end
    case 'prctile'
        if nargin > 2 && any(varargin{2}(:) < 0 | varargin{2}(:) > 100), problem = 'a percentage outside 0 to 100'; end
end
if ~isempty(problem), error('gdport:invalid', '%s is given %s', name, problem); end
[varargout{1:nargout}] = feval(name, varargin{:});
end
