"""Converts a Python value to what Octave should get."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from numbers import Number
from typing import Any

import numpy as np

from gdport.errors import UsageError
from gdport.inputs.to_python import EXACT_WHOLES
from gdport.trace import instances
from gdport.trace.python_values import fields_of, is_frame
from gdport.trace.values import Array, Handle, StructArray, Value, cell, is_sparse, matlab_shape
from gdport.trace.wire import MOST_BYTES

_FIELD = re.compile(r"[A-Za-z]\w{0,62}", re.ASCII)


@dataclass(frozen=True)
class Row:
    values: Any


@dataclass(frozen=True)
class HandlePair:
    text: str
    function: Callable[..., Any] | None


def row(values: Any) -> Row:
    """Mark a vector that the .m file expects as a row. The port gets it as it is."""
    return Row(values)


def handle(text: str, function: Callable[..., Any] | None = None) -> HandlePair:
    """Mark a function as an argument: `text`, such as "@(x) x.^2", for the .m file, and `function` for the port.

    Without `function`, the port gets a callable that has Octave evaluate the text.
    """
    return HandlePair(text.strip(), function)


def unmarked(value: Any, call: Callable[[Handle], Any]) -> Any:
    """Return the value as the port gets it, without the marks of `row` and `handle`."""
    match value:
        case Row(values):
            return values
        case HandlePair(text, function):
            return function or call(Handle(text))
    if type(value) is dict:
        return {key: unmarked(member, call) for key, member in value.items()}
    if type(value) in (list, tuple):
        return type(value)(unmarked(member, call) for member in value)
    return value


def to_matlab(value: Any, name: str) -> Value:
    """Return a Python value as Octave should get it. `name` is what an error calls the value."""
    match value:
        case None:
            return np.zeros((0, 0))
        case str() | os.PathLike():
            return os.fsdecode(value)
        case Row(values):
            vector = to_matlab(values, name)
            if not isinstance(vector, np.ndarray) or vector.ndim != 2 or min(vector.shape) > 1:
                raise UsageError(f"{name} is not a vector, so gdport.row cannot make a row of it.")
            return vector.reshape(1, -1)
        case HandlePair(text):
            return Handle(text)
    if is_sparse(value):
        from scipy.sparse import csc_matrix

        return csc_matrix(value, dtype=bool if value.dtype == bool else np.result_type(value.dtype, float))
    if callable(value) and isinstance(own := getattr(value, "handle", None), Handle):  # one that came from Octave
        return own
    if callable(value):
        raise UsageError(
            f'{name} is a Python function, which Octave cannot call. Pass gdport.handle("@(x) ...", {name}).'
        )
    if np.ma.is_masked(value):
        raise UsageError(f"{name} has masked entries, which MATLAB lacks. Pass {name}.filled(np.nan).")
    if is_frame(value) and (columns := fields_of(value)) and all(isinstance(key, str) for key in columns):
        return _table(value, columns, name)
    if getattr(getattr(value, "dtype", None), "name", None) == "category":
        categories = getattr(value, "cat", value)
        return instances.categorical(
            np.asarray(categories.codes) + 1, list(map(str, categories.categories)), categories.ordered
        )
    if isinstance(value, date | timedelta):
        return _array(np.asarray(value, "datetime64[us]" if isinstance(value, date) else "timedelta64[us]"), name)
    if isinstance(value, Number | range) or hasattr(value, "__array__"):
        return _array(np.asarray(value), name)
    if (fields := fields_of(value)) is not None:
        return _struct(fields, name)
    if isinstance(value, list | tuple):
        return _sequence(value, name)
    raise UsageError(f"{name} is a {type(value).__name__}, which MATLAB lacks. Pass numbers, text, a list or a dict.")


def _table(frame: Any, columns: Mapping[str, Any], name: str) -> Value:
    """Return a DataFrame as a table. A missing text is empty, as `readtable` gives it."""
    variables = {}
    for key, column in columns.items():
        if key in frame.columns and frame[key].dtype.name == "category":
            column = frame[key]
        elif column.dtype == object and any(isinstance(item, str) for item in column):
            column = np.where(type(frame)(column).isna()[0], "", column)
        variables[key] = to_matlab(column, f"{name}.{key}")
    has_names = frame.index.name is None and frame.index.is_unique and all(isinstance(row, str) for row in frame.index)
    return instances.table(variables, len(frame), list(frame.index) if has_names else ())


def _array(array: Array, name: str) -> Value:
    kind = array.dtype.kind
    if kind in "mM":
        spans = array if kind == "m" else array - np.datetime64(0, "ms")
        return instances.times("duration" if kind == "m" else "datetime", np.asarray(spans / np.timedelta64(1, "ms")))
    if kind == "T":  # NumPy's StringDType
        return instances.strings(array.astype(object))
    if kind in "OU" and array.ndim:
        return cell((to_matlab(item, name) for item in array.ravel("F").tolist()), matlab_shape(array.shape))
    if array.nbytes >= MOST_BYTES:
        raise UsageError(f"{name} takes 2 GiB or more, which is past gdport's limit. Check on a smaller input.")
    if array.dtype == int or (kind == "O" and isinstance(array.item(), int)):
        if (
            array.size
            and max(int(array.max()), -int(array.min())) > EXACT_WHOLES
            and np.any(array.astype(float).astype(object) != array.astype(object))
        ):
            raise UsageError(f"{name} has an integer that a double cannot hold. Pass it as np.uint64, or as a float.")
        array = array.astype(float)
    elif kind not in "biufc" or array.dtype in (np.float16, np.longdouble, np.clongdouble):
        raise UsageError(f"{name} has the dtype {array.dtype}, which MATLAB lacks. Convert it to float64.")
    return array.astype(array.dtype.newbyteorder("=")).reshape(matlab_shape(array.shape))


def _can_name_field(key: Any) -> bool:
    return isinstance(key, str) and _FIELD.fullmatch(key) is not None


def _struct(fields: Mapping[Any, Any], name: str) -> dict[str, Value]:
    for key in fields:
        if not _can_name_field(key):
            raise UsageError(
                f"{name} has the key {key!r}, which cannot name a field. "
                "Start it with a letter, and use only letters, digits and _."
            )
    return {key: to_matlab(member, f"{name}.{key}") for key, member in fields.items()}


def _sequence(items: list[Any] | tuple[Any, ...], name: str) -> Value:
    """Return evenly nested numbers as an array, dicts with the same keys as a struct array, and the rest as a cell."""

    def is_numbers(item: Any) -> bool:
        return isinstance(item, Number | np.bool_) or (isinstance(item, list | tuple) and all(map(is_numbers, item)))

    if is_numbers(items) and len({np.shape(np.asarray(item, object)) for item in items}) <= 1:
        return _array(np.asarray(items), name) if items else np.zeros((0, 0))
    members = [to_matlab(item, f"{name}[{at}]") for at, item in enumerate(items)]
    if all(isinstance(member, dict) and member.keys() == members[0].keys() for member in members):
        return StructArray(tuple(members[0]), cell(members))
    return cell(members)
