function quotient = matlab_imdivide(X, Y)
% Divide images. The Forge package rounds a divisor such as 1.5 to the image's class first.
% Source: MATLAB's documentation of imdivide.
quotient = double(X) ./ double(Y);
if ~islogical(X), quotient = cast(quotient, class(X)); end
end
