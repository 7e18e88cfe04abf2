function [level, effectiveness] = matlab_graythresh(picture)
% Return Otsu's threshold among 256 levels, whatever the image's class. The Forge package uses more for all but uint8.
% Source: MATLAB's documentation of graythresh.
shares = accumarray(double(im2uint8(picture(:))) + 1, 1, [256, 1]) / numel(picture);
levels = (0:255).';
[below, moment] = deal(cumsum(shares), cumsum(shares .* levels));
between = (moment(end) * below - moment) .^ 2 ./ (below .* (1 - below));
between(1:256 >= find(shares, 1, 'last')) = NaN;
[level, effectiveness] = deal(0);
if any(isfinite(between))
    level = mean(levels(between == max(between))) / 255;
    effectiveness = max(between) / (shares.' * (levels - moment(end)) .^ 2);
end
end
