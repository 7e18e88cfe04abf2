function gdp_conditioning(condition)
% Tell the report if a matrix with this reciprocal condition number lets rounding reach the digits that people print.
if condition > 0 && condition < 1e-10
    gdp_differs('an ill-conditioned matrix', 'Rounding governs much of its solution or inverse, and MATLAB rounds in another order.');
end
end
