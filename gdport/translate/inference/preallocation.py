"""Makes an array at its full size, before the statements that fill it."""

from gdport.translate.analysis.filling import Filling
from gdport.translate.builtins import calls as builtins
from gdport.translate.inference.graphics import gets_handles
from gdport.translate.inference.values import Values
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s
from gdport.translate.ir.building import UnsupportedError, constant
from gdport.translate.ir.kinds import EMPTY, NOTHING, SCALAR
from gdport.translate.operations import conversions as to


def before(values: Values, stmt: s.Stmt) -> s.Block:
    """Return the lines that make the arrays which this statement starts to fill."""
    scope, lines = values.scope, list[s.Stmt]()
    targets = (each for inner in s.statements([stmt]) for each in s.targets(inner) if isinstance(each, x.Index))
    for holder in dict.fromkeys(each.base for each in targets if isinstance(each.base, x.Var)):
        held = scope.workspace.get(holder.name, NOTHING)
        if (
            held.dims != EMPTY
            or held.loose
            or holder.name in scope.function.shared
            or gets_handles(scope.usage, holder)
        ):
            continue
        filling = Filling(scope.usage, stmt, holder)
        try:
            made = _made(values, filling) if filling.stores else None
        except UnsupportedError:  # the statement itself will report it
            continue
        if made and made.kind.dims != SCALAR and (held.is_number or made.kind.type == held.type):
            lines.append(s.Assign(holder.of_kind(made.kind), made))
            scope.bind(holder.name, made.kind)
            scope.fitting.update((store, holder.name) for store in filling.stores)
    return lines


def _made(values: Values, filling: Filling) -> x.Expr | None:
    (first, target), axes = next(iter(filling.stores.items())), filling.axes
    assert isinstance(first, s.Assign)
    stored = values.of(first.value) if first is filling.first and first.target == target else None
    kind = values.scope.usage.seen(filling.holder.name) or (stored and stored.kind)
    given = _length_of(stored) if stored else _count_of(first.value, filling)
    lengths = [values.of(length) if (length := axis.length) else given for axis in axes]
    size = [constant(1), *filter(None, lengths)][len(axes) > 1 :]
    if None in lengths or sum(axis.is_given for axis in axes) > 1 or all(each.kind.value == 1 for each in size):
        return None
    if target.braces:
        return builtins.call("cell", size, 1).having(item=None) if len(axes) == 1 else None
    is_double = kind and kind.type in ("int", "float", "complex") and not kind.sparse
    return builtins.call("zeros", size, 1) if is_double and not (stored and stored.kind.type == "bool") else None


def _length_of(vector: x.Expr) -> x.Expr | None:
    """Return the length of a vector, if that can be had without computing it."""
    if vector.kind.is_one_number:
        return constant(1)
    match vector:
        case _ if vector.kind.ndim != 1 or vector.kind.loose or not vector.kind.is_number:
            return None
        case x.Literal(items):
            return constant(len(items))
        case x.Var() | x.Item(x.Var()):
            return to.extent(vector, 0, of=1)
        case x.Arithmetic() | x.Unary() if getattr(vector, "op", "") != "@":
            return next(filter(None, (_length_of(part) for part in x.parts(vector) if part.kind.ndim)), None)
    return None


def _count_of(vector: x.Expr, filling: Filling) -> x.Expr | None:
    """Return the length of a vector of numbers in brackets."""
    items = x.parts(vector) if isinstance(vector, x.Brackets) and not vector.braces else []
    return constant(len(items)) if items and all(map(filling.is_number, items)) else None
