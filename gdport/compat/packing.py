"""Text and lists as arrays, so that NumPy can rearrange them, and back. A matrix of either is a list of rows."""

import numpy as np

from ._types import Array, Value
from .indexing import assign, positions
from .sequences import char, codes, deep_copy
from .sizes import natural


def code_rows(text: Value) -> Array:
    """`double(text)` for a character matrix, or for a `str` as its one row."""
    rows = char_rows(text)
    return np.array([codes(row) for row in rows]) if rows else np.empty((0, 0))


def char_rows(x: Value) -> list[str]:
    """`char(x)` for a matrix of codes, or for a list of texts, which are padded to one length."""
    if isinstance(x, str):
        return [x] if x else []
    rows = [char(row) for row in x]
    width = max(map(len, rows), default=0)
    return [row.ljust(width) for row in rows]


def digits(x: Value, base: int, width: int = 1) -> list[str]:
    """`dec2base(x, base, width)` for an array: a row for each element, all of one length."""
    rows = [np.base_repr(int(each), base) for each in np.ravel(x, order="F")]
    width = max([width, *map(len, rows)])
    return [row.zfill(width) for row in rows]


def objects(items: Value, ndim: int = 1) -> Array:
    """Lists nested `ndim` deep as an array of their items."""
    if ndim == 1:
        return np.fromiter(items, object, len(items))
    return np.stack([objects(each, ndim - 1) for each in items]) if len(items) else np.empty((0,) * ndim, object)


def listed(x: Array) -> list[Value]:
    """An array of objects as nested lists. Each item is a copy, since the array may hold one several times."""
    return [listed(each) if x.ndim > 1 else deep_copy(each) for each in x]


def assign_objects(x: Array, index: Value, values: Array, filler: Value = None) -> Array:
    """`x(index) = values` for arrays of objects, as a new one. It grows with `[]`, or with `filler`."""
    pool = objects([np.empty(0) if filler is None else filler, *x.flat, *values.flat])
    old_places, new_places = np.split(np.arange(1.0, len(pool)), [x.size])
    places = assign(old_places.reshape(x.shape), index, new_places.reshape(values.shape))
    return np.take(pool, places.astype(int))


def key(*subscripts: Value) -> tuple[Value, ...]:
    """MATLAB's own subscripts, among them ":", as an index for `assign`."""
    return tuple(slice(None) if isinstance(each, str) else positions(each) for each in subscripts)


def add_field(structs: list[dict[str, Value]], name: str) -> None:
    """Give `[]` to each struct that lacks the field, since the elements of a struct array have the same fields."""
    for each in structs:
        each.setdefault(name, np.empty(0))


def set_field(structs: list[dict[str, Value]], name: str, values: list[Value]) -> None:
    """`[structs.name] = values{:}`."""
    for each, value in zip(structs, values, strict=True):
        each[name] = deep_copy(value)


def num2cell(x: Value, axes: Value) -> Value:
    """`num2cell(x, axes + 1)`: an array of objects, each a part of `x` that spans those axes, in its `natural` form."""
    whole = set(np.ravel(axes))
    parts = np.empty([1 if axis in whole else length for axis, length in enumerate(x.shape)], object)
    for place in np.ndindex(parts.shape):
        index = tuple(slice(None) if axis in whole else slice(at, at + 1) for axis, at in enumerate(place))
        parts[place] = natural(x[index].copy())
    return parts
