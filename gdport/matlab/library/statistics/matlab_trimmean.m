function average = matlab_trimmean(A, percent, varargin)
% Return a mean without the outer values. MATLAB takes half of the percentage from each end, and the Forge package all.
% Source: MATLAB's documentation of trimmean.
[given, flags] = gdp_flags(varargin, {'round', 'floor', 'weighted'});
if ~(isscalar(percent) && percent >= 0 && percent < 100), error('trimmean: the percentage must be from 0 to under 100'); end
[X, reduced] = gdp_slices(A, gdp_dimensions('trimmean', A, given));
if ~isfloat(X), X = double(X); end
X = sort(X, 1);
counts = sum(~isnan(X), 1);
dropped = counts * percent / 200;
if flags.floor, dropped = floor(dropped); elseif ~flags.weighted, dropped = ceil(dropped - 0.5); end
places = (1:rows(X)).';
weights = max(min(places, counts - dropped) - max(places - 1, dropped), 0);
X(weights == 0) = 0;
average = reshape(sum(X .* weights, 1) ./ sum(weights, 1), reduced);
end
