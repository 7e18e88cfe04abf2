"""Spread, modes, quantiles, histograms and combinations."""

import itertools
import math
from collections.abc import Callable

import numpy as np

from ._types import Array, Value
from .dimensions import along


def var(x: Value, axis: int | None = None, *, ddof: int = 1) -> Value:
    """The variance, normalised by N - 1 unless `ddof` is 0. That of a single number is 0."""
    return along(_variance, x, axis, ddof=ddof)


def std(x: Value, axis: int | None = None, *, ddof: int = 1) -> Value:
    """The square root of `var`."""
    return np.sqrt(var(x, axis, ddof=ddof))


def _variance(array: Array, axis: int, ddof: int) -> Value:
    if array.shape[axis] == 0:
        return array.sum(axis) * np.nan
    with np.errstate(invalid="ignore"):
        return np.var(array, axis, ddof=ddof if array.shape[axis] > 1 else 0)


def mode(x: Value, axis: int | None = None) -> Value:
    """The commonest real value, and the smallest of equally common ones. NaN only if there is nothing else.

    Infinities are counted and an empty vector gives NaN; Octave 7 does neither.
    """
    return along(_mode, x, axis)


def _mode(array: Array, axis: int) -> Value:
    if array.size == 0:
        return array.sum(axis) * np.nan
    return np.apply_along_axis(_commonest, axis, array)[()]


def _commonest(vector: Array) -> Value:
    values, counts = np.unique(vector, return_counts=True, equal_nan=False)
    return values[counts.argmax()]


def quantile(x: Value, p: Value, axis: int | None = None) -> Value:
    """Quantiles with the k-th of n sorted values at (k - 0.5) / n, skipping NaN. Several `p` lie along `axis`.

    An empty `x` gives NaN; Octave 7 refuses it.
    """
    probabilities = np.asarray(p, float)
    if np.any((probabilities < 0) | (probabilities > 1)):
        raise ValueError("quantile takes probabilities from 0 to 1, and prctile percentages from 0 to 100")
    result = along(_quantiles, x, axis, probabilities=probabilities.ravel() if probabilities.ndim else probabilities)
    return result.ravel() if axis is None and np.ndim(x) == 2 and 1 in np.shape(x) and np.ndim(result) else result


def prctile(x: Value, p: Value, axis: int | None = None) -> Value:
    """`quantile` with `p` in percent."""
    return quantile(x, np.divide(p, 100), axis)


def _quantiles(array: Array, axis: int, probabilities: Array) -> Value:
    return np.apply_along_axis(_vector_quantiles, axis, array, probabilities)[()]


def _vector_quantiles(vector: Array, probabilities: Array) -> Value:
    ordered = np.sort(vector[~np.isnan(vector)])
    if ordered.size == 0:
        return probabilities * np.nan
    # np.quantile's "hazen" method has the same knots, but turns infinite data into NaN.
    position = np.clip(probabilities * ordered.size - 0.5, 0, ordered.size - 1)
    below, above = ordered[np.floor(position).astype(int)], ordered[np.ceil(position).astype(int)]
    weight = position % 1
    with np.errstate(invalid="ignore"):
        result = np.where(below == above, below, (1 - weight) * below + weight * above)
    return result.astype(vector.dtype) if vector.dtype.kind == "f" else result


def hist(x: Value, bins: Value = 10) -> tuple[Array, Array]:
    """`[counts, centres] = hist(x, bins)`, for a number of bins or their centres. A matrix is counted by column.

    The outer bins are open-ended, and a value on a border goes to the lower bin.
    """
    data = np.asarray(x, float)
    if np.ndim(bins) == 0:
        centres, borders = _even_bins(data, int(bins))
    else:
        centres = np.sort(np.ravel(bins)).astype(float)
        borders = centres[:-1] + np.diff(centres) / 2

    def count(vector: Array) -> Array:
        return np.bincount(np.searchsorted(borders, vector[~np.isnan(vector)]), minlength=centres.size)

    return np.apply_along_axis(count, 0, _by_column(data)).astype(float), centres


def _even_bins(data: Array, count: int) -> tuple[Array, Array]:
    """Return the centres of the bins, and the borders between them."""
    if count < 1:
        raise ValueError(f"hist needs at least one bin, not {count}")
    finite = data[np.isfinite(data)]
    low, high = (float(finite.min()), float(finite.max())) if finite.size else (0.5, count + 0.5)
    if low == high:
        low, high = low - count // 2 - 0.5, high + (count + 1) // 2 - 0.5
    width = (high - low) / count
    starts = low + width * np.arange(count)
    return starts + width / 2, starts[1:]


def histc(x: Value, edges: Value) -> Array:
    """Counts of `edges[k] <= x < edges[k + 1]`, and last of `x == edges[-1]`. A matrix is counted by column."""
    borders = np.ravel(edges)
    if borders.size == 0 or np.any(borders[1:] < borders[:-1]):
        raise ValueError("histc needs at least one edge, and edges in ascending order")

    def count(vector: Array) -> Array:
        inside = vector[(vector >= borders[0]) & (vector <= borders[-1])]
        return np.bincount(np.searchsorted(borders, inside, side="right") - 1, minlength=borders.size)

    return np.apply_along_axis(count, 0, _by_column(np.asarray(x))).astype(float)


def _by_column(data: Array) -> Array:
    return data.ravel() if data.size in (0, max(data.shape, default=1)) else data


def nchoosek(n: Value, k: int) -> Value:
    """For a number, the binomial coefficient as a double. For a vector, its `k`-element combinations, one a row."""
    if k < 0 or k % 1:
        raise ValueError(f"nchoosek needs a whole k of at least 0, not {k}")
    items = np.ravel(n)
    if items.size != 1:
        rows = list(itertools.combinations(items, int(k)))
        return np.array(rows, items.dtype).reshape(len(rows), int(k))
    if items[0] < k or items[0] % 1:
        raise ValueError(f"nchoosek needs a whole n of at least k = {k}, not {items[0]}")
    try:
        return float(math.comb(int(items[0]), int(k)))
    except OverflowError:
        return math.inf


def zscore(x: Array) -> tuple[Array, Value, Value]:
    """`[z, mean, deviation] = zscore(x)` for a vector, or by column. Where all are equal, `z` is 0."""
    mean, deviation = np.mean(x, axis=0), std(x, axis=0)
    return (x - mean) / np.where(deviation, deviation, 1), mean, deviation


def moving(function: Callable[[Array], Value], x: Array, width: int) -> Array:
    """`movmean(x, width)` and its kin for a vector. The window shrinks at the ends, and an even one leans back."""
    return np.array([function(x[max(at - width // 2, 0) : at + (width + 1) // 2]) for at in range(len(x))])


def confusionmat(known: Array, predicted: Array) -> tuple[Array, Array]:
    """Return how often each class, by row, was taken for each, by column. Also return the classes."""
    classes = np.union1d(known, predicted)
    return (known == classes[:, None]) @ (1.0 * (predicted[:, None] == classes)), 1.0 * classes


def tabulate(x: Array) -> Array:
    """Return rows of a value, its count and its percentage. Positive whole numbers get a row each from 1."""
    x = x[~np.isnan(x)]
    values = np.arange(1, x.max() + 1) if np.all((x >= 1) & (x % 1 == 0)) else np.unique(x)
    counts = np.sum(x == values[:, None], axis=1)
    return np.column_stack([values, counts, 100 * counts / len(x)])
