function density = matlab_tpdf(x, freedom)
% Return Student's density. The Forge package gives NaN for its limit, the normal density.
% Source: MATLAB's documentation of tpdf.
density = tpdf(x, freedom);
is_normal = freedom == Inf & ~isnan(x);
if any(is_normal(:)), density(is_normal) = exp(-(x + zeros(size(freedom)))(is_normal) .^ 2 / 2) / sqrt(2 * pi); end
end
