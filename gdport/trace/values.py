"""Represents MATLAB values in Python, with their class and size.

| MATLAB | here |
|---|---|
| numeric or logical array | `ndarray` of at least two dimensions; the dtype is the class |
| character row | `str` |
| other character array | `ndarray` of dtype `U1` |
| cell array | `ndarray` of dtype `object` |
| scalar struct | `dict` |
| sparse matrix | SciPy CSC matrix |
| string, categorical, datetime, duration, table | `Instance` |
| the rest | `StructArray`, `Map`, `Handle`, `Opaque` |
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Value: TypeAlias = Any


@dataclass(frozen=True)
class StructArray:
    fields: tuple[str, ...]
    items: Array  # of dicts, in the array's shape


@dataclass(frozen=True)
class Map:
    """A `containers.Map`."""

    entries: dict[str | float, Value]


@dataclass(frozen=True)
class Handle:
    """A function handle: its text, and the variables that it captured."""

    text: str
    captured: dict[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Instance:
    """A string, categorical, datetime or duration array, or a table. `instances.py` makes and reads its parts."""

    class_name: str
    shape: tuple[int, ...]
    parts: dict[str, Value]


@dataclass(frozen=True)
class Opaque:
    """An object that cannot cross between the languages; only its class is known."""

    class_name: str


def cell(items: Iterable[Value], shape: tuple[int, ...] | None = None) -> Array:
    """Return a cell array filled column by column. It is a row unless `shape` says otherwise."""
    flat = np.fromiter(items, dtype=object)
    return flat.reshape(shape or (1, flat.size), order="F")


def is_cell(value: Value) -> bool:
    return isinstance(value, np.ndarray) and value.dtype == object


def is_numeric(value: Value) -> bool:
    """Return whether `value` is a full numeric or logical array."""
    return isinstance(value, np.ndarray) and value.dtype.kind in "biufc"


def is_sparse(value: Value) -> bool:
    # Importing SciPy is slow, and no sparse matrix exists until someone has.
    sparse = sys.modules.get("scipy.sparse")
    return sparse is not None and hasattr(sparse, "issparse") and bool(sparse.issparse(value))


def is_vector(shape: tuple[int, ...]) -> bool:
    return len(shape) == 2 and 1 in shape


def matlab_shape(shape: tuple[int, ...]) -> tuple[int, ...]:
    """Return a NumPy shape as MATLAB would give it: a 1-D array is a column, and trailing ones are dropped."""
    while len(shape) > 2 and shape[-1] == 1:
        shape = shape[:-1]
    return (*shape, 1, 1)[: max(2, len(shape))]


def size_of(value: Value) -> tuple[int, ...]:
    if isinstance(value, str):
        return (1, len(value)) if value else (0, 0)
    if isinstance(value, StructArray):
        return value.items.shape
    return tuple(getattr(value, "shape", (1, 1)))


_CLASS_OF_DTYPE = {"float64": "double", "complex128": "double", "float32": "single", "complex64": "single"}
_CLASS_OF_KIND = {"b": "logical", "U": "char", "O": "cell"}
_CLASS_OF_TYPE = {str: "char", dict: "struct", StructArray: "struct", Map: "containers.Map", Handle: "function_handle"}


def class_of(value: Value) -> str:
    """Return what MATLAB's `class` would say of a value."""
    if isinstance(value, Instance | Opaque):
        return value.class_name
    if type(value) in _CLASS_OF_TYPE:
        return _CLASS_OF_TYPE[type(value)]
    dtype = value.dtype
    return str(_CLASS_OF_KIND.get(dtype.kind) or _CLASS_OF_DTYPE.get(dtype.name, dtype.name))


def describe(value: Value) -> str:
    """Return a value's size and class, as in "3x1 double"."""
    return f"{'x'.join(map(str, size_of(value)))} {class_of(value)}"


def handles_in(value: Value) -> Iterator[Handle]:
    """Yield the function handles anywhere in a value, or in a sequence of values."""
    return (member for member in members_in(value) if isinstance(member, Handle))


def with_handles_changed(value: Value, change: Callable[[Handle], Value]) -> Value:
    """Return a value with `change` applied to each handle in it, the innermost first."""

    def changed(part: Value) -> Value:
        match part:
            case Handle(text, captured):
                return change(Handle(text, changed(captured)))
            case dict():
                return {name: changed(member) for name, member in part.items()}
            case Map(entries):
                return Map(changed(entries))
            case StructArray(_, items):
                return replace(part, items=changed(items))
            case list() | tuple():
                return list(map(changed, part))
        return cell(map(changed, part.ravel("F")), part.shape) if is_cell(part) else part

    return changed(value) if any(handles_in(value)) else value


def members_in(value: Value) -> Iterator[Value]:
    """Yield a value and all that it holds, at any depth."""
    yield value
    match value:
        case Handle(_, members) | Map(members) | (dict() as members):
            value = list(members.values())
        case StructArray(_, items):
            value = items
    for member in value.ravel() if is_cell(value) else value if isinstance(value, list | tuple) else ():
        yield from members_in(member)
