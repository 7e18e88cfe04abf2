function value = gdp_nudge(value, whole, places)
% Move each number by a few ulps, to measure how much rounding matters. The move depends on the number alone, so ties
% and symmetry survive, unless places gives each element a number of its own to depend on. Whole numbers may be sizes
% or indices: they stay, unless whole is set and they fill an array.
persistent ulps seed
if nargin < 3, places = 0; end
if ischar(value) && nargin == 2 && isstruct(whole)
    mlock();
    ulps = whole.ulps;
    seed = whole.seed;
elseif isfloat(value) && issparse(value)
    [rows, columns, entries] = find(value);
    value = sparse(rows, columns, gdp_nudge(entries, nargin > 1 && whole), size(value, 1), size(value, 2));
elseif isfloat(value) && ~isreal(value)
    whole = nargin > 1 && whole;
    value = gdp_nudge(real(value), whole, places) + 1i * gdp_nudge(imag(value), whole, places);
elseif isfloat(value)
    movable = isfinite(value) & value ~= 0;
    if nargin < 2 || ~whole || isscalar(value), movable = movable & value ~= fix(value); end
    first = value(find(movable, 1));
    if isempty(first) || (first < 0 && ishghandle(first)), return; end  % Octave's handles of plots are such numbers
    if ~isscalar(places), places = places(movable); end
    % Only the leading bits count, so that a run nudged near and one nudged far move each number the same way.
    [fraction, exponent] = log2(abs(double(value(movable))));
    swing = sin(round(fraction * 2^24) * (61 + seed) + exponent + places .^ 2);
    swing = sign(swing) .* (0.5 + abs(swing) / 2);
    value(movable) = value(movable) .* (1 + ulps * eps(class(value)) * swing);
elseif nargin > 1 && iscell(value)
    for at = 1:numel(value), value{at} = gdp_nudge(value{at}, whole); end
elseif nargin > 1 && isstruct(value)
    for at = 1:numel(value)
        for name = fieldnames(value).', value(at).(name{1}) = gdp_nudge(value(at).(name{1}), whole); end
    end
end
end
