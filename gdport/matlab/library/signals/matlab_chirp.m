function wave = matlab_chirp(t, varargin)
% Return a swept cosine. The Forge package starts a logarithmic sweep at another phase, and lacks the last options.
% Source: MATLAB's documentation of chirp.
[given, flags] = gdp_flags(varargin, {'complex', 'real', 'convex', 'concave'});
settings = {0, 1, 100, 'linear', 0};
if numel(given) > 3 && strncmpi(given{4}, 'lo', 2), settings{1} = 1e-6; end
is_given = ~cellfun('isempty', given);
settings(is_given) = given(is_given);
[first, span, last, method, phase] = settings{:};
if (flags.convex && first < last) || (flags.concave && first > last)
    [first, last, t] = deal(last, first, fliplr(-t));
end
switch validatestring(method, {'linear', 'quadratic', 'logarithmic'})
    case 'linear', turns = (last - first) / span / 2 * t .^ 2 + first * t;
    case 'quadratic', turns = (last - first) / span ^ 2 / 3 * t .^ 3 + first * t;
    case 'logarithmic', turns = span / log(last / first) * (first * (last / first) .^ (t / span) - first);
end
wave = exp(2i * pi * (turns + phase / 360));
if ~flags.complex, wave = real(wave); end
end
