"""Assignment statements: to a variable, or to a part of one."""

import ast
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.translate.analysis.evidence import with_fields_seen
from gdport.translate.builtins import builtin_calls
from gdport.translate.kinds import EMPTY, MISSING, NOTHING, ROW, SCALAR, UNKNOWN, Kind
from gdport.translate.lowering import brackets, offsets, operators, stores, subscripts
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering.expressions import Expressions, is_whole_list
from gdport.translate.lowering.subscripts import Subscript
from gdport.translate.terms import Term, UnsupportedError, assign, constant, name, py, same, statement

Form = Literal["array", "cell", "struct", "structs"]
EMPTIES: dict[Form, Term] = {
    "array": Term(py("np.empty(0)"), NOTHING),
    "cell": Term(py("[]"), Kind("cell", EMPTY, grown=True)),
    "struct": Term(py("{}"), Kind("struct", SCALAR)),
    "structs": Term(py("[]"), Kind("struct", ROW, grown=True)),
}


def form_needed(target: n.Expr) -> Form:
    """Return the form that the variable of a target must have."""
    form: Form = "array"
    while isinstance(target, n.Index | n.Field):
        form = (
            "struct"
            if isinstance(target, n.Field)
            else "cell"
            if target.braces
            else "structs"
            if form == "struct"
            else "array"
        )
        target = target.base
    return form


@dataclass(frozen=True)
class _Place:
    """A variable, field or item that can be assigned to."""

    term: Term
    update: Callable[[Kind], None]


class Assignment:
    """One statement."""

    def __init__(self, expressions: Expressions, stmt: n.Assign) -> None:
        self.expressions, self.scope, self.stmt = expressions, expressions.scope, stmt
        self.future = self.scope.usage.after[stmt]
        self.lines: list[ast.stmt] = []

    def translated(self) -> list[ast.stmt]:
        self._assign()
        if self.scope.evidence.wary:
            self.lines += (line for target in self.stmt.targets for line in self._fields_for_all(target))
        return self.lines

    def _assign(self) -> None:
        [target], value = self.stmt.targets, self.stmt.value
        if self.stmt.op != "=":
            operands = self.expressions.term(target), self.expressions.term(value)
            self._put(target, operators.binary(self.stmt.op[:-1], *operands))
        elif _deletes(value) and isinstance(target, n.Index) and not target.braces:
            place = self._place(target.base, "array")
            self._apply(place, stores.delete(place.term, self.expressions.subscripts(place.term, target.args)))
        else:
            self._put(target, self.expressions.term(value))

    def _fields_for_all(self, target: n.Expr) -> Iterator[ast.stmt]:
        """Yield the statements by which `s(k).name = ...` gives every element of `s` that field."""
        while isinstance(target, n.Index | n.Field):
            if isinstance(target, n.Field) and isinstance(element := target.base, n.Index) and not element.braces:
                structs, key = self.expressions.term(element.base), self.expressions.field_name(target.name)
                if structs.kind.is_list and structs.kind.ndim == 1:
                    yield statement("compat.add_field(x, key)", x=structs, key=key)
            target = target.base

    def _put(self, target: n.Expr, value: Term) -> None:
        variable = scopes.root(target)
        if variable is None:
            return
        if isinstance(target, n.Name):
            self._bind(variable, self.scope.evidence.settled(value, self.stmt, variable))
            return
        seen = self.scope.evidence.kinds.get((self.stmt, variable), UNKNOWN)
        match target:
            case n.Field(base, field):
                place, key = self._place(base, "struct"), self.expressions.field_name(field)
                if value.kind.dims is None and isinstance(base, n.Name) and isinstance(field, str):
                    value = replace(value, kind=seen.member(field) or value.kind)
                self.lines.append(assign(py("x[key]", x=place.term, key=key), self._kept(variable, value)))
                struct = with_field(place.term.kind, key, value.kind)
                is_unnamed = isinstance(base, n.Name) and key.kind.value is None
                place.update(with_fields_seen(struct, seen) if is_unnamed else struct)
            case n.Index(base, args, braces):
                form: Form = (
                    "cell"
                    if braces or value.kind.type == "cell"
                    else "structs"
                    if value.kind.type == "struct"
                    else "array"
                )
                if form == "array" and value.kind.type in ("int", "float", "complex") and isinstance(base, n.Name):
                    self._preallocate(variable)
                place = self._place(base, form)
                holder = place.term
                if holder.kind.type == "map":
                    key = self.expressions.term(args[0])
                    line = assign(py("x[key]", x=holder, key=key), self._kept(variable, value))
                    self._apply(place, ([line], stores.holding(holder.kind, value.kind)))
                    return
                if any(map(is_whole_list, args)) and not holder.kind.is_list:
                    self._apply(place, stores.store_listed(holder, self.expressions.terms(args), value))
                    return
                listed = self.expressions.subscripts(holder, list(map(self._unfound, args)))
                if holder.kind.is_list and any(each.sort != "scalar" for each in listed):
                    value = brackets.braces([[value]]) if braces else value  # as by `c{find(mask)} = value`
                    self._apply(place, stores.store_items(holder, listed, self._kept(variable, value)))
                    return
                if holder.kind.is_list:
                    if value.kind.type == "cell" and not braces:
                        value = value.becomes("x[0]", value.kind.item or UNKNOWN)
                    self._apply(
                        place,
                        stores.store_item(holder, listed, self._kept(variable, value), self._grows(target, listed)),
                    )
                    return
                if seen.type == "complex" and value.kind.type in ("float", "unknown"):
                    value = value.having(type="complex")
                if seen.type == "float" and value.kind.type == "single":  # Octave 7 leaves the array of doubles
                    value = to.cast(value, "float")
                self._apply(place, stores.store(holder, listed, value, self._grows(target, listed)))

    def _preallocate(self, variable: str) -> None:
        binding = self.scope.workspace.get(variable)
        if binding and not (binding.kind == NOTHING and variable not in self.scope.usage.lasting):
            return
        if len(places := self.scope.growth.spelled_out(self.stmt)) > 1:
            lengths = [max(subscripts) for subscripts in zip(*places.values(), strict=True)]
            size = [1, *lengths] if len(lengths) == 1 else lengths
            if max(size) > 1:
                self._bind(variable, builtin_calls.call("zeros", list(map(constant, size)), 1))
                self.scope.fitting.update(places)

    def _grows(self, target: n.Index, listed: Sequence[Subscript]) -> bool | None:
        """Return whether storing to it may enlarge the whole, or None if that depends on how the whole was made."""
        if self.stmt in self.scope.fitting:
            return False
        ran = self.stmt in self.scope.evidence.ran
        is_masked = all(each.sort in ("mask", "all") for each in listed)
        is_open = not is_masked and self.scope.growth.is_possible(self.stmt, target, ran)
        if is_open or self.stmt in self.scope.evidence.grew:
            return True
        return False if ran else None

    def _unfound(self, arg: n.Expr) -> n.Expr:
        """Return a subscript without a needless `find`, since `x(find(x < 0)) = ...` is `x(x < 0) = ...`."""
        match arg:
            case n.Index(n.Name("find"), [n.Binary(op) as mask]) if op in operators.COMPARISONS:
                return mask if self.scope.is_builtin("find") else arg
        return arg

    def _apply(self, place: _Place, stored: stores.Stored) -> None:
        self.lines += stored[0]
        place.update(stored[1])

    def _kept(self, container: str, value: Term) -> Term:
        """Return a value in the form in which it goes into a cell or struct."""
        is_at_risk = container in self.future.changed_inside or value.shares & self.future.changed - {container}
        return to.copied(value) if value.shares and value.kind.is_mutable and is_at_risk else value

    def _owned(self, variable: str, value: Term) -> Term:
        """Return the value, copied if a later change in place would show through another name."""
        sharing = value.shares | {variable}
        is_built = isinstance(value.code, ast.List | ast.Dict)  # so what it shares is inside it
        at_risk = sharing & self.future.changed
        if is_built and variable not in self.future.changed_inside:
            at_risk -= {variable}
        if value.shares and value.kind.is_mutable and at_risk:
            return to.copied(value, deep=is_built or bool(sharing & self.future.changed_inside))
        return value

    def _may_be_zero_based(self, variable: str) -> bool:
        usage = self.scope.usage
        is_kept = variable in usage.stored_into or variable in usage.lasting or variable in self.scope.function.outputs
        return not is_kept and (variable in usage.subscripts or len(self.stmt.targets) > 1)

    def _spelled(self, variable: str) -> ast.Name:
        own = self.scope.spelled(variable)
        return own if variable in self.scope.usage.ever_read else name(f"_{own.id}")

    def _bind(self, variable: str, value: Term) -> None:
        own, kind = self._spelled(variable), value.kind
        if isinstance(value.code, ast.Lambda) and variable not in self.scope.workspace:
            body: list[ast.stmt] = [ast.Return(value.code.body)]
            self.lines.append(ast.FunctionDef(own.id, value.code.args, body, []))
            self.scope.bind(variable, kind)
            return
        if (
            kind.type == "float"
            and kind.is_scalar
            and kind.whole
            and not kind.loose
            and variable in self.scope.usage.subscripts
        ):
            value = to.integer(value)
        elif kind.type == "int" and self.scope.loops and _multiplies(value.code, own.id):
            value = (
                value.having(type="float", whole=True) if kind.is_scalar else to.floating(value)
            )  # it may outgrow an integer
        zero_based = kind.position and self._may_be_zero_based(variable) and offsets.split(value.code)[1] > 0
        value = replace(value, code=offsets.plus(value.code, -1)) if zero_based else value
        value = value if same(value.code, own) else self._owned(variable, value)
        old, code = self.scope.workspace.get(variable), value.code
        if old and old.kind.is_scalar and not old.kind.loose and isinstance(code, ast.BinOp) and same(code.left, own):
            self.lines.append(ast.AugAssign(own, code.op, code.right))
        elif not same(code, own):
            self.lines.append(assign(own, code))
        elements = tuple(
            replace(each.kind, type=value.kind.type, whole=each.kind.is_whole, position=False)
            for each in value.elements[:5]
        )
        self.scope.bind(variable, replace(value.kind, elements=elements * (len(value.elements) < 5)), zero_based)

    def _place(self, expr: n.Expr, form: Form) -> _Place:
        """Return the place that `expr` names, made if it is not there, in the `form` that the next step needs."""
        place = self._located(expr, form)
        term, kind = place.term, place.term.kind
        if kind == MISSING:
            self.lines.append(ast.If(py("x is None", x=term), [assign(term, EMPTIES[form])], []))
            kind = EMPTIES[form].kind
        elif kind.dims == EMPTY and kind.is_number and form != "array":
            self.lines.append(assign(term, EMPTIES[form]))
            kind = EMPTIES[form].kind
        elif kind.type == "unknown" and form != "array":
            kind = replace(EMPTIES[form].kind, item=UNKNOWN)
        elif form == "structs" and kind.type == "struct" and kind.is_scalar:
            self.lines.append(statement("x = [x]", x=term))
            kind = replace(kind.sized(ROW), grown=True)
        elif form == "struct" and kind.loose and not kind.is_list:
            self.lines.append(statement("x = x if isinstance(x, dict) else {}", x=term))
            kind = replace(kind, loose=False)
        if form == "struct" and kind.type == "struct" and kind.is_list:  # so it has a single element
            return _Place(term.becomes("x[0]", kind.sized(SCALAR)), lambda one: place.update(one.sized(kind.dims)))
        return _Place(replace(term, kind=kind), place.update)

    def _located(self, expr: n.Expr, form: Form) -> _Place:
        match expr:
            case n.Name(variable):
                if variable not in self.scope.workspace:
                    self._bind(variable, EMPTIES[form])
                return _Place(self.scope.variable(variable), lambda kind: self.scope.bind(variable, kind))
            case n.Field(base, field):
                outer, key = self._place(base, "struct"), self.expressions.field_name(field)
                term = subscripts.field(outer.term, key)
                if term.kind.loose or not outer.term.kind.member(str(key.kind.value)):
                    self.lines.append(statement("x.setdefault(key, empty)", x=outer.term, key=key, empty=EMPTIES[form]))
                if term.kind == UNKNOWN and key.kind.value:
                    term = replace(term, kind=EMPTIES[form].kind)
                return _Place(term, lambda kind: outer.update(with_field(outer.term.kind, key, kind)))
            case n.Index(base, args, braces):
                holder = self._place(base, "cell" if braces else "structs")
                if not holder.term.kind.is_list or are_several(args):
                    raise UnsupportedError("assigning to a part of a part of an array")
                given = self.expressions.subscripts(holder.term, args)
                lines, items, listed = stores.room(holder.term, given, self._grows(expr, given))
                self.lines += lines
                term = subscripts.item(items, stores.after_growth(listed))
                if isinstance(term.code, ast.Starred):
                    raise UnsupportedError("assigning to parts of several items at once")
                if braces and holder.term.kind.item is None:
                    term = replace(term, kind=NOTHING)
                elif braces and lines:  # the item may be new
                    term = term.having(loose=True)
                return _Place(term, lambda kind: holder.update(stores.holding(items.kind, kind)))
        raise UnsupportedError("this kind of target")


def with_field(struct: Kind, key: Term, member: Kind) -> Kind:
    return struct.with_member(key.kind.value, member) if isinstance(key.kind.value, str) else struct


def are_several(subscripts: Sequence[n.Expr]) -> bool:
    return any(isinstance(each, n.Colon | n.Range) for each in subscripts)


def _deletes(value: n.Expr) -> bool:
    return (isinstance(value, n.Matrix) and not value.braces and not any(value.rows)) or (
        isinstance(value, n.String) and not value.value
    )


def _multiplies(code: ast.expr, variable: str) -> bool:
    products = (
        node for node in ast.walk(code) if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.Pow)
    )
    return any(getattr(inner, "id", None) == variable for product in products for inner in ast.walk(product))
