function place = gdp_keep(place, name, tolerance, argument, outputs)
% Keep the results of library calls, up to a bound on their count and on their elements.
% gdp_keep() gives the place of a call that is about to begin, or 0 if there is no room. To fill that place drops the
% calls made since, by a solver's own callback, which the port's solver would make at other points.
persistent calls sizes
if nargin == 0
    place = (numel(calls) + 1) * (iscell(calls) && numel(calls) < 200);
elseif nargin == 1
    mlock();
    if strcmp(place, 'finish') && ~isempty(calls), gdp_emit('library', calls); end
    [calls, sizes] = deal({}, []);
    gdp_eigenvalues();
elseif place > 0
    [calls, sizes] = deal(calls(1:place - 1), sizes(1:place - 1));
    if issparse(argument), argument = []; end
    values = [{argument}, outputs];
    elements = sum(cellfun(@numel, values));
    if sum(sizes) + elements > 1e6, return; end
    calls{place} = [{name, tolerance}, cellfun(@full, values, 'UniformOutput', false)];
    sizes(place) = elements;
end
end
