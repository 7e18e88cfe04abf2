function gdp_found = gdp_globals()
% The global variables that hold something. The names here begin with gdp_, so that no global can hide them.
gdp_found = struct();
gdp_names = who('global');
for gdp_at = 1:numel(gdp_names)
    gdp_name = gdp_names{gdp_at};
    gdp_found.(gdp_name) = gdp_global(gdp_name);
    if isequal(gdp_found.(gdp_name), []), gdp_found = rmfield(gdp_found, gdp_name); end
end
end

function gdp_value = gdp_global(gdp_name)
eval(['global ', gdp_name, '; gdp_value = ', gdp_name, ';']);
end
