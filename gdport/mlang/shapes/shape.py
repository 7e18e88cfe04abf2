"""A shape is what is known of a value, such as its class and size. Whatever is not certain is left unknown."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Final, Literal

MANY: Final = "many"  # two or more
Dim = int | Literal["many"] | None
Dims = tuple[Dim, ...] | None
SCALAR: Final = (1, 1)
TWO_D: Final = (None, None)

NUMERIC: Final = "numeric"  # double, single or an integer class
INTEGERS = frozenset(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))
NUMBERS = INTEGERS | {"double", "single", NUMERIC}
PLAIN = NUMBERS | {"logical", "char"}
ARRAYS = PLAIN | {"cell", "struct"}

Kind = Literal["scalar", "row", "column", "matrix", "nd"]


@dataclass(frozen=True, slots=True)
class Shape:
    cls: str | None = None  # as `class` names it, or NUMERIC
    dims: Dims = None  # as `size` gives them; None if even their number is unknown
    complex: bool | None = None  # False: surely real. True: made from complex values, whose imaginary parts may cancel
    whole: bool = False  # surely real, and no finite element has a fraction
    value: float | str | None = None  # of a constant scalar or text

    def __post_init__(self) -> None:
        # A handle or an object is given no size, so that having one means that `x(i)` is a subscript.
        dims = self.dims if self.cls is None or self.cls in ARRAYS else None
        while dims and len(dims) > 2 and dims[-1] == 1:
            dims = dims[:-1]
        object.__setattr__(self, "dims", dims)
        if self.whole or self.cls in INTEGERS or self.cls in ("logical", "char"):
            object.__setattr__(self, "whole", True)
            object.__setattr__(self, "complex", False)

    @property
    def kind(self) -> Kind | None:
        """Return whether the value is a scalar, row, column, matrix or N-d array, or None if that is unknown.

        A row or column may be of any length, but a matrix has no dimension that could be 1.
        """
        match self.dims:
            case (1, 1):
                return "scalar"
            case (1, _):
                return "row"
            case (_, 1):
                return "column"
            case (rows, columns) if rows is not None and columns is not None:
                return "matrix"
            case (_, _, *pages) if any(not_one(dim) for dim in pages):
                return "nd"
        return None

    @property
    def is_array(self) -> bool:
        return self.dims is not None or self.cls in ARRAYS

    @property
    def integer(self) -> int | None:
        return int(self.value) if isinstance(self.value, float) and self.value.is_integer() else None


UNKNOWN = Shape()


def constant(value: float, cls: str = "double") -> Shape:
    return Shape(cls, SCALAR, False, float(value).is_integer(), float(value))


def counted(dim: Dim) -> Shape:
    """Return the shape of the number that `size` gives for this dimension."""
    return constant(dim) if isinstance(dim, int) else Shape("double", SCALAR, whole=True)


def at_least(dim: Dim) -> int:
    return 2 if dim == MANY else dim or 0


def not_one(dim: Dim) -> bool:
    return dim is not None and dim != 1


def may_equal(first: Dim, second: Dim) -> bool:
    return None in (first, second) or first == second or (MANY in (first, second) and _both_many(first, second))


def _both_many(first: Dim, second: Dim) -> bool:
    return min(at_least(first), at_least(second)) >= 2


def may_be_scalar(dims: Dims) -> bool:
    return not any(map(not_one, dims or ()))


def filled(dims: Dims) -> bool:
    """Return whether an array of this size surely has an element."""
    return dims is not None and all(map(at_least, dims))


def numel(dims: Dims) -> Dim:
    if dims is None:
        return None
    least = math.prod(map(at_least, dims))
    if 0 in dims or all(isinstance(dim, int) for dim in dims):
        return least if least < 2**53 else None
    return MANY if least else None


def padded(dims: tuple[Dim, ...], rank: int) -> tuple[Dim, ...]:
    return dims + (1,) * (rank - len(dims))


def with_dim(dims: tuple[Dim, ...], axis: int, dim: Dim) -> tuple[Dim, ...]:
    dims = padded(dims, axis + 1)
    return (*dims[:axis], dim, *dims[axis + 1 :])


def either_dim(first: Dim, second: Dim) -> Dim:
    return first if first == second else MANY if _both_many(first, second) else None


def either_dims(options: Iterable[Dims]) -> Dims:
    """Return the size as far as all the `options` agree on it."""
    listed = list(options)
    known = [dims for dims in listed if dims]
    if not known or len(known) < len(listed):
        return None
    rank = max(map(len, known))
    return tuple(reduce(either_dim, column) for column in zip(*(padded(dims, rank) for dims in known), strict=True))


def either(first: Shape, second: Shape) -> Shape:
    """Return what is known of a value that may have either shape."""
    if first == second:
        return first
    return Shape(
        first.cls if first.cls == second.cls else NUMERIC if {first.cls, second.cls} <= NUMBERS else None,
        either_dims([first.dims, second.dims]),
        first.complex if first.complex == second.complex else None,
        first.whole and second.whole,
    )


def made_from(parts: Iterable[Shape], cls: str | None, dims: Dims, keeps_whole: bool = True) -> Shape:
    """Return a shape that is real if all its `parts` are, and with `keeps_whole`, whole if they are."""
    parts = list(parts)
    if cls in ("cell", "struct"):
        return Shape(cls, dims)
    flags = {part.complex for part in parts}
    is_complex = True if True in flags else None if None in flags else False
    return Shape(cls, dims, is_complex, keeps_whole and all(part.whole for part in parts))


def arithmetic_class(parts: Iterable[Shape]) -> str:
    """Return the class that arithmetic gives: integers win over single, and single over the rest."""
    classes = {part.cls for part in parts}
    if integers := [cls for cls in classes if cls in INTEGERS]:
        return integers[0] if len(integers) == 1 else NUMERIC
    if not classes <= {"double", "single", "logical", "char"}:
        return NUMERIC
    return "single" if "single" in classes else "double"
