"""Converts a MATLAB value to the form in which a port naturally takes it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from gdport.errors import UsageError
from gdport.trace.values import Handle, Map, Opaque, StructArray, Value, is_cell, is_sparse, is_vector

EXACT_WHOLES = 2**53


def to_python(value: Value, call: Callable[[Handle], Any], wholes_as: type = int) -> Any:
    """Return a copy of a MATLAB value in Python's types. `call` makes a callable of a function handle."""

    def convert(member: Value) -> Any:
        return to_python(member, call, wholes_as)

    match value:
        case str():
            return value
        case (dict() as entries) | Map(entries):
            return {key: convert(member) for key, member in entries.items()}
        case StructArray(_, items):
            return convert(items)
        case Handle():
            return call(value)
        case Opaque(class_name):
            raise UsageError(f"A {class_name} object cannot be given to the port. Pass its data as a struct instead.")
    if is_sparse(value):
        return value.copy()
    if value.dtype.kind == "U":
        return ["".join(row) for row in value.reshape(len(value), -1).tolist()]
    flat = is_vector(value.shape) or value.shape == (0, 0)
    if is_cell(value):
        return (
            [convert(item) for item in value.ravel()]
            if flat
            else [convert(row[np.newaxis] if row.ndim < 2 else row) for row in value]
        )
    if value.size != 1:
        return value.flatten() if flat else np.array(value, order="C")
    number = value.item()
    if isinstance(number, float) and number.is_integer() and abs(number) <= EXACT_WHOLES and str(number) != "-0.0":
        return wholes_as(number)
    return value.ravel()[0] if value.dtype in (np.float32, np.complex64) else number
