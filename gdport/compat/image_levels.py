"""The colours and the levels of an image's pixels."""

import numpy as np

from ._types import Array, Value
from .classes import cast

_LUMINANCE = np.linalg.inv([[1, 0.956, 0.621], [1, -0.272, -0.647], [1, -1.106, 1.703]])[0]  # as in NTSC
_TO_YCBCR = np.array([[65.481, 128.553, 24.966], [-37.797, -74.203, 112], [112, -93.786, -18.214]])


def _white(image: Array) -> int:
    return int(np.iinfo(image.dtype).max) if image.dtype.kind == "u" else 1


def _like(image: Array, values: Array) -> Array:
    """Return shades from 0 to 1 in the class of an image."""
    return np.asarray(cast(_white(image) * values, image.dtype)) if image.dtype.kind == "u" else values


def shades(image: Array) -> Array:
    """Return the pixels as doubles, in which white is 1."""
    return image / _white(image)


def rgb2gray(image: Array) -> Array:
    grey = np.sum(image * _LUMINANCE, axis=2)
    return np.asarray(cast(grey, image.dtype)) if image.dtype.kind == "u" else grey


def rgb2ycbcr(image: Array) -> Array:
    return _like(image, (shades(image) @ _TO_YCBCR.T + [16, 128, 128]) / 255)


def imhist(image: Array, count: int | None = None) -> tuple[Array, Array]:
    """Return how many pixels are nearest to each of so many levels from black to white, and the levels."""
    count = count or (2 if image.dtype == bool else 256)
    nearest = np.floor(np.clip(shades(image), 0, 1) * (count - 1) + 0.5).astype(int)
    return 1.0 * np.bincount(nearest.ravel(), minlength=count), np.linspace(0, _white(image), count)


def graythresh(image: Array) -> float:
    """Return Otsu's threshold, from 0 to 1. Of several that are as good, it is their mean."""
    shares = imhist(image, 256)[0] / image.size
    below, moment = np.cumsum(shares), np.cumsum(shares * np.arange(256))
    splits = np.arange(*np.flatnonzero(shares)[[0, -1]])
    spread = (moment[-1] * below - moment)[splits] ** 2 / (below * (1 - below))[splits]
    return float(splits[spread == spread.max()].mean() / 255) if len(splits) else 0.0


def stretchlim(image: Array) -> Array:
    """Return the shades beyond which lie the darkest and the brightest 1% of the pixels."""
    ends = np.sort(shades(image), axis=None)[[int(0.01 * image.size), int(np.ceil(0.99 * image.size)) - 1]]
    return ends if ends[0] != ends[1] else np.array([0.0, 1.0])


def imadjust(image: Array, given: Value = None, wanted: Value = (), gamma: Value = 1) -> Array:
    """Map one range of shades to another. A range may have a column for each channel."""
    given = stretchlim(image) if given is None else given
    (low, high), (start, end) = (each if np.size(each) else (0, 1) for each in (given, wanted))
    return _like(image, start + (end - start) * np.clip((shades(image) - low) / (high - low), 0, 1) ** gamma)


def histeq(image: Array, count: int = 64) -> Array:
    """Spread the pixels evenly over so many levels."""
    top = max(_white(image), 255)
    places = np.floor(np.clip(shades(image), 0, 1) * top + 0.5).astype(int)
    counts = np.bincount(places.ravel(), minlength=top + 1)
    gaps = np.arange(1, count + 1)[:, None] * image.size / count - np.cumsum(counts) + np.pad(counts[1:-1], 1) / 2
    levels = np.where(gaps < -1.5e-8 * image.size, np.inf, gaps).argmin(axis=0) / (count - 1)
    return _like(image, levels[places])


def imnoise(image: Array, kind: str, *settings: float) -> Array:
    """Add noise: "gaussian" of a mean and a variance, "salt & pepper" of a density, or "speckle" of a variance."""
    values = shades(image)
    if kind.lower() == "gaussian":
        mean, variance = [*settings, *[0, 0.01][len(settings) :]]
        values = values + np.sqrt(variance) * np.random.standard_normal(image.shape) + mean
    elif kind.lower() == "salt & pepper":
        draws, density = np.random.random(image.shape), (*settings, 0.05)[0]
        values = np.where(draws < density, draws >= density / 2, values)
    elif kind.lower() == "speckle":
        values = values + np.sqrt(12 * (*settings, 0.05)[0]) * values * (np.random.random(image.shape) - 0.5)
    else:
        raise ValueError(f"imnoise has no noise {kind!r} here. Give 'gaussian', 'salt & pepper' or 'speckle'.")
    return _like(image, np.clip(values, 0, 1))
