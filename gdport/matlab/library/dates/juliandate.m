function count = juliandate(varargin)
% Return the Julian date of a date in any of the forms that datenum takes.
% Source: MATLAB's documentation of juliandate, in the Aerospace Toolbox.
if nargin == 1 && isnumeric(varargin{1}), varargin = num2cell(varargin{1}, 1); end
count = matlab_datenum(varargin{:}) + 1721058.5;
end
