"""Translates the builtins whose arguments give the size of the result, such as `zeros` and `repmat`."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace

from gdport.mlang.shapes import MANY
from gdport.mlang.shapes.shape import INTEGERS, Dims
from gdport.translate.builtins import packing
from gdport.translate.kinds import (
    COLUMN,
    COUNT,
    EMPTY,
    MATRIX,
    NOTHING,
    ROW,
    SCALAR,
    TEXT,
    UNKNOWN,
    Kind,
    generic,
    outputs,
    spread,
)
from gdport.translate.lowering import brackets
from gdport.translate.lowering import conversions as to
from gdport.translate.terms import Term, UnsupportedError, constant, node, py, shared

Handler = Callable[[str, Sequence[Term], int], Term]  # of a builtin's name, its arguments and how many outputs

# The expression for an array and for a scalar, and the kind of the elements.
_FILLED = {
    "zeros": ("np.zeros(shape)", "0.0", Kind(whole=True, least=0)),
    "ones": ("np.ones(shape)", "1.0", Kind(whole=True, least=1)),
    "true": ("np.ones(shape, dtype=bool)", "True", Kind("bool")),
    "false": ("np.zeros(shape, dtype=bool)", "False", Kind("bool")),
    "rand": ("np.random.random(shape)", "np.random.random()", Kind(least=0)),
    "randn": ("np.random.standard_normal(shape)", "np.random.standard_normal()", Kind()),
    **dict.fromkeys(["nan", "NaN"], ("np.full(shape, np.nan)", "np.nan", Kind(whole=True))),
    **dict.fromkeys(["inf", "Inf"], ("np.full(shape, np.inf)", "np.inf", Kind(least=1e308, value=float("inf")))),
    "pi": ("np.full(shape, np.pi)", "np.pi", Kind(least=3)),
    "e": ("np.full(shape, np.e)", "np.e", Kind(least=2)),
}


def _requested(args: Sequence[Term]) -> tuple[ast.expr, Dims, list[Term]]:
    """Return the shape for NumPy, the size and each length, as in `zeros(n)`, `zeros(m, n)` and `zeros([m n])`."""
    if any(isinstance(arg.code, ast.Starred) for arg in args):
        return py("compat.shape(np.hstack([*args]))", args=list(args)), None, []
    if any(arg.kind.type == "text" for arg in args):
        raise UnsupportedError("this way of giving a size")
    if len(args) == 1 and not args[0].kind.is_scalar:
        shape, lengths = to.sizes(args[0])
        if not lengths:
            return py("compat.shape(x)", x=args[0]), None, []
    else:
        lengths = [constant(-1) if arg.kind.dims == EMPTY else _length_of(arg) for arg in args or [constant(1)]]
        lengths *= 2 if len(lengths) == 1 else 1
        shape = node(lengths)
    dims = generic(tuple(1 if length.kind.value == 1 else MANY for length in lengths))
    assert dims
    if dims in (ROW, COLUMN):
        return lengths[dims == ROW].code, dims, lengths
    return shape if len(dims) == len(lengths) else node(lengths[: len(dims)]), dims, lengths


def _length_of(arg: Term) -> Term:
    """Return a size argument as a length.

    A size of one less than a count, as in `zeros(n - 1, 1)`, is too common to guard.
    """
    return to.count(arg) if -1 < arg.kind.least < 0 else to.length(arg)


def with_lengths_guarded(name: str, args: Sequence[Term]) -> list[Term]:
    """Return a builtin's arguments with each length raised to 0 if it is negative, as MATLAB does."""

    def guarded(arg: Term) -> Term:
        is_number = arg.kind.type in ("int", "float") and arg.kind.is_scalar and not isinstance(arg.code, ast.Starred)
        if not is_number or arg.kind.value is not None:
            return arg
        length = to.count(arg)
        return Term(py("max(x, 0)", x=length), replace(length.kind.general(), least=0))

    takes_lengths = name in (*_FILLED, "eye", "speye") and not any(arg.kind.type == "text" for arg in args[:1])
    first = 1 if name == "repmat" else 0 if takes_lengths else len(args)
    last = next((at for at, arg in enumerate(args) if at and arg.kind.type == "text"), len(args))
    return [guarded(arg) if first <= at < last else arg for at, arg in enumerate(args)]


def _is_thin(lengths: Sequence[Term]) -> bool:
    is_square = len(lengths) == 2 and ast.dump(lengths[0].code) == ast.dump(lengths[1].code)
    return not is_square and not all(length.kind.least >= 2 for length in lengths)


def _filled(name: str, args: Sequence[Term], nargout: int) -> Term:
    cls = None
    if name in ("rand", "randn") and len(args) == 2 and args[0].kind.value in ("seed", "state", "twister"):
        return Term(py("np.random.seed(x)", x=to.count(args[1])), UNKNOWN)
    if len(args) > 1 and args[-2].kind.value == "like":
        args, cls = args[:-2], "float" if args[-1].kind.type == "int" else args[-1].kind.type
    elif args and args[-1].kind.type == "text":
        args, cls = (
            args[:-1],
            {"double": "float", "logical": "bool"}.get(str(args[-1].kind.value), str(args[-1].kind.value)),
        )
    if cls not in (None, "float", "bool", "single", "complex", *INTEGERS):
        raise UnsupportedError(f"{name} of a class that is not spelled out")
    shape, dims, lengths = _requested(args)
    if dims == SCALAR and name in ("true", "false", "eye", "speye"):
        return constant(1 if "eye" in name else name == "true")
    if name in ("eye", "speye"):
        square = lengths[:1] if not _is_thin(lengths) and len(args) == 1 and args[0].kind.is_scalar else lengths
        term = Term(
            py("np.eye(*lengths)", lengths=square or [ast.Starred(shape, ast.Load())]),
            Kind("float", MATRIX, whole=True, least=0),
        )
        term = to.narrowed(term, dims or MATRIX)
    elif dims == SCALAR:
        term = Term(py(_FILLED[name][1]), replace(_FILLED[name][2], dims=SCALAR, native=True))
    else:
        kind = replace(
            _FILLED[name][2].sized(dims), thin=_is_thin(lengths), grown=any(each.kind.value == 0 for each in lengths)
        )
        term = Term(py(_FILLED[name][0], shape=shape), kind)
    if cls in INTEGERS and not term.kind.is_scalar and isinstance(term.code, ast.Call):
        return Term(
            ast.Call(term.code.func, term.code.args, [ast.keyword("dtype", to.dtype(cls))]),
            replace(term.kind, type=cls),
        )
    return to.cast(term, cls) if cls else term


def _cell(name: str, args: Sequence[Term], nargout: int) -> Term:
    _, dims, lengths = _requested(args)
    if dims is None:
        raise UnsupportedError("a cell with any number of dimensions")
    if not args or all(length.kind.value == 0 for length in lengths):
        return brackets.braces([])
    *outer, last = [lengths[dims != COLUMN]] if dims in (SCALAR, ROW, COLUMN) else lengths[: len(dims)]
    code = py("[np.empty(0)] * n", n=last)
    for length in reversed(outer):
        code = py("[row for _ in range(n)]", row=code, n=length)
    return Term(code, Kind("cell", ROW if dims == SCALAR else dims, grown=dims == SCALAR, item=NOTHING))


def _reshape(name: str, args: Sequence[Term], nargout: int) -> Term:
    source, (shape, dims, lengths) = args[0], _requested(args[1:])
    if not source.kind.is_number and dims in (ROW, COLUMN) and source.kind.ndim == 1:
        return source.having(dims=dims)
    if packing.is_packed(source.kind):
        return packing.rearranged(source, lambda array: _reshape(name, [array, *args[1:]], 1))
    source = to.numeric(source)
    if dims in (SCALAR, ROW, COLUMN):
        return to.scalar(source) if dims == SCALAR else to.flat(source).having(dims=dims)
    template = (
        "x.reshape(shape, order='F')"
        if source.kind.ndim and not source.kind.loose
        else "np.reshape(x, shape, order='F')"
    )
    return source.becomes(template, replace(source.kind.sized(dims), thin=_is_thin(lengths)), shape=shape)


def _repmat(name: str, args: Sequence[Term], nargout: int) -> Term:
    source, (shape, tiles, lengths) = args[0], _requested(args[1:])
    kind = source.kind
    if kind.type == "text" and tiles in (ROW, SCALAR):
        return Term(py("x * n", x=source, n=lengths[1]), TEXT)
    is_one = kind.is_scalar or len(kind.members) == 1
    if kind.type in ("struct", "cell") and tiles in (ROW, COLUMN) and (is_one or kind.dims == tiles):
        items = py("x * n" if kind.is_list else "[x] * n", x=source, n=shape)
        return Term(py("[copy.deepcopy(each) for each in x]", x=items), kind.sized(tiles))
    if packing.is_packed(kind):
        return packing.rearranged(source, lambda array: _repmat(name, [array, *args[1:]], 1))
    source = to.firm(to.numeric(source))
    if tiles == SCALAR:
        return source
    if kind.is_scalar:
        code = py("np.full(shape, x, dtype=t)", shape=shape, x=source, t=to.dtype(kind.type))
        return Term(code, replace(kind.sized(tiles), thin=_is_thin(lengths)))
    if kind.dims == tiles and kind.ndim == 1:
        return Term(py("np.tile(x, n)", x=source, n=shape), kind.sized(tiles))
    if tiles is None:
        if len(args) > 2 or isinstance(args[1].code, ast.Starred):
            raise UnsupportedError("repmat of a comma-separated list")
        return Term(py("compat.repmat(x, n)", x=to.matrix(source), n=args[1]), source.kind.sized(None))
    ndim = max(len(tiles), kind.ndim or 2)
    full = source if kind.dims == ROW and ndim == 2 else to.with_ndim(source, ndim)
    counts = [*lengths, *[constant(1)] * ndim][:ndim]
    result = replace(
        source.kind.sized(spread(ndim)),
        thin=kind.thin or (kind.ndim == 1 and lengths[kind.dims == COLUMN].kind.least < 2),
    )
    return Term(py("np.tile(x, n)", x=full, n=counts), result)


def _squeeze(name: str, args: Sequence[Term], nargout: int) -> Term:
    kind = args[0].kind
    if kind.dims is None:
        return args[0].becomes("np.squeeze(x)")
    if len(kind.dims) == 2:
        return args[0]
    ones = [axis for axis, dim in enumerate(kind.dims) if dim == 1]
    if not ones:
        return args[0].becomes("np.squeeze(x)", kind.sized(None))
    code, left = args[0].code, len(kind.dims) - len(ones)
    dims = COLUMN if left == 1 else spread(left)
    if isinstance(code, ast.Subscript) and isinstance(code.slice, ast.Tuple):
        kept = [each for each in code.slice.elts if not (isinstance(each, ast.Constant) and each.value is None)]
        if len(code.slice.elts) - len(kept) == len(ones):
            return replace(args[0], code=py("x[key]", x=code.value, key=kept), kind=kind.sized(dims))
    return args[0].becomes("x.squeeze(axes)", kind.sized(dims), axes=ones if len(ones) > 1 else ones[0])


def _permute(name: str, args: Sequence[Term], nargout: int) -> Term:
    source, order = args[0], [each.kind.value for each in args[1].elements]
    axes = [int(each) - 1 for each in order if isinstance(each, int | float)]
    if not order or len(axes) < len(order):
        axes_code = to.zero_based(args[1]) if name == "permute" else py("np.argsort(x)", x=args[1])
        full = to.matrix(to.numeric(source))
        return full.becomes("compat.permute(x, axes)", full.kind.sized(None), axes=axes_code)
    axes = axes if name == "permute" else [axes.index(axis) for axis in range(len(axes))]
    own = (*(source.kind.dims or spread(len(axes))), *[1] * len(axes))
    dims = generic(tuple(own[axis] for axis in axes))
    full = to.with_ndim(to.numeric(source), len(axes))
    moved = full.becomes("x.transpose(*axes)", axes=axes)
    if dims and len(dims) < len(axes) and dims not in (SCALAR, ROW, COLUMN):
        moved = moved.becomes("x[key]", key=[py("..."), *[0] * (len(axes) - len(dims))])
    return to.narrowed(moved, dims)


def _cat(name: str, args: Sequence[Term], nargout: int) -> Term:
    along = {"vertcat": 1, "horzcat": 2}.get(name) or args[0].kind.value
    parts = args[name == "cat" :]
    if not isinstance(along, int | float):
        full = [brackets.as_matrix(to.numeric(part)) for part in parts]
        code = py("compat.natural(compat.cat(axis, *parts))", axis=to.zero_based(to.scalar(args[0])), parts=full)
        return Term(code, brackets.elements_of(parts))
    if along <= 2:
        return brackets.concatenate(parts, int(along) - 1)
    ndim, kind = int(along), brackets.elements_of(parts)
    if any(isinstance(part.code, ast.Starred) for part in parts):
        return Term(py("np.dstack([*parts])", parts=parts), kind.sized(spread(3)))
    full = [to.matrix(part) if not part.kind.loose else part for part in parts if part.kind.dims != EMPTY]
    is_plain = all(part.kind.ndim == ndim - 1 and not part.kind.loose for part in full)
    code = py("np.stack([*parts], axis=axis)" if is_plain else "compat.cat(axis, *parts)", parts=full, axis=ndim - 1)
    return Term(code, kind.sized(spread(max([ndim, *(part.kind.ndim or 0 for part in full)]))))


def _cell2mat(name: str, args: Sequence[Term], nargout: int) -> Term:
    kind = args[0].kind
    if kind.dims == MATRIX:
        item = kind.item if kind.item and kind.item.is_number else Kind()
        return Term(py("np.block(x)", x=args[0]), Kind("float" if item.type == "int" else item.type, MATRIX))
    items = Term(ast.Starred(args[0].code, ast.Load()), kind.item or Kind())
    return brackets.concatenate([items], int(kind.dims != COLUMN))


def _mat2cell(name: str, args: Sequence[Term], nargout: int) -> Term:
    if len(args) > 3 or args[0].kind.type == "text" or (args[0].kind.ndim or 0) > 2:
        raise UnsupportedError("mat2cell of text or in more than two dimensions")
    source, heights = to.matrix(to.numeric(args[0])), args[1]
    widths = args[2] if len(args) == 3 else to.extent(args[0], 1)
    table = py("compat.mat2cell(x, heights, widths)", x=source, heights=heights, widths=widths)
    kind = Kind("cell", MATRIX, item=replace(source.kind.sized(MATRIX), thin=True))
    if heights.kind.is_scalar:
        return Term(py("x[0]", x=table), replace(kind, dims=ROW))
    if widths.kind.is_scalar:
        return Term(py("[each[0] for each in x]", x=table), replace(kind, dims=COLUMN))
    return Term(table, kind)


def _typecast(name: str, args: Sequence[Term], nargout: int) -> Term:
    source, named = args[0], args[1].kind.value
    own, wanted = ("float" if each in ("int", "double") else str(each) for each in (source.kind.type, named))
    if not {own, wanted} <= {"float", "single", *INTEGERS} or source.kind.ndim not in (0, 1):
        raise UnsupportedError("typecast other than of a real vector to a numeric class that is spelled out")
    code = py("np.array(x, dtype=own, ndmin=1).view(t)", x=source, own=to.dtype(own), t=to.dtype(wanted))
    if source.kind.is_scalar and _bits(own) == _bits(wanted):
        return Term(py("x[0]", x=code), Kind(wanted, SCALAR))
    return Term(code, Kind(wanted, COLUMN if source.kind.dims == COLUMN else ROW))


def _bits(type_name: str) -> int:
    return {"float": 64, "single": 32}.get(type_name) or int(type_name.partition("int")[2])


def _size(name: str, args: Sequence[Term], nargout: int) -> Term:
    source, kind = args[0], args[0].kind
    if len(args) == 2:
        if isinstance(axis := args[1].kind.value, int | float):
            return to.extent(source, int(axis) - 1)
        return Term(py("compat.size(x, axis)", x=to.matrix(source), axis=to.zero_based(to.scalar(args[1]))), COUNT)
    if nargout > 1:
        lengths = [to.extent(source, axis, of=nargout) for axis in range(nargout)]
        is_shape = kind.ndim == nargout and kind.is_number and not kind.loose
        return Term(py("x.shape", x=source) if is_shape else node(lengths), outputs([each.kind for each in lengths]))
    if kind.dims is None:
        return Term(py("np.array(compat.size(x))", x=source), Kind("int", ROW, least=0))
    lengths = [to.extent(source, axis) for axis in range(len(kind.dims))]
    is_shape = (kind.ndim or 0) > 1 and kind.is_number and not kind.loose
    code = py("np.array(x.shape)", x=source) if is_shape else py("np.array([*lengths])", lengths=lengths)
    return Term(code, Kind("int", ROW, least=0), elements=tuple(lengths))


def _length(name: str, args: Sequence[Term], nargout: int) -> Term:
    source, kind = args[0], args[0].kind
    if name in ("rows", "columns"):
        return to.extent(source, int(name == "columns"))
    if name == "ndims":
        return constant(len(kind.dims)) if kind.dims else Term(py("len(compat.size(x))", x=source), COUNT)
    if name == "numel" or kind.ndim in (0, 1):
        return to.extent(source, 0, of=1)
    return Term(py("max(len(x), len(x[0]))" if kind.is_list else "compat.length(x)", x=source), COUNT)


def _struct(name: str, args: Sequence[Term], nargout: int) -> Term:
    keys, values, kind = args[::2], list(args[1::2]), Kind("struct", SCALAR)
    if len(keys) != len(values):
        return Term(py("[]"), Kind("struct", ROW, grown=True))
    spread_cells: dict[str, Term] = {}  # by the name that stands for an item
    used = {each.id for value in values for each in ast.walk(value.code) if isinstance(each, ast.Name)}
    for at, (key, value) in enumerate(zip(keys, values, strict=True)):
        if value.kind.type == "cell":
            if isinstance(value.code, ast.List) and not value.code.elts:
                return Term(py("[]"), Kind("struct", ROW, grown=True))
            if isinstance(value.code, ast.List) and len(value.code.elts) == 1:
                values[at] = Term(value.code.elts[0], value.kind.item or Kind(), value.shares)
            elif value.kind.ndim == 1 and (item := f"item_{at + 1}") not in used:
                spread_cells[item], values[at] = value, Term(py(item), value.kind.item or UNKNOWN, value.shares)
            else:
                raise UnsupportedError("a struct array made from two-dimensional cells")
        kind = kind.with_member(str(key.kind.value), values[at].kind)
    code: ast.expr = ast.Dict([key.code for key in keys], [value.code for value in values])
    if cells := list(spread_cells.values()):
        template = "[copy.deepcopy(one) for items in zip(*cells, strict=True)]"
        code = py(template, one=code, items=list(map(py, spread_cells)), cells=cells)
        return Term(code, kind.sized(cells[0].kind.dims))
    return Term(code, kind, shared(values))


TAKE_LISTS = frozenset({*_FILLED, "cat", "horzcat", "vertcat", "reshape", "repmat"})  # such as `c{:}`
HANDLERS: dict[str, Handler] = {
    **dict.fromkeys([*_FILLED, "eye", "speye"], _filled),
    **dict.fromkeys(["permute", "ipermute"], _permute),
    **dict.fromkeys(["cat", "horzcat", "vertcat"], _cat),
    **dict.fromkeys(["numel", "length", "ndims", "rows", "columns"], _length),
    "cell": _cell,
    "cell2mat": _cell2mat,
    "mat2cell": _mat2cell,
    "reshape": _reshape,
    "repmat": _repmat,
    "size": _size,
    "squeeze": _squeeze,
    "struct": _struct,
    "typecast": _typecast,
}
