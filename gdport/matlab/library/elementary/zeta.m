function values = zeta(s)
% Return Riemann's zeta function.
% Source: Borwein, An Efficient Algorithm for the Riemann Zeta Function, algorithm 2, and the functional equation.
values = arrayfun(@value_at, double(s));
end

function value = value_at(s)
if s == 1
    value = Inf;
elseif isreal(s) && s < 0
    value = 2 ^ s * pi ^ (s - 1) * matlab_sind(90 * s) * gamma(1 - s) * value_at(1 - s);
elseif real(s) < 0 || abs(imag(s)) > 250
    error('gdport:option', 'zeta: gdport takes a complex argument only to the right of 0, and within 250 of the real axis');
else
    count = 30 + ceil(abs(imag(s)));
    k = 1:count;
    weights = cumsum(cumprod([1, 4 * (count + k - 1) .* (count - k + 1) ./ (2 * k .* (2 * k - 1))]));
    value = sum((-1) .^ k .* (weights(k) / weights(end) - 1) .* k .^ -s) / (1 - 2 ^ (1 - s));
end
end
