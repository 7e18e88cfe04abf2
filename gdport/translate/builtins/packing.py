"""Translates rearrangements of text, cells and struct arrays, by the rules for arrays of numbers."""

from collections.abc import Callable
from dataclasses import replace

from gdport.translate.kinds import CHARS, COLUMN, EMPTY, MATRIX, ROW, SCALAR, Kind
from gdport.translate.lowering import conversions as to
from gdport.translate.terms import Term, UnsupportedError, py


def is_packed(kind: Kind) -> bool:
    return kind.type in ("text", "chars", "cell", "struct")


def unpacked(term: Term) -> Term:
    """Return text as its codes, and a list as an array of objects, which is then treated as one of floats."""
    kind = term.kind
    if kind.type not in ("cell", "struct"):
        return to.numeric(term)
    dims = MATRIX if kind.dims == EMPTY else kind.dims
    if dims is None:
        raise UnsupportedError("a cell or struct array with any number of dimensions")
    if not kind.is_list:
        return Term(py("compat.objects([[x]], 2)", x=term), Kind("float", MATRIX, thin=True))
    if kind.dims in (ROW, COLUMN):
        return Term(py("compat.objects(x)", x=term), Kind("float", kind.dims))
    return Term(py("compat.objects(x, n)", x=term, n=len(dims)), Kind("float", dims, thin=kind.thin))


def repacked(array: Term, like: Kind) -> Term:
    """Convert an unpacked array back to a value of the kind `like`."""
    dims = array.kind.dims
    if like.type in ("text", "chars"):
        if array.kind.ndim in (0, 1):
            return Term(py("compat.char(x)", x=array), Kind("text", dims))
        return Term(py("compat.char_rows(x)", x=to.matrix(array)), CHARS)
    if dims in (None, SCALAR):
        raise UnsupportedError("this rearrangement of a cell or struct array")
    return Term(py("compat.listed(x)", x=array), replace(like.sized(dims), thin=array.kind.thin))


def rearranged(term: Term, change: Callable[[Term], Term]) -> Term:
    return repacked(change(unpacked(term)), term.kind)
