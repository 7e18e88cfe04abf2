function [cepstrum, delay] = matlab_cceps(x, count)
% Return the complex cepstrum, and the delay that was taken out. The Forge package centres it, and always gives a column.
% Source: MATLAB's documentation of cceps.
if nargin < 2, count = numel(x); end
spectrum = fft(x(:), count);
phase = matlab_unwrap(angle(spectrum));
half = fix((count + 1) / 2);
delay = round(phase(min(half + 1, count)) / pi);
cepstrum = real(ifft(log(abs(spectrum)) + 1i * (phase - pi * delay * (0:count - 1).' / half)));
if isrow(x), cepstrum = cepstrum.'; end
end
