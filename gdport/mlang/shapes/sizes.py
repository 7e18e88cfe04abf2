"""The ways in which a builtin's size follows from its arguments."""

from collections.abc import Callable, Sequence
from functools import reduce

from gdport.mlang.shapes import shape as s
from gdport.mlang.shapes.operators import broadcast
from gdport.mlang.shapes.shape import MANY, SCALAR, Dim, Dims, Shape

Args = Sequence[Shape]
Size = Callable[[Args], Dims]
_MAX_RANK = 32  # past which a size is left unknown rather than spelled out


def fixed(dims: Dims) -> Size:
    return lambda args: dims


def same(args: Args) -> Dims:
    return args[0].dims


def elementwise(args: Args) -> Dims:
    return reduce(broadcast, (arg.dims for arg in args))


def transposed(args: Args) -> Dims:
    dims = args[0].dims
    return dims[::-1] if dims and len(dims) == 2 and s.filled(dims) else None


def _length(arg: Shape) -> Dim:
    return None if arg.integer is None else max(arg.integer, 0)


def requested(args: Args) -> Dims:
    """Return the size that the arguments ask for, as in `zeros(n)`, `zeros(m, n)` and `zeros([m n])`."""
    if not args:
        return SCALAR
    if any(arg.cls == "char" for arg in args) or any(arg.cls is None for arg in args[1:-1]):
        return None  # options, such as 'like'
    if len(args) > 1:
        return tuple(map(_length, args)) if args[0].dims == SCALAR or args[-1].cls else None
    count = s.numel(args[0].dims)
    if count == 1:
        return (_length(args[0]),) * 2
    return (None,) * count if isinstance(count, int) and 1 < count <= _MAX_RANK else None


def reshaped(args: Args) -> Dims:
    return requested(args[1:])


def tiled(args: Args) -> Dims:
    dims, tiles = args[0].dims, requested(args[1:])
    if dims is None or tiles is None or (len(args) > 2 and any(arg.dims != SCALAR for arg in args[1:])):
        return None
    return tuple(map(s.numel, zip(s.padded(dims, len(tiles)), s.padded(tiles, len(dims)), strict=True)))


def kronecker(args: Args) -> Dims:
    left, right = args[0].dims, args[1].dims
    return tuple(map(s.numel, zip(left, right, strict=True))) if left and right and len(left + right) == 4 else None


def spaced(args: Args) -> Dims:
    """Return the size of a result like that of `linspace`. Octave and MATLAB differ on fewer than one point."""
    if args[0].dims != SCALAR or args[1].dims != SCALAR:
        return None
    return (1, (_length(args[2]) or None) if len(args) > 2 else MANY)


def diagonal(args: Args) -> Dims:
    if args[0].kind == "matrix" and s.filled(args[0].dims):
        return (MANY, 1)
    return (s.numel(args[0].dims),) * 2 if args[0].kind in ("scalar", "row", "column") else s.TWO_D


def _along(dims: Dims, dimension: Args, change: Callable[[Dim], Dim]) -> Dims:
    """Return `dims` with a `change` in the given dimension, or else in the first that is not 1."""
    if dims is None:
        return None
    if dimension:
        axis = (dimension[0].integer or 0) - 1
        return s.with_dim(dims, axis, change(s.padded(dims, axis + 1)[axis])) if 0 <= axis < _MAX_RANK else None
    options: list[Dims] = []
    for axis, dim in enumerate(dims):
        if dim != 1:
            options.append((*[1] * axis, change(dim), *dims[axis + 1 :]))
        if s.not_one(dim):
            return s.either_dims(options)
    return s.either_dims([*options, (change(1), change(1))])


def summed(args: Args) -> Dims:
    """Return the size of a reduction like `sum`, which gives a value even for no elements, and a scalar for `[]`."""
    dims = None if args[0].cls == "cell" else args[0].dims
    usual = _along(dims, args[1:], lambda dim: 1)
    may_be_null = dims is not None and not any(map(s.at_least, dims[:2]))
    return s.either_dims([usual, s.TWO_D if args[1:] else SCALAR]) if may_be_null else usual


def picked(args: Args) -> Dims:
    """Return the size of `max(x)` or `max(x, [], dim)`, which is empty along a dimension that has no elements."""
    return _along(args[0].dims, args[2:], lambda dim: 1 if s.at_least(dim) else None)


def statistic(dimension_at: int) -> Size:
    """Return the size of a reduction whose result for an empty array differs between versions."""
    return lambda args: summed([args[0], *args[dimension_at:]]) if s.filled(args[0].dims) else None


def differenced(args: Args) -> Dims:
    if s.may_be_scalar(args[0].dims) or not s.filled(args[0].dims):
        return None
    return _along(args[0].dims, [], lambda dim: dim - 1 if isinstance(dim, int) else None)
