function [temperature, sound, pressure, density] = atmoscoesa(height, varargin)
% Return the standard atmosphere of 1976, at geopotential heights up to 84,852 m.
% Source: U.S. Standard Atmosphere (1976); MATLAB's reference page for atmoscoesa.
if any(height(:) < 0 | height(:) > 84852), gdp_differs('atmoscoesa', 'MATLAB extrapolates otherwise beyond the model.'); end
[gravity, gas] = deal(9.80665, 8314.32 / 28.9644);
floors = [0, 11000, 20000, 32000, 47000, 51000, 71000, Inf];
slopes = [-6.5, 0, 1, 2.8, 0, -2.8, -2] / 1000;
[temperature, pressure] = deal(288.15 + 0 * height, 101325 + 0 * height);
for layer = 1:numel(slopes)
    rise = min(height, floors(layer + 1)) - floors(layer);
    if layer > 1, rise = max(rise, 0); end
    if slopes(layer)
        pressure = pressure .* (1 + slopes(layer) * rise ./ temperature) .^ (-gravity / (gas * slopes(layer)));
    else
        pressure = pressure .* exp(-gravity * rise ./ (gas * temperature));
    end
    temperature = temperature + slopes(layer) * rise;
end
[sound, density] = deal(sqrt(1.4 * gas * temperature), pressure ./ (gas * temperature));
end
