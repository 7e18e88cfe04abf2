function [z, p, gain] = matlab_cheb1ap(order, ripple)
% Return the analogue Chebyshev prototype. MATLAB lists the poles from the top down.
% Source: MATLAB's documentation of cheb1ap.
[~, p, gain] = cheb1ap(order, ripple);
[~, downwards] = sort(-imag(p));
[z, p] = deal([], p(downwards)(:));
end
