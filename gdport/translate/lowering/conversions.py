"""Converts a Python expression from one kind of value to another."""

import ast
import copy
import math
from dataclasses import replace

from gdport.mlang.shapes.shape import INTEGERS, Dims
from gdport.translate.kinds import COLUMN, COUNT, EMPTY, FLAG, MATRIX, ROW, SCALAR, Kind, describe, spread, widest
from gdport.translate.lowering import offsets
from gdport.translate.terms import Term, UnsupportedError, called, constant, node, py

_TAKE_DTYPE = ("np.zeros", "np.ones", "np.eye", "np.empty", "np.full", "np.array", "np.arange")
_TAKE_NDIM = ("compat.shape", "compat.natural", "compat.repmat", "compat.permute")


def dtype(type_name: str) -> ast.expr:
    return py("np.float32" if type_name == "single" else f"np.{type_name}" if type_name in INTEGERS else type_name)


def numeric(term: Term) -> Term:
    """Return the term as numbers. Text counts as its character codes."""
    kind = term.kind
    if kind.type == "text":
        if kind.is_scalar or (isinstance(kind.value, str) and len(kind.value) == 1):
            return Term(py("ord(x)", x=term), Kind("int", SCALAR, native=True, least=0))
        return Term(py("compat.codes(x)", x=term), Kind("float", kind.dims, whole=True, least=0))
    if kind.type == "chars":
        return Term(py("compat.code_rows(x)", x=term), Kind("float", MATRIX, thin=True, whole=True, least=0))
    if kind.type in ("unknown", "missing"):
        return replace(term, kind=Kind(native=True))
    if not kind.is_number:
        raise UnsupportedError(f"a {describe(kind)} used as a number")
    return term


def cast(term: Term, type_name: str) -> Term:
    """Return the same numbers in a type that can hold them."""
    code, kind = term.code, replace(term.kind, type=type_name, whole=term.kind.is_whole, position=False)
    if term.kind.type == type_name:
        return term
    if type_name in INTEGERS:
        return Term(py("compat.cast(x, t)", x=term, t=dtype(type_name)), kind)
    if isinstance(code, ast.Constant) and isinstance(code.value, int) and type_name in ("int", "float"):
        return Term(node(float(code.value) if type_name == "float" else int(code.value)), kind)
    if term.kind.type == "int" and isinstance(getattr(code, "operand", None), ast.Constant) and type_name == "float":
        return Term(node(float(ast.literal_eval(code))), kind)
    if kind.is_scalar and not kind.loose:
        return Term(py("t(x)", x=term, t=dtype(type_name)), replace(kind, native=True))
    if called(code, *_TAKE_DTYPE) and isinstance(code, ast.Call):
        return Term(ast.Call(code.func, code.args, [ast.keyword("dtype", dtype(type_name))]), kind)
    template = "np.array(x, dtype=t)" if kind.loose or kind.dims is None else "x.astype(t)"
    return Term(py(template, x=term, t=dtype(type_name)), kind)


def dense(term: Term) -> Term:
    """Return the term as a full array, since a translation does not compute with sparse ones."""
    if not term.kind.sparse:
        return term
    return Term(py("compat.full(x)", x=term), replace(term.kind, sparse=False))


def countable(term: Term) -> Term:
    """Return the term with logicals as numbers, since NumPy adds them with `or` and takes sines in half precision."""
    term = numeric(term)
    return cast(term, "int" if term.kind.is_scalar else "float") if term.kind.type == "bool" else term


def floating(term: Term) -> Term:
    term = numeric(term)
    return term if term.kind.type in ("float", "single", "complex") else cast(term, "float")


def firm(term: Term) -> Term:
    """Return an array that surely has the dimensions of its kind."""
    kind = term.kind
    if not (kind.loose and kind.is_number and kind.ndim):
        return term
    if kind.ndim == 1 and kind.firm_if_filled:  # `[]` is 1-D too
        return term.having(loose=False, firm_if_filled=False)
    template = "np.atleast_1d(x)" if kind.ndim == 1 else "compat.with_ndim(x, n)"
    return term.becomes(template, replace(kind, loose=False, native=False), n=kind.ndim)


def scalar(term: Term) -> Term:
    """Convert the term for a place where MATLAB takes one number only."""
    term = numeric(term)
    if term.kind.is_scalar:
        return term
    template = "np.asarray(x).item()" if term.kind.loose or term.kind.dims is None else "x.item()"
    return Term(py(template, x=term), replace(term.kind.sized(SCALAR), native=True, position=False))


def foremost(term: Term) -> Term:
    """Convert the term for a bound of a range, where MATLAB takes the first element of an array."""
    if not term.kind.is_number or term.kind.is_scalar or term.kind.dims == EMPTY:
        return term
    return Term(py("np.ravel(x)[0]", x=term), replace(term.kind.sized(SCALAR), position=False))


def integer(term: Term) -> Term:
    """Convert the term for a place where MATLAB takes whole numbers only."""
    term = numeric(term)
    kind = replace(term.kind, type="int", whole=False)
    if term.kind.type == "int" or not kind.is_scalar:
        return cast(term, "int")
    for rounding in ("floor", "ceil", "trunc"):
        if args := called(term.code, f"np.{rounding}"):
            return Term(py(f"math.{rounding}(x)", x=args[0]), kind)
    return Term(py("int(x)", x=term), kind)


def count(term: Term) -> Term:
    return integer(scalar(term))


def length(term: Term) -> Term:
    """Convert the term to a length. MATLAB takes a negative one for 0; NumPy refuses it or counts from the end."""
    term = count(term)
    terms, offset = offsets.split(term.code)
    is_difference = offset < -1 or any(sign < 0 for sign, _ in terms)
    if term.kind.least >= 0 or not (is_difference or term.kind.least > -math.inf):
        return term
    return Term(py("max(x, 0)", x=term), replace(term.kind.general(), least=0))


def zero_based(term: Term) -> ast.expr:
    return offsets.plus(integer(term).code, -1)


def unshifted(term: Term) -> tuple[Term, int]:
    """Return an array of positions without the constant that was added to it, and that constant."""
    offset = offsets.split(term.code)[1] if term.kind.position and term.kind.type == "int" else 0
    return (replace(term, code=offsets.plus(term.code, -offset)) if offset else term), offset


def shifted(term: Term, offset: int = 1) -> Term:
    """Return the 1-based form of a 0-based position."""
    return Term(offsets.plus(term.code, offset), replace(term.kind, position=True), term.shares) if offset else term


def sizes(term: Term) -> tuple[ast.expr, list[Term]]:
    """Return a vector of sizes as a shape for NumPy, and as its elements if their number is known."""
    if not term.elements:
        return py("tuple(x)", x=integer(flat(term))), []
    lengths = [integer(element) for element in term.elements]
    shape = called(term.code, "np.array")
    return shape[0] if shape and isinstance(shape[0], ast.Attribute) else node(lengths), lengths


def flat(term: Term) -> Term:
    """Return the term flattened, as `x(:)` does."""
    kind = term.kind.sized(COLUMN)
    if term.kind.ndim == 1:
        return replace(firm(term), kind=kind)
    if term.kind.is_scalar and not kind.is_list:
        return (
            term.becomes("np.atleast_1d(x)", kind)
            if term.kind.loose
            else Term(py("np.array([x], dtype=t)", x=term, t=dtype(kind.type)), kind)
        )
    return term.becomes(
        "np.ravel(x, order='F')" if term.kind.loose or not term.kind.dims else "x.ravel(order='F')", kind
    )


def matrix(term: Term) -> Term:
    """Return the term with both of its dimensions, or all of them if it has more."""
    term = firm(term)
    if (term.kind.ndim or 0) >= 2:
        return term
    templates = {ROW: "x[None, :]", COLUMN: "x[:, None]", EMPTY: "np.empty((0, 0))"}
    kind = replace(term.kind.sized(MATRIX), thin=True)
    return term.becomes(templates.get(term.kind.dims, "compat.with_ndim(x, 2)"), kind)


def with_ndim(term: Term, ndim: int) -> Term:
    term = matrix(term)
    if (term.kind.ndim or 0) >= ndim:
        return term
    return term.becomes("compat.with_ndim(x, n)", term.kind.sized(spread(ndim)), n=ndim)


def plane(term: Term) -> Term:
    """Return the term as exactly 2-D, since NumPy's linear algebra takes more dimensions for a stack of matrices."""
    term = matrix(numeric(term))
    if term.kind.ndim == 2:
        return term
    kind = replace(term.kind.sized(MATRIX), thin=True)
    return term.becomes("x.squeeze(axes)", kind, axes=list(range(2, term.kind.ndim or 2)))


def at_rank(term: Term, ndim: int) -> Term | None:
    """Return the term with `ndim` dimensions, if that is possible.

    Where the size comes from a vector, the result loses its lengths of 1 unless it is told its dimensions.
    """
    code = copy.deepcopy(term.code)
    outer = [code, *(code.args if isinstance(code, ast.Call) else ())]
    sizing = next((each for each in outer if called(each, *_TAKE_NDIM)), None)
    if not isinstance(sizing, ast.Call) or (sizing is not code and not called(sizing, "compat.shape")):
        return None
    sizing.keywords.append(ast.keyword("ndim", node(ndim)))
    return Term(code, replace(term.kind.sized(spread(ndim)), thin=True), term.shares)


def as_table(cell: Term) -> Term:
    """Return a row or column of items as a list of rows."""
    return cell.becomes("[[each] for each in x]" if cell.kind.dims == COLUMN else "[x]", cell.kind.sized(MATRIX))


def narrowed(term: Term, dims: Dims) -> Term:
    """Return a term of full rank, in the form of `dims`."""
    if dims == SCALAR:
        return scalar(term)
    kind = term.kind.sized(dims)
    return term.becomes("x.ravel()", kind) if kind.ndim == 1 else replace(term, kind=kind)


def widened(term: Term, kind: Kind) -> Term:
    """Return the term as a value of `kind`, which is a join of its own with others. A scalar or `[]` stays as it is."""
    if kind.type == term.kind.type == "struct" and kind.is_list and not term.kind.is_list:
        return term.becomes("[x]", kind)
    if kind.type == term.kind.type == "cell" and kind.dims == MATRIX and term.kind.dims in (ROW, COLUMN):
        return as_table(term)
    if kind.type == term.kind.type == "handle" and kind.item and term.kind.item:
        return _returning(term, term.kind.item, kind.item)
    if kind.type == "chars" and term.kind.type == "text":
        return term.becomes("compat.char_rows(x)", kind)
    if not (term.kind.is_number and kind.is_number) or term.kind.dims == EMPTY:
        return term
    # A double would lose digits in another class, and `compat.saturating` goes by the class that it is given.
    is_exact = term.kind.is_whole or kind.type not in ("single", *INTEGERS)
    if widest([term.kind.type, kind.type]) != kind.type or term.kind.type in INTEGERS:
        kind = replace(kind, type=term.kind.type)
    if term.kind.is_scalar:
        is_literal = isinstance(term.code, ast.Constant) and kind.type in ("int", "float")
        return cast(term, kind.type) if is_literal or (kind.type in INTEGERS and is_exact) else term
    if term.kind.dims and (kind.ndim or 0) > (term.kind.ndim or 0):
        term = with_ndim(term, kind.ndim or 0)
    return cast(term, kind.type) if is_exact else term


def _returning(handle: Term, own: Kind, wanted: Kind) -> Term:
    """Return a handle whose results are widened."""
    code = handle.code
    if not isinstance(code, ast.Lambda):
        code = py("lambda *args, function=x: function(*args)", x=handle)
    assert isinstance(code, ast.Lambda)
    result = Term(code.body, own)
    body = widened(countable(result) if own.type == "bool" != wanted.type else result, wanted).code
    return handle if body is code.body else replace(handle, code=ast.Lambda(code.args, body))


def logical(term: Term) -> Term:
    term = numeric(term)
    return (
        term if term.kind.type == "bool" else Term(py("x != 0", x=term), Kind("bool", term.kind.dims, term.kind.loose))
    )


def truth(term: Term) -> Term:
    """Return the term as a condition, true wherever MATLAB's `if` would take it to be."""
    kind = term.kind
    if kind.is_number and kind.is_scalar and not kind.loose:
        return logical(term).having(value=None if kind.value is None else bool(kind.value))
    return Term(py("compat.truth(x)", x=term), FLAG)


def copied(term: Term, deep: bool = True) -> Term:
    kind = term.kind
    if kind.is_number and kind.dims and not kind.loose:
        return Term(py("x.copy()", x=term), kind)
    return Term(py("copy.deepcopy(x)" if deep and not kind.is_number else "copy.copy(x)", x=term), kind)


def extent(term: Term, axis: int, of: int = 0) -> Term:
    """Return `size(x, axis + 1)`. As the last `of` several subscripts, it spans the remaining dimensions."""
    if term.kind.type == "chars":
        is_rows = axis == 0 and of != 1
        return Term(py("len(x)", x=term), COUNT) if is_rows else extent(numeric(term), axis, of).having(least=0)
    term, kind, dims = unshifted(term)[0], term.kind, term.kind.dims
    result = Kind(
        "int",
        SCALAR,
        native=True,
        least=0 if kind.loose or dims == EMPTY or kind.is_list else 2 if kind.dims == MATRIX and not kind.thin else 1,
    )
    if of == 1:
        if kind.is_list and kind.dims == MATRIX:
            return Term(py("sum(map(len, x))", x=term), result)
        if kind.is_list and (kind.ndim or 0) > 2:
            return Term(py("compat.objects(x, n).size", x=term, n=kind.ndim), result)
        if kind.is_list or kind.type in ("text", "map") or (kind.ndim == 1 and not kind.loose):
            return Term(py("len(x)", x=term), result)
        if kind.is_scalar and not kind.loose:
            return constant(1)
        return Term(py("x.size" if dims and not kind.loose else "compat.numel(x)", x=term), result)
    if dims is None or (kind.loose and kind.is_number):
        turned = 1 - axis if dims == ROW and axis < 2 else axis  # `size` takes a 1-D array for a column
        return Term(py("compat.size(x, axis)", x=term, axis=turned), result)
    if axis >= len(dims) or (dims[axis] == 1 and not (axis == of - 1 and len(dims) > of)):
        return constant(1)
    if kind.is_list and axis and dims == MATRIX:
        return Term(py("len(x[0]) if len(x) else 0", x=term), result)
    if kind.is_list and axis and len(dims) > 2:
        return Term(py("compat.objects(x, n).shape[axis]", x=term, n=len(dims), axis=axis), result)
    if kind.ndim == 1 or kind.is_list:
        return Term(py("len(x)", x=term), result)
    spans = axis == of - 1 and len(dims) > of
    return Term(py("math.prod(x.shape[axis:])" if spans else "x.shape[axis]", x=term, axis=axis), result)
