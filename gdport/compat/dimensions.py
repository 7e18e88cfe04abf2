"""MATLAB's default dimension, and the shape of a result that was reduced along it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ._types import Array, Value


def first_axis(x: Value) -> int:
    """The axis that MATLAB works along by default: the first whose length is not 1."""
    return next((axis for axis, extent in enumerate(np.shape(x)) if extent != 1), 0)


def along(function: Callable[..., Value], x: Value, axis: int | None = None, **options: Any) -> Value:
    """Apply a NumPy function along MATLAB's default dimension: `along(np.sum, x)`, `along(np.cumsum, x)`.

    A vector reduces to a scalar and a matrix to a 1-D array. An array of more dimensions keeps the reduced axis,
    unless it is the last, so that the others stay where MATLAB has them.
    """
    array = np.asarray(x)
    if axis is None:
        if array.ndim < 2 or array.shape == (0, 0):  # sum([]) is 0, not an empty row
            result = function(array.reshape(-1), axis=0, **options)
            return result[0] if array.ndim == 0 and np.shape(result) == (1,) else result
        result = along(function, array, first_axis(array), **options)
        return result[0] if result.shape == (1,) else result
    array = _with_axis(array, axis)
    result = function(array, axis=axis, **options)
    if np.ndim(result) < array.ndim and array.ndim > 2 and axis % array.ndim != array.ndim - 1:
        return np.expand_dims(result, axis)
    return result


def _with_axis(array: Array, axis: int) -> Array:
    """Add the trailing singleton dimensions that MATLAB takes for granted, as far as `axis`."""
    return array.reshape(array.shape + (1,) * (max(axis, 0) + 1 - array.ndim))


def length(x: Value) -> int:
    """The longest dimension, or 0 for an empty array. Text and lists (cells) count their items."""
    if isinstance(x, str | list | tuple):
        return len(x)
    shape = np.shape(x)
    return 0 if 0 in shape else max(shape, default=1)


def dot(a: Value, b: Value) -> Value:
    """The inner product of two vectors, however each lies, or of each pair of columns."""
    if all(np.size(each) == max(np.shape(each), default=1) for each in (a, b)):
        return np.vdot(a, b)
    return along(np.sum, np.conj(a) * b)


def diff(x: Array, count: int) -> Array:
    """`diff(x, count)`, each time along the first dimension whose length is not 1 by then."""
    for _ in range(count):
        x = np.diff(x, axis=first_axis(x))
    return x
