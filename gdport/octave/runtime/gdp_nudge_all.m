function value = gdp_nudge_all(value)
% Nudge the operand of a solver, whose whole numbers are data like any other.
value = gdp_nudge(value, true);
end
