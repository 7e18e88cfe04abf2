function filtered = matlab_imfilter(picture, kernel, varargin)
% Filter an image. The Forge package shifts a 'full' result, pads it with zeros, and takes only one or three planes.
% Source: MATLAB's documentation of imfilter. Pages that MATLAB published show that it rounds halves to even integers.
[given, flags] = gdp_flags(varargin, {'corr', 'conv', 'same', 'full', 'symmetric', 'replicate', 'circular'});
if ~all(cellfun('isnumeric', given)), error('gdport:option', 'imfilter: an option is not one of MATLAB''s'); end
outside = [given, {0}]{1};
if ~flags.conv, kernel(:) = kernel(end:-1:1); end
[places, is_outside] = deal(cell(1, max(ndims(picture), ndims(kernel))));
for dim = 1:numel(places)
    [count, reach] = deal(size(picture, dim), size(kernel, dim) - 1);
    at = -floor(reach / 2):count - 1 + ceil(reach / 2);
    if flags.full, at = -reach:count - 1 + reach; end
    is_outside{dim} = at < 0 | at >= count;
    if flags.circular, at = mod(at, count); end
    if flags.symmetric, at = min(mod(at, 2 * count), mod(-1 - at, 2 * count)); end
    places{dim} = min(max(at, 0), count - 1) + 1;
end
padded = double(picture(places{:}));
for dim = 1:numel(places) * ~(flags.circular || flags.symmetric || flags.replicate)
    margin = repmat({':'}, size(places));
    margin{dim} = is_outside{dim};
    padded(margin{:}) = outside;
end
filtered = convn(padded, double(kernel), 'valid');
if ~isfloat(picture), filtered = matlab_round(filtered, 'TieBreaker', 'even'); end
if islogical(picture), filtered = filtered > 0; else, filtered = cast(filtered, class(picture)); end
end
