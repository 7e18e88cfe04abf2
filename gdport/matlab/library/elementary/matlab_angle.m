function phase = matlab_angle(z)
% Return phases, and declare those that rounding governs: beside the negative real axis, and beside 0.
% Source: MATLAB's documentation of angle.
% Octave agrees on: angle(looped)
phase = angle(z);
if iscomplex(z)
    noise = 1000 * eps(class(z)) * max(abs(z(:)));
    if any(imag(z(:)) ~= 0 & abs(imag(z(:))) < noise & real(z(:)) < noise)
        gdp_differs('angle', 'Rounding decides between a phase of pi and -pi, and gives any phase to a number that is nearly 0.');
    end
end
end
