"""The results of reading, writing and deleting by subscript."""

from collections.abc import Sequence

from gdport.mlang.shapes import shape as s
from gdport.mlang.shapes.operators import resized
from gdport.mlang.shapes.shape import MANY, SCALAR, TWO_D, Dim, Dims, Shape

COLON = Shape(":")


def found(mask: Dims) -> Dims:
    """Return the size of `find(mask)`."""
    match mask:
        case (1, columns) if s.not_one(columns):
            return (1, None)
        case (rows, _) if s.at_least(rows) >= 2:
            return (None, 1)
        case (_, _):
            return TWO_D
    return None


def folded(dims: Dims, count: int) -> tuple[Dim, ...]:
    """Return the size as `count` subscripts see it: the last one spans all the remaining dimensions."""
    if dims is None:
        return (None,) * count
    dims = s.padded(dims, count)
    return (*dims[: count - 1], s.numel(dims[count - 1 :]))


def _count(subscript: Shape) -> Dim:
    return s.numel(subscript.dims) if subscript.cls in s.NUMBERS else None


def read(base: Shape, subscripts: Sequence[Shape]) -> Shape:
    """Return the shape of `base(subscripts)`."""
    if not base.is_array and (base.cls or COLON not in subscripts):
        return s.UNKNOWN  # it may be a function handle
    if not subscripts:
        return base
    spans = folded(base.dims, len(subscripts))
    dims = tuple(span if each == COLON else _count(each) for span, each in zip(spans, subscripts, strict=True))
    if len(subscripts) > 1 or subscripts[0] == COLON:
        return resized(base, s.padded(dims, 2))
    index = subscripts[0]
    positions = index.dims if index.cls in s.NUMBERS else found(index.dims) if index.cls == "logical" else None
    return resized(base, _linear_size(base.dims, positions))


def _linear_size(base: Dims, index: Dims) -> Dims:
    """Return the size of `base(index)`: the index's size, but a vector indexed by a vector keeps its orientation."""
    if index is None or index == SCALAR or (base and sum(map(s.not_one, base)) >= 2):
        return index
    if base is None or len(base) > 2 or len(index) > 2:
        return None
    options: list[Dims] = []
    if 1 not in base or s.may_be_scalar(base) or 1 not in index:
        options.append(index)
    if not all(map(s.not_one, index)):
        length = s.numel(index)
        options += [
            s.with_dim(SCALAR, axis, length) for axis in (0, 1) if base[axis] != 1 and not s.not_one(base[1 - axis])
        ]
    return s.either_dims(options)


def write(base: Shape | None, subscripts: Sequence[Shape], value: Shape) -> Shape:
    """Return the shape of `base` after `base(subscripts) = value`. A base of None does not exist yet."""
    if base is None:
        return s.made_from([value], value.cls if value.cls in s.ARRAYS else None, _grown_size((0, 0), subscripts))
    if not base.is_array:
        return s.UNKNOWN
    classes = {base.cls, value.cls}
    if len(classes) == 1 or (base.cls == "cell" and s.filled(base.dims)):
        cls = base.cls
    elif classes <= s.NUMBERS or (base.cls in s.NUMBERS and value.cls == "logical" and s.filled(base.dims)):
        cls = s.arithmetic_class([base, value])
    else:
        cls = None
    return s.made_from([base, value], cls, _grown_size(base.dims, subscripts))


def _grown(dim: Dim, subscript: Shape) -> Dim:
    if subscript.cls in s.NUMBERS and subscript.integer and isinstance(dim, int):
        return max(dim, subscript.integer)
    return MANY if s.at_least(dim) >= 2 else None


def _grown_size(dims: Dims, subscripts: Sequence[Shape]) -> Dims:
    if dims is None or not subscripts:
        return None
    if len(subscripts) > 1:
        # In an array with no extent at all, a colon takes its length from the value.
        fixed = any(map(s.at_least, dims))
        if len(subscripts) < len(dims):
            return dims if s.not_one(s.numel(dims[len(subscripts) :])) and fixed else (None,) * len(dims)
        pairs = zip(s.padded(dims, len(subscripts)), subscripts, strict=True)
        return tuple((dim if fixed else None) if each == COLON else _grown(dim, each) for dim, each in pairs)
    (index,) = subscripts
    if s.filled(dims) and (index == COLON or sum(map(s.not_one, dims)) >= 2):
        return dims
    match dims:
        case (1, columns):
            return (1, _grown(columns, index))
        case (0, 0) if s.at_least(_count(index)):
            return (1, _grown(0, index))
        case (rows, 1) if s.at_least(rows) >= 2:
            return (_grown(rows, index), 1)
    return (None,) * len(dims)


def delete(base: Shape, subscripts: Sequence[Shape]) -> Shape:
    """Return the shape of `base` after `base(subscripts) = []`."""
    axes = [axis for axis, subscript in enumerate(subscripts) if subscript != COLON]
    if base.dims is None or len(axes) != 1 or subscripts[axes[0]].cls in (None, "char"):
        return resized(base, None)
    if len(subscripts) == len(base.dims):
        return resized(base, s.with_dim(base.dims, axes[0], None))
    return resized(base, found(base.dims) if len(subscripts) == 1 and base.kind in ("row", "column") else None)
