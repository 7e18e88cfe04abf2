function seconds = gdp_cputime()
seconds = cputime() + gdp_shift();
end
