function product = matlab_immultiply(X, Y)
% Multiply images. The Forge package rounds a factor such as 0.5 to the image's class first.
% Source: MATLAB's documentation of immultiply.
product = cast(double(X) .* double(Y), class(merge(islogical(X), Y, X)));
end
