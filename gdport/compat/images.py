"""Resizing, cropping, padding and filtering images."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ._types import Array, Value
from .classes import cast

_BORDERS: dict[str, Any] = {"replicate": "edge", "symmetric": "symmetric", "circular": "wrap"}


def del2(values: Value, *spacings: float) -> Array:
    """Return the discrete Laplacian over twice the number of dimensions, or over 4 for a vector.

    One spacing serves every dimension. Of several, the first is across the columns.
    """
    array = np.asarray(values) * 1.0
    steps = [*spacings[1::-1], *spacings[2:]] if len(spacings) > 1 else [*spacings, 1.0][:1] * array.ndim
    total = np.zeros_like(array)
    for axis, step in enumerate(steps):
        if array.shape[axis] > 2:
            inner = np.diff(array, 2, axis) / step**2
            widths = [(at == axis, at == axis) for at in range(array.ndim)]
            total += np.pad(inner, np.array(widths, int), "reflect", reflect_type="odd")
    return np.asarray(total / (2 * max(array.ndim, 2)))


def imresize(image: Value, size: Value, method: str = "bicubic") -> Array:
    """Resize an image by a factor, or to (rows, columns). `method` is "bicubic", "bilinear" or "nearest"."""
    if method not in _KERNELS:
        raise ValueError(f"imresize has no method {method!r}. Give one of {', '.join(_KERNELS)}.")
    original = np.asarray(image)
    shape, is_factor = np.array(original.shape[:2]), np.size(size) == 1
    lengths = np.ceil(shape * np.ravel(size)) if is_factor else np.ravel(size)[:2]
    scales = np.repeat(size, 2) if is_factor else lengths / shape
    result = original
    for axis in np.argsort(scales, kind="stable"):  # whole numbers are rounded after each, so the order matters
        weights = _weights(shape[axis], int(lengths[axis]), scales[axis], method)
        result = np.moveaxis(np.tensordot(weights, result, (1, axis)), 0, axis)
        result = cast(result, original.dtype) if original.dtype.kind in "iu" else result
    return result >= 0.5 if original.dtype == bool else result.astype(original.dtype)


def _cubic(x: Array) -> Array:
    x = np.abs(x)
    return np.where(x <= 1, (1.5 * x - 2.5) * x**2 + 1, np.where(x < 2, -0.5 * (x - 1) * (x - 2) ** 2, 0))


# Each kernel, with how far it reaches to either side.
_KERNELS: dict[str, tuple[Callable[[Array], Array], float]] = {
    "bicubic": (_cubic, 2),
    "bilinear": (lambda x: np.maximum(1 - np.abs(x), 0), 1),
    "nearest": (lambda x: 1.0 * ((x >= -0.5) & (x < 0.5)), 0.5),
}


def _weights(old: int, new: int, scale: float, method: str) -> Array:
    """Return the matrix that resamples a line of pixels, which is taken to be mirrored beyond its ends."""
    kernel, reach = _KERNELS[method]
    squeeze = 1 if method == "nearest" else min(scale, 1)
    centres = (np.arange(new)[:, None] + 0.5) / scale - 0.5
    taps = np.floor(centres - reach / squeeze).astype(int) + np.arange(int(2 * reach / squeeze) + 3)
    shares = kernel((centres - taps) * squeeze)
    folded = taps % (2 * old)
    weights = np.zeros((new, old))
    np.add.at(weights, (np.arange(new)[:, None], np.minimum(folded, 2 * old - 1 - folded)), shares)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def imcrop(image: Array, box: Array) -> Array:
    """Return the part in `[left, top, width, height]`, whose places count from 1 and which has both its edges."""
    left, top, width, height = np.floor(np.ravel(box) + 0.5).astype(int)
    return image[max(top - 1, 0) : top + height, max(left - 1, 0) : left + width]


def padarray(image: Array, widths: Value, *options: Value) -> Array:
    """Add a border. The options are its value, "replicate", "symmetric" or "circular", and "pre" or "post"."""
    words = {each.lower() for each in options if isinstance(each, str)}
    sides = ("post" not in words, "pre" not in words)
    margins = np.outer([*np.ravel(widths), 0, 0][: image.ndim], sides).astype(int)
    if mode := next((_BORDERS[word] for word in words & _BORDERS.keys()), None):
        return np.asarray(np.pad(image, margins, mode))
    value = next((each for each in options if not isinstance(each, str)), 0)
    return np.asarray(np.pad(image, margins, constant_values=value))


def imfilter(image: Array, kernel: Array, *options: Value) -> Array:
    """Correlate each plane with a kernel. It takes "conv", "full", and the borders of `padarray`."""
    import scipy.ndimage

    kernel = np.flip(kernel) if "conv" in options else kernel
    reach, (height, width) = np.array(kernel.shape) - 1, image.shape[:2]
    padded = padarray(1.0 * image, reach, *options)
    weights = np.expand_dims(1.0 * kernel, tuple(range(2, image.ndim)))
    full = scipy.ndimage.correlate(padded, weights, origin=-(np.array(weights.shape) // 2))
    (top, left), more = ((0, 0), reach) if "full" in options else (reach - reach // 2, (0, 0))
    result = full[top : top + height + more[0], left : left + width + more[1]]
    result = result if image.dtype.kind in "fc" else np.round(result)  # here MATLAB rounds halves to even
    return np.asarray(result > 0 if image.dtype == bool else cast(result, image.dtype))


def laplacian_kernel(alpha: float = 0.2) -> Array:
    """`fspecial('laplacian', alpha)`."""
    edge = [alpha, 1 - alpha, alpha]
    return np.asarray(np.array([edge, [1 - alpha, -4, 1 - alpha], edge]) / (alpha + 1))


def log_kernel(size: Value = 5, sigma: float = 0.5) -> Array:
    """`fspecial('log', size, sigma)`: the Laplacian of a Gaussian, less its mean."""
    down, across = (np.arange(length) - (length - 1) / 2 for length in np.ravel(size)[[0, -1]])
    squares = down[:, None] ** 2 + across**2
    bell = np.exp(-squares / (2 * sigma**2))
    kernel = (squares - 2 * sigma**2) * bell / (sigma**4 * bell.sum())
    return np.asarray(kernel - kernel.mean())
