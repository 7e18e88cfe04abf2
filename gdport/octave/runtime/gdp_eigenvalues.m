function values = gdp_eigenvalues(values)
% Keep the one output of eig, whose order is not defined. Loops call this often, so it soon does nothing.
% gdp_eigenvalues() starts a run.
persistent left
if nargin == 0
    mlock();
    left = 50;
elseif left > 0
    left = left - 1;
    if isnumeric(values), gdp_keep(gdp_keep(), 'eig', [0, 0], [], {values}); end
end
end
