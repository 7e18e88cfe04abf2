function varargout = gdp_plots(action, varargin)
% Watch what the user's code draws, and reply with a view of each figure when it is saved, closed or left open.
%   gdp_plots('start', folder)      put the stand-ins in this folder in front of the functions that they watch
%   gdp_plots('call', name, ...)    what each stand-in does
%   gdp_plots('finish')             view the open figures, and take the stand-ins away
persistent folder originals busy identities started
mlock();
switch action
    case 'start'
        [folder, originals, busy, identities, started] = deal(varargin{1}, struct(), false, 0, true);
        if isempty(folder), return; end
        for name = regexprep(readdir(folder)(3:end).', '\.m$', '')
            if exist(name{1}, 'file') || exist(name{1}, 'builtin')
                originals.(name{1}) = str2func(name{1});
            else  % it is to stay undefined
                builtin('unlink', [folder, '/', name{1}, '.m']);
            end
        end
        addpath(folder);
    case 'call'
        [name, inputs] = deal(varargin{1}, varargin(2:end));
        if busy  % one of Octave's own functions is the caller
            [varargout{1:nargout}] = originals.(name)(inputs{:});
            return
        end
        busy = true;
        unwind_protect
            if any(strcmp(name, {'print', 'saveas', 'savefig', 'hgsave', 'exportgraphics'}))
                gdp_plots('view', saved_figure(inputs));
                [varargout{1:nargout}] = call_behind(folder, name, inputs);
            elseif strcmp(name, 'close')  % a function that is not watched may have drawn in them
                for window = sort(allchild(0)).', gdp_plots('watch', window); end
                [varargout{1:nargout}] = originals.close(inputs{:});
            else
                [varargout{1:nargout}] = draw(name, originals.(name), inputs);
            end
        unwind_protect_cleanup
            busy = false;
        end_unwind_protect
    case 'watch'
        if isappdata(varargin{1}, 'gdp_identity'), return; end
        setappdata(varargin{1}, 'gdp_identity', ++identities);
        % A figure's deletefcn runs too late, once its axes are gone.
        addlistener(varargin{1}, 'beingdeleted', @(window, ~) gdp_plots('view', window));
    case 'view'
        if ~started, return; end
        for window = varargin{1}(:).'
            gdp_plots('watch', window);
            try
                gdp_emit('figure', getappdata(window, 'gdp_identity'), gdp_panels(window));
            catch caught
                gdp_emit('plots missed', ['Octave could not read a figure (', caught.message, ')']);
            end
        end
    case 'finish'
        if ~isempty(folder), rmpath(folder); end
        gdp_plots('view', sort(builtin('__go_figure_handles__', true)));
        started = false;
end
end

function window = saved_figure(inputs)
window = get(0, 'currentfigure');
for input = inputs
    if ischar(input{1}) && isrow(input{1}) && strncmp(input{1}, '-f', 2), input = {str2double(input{1}(3:end))}; end
    if isnumeric(input{1}) && isscalar(input{1}) && input{1} ~= 0 && ishghandle(input{1})
        window = ancestor(input{1}, 'figure');
        return
    end
end
end

function varargout = call_behind(folder, name, inputs)
% Another stand-in may be next on the path, and call this name in its turn.
rmpath(folder);
unwind_protect
    [varargout{1:nargout}] = feval(name, inputs{:});
unwind_protect_cleanup
    addpath(folder);
end_unwind_protect
end

function varargout = draw(name, original, inputs)
% Make the call, and leave a note of it on each object that it adds.
[panel, data] = target(inputs);
[before, limits] = deal([], zeros(0, 2));
if ~isempty(panel)
    before = allchild(panel);
    limits = unique([getappdata(panel, 'gdp_limits'); get(panel, 'xlim')(2), get(panel, 'ylim')(2)], 'rows');
    setappdata(panel, 'gdp_limits', limits);
end
[varargout{1:nargout}] = original(inputs{:});
panel = target(inputs);
if isempty(panel), return; end
added = allchild(panel);
added = added(~ismember(added, before));
if isempty(added), return; end
caller = dbstack('-completenames')(4:end);  % past this function, gdp_plots and the stand-in
note = struct('name', name, 'call', added(1), 'file', caller(1).file, 'line', caller(1).line, 'limits', limits);
numbers = data(cellfun(@(input) isnumeric(input) && isreal(input) && ~isempty(input), data));
note.ranges = cellfun(@(input) full(double([min(input(:)), max(input(:))])), numbers, 'UniformOutput', false);
note.inputs = telling_inputs(name, original, data);
for object = added(:).', setappdata(object, 'gdp_note', note); end
gdp_plots('watch', ancestor(panel, 'figure'));
end

function [panel, data] = target(inputs)
% The axes that a call draws in, without making any, and its other inputs.
data = inputs;
parent = find(strcmpi(inputs(1:end - 1), 'parent'), 1);
if ~isempty(inputs) && isnumeric(inputs{1}) && isscalar(inputs{1}) && isaxes(inputs{1})
    [panel, data] = deal(inputs{1}, inputs(2:end));
elseif ~isempty(parent)
    panel = inputs{parent + 1};
else
    panel = get(get(0, 'currentfigure'), 'currentaxes');
end
end

function inputs = telling_inputs(name, original, data)
% What the objects themselves do not tell.
inputs = {};
switch name
    case {'histogram', 'pie', 'pie3', 'xline', 'yline'}
        inputs = data;
    case 'hist'
        [counts, centres] = original(data{:});
        inputs = {data{1}, counts, centres};
    case 'fplot'
        try  % Octave's own points are too few to interpolate between
            x = linspace(data{2}(1), data{2}(2), 1025);
            inputs = {x, arrayfun(data{1}, x)};
        end
end
end
