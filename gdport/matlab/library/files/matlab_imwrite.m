function matlab_imwrite(picture, varargin)
% Write an image. Octave stores shades between 0 and 1 in 16 bits, where MATLAB takes 8.
% Source: MATLAB's documentation of imwrite.
[varargin{:}] = convertStringsToChars(varargin{:});
if isfloat(picture) && nargin > 1 && ischar(varargin{1}) && ~any(strcmpi(varargin, 'BitDepth'))
    picture = uint8(255 * picture);
end
imwrite(picture, varargin{:});
end
