function yiq = matlab_rgb2ntsc(rgb)
% Return colours as luminance and chrominance. The Forge package rounds the matrix, which is the inverse of ntsc2rgb's.
% Source: MATLAB's documentation of rgb2ntsc and ntsc2rgb.
if ~isfloat(rgb), rgb = im2double(rgb); end
yiq = reshape(reshape(rgb, [], 3) / [1, 0.956, 0.621; 1, -0.272, -0.647; 1, -1.106, 1.703].', size(rgb));
end
