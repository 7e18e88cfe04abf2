function chance = matlab_poisspdf(x, rate)
% Return Poisson probabilities. The Forge package gives NaN for a rate of 0.
% Source: MATLAB's documentation of poisspdf.
chance = poisspdf(x, rate);
is_certain = rate == 0 & ~isnan(x);
if any(is_certain(:)), chance(is_certain) = (x == 0 & rate == 0)(is_certain); end
end
