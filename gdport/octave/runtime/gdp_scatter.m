function value = gdp_scatter(value)
% Nudge each element of a transform's operand in its own way, equal ones too.
value = gdp_nudge(value, true, reshape(1:numel(value), size(value)));
end
