function closed = matlab_imclose(picture, element)
% Close an image. MATLAB first surrounds it with background, so that shapes near the border do not grow onto it.
% Source: MATLAB's documentation of imclose, as of R2022a.
if isobject(element), reach = size(getnhood(element)); else, reach = size(element); end
reach = ceil(reach(1:min(end, ndims(picture))) / 2);
closed = imclose(padarray(picture, reach), element);
inside = repmat({':'}, 1, ndims(picture));
for dim = 1:numel(reach), inside{dim} = reach(dim) + (1:size(picture, dim)); end
closed = closed(inside{:});
end
