function options = gdp_options(names, pairs)
% The name-value arguments of an arguments block, as a struct.
options = struct();
if isscalar(pairs) && isstruct(pairs{1}), pairs = [fieldnames(pairs{1}), struct2cell(pairs{1})].'; end
for at = 1:2:numel(pairs)
    known = strcmpi(pairs{at}, names);
    if ~any(known) || at == numel(pairs)
        error('gdport:arguments', 'expected name-value pairs; the allowed names are: %s', strjoin(names, ', '));
    end
    options.(names{known}) = pairs{at + 1};
end
end
