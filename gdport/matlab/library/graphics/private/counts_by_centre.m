function [counts, centres] = counts_by_centre(samples, bins, total)
% Return what hist counts. A sample on a border belongs to the lower bin, and Octave's borders differ in their last bit.
% Only Octave takes a total for the counts.
if nargin < 2, bins = 10; end
if ~(isnumeric(samples) || islogical(samples)) || ~isnumeric(bins), error('hist: the inputs must be numeric'); end
[samples, bins, is_vector] = deal(real(double(full(samples(:, :)))), double(bins(:).'), isvector(samples));
if is_vector || isempty(samples), samples = samples(:); end
if ~isscalar(bins)
    centres = sort(bins);
    borders = centres(1:end - 1) + diff(centres) / 2;
else
    finite = samples(isfinite(samples));
    [low, high] = deal(min(finite), max(finite));
    if isempty(finite), [low, high] = deal(0.5, bins + 0.5); end
    if low == high, [low, high] = deal(low - floor(bins / 2) - 0.5, high + ceil(bins / 2) - 0.5); end
    width = (high - low) / bins;
    starts = low + width * (0:bins - 1);
    [centres, borders] = deal(starts + width / 2, starts(2:end));
end
[~, column] = find(~isnan(samples));
bin = 1 + lookup(borders + eps(borders), samples(~isnan(samples)));
counts = accumarray([bin(:), column(:)], 1, [numel(centres), columns(samples)]);
if nargin > 2, counts = total(:).' .* counts ./ sum(counts, 1); end
if is_vector || isempty(samples), counts = counts.'; else, centres = centres.'; end
end
