function noisy = matlab_imnoise(picture, kind, varargin)
% Add noise to an image. Unlike those of the Forge package, these draws are kept for the port.
% Source: MATLAB's documentation of imnoise.
% Needs the package: image
if nargin < 2, kind = 'gaussian'; end
[noisy, given] = deal(im2double(picture), [varargin{:}]);
switch lower(char(kind))
    case 'gaussian'
        given = [given, [0, 0.01](numel(given) + 1:end)];
        noisy = noisy + sqrt(given(2)) * gdp_matlab_randn(size(noisy)) + given(1);
    case 'salt & pepper'
        [draws, density] = deal(gdp_matlab_rand(size(noisy)), [given, 0.05](1));
        noisy(draws < density) = draws(draws < density) >= density / 2;
    case 'speckle'
        noisy = noisy + sqrt(12 * [given, 0.05](1)) * noisy .* (gdp_matlab_rand(size(noisy)) - 0.5);
    otherwise
        noisy = imnoise(picture, char(kind), varargin{:});
        return
end
noisy = imcast(min(max(noisy, 0), 1), class(picture));
end
