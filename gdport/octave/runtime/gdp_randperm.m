function values = gdp_randperm(count, varargin)
state = gdp_random_state();
values = randperm(count, varargin{:});
gdp_draw(3, values, 1, double(count), state);
end
