"""The image toolbox. Its structuring elements are logical arrays."""

_KEPT = "a same own"  # the size and the class of the image
_MORPHOLOGY = {
    "imdilate": "compat.imdilate(a, b)",
    "imerode": "compat.imerode(a, b)",
    "imopen": "compat.imdilate(compat.imerode(a, b), b)",
    "imclose": "compat.imclose(a, b)",
}

ROWS = [
    # Classes and colours
    ("im2uint8(array)", "compat.cast(255 * compat.shades(a), np.uint8)", "a uint8"),
    ("im2uint16(array)", "compat.cast(65535 * compat.shades(a), np.uint16)", "a uint16"),
    ("mat2gray(array)", "(a - np.min(a)) / np.ptp(a)", "a real doubled"),
    ("mat2gray(array, flat)", "np.clip((a - b[0]) / (b[1] - b[0]), 0, 1)", "a real doubled"),
    ("rgb2gray|im2gray(3d)", "compat.rgb2gray(a)", "matrix same own"),
    ("rgb2gray|im2gray(matrix)", "a", "a same view"),
    ("rgb2hsv(3d)", "plt.cm.colors.rgb_to_hsv(compat.shades(a))", "a same real"),
    ("hsv2rgb(3d)", "plt.cm.colors.hsv_to_rgb(a)", "a"),
    ("rgb2ycbcr(3d)", "compat.rgb2ycbcr(a)", _KEPT),
    ("ind2rgb(unsigned, matrix)", "b.take(a, axis=0, mode='clip')", "3d same real"),
    ("ind2rgb(integers, matrix)", "b.take(a - 1, axis=0, mode='clip')", "3d same real"),
    ("imsplit(3d)", "np.moveaxis(a, 2, 0).copy()", "matrix same, matrix same, matrix same"),
    # Arithmetic
    ("imadd(array, array)", "a + b", "a"),
    ("imsubtract(array, array)", "a - b", "a"),
    ("immultiply(array, array)", "a * b", "a"),
    ("imdivide(array, array)", "a / b", "a"),
    ("imabsdiff(array, array)", "np.abs(a - b)", "a"),
    ("imcomplement(unsigned)", "~a", "a same"),
    ("imcomplement(bool)", "~a", "a same"),
    ("imcomplement(float)", "1 - a", "a"),
    # Levels
    ("imhist(array)", "compat.imhist(a)", "column same real, column same real"),
    ("imhist(array, count)", "compat.imhist(a, b)", "column same real, column same real"),
    ("graythresh(array)", "compat.graythresh(a)", "scalar real"),
    ("im2bw(3d)", "compat.shades(compat.rgb2gray(a)) > 0.5", "matrix bool"),
    ("im2bw(3d, value)", "compat.shades(compat.rgb2gray(a)) > b", "matrix bool"),
    ("im2bw(array)", "compat.shades(a) > 0.5", "a bool"),
    ("im2bw|imbinarize(unsigned, value)", "a > b * np.iinfo(a.dtype).max", "a bool"),
    ("imbinarize(unsigned)", "a > np.iinfo(a.dtype).max * compat.graythresh(a)", "a bool"),
    ("imbinarize(real)", "a > compat.graythresh(a)", "a bool"),
    ("im2bw|imbinarize(real, value)", "a > b", "a bool"),
    ("stretchlim(matrix)", "compat.stretchlim(a)", "column same real"),
    ("imadjust(array)", "compat.imadjust(a)", _KEPT),
    ("imadjust(array, array, ...)", "compat.imadjust(a, b, *rest)", _KEPT),
    ("histeq(array)", "compat.histeq(a)", _KEPT),
    ("histeq(array, int)", "compat.histeq(a, b)", _KEPT),
    *(
        (f"imnoise(array, '{noise}', ...)", "compat.imnoise(a, b, *rest)", _KEPT)
        for noise in ("gaussian", "salt & pepper", "speckle")
    ),
    # Measures
    ("mean2(array)", "np.mean(a)", "scalar real doubled"),
    ("std2(array)", "np.std(a, ddof=1)", "scalar real doubled"),
    ("corr2(flat, flat)", "np.corrcoef(a, b)[0, 1]", "scalar real"),
    ("immse(sized, sized)", "np.mean((1.0 * a - b) ** 2)", "scalar real doubled"),
    ("immse(float, float)", "np.mean((a - b) ** 2)", "scalar real"),
    ("psnr(array, array)", "-10 * np.log10(np.mean((compat.shades(a) - compat.shades(b)) ** 2))", "scalar real"),
    ("entropy(array)", "scipy.stats.entropy(compat.imhist(a)[0], base=2)", "scalar real"),
    # Sizes and places
    ("imresize(array, float)", "compat.imresize(a, b)", _KEPT),
    ("imresize(array, float, text)", "compat.imresize(a, b, c)", _KEPT),
    *(
        (f"imrotate(array, {degrees}{more})", f"np.rot90(a, {degrees // 90})", f"{_KEPT} view")
        for degrees in (90, 180, 270)
        for more in ("", ", 'nearest'", ", 'bilinear'", ", 'bicubic'")
    ),
    ("imcrop(array, flat)", "compat.imcrop(a, b)", f"{_KEPT} view"),
    ("padarray(matrix, sizes)", "np.pad(a, np.column_stack([b, b]))", "matrix same own"),
    ("padarray(matrix, flat, ...)", "compat.padarray(a, b, *rest)", _KEPT),
    ("padarray(3d, flat, ...)", "compat.padarray(a, b, *rest)", _KEPT),
    # Filters
    ("fspecial('gaussian', float, value)", "compat.gaussian_kernel(b, c)", "matrix"),
    ("fspecial('gaussian', float)", "compat.gaussian_kernel(b, 0.5)", "matrix"),
    ("fspecial('gaussian')", "compat.gaussian_kernel(3, 0.5)", "matrix"),
    ("fspecial('log', ...)", "compat.log_kernel(*rest)", "matrix"),
    ("fspecial('average')", "np.ones((3, 3)) / 9", "matrix"),
    ("fspecial('average', row)", "np.ones(b.astype(int)) / np.prod(b)", "matrix"),
    ("fspecial('average', count)", "np.ones((b, b)) / b**2", "matrix"),
    ("fspecial('prewitt')", "np.outer([1.0, 0, -1], [1, 1, 1])", "matrix"),
    ("fspecial('sobel')", "np.outer([1.0, 0, -1], [1, 2, 1])", "matrix"),
    ("fspecial('laplacian', ...)", "compat.laplacian_kernel(*rest)", "matrix"),
    ("fspecial('unsharp', ...)", "np.pad([[1]], 1) - compat.laplacian_kernel(*rest)", "matrix"),
    ("imfilter(array, 2d, ...)", "compat.imfilter(a, b, *rest)", _KEPT),
    *(
        (
            f"imgaussfilt(array{params})",
            f"scipy.ndimage.gaussian_filter(1.0 * a, {sigma}, mode='nearest', radius={reach}, axes=(0, 1))",
            "a",
        )
        for params, sigma, reach in (("", 0.5, 1), (", value", "b", "math.ceil(2 * b)"))
    ),
    ("medfilt2(matrix)", "scipy.ndimage.median_filter(a, 3, mode='constant')", "a same"),
    ("medfilt2(matrix, sizes)", "scipy.ndimage.median_filter(a, b, mode='constant')", _KEPT),
    ("medfilt2(matrix, sizes, 'symmetric')", "scipy.ndimage.median_filter(a, b)", _KEPT),
    ("ordfilt2(matrix, position, 2d)", "scipy.ndimage.rank_filter(a, b, footprint=c, mode='constant')", _KEPT),
    ("dctmtx(count)", "compat.dctmtx(a)", "matrix"),
    # Shapes
    ("strel('square', count)", "np.ones((b, b), bool)", "matrix bool"),
    ("strel('rectangle', sizes)", "np.ones(b, bool)", "matrix bool"),
    (
        "strel('diamond', count)",
        "scipy.ndimage.iterate_structure(scipy.ndimage.generate_binary_structure(2, 1), b)",
        "matrix bool",
    ),
    ("strel('disk', count)", "compat.disk(b)", "matrix bool"),
    ("strel('disk', count, 0)", "compat.disk(b, is_exact=True)", "matrix bool"),
    ("strel('arbitrary', 2d)", "b != 0", "matrix bool thin"),
    ("strel(matrix)", "a != 0", "matrix bool"),
    *((f"{name}(array, 2d)", template, _KEPT) for name, template in _MORPHOLOGY.items()),
    ("bwlabel(logical)", "compat.bwlabel(a)", "matrix real, scalar real"),
    ("bwlabel(logical, count)", "compat.bwlabel(a, b)", "matrix real, scalar real"),
    ("bwareaopen(logical, value)", "compat.bwareaopen(a, b)", "a bool"),
    *(
        (f"bwmorph(logical, '{operation}', ...)", "compat.bwmorph(a, b, *rest)", "a bool")
        for operation in ("clean", "fill", "remove", "majority", "dilate", "erode", "thin")
    ),
    ("bwperim(logical)", "a & ~scipy.ndimage.binary_erosion(a)", "a bool"),
    ("imfill(bool, 'holes')", "scipy.ndimage.binary_fill_holes(a)", "a bool"),
]
