function [pulse, quadrature, envelope] = matlab_gauspuls(t, centre, bandwidth, level, floor_level)
% Return a sinusoid under a Gaussian envelope, or the time at which that fades. The Forge package has only the first output.
% Source: MATLAB's documentation of gauspuls.
if nargin < 2 || isempty(centre), centre = 1000; end
if nargin < 3 || isempty(bandwidth), bandwidth = 0.5; end
if nargin < 4 || isempty(level), level = -6; end
if nargin < 5, floor_level = -60; end
rate = -(pi * centre * bandwidth) ^ 2 / (4 * log(10 ^ (level / 20)));
if ~isnumeric(t)
    pulse = sqrt(-log(10 ^ (floor_level / 20)) / rate);
    return
end
envelope = exp(-rate * t .^ 2);
[pulse, quadrature] = deal(envelope .* cos(2 * pi * centre * t), envelope .* sin(2 * pi * centre * t));
end
