function values = gdp_randi(bounds, varargin)
state = gdp_random_state();
values = randi(bounds, varargin{:});
ends = [1, double(bounds(:).')];
gdp_draw(2, values, ends(end - 1), ends(end), state);
end
