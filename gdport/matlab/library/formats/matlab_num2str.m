function text = matlab_num2str(x, varargin)
% Return numbers as text. Octave rounds 64-bit integers, and formats differently: see matlab_sprintf.
% Source: MATLAB's documentation of num2str.
if nargin == 1 && isinteger(x) && isscalar(x)
    if x < 0, text = sprintf('%d', x); else, text = sprintf('%u', x); end
elseif nargin == 1 && isfloat(x) && isscalar(x) && isreal(x) && abs(x) < 1e15
    if x == fix(x), text = sprintf('%d', x); else, text = sprintf('%.*g', min(max(floor(log10(abs(x))) + 5, 5), 16), x); end
elseif nargin == 2 && isfloat(x) && isscalar(x) && isreal(x) && isnumeric(varargin{1}) && isscalar(varargin{1})
    text = sprintf('%.*g', varargin{1}, x);
elseif nargin == 2 && (ischar(varargin{1}) || isa(varargin{1}, 'string')) && (isnumeric(x) || islogical(x)) ...
       && isreal(x) && ~isempty(x)
    if isrow(x), text = strtrim(matlab_sprintf(char(varargin{1}), x)); return; end
    lines = cell(rows(x), 1);
    for k = 1:rows(x), lines{k} = matlab_sprintf(char(varargin{1}), x(k, :)); end
    text = strtrim(strjust(char(lines), 'right'));
else
    text = num2str(x, varargin{:});
end
end
