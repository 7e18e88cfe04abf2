"""The results of operators, ranges and bracket literals."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace

from gdport.mlang.shapes import shape as s
from gdport.mlang.shapes.shape import MANY, SCALAR, Dim, Dims, Shape

_LOGICAL = frozenset({"<", "<=", "==", "~=", ">=", ">", "&", "|"})
_SHORT_CIRCUIT = frozenset({"&&", "||"})
_MATRIX = frozenset({"*", "/", "\\", "^"})
_EXACT: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    ".*": operator.mul,
}


def broadcast(left: Dims, right: Dims) -> Dims:
    """Return the size of an elementwise result, or None if it is unknown or the sizes do not fit."""
    if left is None or right is None:
        return None
    dims = []
    for one, other in zip(s.padded(left, len(right)), s.padded(right, len(left)), strict=True):
        if 1 not in (one, other) and not s.may_equal(one, other):
            return None
        dims.append(other if one == 1 or (s.not_one(other) and not isinstance(one, int)) else one)
    return tuple(dims)


def _possible_sizes(op: str, left: tuple[Dim, ...], right: tuple[Dim, ...]) -> list[Dims]:
    if op not in _MATRIX:
        return [dims] if (dims := broadcast(left, right)) else []
    sizes: list[Dims] = []
    if op != "/" and s.may_be_scalar(left):
        sizes.append(right)
    if op != "\\" and s.may_be_scalar(right):
        sizes.append(left)
    if op == "^" and not (s.filled(left) and s.filled(right)):  # any power of an empty matrix is []
        return [*sizes, (0, 0)] if sizes else []
    if op == "^" or (op != "/" and left == SCALAR) or (op != "\\" and right == SCALAR):
        return sizes
    if len(left) > 2 or len(right) > 2:  # Octave folds the pages into columns
        return [None]
    rows, inner = left[::-1] if op == "\\" else left
    other_inner, columns = right[::-1] if op == "/" else right
    return [*sizes, (rows, columns)] if s.may_equal(inner, other_inner) else sizes


def conforms(op: str, left: Shape, right: Shape) -> bool:
    """Return False if the operands' sizes surely make `left op right` an error."""
    if left.dims is None or right.dims is None or op in _SHORT_CIRCUIT or 0 in left.dims + right.dims:
        return True
    return bool(_possible_sizes(op, left.dims, right.dims))


def binary(op: str, left: Shape, right: Shape) -> Shape:
    if op in _SHORT_CIRCUIT:
        return Shape("logical", SCALAR)
    dims = s.either_dims(_possible_sizes(op, left.dims, right.dims)) if left.dims and right.dims else None
    if op in _LOGICAL:
        return Shape("logical", dims)
    operands = [left, right]
    cls = s.arithmetic_class(operands)
    if op in _EXACT and cls == "double" and isinstance(left.value, float) and isinstance(right.value, float):
        return s.constant(_EXACT[op](left.value, right.value))
    if op not in ("^", ".^"):
        return s.made_from(operands, cls, dims, keeps_whole=op in _EXACT)
    if right.whole and (op == ".^" or right.dims == SCALAR):
        return s.made_from(operands, cls, dims, keeps_whole=right.integer is not None and right.integer >= 0)
    return Shape(cls, dims, left.complex or right.complex or None)  # a negative base has complex roots


def unary(op: str, operand: Shape) -> Shape:
    if op in ("'", ".'"):
        return resized(operand, operand.dims[::-1] if operand.dims and len(operand.dims) == 2 else s.TWO_D)
    if op == "~":
        return Shape("logical", operand.dims)
    if op == "-":
        return binary("-", s.constant(0), operand)
    return operand if op == "+" and operand.cls in s.NUMBERS else s.UNKNOWN


def resized(source: Shape, dims: Dims) -> Shape:
    """Return the shape of the elements of `source` in another arrangement."""
    return replace(source, dims=dims, value=None)


def colon(first: Shape, step: Shape, last: Shape) -> Shape:
    length = None
    if first.integer is not None and step.integer and last.integer is not None:
        length = max(0, (last.integer - first.integer) // step.integer + 1)
    may_be_text = "char" in (first.cls, last.cls) or (first.cls is None and last.cls is None)
    cls = None if may_be_text else s.arithmetic_class([first, step, last])
    return Shape(cls, (1, length), False, first.whole and step.whole)


def concatenate(parts: Sequence[Shape], axis: int) -> Shape:
    """Return the shape of `[a; b]` for axis 0, or of `[a, b]` for axis 1."""
    if len(parts) <= 1:
        return parts[0] if parts else Shape("double", (0, 0), whole=True)
    classes = {part.cls for part in parts}
    cls = parts[0].cls if len(classes) == 1 and classes <= s.ARRAYS else "cell" if "cell" in classes else None
    if cls is None and classes <= s.PLAIN:
        cls = "char" if "char" in classes else s.arithmetic_class(parts)
    # Beside a cell, an array is wrapped and so counts as one element.
    possible_cells = sum(part.cls in (None, "cell") for part in parts)
    if any(part.cls != "cell" and part.dims != SCALAR and possible_cells > (part.cls is None) for part in parts):
        return s.made_from(parts, cls, None)
    return s.made_from(parts, cls, _concatenated_size(parts, axis, may_pad=cls in (None, "char")))


def _concatenated_size(parts: Sequence[Shape], axis: int, may_pad: bool) -> Dims:
    sizes = [part.dims for part in parts]
    # An empty part is skipped where it does not fit, so only the others vouch for the size.
    solid = [dims for dims in sizes if dims and s.filled(dims)]
    common = s.either_dims(solid if solid and not (may_pad and axis == 0) else sizes)  # Octave pads rows of text
    if common is None or None in sizes:
        return None
    least = sum(s.at_least(dims[axis]) for dims in solid)
    exact = all(dims == (0, 0) or (dims in solid and dims and dims[axis] != MANY) for dims in set(sizes))
    return s.with_dim(common, axis, least if exact else MANY if least >= 2 else None)
