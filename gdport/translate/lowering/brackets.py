"""Translates array literals in brackets and cell literals in braces."""

import ast
import copy
from collections.abc import Sequence
from dataclasses import replace

from gdport.mlang.shapes.shape import INTEGERS
from gdport.translate.builtins import packing
from gdport.translate.kinds import (
    CHARS,
    COLUMN,
    EMPTY,
    MATRIX,
    NOTHING,
    ROW,
    TEXT,
    Kind,
    join_all,
    listing,
    widest,
)
from gdport.translate.lowering import conversions as to
from gdport.translate.terms import Term, UnsupportedError, py, shared


def brackets(rows: Sequence[Sequence[Term]]) -> Term:
    parts = [part for row in rows for part in row]
    is_table = len(rows) > 1 and len({len(row) for row in rows}) == 1 and len(rows[0]) > 1
    if is_table and all(map(_is_number, parts)):
        return _array(
            py("[*rows]", rows=[py("[*row]", row=row) for row in rows]), parts, replace(elements_of(parts), dims=MATRIX)
        )
    return concatenate([concatenate(row, 1) for row in rows], 0)


def braces(rows: Sequence[Sequence[Term]]) -> Term:
    parts = [part for row in rows for part in row]
    if len(rows) > 1 and len(rows[0]) > 1:
        code = py("[*rows]", rows=[py("[*row]", row=row) for row in rows])
        return Term(code, listing([part.kind for part in parts], MATRIX).sized(MATRIX), shared(parts))
    kind = listing([part.kind for part in parts], COLUMN if len(rows) > 1 else ROW if parts else EMPTY)
    is_spread = any(isinstance(part.code, ast.Starred) for part in parts)
    return Term(py("[*parts]", parts=parts), kind.sized(kind.dims) if is_spread else kind, shared(parts))


def concatenate(parts: Sequence[Term], axis: int) -> Term:
    """Translate `[a; b]` for axis 0, and `[a, b]` for axis 1."""
    parts = [part for part in parts if not (part.kind.dims == EMPTY and part.kind.is_number)]
    if not parts:
        return Term(py("np.empty(0)"), NOTHING)
    types = {part.kind.type for part in parts}
    if len(parts) == 1 and not isinstance(parts[0].code, ast.Starred):
        return parts[0]
    if types & {"cell", "struct"}:
        return _list(parts, axis)
    if "chars" in types or ("text" in types and any(_crosses(part.kind, axis) for part in parts)):
        return packing.repacked(concatenate([_code_rows(part) for part in parts], axis), CHARS)
    if "text" in types:
        return _text(parts)
    parts = [to.numeric(part) for part in parts]
    kind, along = elements_of(parts), ROW if axis else COLUMN
    if all(map(_is_number, parts)):
        return replace(_array(py("[*parts]", parts=parts), parts, replace(kind, dims=along)), elements=tuple(parts))
    function = "compat.horzcat" if axis else "compat.vertcat"
    if any(part.kind.dims is None for part in parts):
        return Term(py(f"{function}(*parts)", parts=parts), kind)
    may_be_none = all(isinstance(part.code, ast.Starred) for part in parts)  # NumPy refuses to join no arrays
    if all(part.kind.is_scalar or part.kind.dims == along for part in parts):
        template = f"{function}(*parts)" if kind.type in INTEGERS or may_be_none else "np.hstack([*parts])"
        joined = Term(py(template, parts=parts), replace(kind, dims=along))
        # `[]` is an array of floats, and so is whatever it is joined to.
        is_mixed = any(part.kind.loose for part in parts) and kind.type in ("bool", "int")
        return joined.having(type="float", whole=True) if is_mixed else joined
    ndim = max(part.kind.ndim or 0 for part in parts)
    kind = replace(kind, dims=next((p.kind.dims for p in parts if p.kind.ndim == ndim > 2), MATRIX))
    kind = replace(kind, thin=any(part.kind.loose or (part.kind.thin and part.kind.ndim != 1) for part in parts))
    kind = replace(kind, loose=may_be_none)
    if may_be_none or kind.thin or kind.type in INTEGERS or ndim > 2 or any(part.kind.dims == along for part in parts):
        # These skip a part that turns out to be empty.
        full = [part if part.kind.ndim != 1 or (part.kind.loose and ndim > 1) else as_matrix(part) for part in parts]
        is_shapeless = all(part.kind.loose or part.kind.is_scalar for part in full) and not may_be_none
        full = [to.with_ndim(part, ndim) if ndim > 2 or is_shapeless else part for part in full]
        return Term(py(f"{function}(*parts)", parts=full), kind)
    return Term(py("np.column_stack([*parts])" if axis else "np.vstack([*parts])", parts=parts), kind)


def as_matrix(part: Term) -> Term:
    if not isinstance(part.code, ast.Starred):
        return to.matrix(part)
    items = py("[item for each in x]", item=to.matrix(replace(part, code=py("each"))), x=part.code.value)
    return replace(part, code=ast.Starred(items, ast.Load()))


def _is_number(part: Term) -> bool:
    return part.kind.is_number and part.kind.is_scalar and not part.kind.loose and part.kind.type not in INTEGERS


def elements_of(parts: Sequence[Term]) -> Kind:
    kinds = [part.kind for part in parts]
    whole, least = all(kind.is_whole for kind in kinds), min(kind.least for kind in kinds)
    return Kind(widest(kind.type for kind in kinds), whole=whole, least=least)


def _array(items: ast.expr, parts: Sequence[Term], kind: Kind) -> Term:
    """Return an array literal with its type given, since a MATLAB double may be a Python integer."""
    if kind.type == "int" and all(isinstance(getattr(part.code, "operand", part.code), ast.Constant) for part in parts):
        items = copy.deepcopy(items)
        for literal in (node for node in ast.walk(items) if isinstance(node, ast.Constant)):
            literal.value = float(ast.literal_eval(literal))
        return Term(py("np.array(items)", items=items), replace(kind, type="float"))
    has_float = any(
        isinstance(getattr(part.code, "value", None), float) or (part.kind.type == "float" and not part.kind.native)
        for part in parts
    )
    if kind.type == "int" or (kind.type == "float" and not has_float):
        return Term(py("np.array(items, dtype=float)", items=items), replace(kind, type="float"))
    return Term(py("np.array(items)", items=items), kind)


def _list(parts: Sequence[Term], axis: int) -> Term:
    parts = [_chained(part) if part.kind.is_list and isinstance(part.code, ast.Starred) else part for part in parts]
    items = [ast.Starred(part.code, ast.Load()) if part.kind.is_list else part.code for part in parts]
    dims = ROW if axis else COLUMN
    if all(part.kind.type == "struct" for part in parts):
        kind = (join_all(part.kind.sized(dims) for part in parts) or parts[0].kind).sized(dims)
    else:
        kinds = (part.kind.item if part.kind.type == "cell" else part.kind.general() for part in parts)
        kind = Kind("cell", dims, item=join_all(filter(None, kinds)))
    if not _is_table(parts, axis):
        return Term(py("[*items]", items=items), kind, shared(parts))
    lists = [part if part.kind.type == kind.type else braces([[part]]) for part in parts]
    return packing.repacked(concatenate([to.matrix(packing.unpacked(part)) for part in lists], axis), kind)


def _chained(lists: Term) -> Term:
    assert isinstance(lists.code, ast.Starred)
    if lists.kind.ndim != 1:
        raise UnsupportedError("joining a comma-separated list of two-dimensional cells")
    code = py("[each for part in x for each in part]", x=lists.code.value)
    return Term(code, lists.kind.sized(lists.kind.dims), lists.shares)


def _is_table(parts: Sequence[Term], axis: int) -> bool:
    """Return whether joining these cells makes a table.

    A cell of one item counts as a row, so only a row that is known to be longer makes a table.
    """
    lists = [part.kind for part in parts if part.kind.is_list]
    if any((kind.ndim or 0) > 1 for kind in lists):
        return True
    if axis:
        return len(parts) > 1 and all(part.kind.type == "cell" and part.kind.dims == COLUMN for part in parts)
    return any(kind.type == "cell" and kind.dims == ROW and len(kind.members) > 1 for kind in lists)


def _crosses(kind: Kind, axis: int) -> bool:
    """Return whether joining it to text along this axis makes a matrix."""
    return not axis or (kind.dims in (COLUMN, MATRIX) and not kind.loose)


def _code_rows(part: Term) -> Term:
    if isinstance(part.code, ast.Starred):
        if part.kind.type != "text":
            raise UnsupportedError("joining a comma-separated list of character matrices")
        return to.numeric(Term(part.code.value, CHARS))
    is_row = part.kind.type == "text" and part.kind.dims != COLUMN
    return to.numeric(part.having(type="chars") if is_row else part)


def _text(parts: Sequence[Term]) -> Term:
    pieces = [
        py("''.join(x)", x=part.code.value)
        if isinstance(part.code, ast.Starred)
        else part.code
        if part.kind.type == "text" and not part.kind.loose
        else py("compat.char(x)", x=part)
        for part in parts
    ]
    code = pieces[0]
    for piece in pieces[1:]:
        code = py("a + b", a=code, b=piece)
    return Term(code, TEXT)
