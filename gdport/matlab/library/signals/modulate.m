function [y, t] = modulate(x, frequency, rate, method, option)
% Modulate a carrier's amplitude, frequency or phase with a signal, or with each column of a matrix.
% Source: MATLAB's documentation of modulate.
if nargin < 4, method = 'am'; end
is_row = isrow(x);
if is_row, x = x(:); end
t = (0:rows(x) - 1).' / rate;
phase = 2 * pi * frequency * t;
switch lower(char(method))
    case {'am', 'amdsb-sc'}
        y = x .* cos(phase);
    case 'amdsb-tc'
        if nargin < 5, option = min(x(:)); end
        y = (x - option) .* cos(phase);
    case 'fm'
        if nargin < 5, option = frequency / rate * 2 * pi / max(abs(x(:))); end
        y = cos(phase + option * cumsum(x, 1));
    case 'pm'
        if nargin < 5, option = pi / max(abs(x(:))); end
        y = cos(phase + option * x);
    case 'qam'
        y = x .* cos(phase) + reshape(option, size(x)) .* sin(phase);
    otherwise
        error('gdport:option', 'modulate: gdport does not support the method ''%s''', char(method));
end
if is_row, [y, t] = deal(y.', t.'); end
end
