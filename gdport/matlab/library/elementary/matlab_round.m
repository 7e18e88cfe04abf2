function y = matlab_round(x, varargin)
% Return numbers rounded to so many decimals or significant digits. Octave rounds only to integers.
% Source: MATLAB's documentation of round.
% Octave agrees on: round(x)
if nargin == 1 || isobject(x)
    y = round(x, varargin{:});
    return
elseif nargin == 2 && isa(x, 'double') && isreal(x) && isa(varargin{1}, 'double') && isscalar(varargin{1}) ...
       && any(varargin{1} == 0:15) && all(abs(x(:)) * 10 ^ varargin{1} < 2 ^ 53)
    y = round(x * 10 ^ varargin{1}) / 10 ^ varargin{1};  % the common call, which loops make
    return
end
[given, flags] = gdp_flags(varargin, {'decimals', 'significant'});
digits = 0;
if ~isempty(given) && isnumeric(given{1}), [digits, given] = deal(double(given{1}), given(2:end)); end
if ~isscalar(digits) || digits ~= fix(digits), error('MATLAB:round:NotInteger', 'round: the number of digits must be one integer'); end
if ~isreal(x)
    y = complex(matlab_round(real(x), varargin{:}), matlab_round(imag(x), varargin{:}));
    return
end
tie = validatestring(getfield(gdp_settings('round', given, struct('TieBreaker', 'fromzero')), 'TieBreaker'), ...
                     {'fromzero', 'tozero', 'even', 'odd', 'plusinf', 'minusinf'});
if ~isfloat(x), x = double(x); end
if flags.significant, digits = digits - 1 - floor(log10(abs(double(x)) + (x == 0))); end
[up, down] = deal(10 .^ max(digits, 0), 10 .^ max(-digits, 0));  % whole powers, which are exact
scaled = x .* up ./ down;
whole = round(scaled);
is_tie = abs(scaled - fix(scaled)) == 0.5;
switch tie
    case 'tozero', goes_back = is_tie;
    case 'even', goes_back = is_tie & mod(whole, 2) == 1;
    case 'odd', goes_back = is_tie & mod(whole, 2) == 0;
    case 'plusinf', goes_back = is_tie & scaled < 0;
    case 'minusinf', goes_back = is_tie & scaled > 0;
    otherwise, goes_back = false;
end
whole(goes_back) = fix(scaled(goes_back));
y = whole ./ up .* down;
is_exact = ~(abs(scaled) < flintmax(class(x)));
y(is_exact) = x(is_exact);
end
