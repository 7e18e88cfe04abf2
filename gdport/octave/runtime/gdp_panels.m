function panels = gdp_panels(window)
% Return a cell with a struct for each set of axes in a figure, oldest first, holding the data of its objects.
panels = {};
for panel = flipud(findall(window, 'type', 'axes')).'
    if any(strcmp(get(panel, 'tag'), {'legend', 'colorbar', 'scribeoverlay'})), continue; end
    described = properties_of(panel, {'position', 'ydir', 'xticklabelmode', 'yticklabelmode'});
    described.objects = objects_in(panel, struct());
    panels{end + 1} = described;
end
end

function objects = objects_in(parent, inherited)
objects = {};
for object = flipud(allchild(parent)).'
    type = get(object, 'type');
    if any(strcmp(type, {'text', 'light'})) || is_decoration(object, type), continue; end
    note = getappdata(object, 'gdp_note');
    if isempty(note), note = inherited; end
    if isprop(object, 'areagroup') || ~(isprop(object, 'xdata') || isprop(object, 'curvature'))
        objects = [objects, objects_in(object, note)];
        continue
    end
    names = {'type', 'xdata', 'ydata', 'zdata', 'linestyle'};
    if ~strcmp(type, 'line')
        names = [names, {'cdata', 'udata', 'vdata', 'wdata', 'ldata', 'xldata', 'xudata', 'sizedata', 'levelstep', ...
                         'basevalue', 'barlayout', 'horizontal', 'curvature', 'position', 'vertices'}];
    end
    described = properties_of(object, names);
    described.note = note;
    if isprop(object, 'bargroup')
        described.group = numel(get(object, 'bargroup'));
        described.corners = properties_of(allchild(object)(1), {'xdata', 'ydata'});
    end
    objects{end + 1} = described;
end
end

function answer = is_decoration(object, type)
baseline = strcmp(type, 'line') && strcmp(get(object, 'xliminclude'), 'off');
answer = baseline || strcmp(get(object, 'visible'), 'off') || strcmp(get(object, 'tag'), 'polar_grid');
end

function described = properties_of(object, names)
described = struct();
for name = names
    try
        described.(name{1}) = full(get(object, name{1}));
    end
end
end
