function varargin = gdp_sample_items(probe, varargin)
% Pass on a comma-separated list, as a cell, and sample its first value.
if numel(varargin), gdp_sample_result(probe, varargin{1}); end
end
