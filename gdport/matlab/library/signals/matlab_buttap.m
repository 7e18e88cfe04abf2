function [z, p, gain] = matlab_buttap(order)
% Return the analogue Butterworth prototype. MATLAB lists the poles in conjugate pairs, and a real one last.
% Source: MATLAB's documentation of buttap.
upper = exp(1i * (pi * (1:2:order - 1) / (2 * order) + pi / 2));
p = [reshape([upper; conj(upper)], [], 1); -ones(mod(order, 2), 1)];
[z, gain] = deal([], real(prod(-p)));
end
