"""Translates reading by subscript, as in `x(i)`."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from gdport.mlang.shapes import indexing
from gdport.mlang.shapes.shape import Dims
from gdport.translate.builtins import packing
from gdport.translate.kinds import COLUMN, EMPTY, MATRIX, MISSING, ROW, SCALAR, TEXT, UNKNOWN, Kind, generic, spread
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering import offsets
from gdport.translate.lowering.ranges import Span
from gdport.translate.terms import Term, UnsupportedError, node, py, same


@dataclass(frozen=True)
class Subscript:
    """One subscript, 0-based."""

    sort: Literal["scalar", "all", "slice", "array", "mask"]
    code: ast.expr
    kind: Kind  # as MATLAB has it
    positions: ast.expr  # as a sequence of integers or a 1-D mask
    beyond: bool = False  # it is `end + 1`, or the like
    flag: ast.expr | None = None  # a mask of one element, as it was given

    @property
    def is_fancy(self) -> bool:
        return self.sort in ("array", "mask")

    @property
    def portable(self) -> ast.expr:
        """Return the subscript in a form that is valid outside square brackets."""
        return py("np.s_[x]", x=self.code) if isinstance(self.code, ast.Slice) else self.code


def everything(extent: Term) -> Subscript:
    return Subscript("all", ast.Slice(), Kind("int", COLUMN), py("range(n)", n=extent))


def of_span(span: Span, extent: Term) -> Subscript:
    if not span.direction:
        return of_term(span.array(), extent)
    positions, cut = py("np.arange(*bounds)", bounds=span.bounds(1)), span.slice(extent.code)
    beyond = span.last.kind.type == "int" and (offsets.from_end(span.last.code, extent.code) or 0) > 0
    return Subscript("slice" if cut else "array", cut or positions, Kind("int", ROW), positions, beyond)


def of_term(term: Term, extent: Term) -> Subscript:
    if term.kind.value == ":":
        return everything(extent)
    term = to.numeric(term)
    kind = term.kind
    if kind.type == "bool" and kind.is_scalar:  # NumPy wants a mask as long as the array
        return Subscript("mask", chosen := py("np.flatnonzero(x)", x=term), kind, chosen, flag=term.code)
    if kind.type == "bool":
        return Subscript("mask", to.firm(term).code, kind, to.flat(term).code)
    if kind.dims is None:
        return Subscript("array", py("compat.positions(x)", x=term), kind, py("np.ravel(compat.positions(x))", x=term))
    code = to.zero_based(term if kind.is_scalar else to.firm(term))
    if not kind.is_scalar:
        return Subscript("array", code, kind, to.flat(Term(code, replace(kind, loose=False))).code)
    back = offsets.from_end(code, extent.code)
    short = node(back) if back is not None and back < 0 else code
    positions = py("np.ravel(x)" if kind.loose else "[x]", x=code)
    return Subscript("scalar", short, kind, positions, back is not None and back >= 0)


def fitted(base: Term, subscripts: Sequence[Subscript], storing: bool = False) -> tuple[Term, list[Subscript]]:
    """Return the base with one axis for each subscript, less those that can only select a dimension of length 1."""
    dims, listed = base.kind.dims, list(subscripts)

    def is_idle(subscript: Subscript) -> bool:
        return subscript.sort == "all" or subscript.kind.value == 1 or (subscript.sort == "scalar" and not storing)

    if dims is None or dims == EMPTY or len(listed) == 1:
        return to.firm(base), listed
    while len(listed) > len(dims) and is_idle(listed[-1]):
        listed.pop()
    if len(listed) == 2 and dims in (ROW, COLUMN) and is_idle(listed[dims == COLUMN]):
        return to.firm(base), [listed[dims == ROW]]
    if len(listed) < len(dims):
        shape = py("(*x.shape[:n], -1)", x=base, n=len(listed) - 1)
        return base.becomes("x.reshape(shape, order='F')", base.kind.sized(spread(len(listed))), shape=shape), listed
    return (to.with_ndim(base, len(listed)) if base.kind.is_number else base), listed


def selected(base: Kind, subscripts: Sequence[Subscript]) -> Dims:
    """Return the size of what the subscripts select."""
    shapes = [indexing.COLON if each.sort == "all" else each.kind.shape for each in subscripts]
    if len(subscripts) == 1 and subscripts[0].sort == "mask":
        return base.dims if base.ndim == 1 else ROW if subscripts[0].kind.dims == ROW else COLUMN
    return generic(indexing.read(base.sized(ROW if base.dims == EMPTY else base.dims).shape, shapes).dims)


def is_block(subscripts: Sequence[Subscript]) -> bool:
    """Return whether NumPy would pair the subscripts off, or move their axes, where MATLAB takes every combination."""
    fancy = [each for each in subscripts if each.is_fancy]
    has_scalar = any(each.sort == "scalar" for each in subscripts)
    is_flat = all(each.kind.ndim in (0, 1) for each in fancy)
    return len(fancy) > 1 or not is_flat or bool(fancy and has_scalar and len(subscripts) > 2)


def key(subscripts: Sequence[Subscript]) -> ast.expr:
    """Return what goes between the square brackets."""
    if len(subscripts) == 1:
        return subscripts[0].code
    if is_block(subscripts):
        return py("np.ix_(*axes)", axes=[each.positions for each in subscripts])
    return node([each.code for each in subscripts])


def read(base: Term, subscripts: Sequence[Subscript]) -> Term:
    """Translate `base(subscripts)`."""
    if not subscripts:
        return base
    if base.kind.type == "chars" and [each.sort for each in subscripts] == ["scalar", "all"]:
        return base.becomes("x[at]", TEXT, at=subscripts[0].code)
    if packing.is_packed(base.kind):
        return _from_sequence(base, subscripts)
    if len(subscripts) == 1 and subscripts[0].kind.value in range(1, len(base.elements) + 1):
        return base.elements[int(subscripts[0].kind.value or 0) - 1]
    base, offset = to.unshifted(to.numeric(base))
    return to.shifted(_from_array(base, subscripts), offset)


def _from_array(base: Term, subscripts: Sequence[Subscript]) -> Term:
    dims = selected(base.kind, subscripts)
    kind = replace(base.kind.sized(dims), position=False, grown=False)
    if dims == SCALAR and any(each.kind.loose for each in subscripts):
        kind = replace(kind, loose=True)
    if base.kind.is_scalar and all(each.sort in ("scalar", "all") for each in subscripts):
        return base
    if base.kind.is_scalar and dims in (ROW, COLUMN):
        base = to.flat(base).having(dims=dims)
    if base.kind.dims is None and len(subscripts) > 1:
        base = to.with_ndim(base, len(subscripts))
    base, listed = fitted(base, subscripts)
    if len(listed) == 1:
        return _linear(base, listed[0], kind)
    is_square = len(listed) == 2 and listed[0].sort != "all" and same(listed[0].code, listed[1].code)
    is_cut = base.kind.thin or any(each.sort not in ("scalar", "all") for each in listed)
    kind = replace(kind, thin=is_cut and not is_square)
    if is_block(listed):
        block = Term(py("x[key]", x=base, key=key(listed)), kind.sized(MATRIX))
        if 2 <= (kind.ndim or 0) < len(listed):
            block = block.becomes("x[key]", key=[py("..."), *[0] * (len(listed) - (kind.ndim or 0))])
        return to.narrowed(block, dims)
    axes: list[ast.expr | None] = []
    for at, each in enumerate(listed):
        keeps_axis = each.sort == "scalar" and at < (kind.ndim or 0) > 2
        axes += [None, each.code] if keeps_axis else [each.code]
    is_view = kind.is_mutable and not any(each.is_fancy for each in listed)
    return Term(py("x[key]", x=base, key=axes), kind, base.shares if is_view else frozenset())


def _linear(base: Term, subscript: Subscript, kind: Kind) -> Term:
    if subscript.sort == "all":
        return replace(to.flat(base), kind=kind)
    if subscript.sort == "mask" and base.kind.dims == subscript.kind.dims == MATRIX:
        return Term(py("x.T[mask.T]", x=base, mask=subscript.code), kind)
    if base.kind.ndim == 1:
        index = subscript.positions if subscript.sort == "mask" else subscript.code
        return Term(
            py("x[index]", x=base, index=index), kind, base.shares if subscript.sort == "slice" else frozenset()
        )
    return Term(py("compat.take(x, index)", x=base, index=subscript.portable), kind)


def _from_sequence(base: Term, subscripts: Sequence[Subscript]) -> Term:
    kind = base.kind
    if kind.type == "struct" and kind.is_scalar:
        return base
    if all(each.sort == "scalar" for each in subscripts) and kind.type != "chars":
        found = item(base, subscripts)
        return found.becomes("[x]", kind.sized(ROW)) if kind.type == "cell" else found
    listed = fitted(base, subscripts)[1]
    sorts = [each.sort for each in listed] if kind.is_list and kind.dims == MATRIX else []
    if sorts == ["scalar", "all"]:
        return base.becomes("x[at]", kind.sized(ROW), at=listed[0].code)
    if sorts == ["all", "scalar"]:
        return base.becomes("[each[at] for each in x]", kind.sized(COLUMN), at=listed[1].code)
    if len(listed) > 1 or (kind.ndim or 0) > 1 or (listed[0].sort == "array" and (listed[0].kind.ndim or 0) > 1):
        return packing.rearranged(base, lambda array: _from_array(array, subscripts))
    result = kind.sized(COLUMN if subscripts[0].sort == "all" and len(subscripts) == 1 else kind.dims)
    if listed[0].is_fancy:
        return base.becomes("compat.pick(x, index)", result, index=listed[0].positions)
    return base.becomes("x[index]", result, index=listed[0].code)


def item(base: Term, subscripts: Sequence[Subscript]) -> Term:
    """Translate `base{subscripts}`, or one element of text or of a struct array. Several items come starred."""
    kind = base.kind
    element = kind.item or UNKNOWN if kind.type not in ("text", "struct") else kind.sized(SCALAR)
    if any(each.sort != "scalar" for each in subscripts):
        return _spread(base, subscripts, element)
    if (kind.ndim or 0) > max(2, len(subscripts)):
        raise UnsupportedError("fewer subscripts than a cell or struct array has dimensions")
    base, listed = fitted(base, subscripts)
    if kind.dims == MATRIX and len(listed) == 1:
        return base.becomes("x[at % len(x)][at // len(x)]", element, at=listed[0].code)
    if len(listed) == 1 and isinstance(at := listed[0].kind.value, int | float):
        element = kind.member(int(at) - 1) or element
    for each in listed:
        base = base.becomes("x[at]", element, at=each.code)
    return base


def _spread(base: Term, subscripts: Sequence[Subscript], element: Kind) -> Term:
    """Return several items of a cell as a starred term.

    A whole cell keeps its items as `elements` where they are known. One that is known to be empty is "missing".
    """
    kind = base.kind
    if (kind.ndim or 0) > 1 or any(each.sort != "all" for each in subscripts):
        return Term(ast.Starred(in_order(read(base, subscripts)).code, ast.Load()), element, base.shares)
    items = tuple(base.becomes("x[at]", member, at=at) for at, member in kind.members if kind.type == "cell")
    is_empty = kind.type == "cell" and kind.grown and not kind.item
    return Term(ast.Starred(base.code, ast.Load()), MISSING if is_empty else element, base.shares, items)


def in_order(items: Term) -> Term:
    """Return a cell or struct array as one flat list."""
    return packing.rearranged(items, to.flat) if items.kind.is_list and (items.kind.ndim or 0) > 1 else items


def field(base: Term, name: Term) -> Term:
    """Translate `base.name`. The field of a struct array comes starred."""
    kind = base.kind
    if kind.type == "map" and name.kind.value == "Count":
        return to.extent(base, 0, of=1)
    if kind.type not in ("struct", "unknown", "missing") and not (
        kind.is_number and (kind.dims == EMPTY or kind.loose)
    ):
        raise UnsupportedError("a property or method of an object")
    member = (kind.member(name.kind.value) if isinstance(name.kind.value, str) else None) or UNKNOWN
    if kind.is_list:
        code = py("[each[name] for each in x]", x=in_order(base), name=name)
        return Term(ast.Starred(code, ast.Load()), replace(member, loose=member.is_number), base.shares)
    return base.becomes("x[name]", member, name=name)
