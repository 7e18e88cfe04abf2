"""Infers what is done with tables, which become pandas' data frames. The runs show the kinds of their variables."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gdport.translate.builtins.data_files import options, with_keywords
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s
from gdport.translate.ir.building import UnsupportedError, constant, listed, measure, op, view
from gdport.translate.ir.expressions import Expr
from gdport.translate.ir.kinds import COLUMN, COUNT, EMPTY, FRAME, MATRIX, NAMED_ROWS, ROW, STRUCT, TEXT, UNKNOWN, Kind
from gdport.translate.operations import conversions as to
from gdport.translate.operations import subscripts

if TYPE_CHECKING:
    from gdport.translate.inference.values import Values

_LABELS = {"variablenames": "columns", "rownames": "index"}
_NAMES = Kind("cell", ROW, item=TEXT)
_PLAIN = {
    "height": ("len(x)", COUNT),
    "width": ("x.shape[1]", COUNT),
    "numel": ("x.size", COUNT),
    "table2array": ("compat.natural(x.to_numpy(float, copy=True))", Kind()),
    "table2cell": ("x.to_numpy(object).tolist()", Kind("cell", MATRIX, item=UNKNOWN)),
    "table2struct": ("x.to_dict('records')", UNKNOWN),
}


def call(name: str, given: Sequence[Expr], args: Sequence[Expr], nargout: int) -> Expr | None:
    """Translate a builtin that makes or takes a table. `given` are the arguments as the original has them."""
    if name in ("table", "array2table", "cell2table"):
        return _made(name, given, args)
    if name == "struct2table" and len(args) == 1:
        rows = args[0] if args[0].kind.is_list or any(each.ndim for _, each in args[0].kind.members) else listed(args)
        return op("pd.DataFrame(x)", FRAME, x=rows)
    if name in ("height", "width") and args[0].kind.type != "frame":
        return to.extent(args[0], int(name == "width"))
    if not args or args[0].kind.type != "frame":
        return None
    frame, *rest = args
    match name, rest:
        case _, [] if name in _PLAIN:
            return op(_PLAIN[name][0], _PLAIN[name][1], x=frame)
        case "size", [x.Const(1 | 2 as axis)]:
            return measure(frame, "x.shape[axis]", COUNT, axis=int(axis == 2))
        case "size", []:
            lengths = Kind("outputs", members=((0, COUNT), (1, COUNT))) if nargout > 1 else Kind("int", ROW, least=0)
            return measure(frame, "x.shape" if nargout > 1 else "np.array(x.shape)", lengths)
        case "head" | "tail", _:
            return op(f"x.{name}(n)", frame.kind, x=frame, n=to.count(rest[0]) if rest else 8)
        case "rmmissing", []:
            return op("x.replace('', np.nan).dropna()", frame.kind, x=frame)
        case "sortrows", [Expr(kind=Kind("text" | "cell")) as by, *order] if all(each.kind.value for each in order):
            template = "x.sort_values(by, ascending=rises, kind='stable')"
            return op(template, frame.kind, x=frame, by=by, rises=not order or order[0].kind.value != "descend")
        case "writetable", [file]:
            is_sheet = str(file.kind.value).endswith(".xlsx")
            return op(f"x.to_{'excel' if is_sheet else 'csv'}(file, index=False)", x=frame, file=file)
    return None


def joined(rows: Sequence[Sequence[Expr]]) -> Expr | None:
    """Translate tables in brackets, one above another or side by side. For anything else, return None."""
    parts = [each for row in rows for each in row if each.kind.dims != EMPTY]
    if not parts or any(each.kind.type != "frame" for each in parts) or (len(rows) > 1 and len(parts) > len(rows)):
        return None
    if len(rows) == 1:
        members = tuple(member for each in parts for member in each.kind.members)
        return op("pd.concat(x, axis=1)", FRAME.but(members=members), x=listed(parts))
    if any(each.kind.loose for each in parts):  # it may still be `[]`
        return op("pd.concat([each for each in x if len(each)], ignore_index=True)", parts[-1].kind, x=listed(parts))
    return op("pd.concat(x, ignore_index=True)", parts[-1].kind, x=listed(parts))


def _made(name: str, given: Sequence[Expr], args: Sequence[Expr]) -> Expr:
    count = next((at for at, arg in enumerate(args) if str(arg.kind.value).lower() in _LABELS), len(args))
    labels, data = options(name, args[count:], _LABELS), args[:count]
    kind = FRAME.but(origin=NAMED_ROWS if "index" in labels else None)
    if name != "table":
        stem = given[0].name if isinstance(given[0], x.Var) else "Var"
        values = to.matrix(to.numeric(data[0])) if not data[0].kind.is_list else data[0]
        values = values if not values.kind.is_list or values.kind.dims == MATRIX else to.as_table(values)
        made = with_keywords("pd.DataFrame", [values], labels, kind)
        return (
            made
            if "columns" in labels
            else op("x.rename(columns=lambda at: stem + str(at + 1))", kind, x=made, stem=stem)
        )
    names: list[Expr] = [
        constant(arg.name if isinstance(arg, x.Var) else f"Var{at + 1}") for at, arg in enumerate(given[:count])
    ]
    named = labels.pop("columns", listed(names))
    if any(each.kind.is_number and each.kind.dims in (ROW, MATRIX) and not each.kind.thin for each in data):
        if not isinstance(named, x.List):  # a frame cannot hold several columns under one name, and a dict can
            raise UnsupportedError("a table with a variable of several columns, and names that are computed")
        members = tuple((str(key.kind.value), each.kind.general()) for key, each in zip(named.items, data, strict=True))
        return x.Dict(named.items, tuple(data), kind=STRUCT.but(members=members))
    columns = tuple(map(_column, data))
    if isinstance(named, x.List) and len(named.items) == count:
        return with_keywords("pd.DataFrame", [x.Dict(named.items, columns)], labels, kind)
    return with_keywords("pd.DataFrame", [op("dict(zip(a, b, strict=True))", a=named, b=listed(columns))], labels, kind)


def _column(values: Expr) -> Expr:
    kind = values.kind
    if kind.type == "text" or kind.is_one_number:
        return listed([values])
    if kind.type == "chars" or (kind.is_list and kind.ndim == 1):
        return values
    if kind.is_number and (kind.dims in (COLUMN, None) or kind.thin):
        return to.flat(values)
    raise UnsupportedError("a table with a variable of several columns")


def variable(frame: Expr, name: Expr) -> Expr:
    """Translate `frame.name`."""
    if name.kind.value == "Properties":
        return frame.having(type="frame properties")
    if frame.kind.type != "frame":
        if str(name.kind.value).lower() not in _LABELS:
            raise UnsupportedError("this property of a table")
        return op(f"list(x.{_LABELS[str(name.kind.value).lower()]})", _NAMES, x=frame)
    members = frame.kind.members
    if name.kind.is_number:
        at = name.kind.value
        kind = members[int(at) - 1][1] if isinstance(at, int | float) and at <= len(members) else UNKNOWN
        return _values(op("x.iloc[:, at]", x=frame, at=to.zero_based(name)), kind)
    return _values(x.Item(frame, name), frame.kind.member(str(name.kind.value)) or UNKNOWN)


def _values(series: Expr, kind: Kind) -> Expr:
    if kind.is_list or kind.type == "text":
        return op("x.tolist()", Kind("cell", COLUMN, item=kind.item or kind.general()), x=series)
    if not kind.is_number and kind != UNKNOWN:
        raise UnsupportedError("a table's variable of this class")
    kind = Kind("bool" if kind.type == "bool" else "float", COLUMN)
    return view(series, "x.to_numpy()" if kind.type == "bool" else "x.to_numpy(float)", kind)


def part(values: "Values", frame: Expr, args: Sequence[Expr], braces: bool) -> Expr:
    """Translate `frame(rows, variables)`, or the same in braces."""
    if len(args) != 2:
        raise UnsupportedError("a table with other than two subscripts")
    names = None if isinstance(args[1], x.Range) or x.End() in x.walk(args[1]) else values.of(args[1])
    names = names if names and names.kind.type in ("text", "cell") and names.kind.value != ":" else None
    rows, columns = values.subscripts(
        frame.of_kind(Kind(dims=MATRIX, thin=True)), [args[0], constant(":") if names else args[1]]
    )
    if braces and (names.kind.type == "text" if names else columns.sort == "scalar"):
        whole = variable(frame, names or _from_1(columns.key, columns.kind))
        return whole if rows.sort == "all" else subscripts.read(whole, [rows])
    keys = [each.positions if each.sort in ("scalar", "mask") else each.key for each in (rows, columns)]
    chosen = x.Item(frame, names if names.kind.is_list else listed([names])) if names else frame
    key = keys[0] if columns.sort == "all" else x.Tuple(tuple(keys))
    block = chosen if rows.sort == columns.sort == "all" else x.Item(x.Attribute(chosen, "iloc"), key)
    if braces:
        kind = Kind("float", ROW if rows.sort == "scalar" else MATRIX, thin=rows.sort != "scalar")
        return op("x.to_numpy(float, copy=True)" + "[0]" * (rows.sort == "scalar"), kind, x=block)
    return op("x.copy()", frame.kind if columns.sort == "all" and not names else frame.kind.but(members=()), x=block)


def _from_1(key: Expr, kind: Kind) -> Expr:
    return (
        constant(kind.value) if isinstance(kind.value, int | float) else x.Arithmetic("+", key, constant(1), kind=COUNT)
    )


def stored(values: "Values", stmt: s.Assign) -> s.Block | None:
    """Return the translation of an assignment to a part of a table, or None for any other statement."""
    scope, name = values.scope, x.root(stmt.target) or ""
    if isinstance(stmt.target, x.Var) or not scope.has(name) or (frame := scope.variable(name)).kind.type != "frame":
        return None
    line: s.Stmt
    match stmt.target:
        case x.Field(x.Field(x.Var(), x.Const("Properties")), x.Const(str(word))) if word.lower() in _LABELS:
            line = s.Assign(x.Attribute(frame, _LABELS[word.lower()]), values.of(stmt.value))
        case x.Index(x.Field(x.Field(x.Var(), x.Const("Properties")), x.Const(str(word))), [which]) if (
            word.lower() in _LABELS
        ):
            line = s.Assign(frame, _renamed(values, frame, _LABELS[word.lower()], which, values.of(stmt.value)))
        case x.Field(x.Var(), key) if stmt.value == x.Brackets(()):
            line = s.Delete(x.Item(frame, values.of(key)))
        case x.Field(x.Var(), key):
            line = s.Assign(x.Item(frame, values.of(key)), _column(values.of(stmt.value)))
        case x.Index(x.Field(x.Var(), key), [row], False) if not stmt.site.grew:
            [rows] = values.subscripts(variable(frame, column := values.of(key)), [row])
            place = x.Tuple((rows.key, op("x.columns.get_loc(name)", x=frame, name=column)))
            line = s.Assign(x.Item(x.Attribute(frame, "iloc"), place), values.of(stmt.value))
        case x.Index(x.Var(), [row, x.Const(":")], False) if (cells := values.of(stmt.value)).kind.type == "cell":
            rows, _ = values.subscripts(frame.of_kind(Kind(dims=MATRIX, thin=True)), [row, constant(":")])
            if rows.sort != "scalar":
                raise UnsupportedError("an assignment to several rows of a table")
            label = rows.key if stmt.site.grew else x.Item(x.Attribute(frame, "index"), rows.key)
            line = s.Assign(x.Item(x.Attribute(frame, "loc"), label), cells)
        case _:
            raise UnsupportedError("this kind of assignment to a table")
    seen = stmt.site.seen.get(name)
    scope.bind(name, seen.kind if seen and seen.kind.type == "frame" else frame.kind)
    return [line]


def _renamed(values: "Values", frame: Expr, axis: str, which: Expr, names: Expr) -> Expr:
    """Return a frame with new names for some of its rows or columns, which a subscript or an old name picks."""
    labels = x.Attribute(frame, axis, kind=_NAMES)
    is_named = isinstance(which, x.Const) and which.kind.type == "text" and which.value != ":"
    old = which if is_named else x.Item(labels, values.subscripts(labels, [which])[0].key)
    pairs = op("dict(zip(np.ravel(a).tolist(), np.ravel(b).tolist(), strict=True))", a=old, b=names)
    return op(f"x.rename({axis}=pairs)", frame.kind, x=frame, pairs=pairs)
