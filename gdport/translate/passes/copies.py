"""Inserts a copy wherever a later change in place would show through another name, as it never does in MATLAB."""

from collections.abc import Iterator
from dataclasses import replace

from gdport.translate.analysis.aliasing import changes, lends, shares
from gdport.translate.analysis.liveness import Future, Liveness
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s
from gdport.translate.ir.building import NONE, compare, has_role, op
from gdport.translate.ir.kinds import UNKNOWN
from gdport.translate.operations import conversions as to


def inserted(definition: s.Definition, changed_elsewhere: frozenset[str]) -> s.Definition:
    shared = frozenset(definition.function.shared)
    live = Liveness(definition.body, Future(), Future(shared, changed_elsewhere, changed_elsewhere))
    copying = _Copying(live, shared)
    return replace(definition, body=[*_on_entry(definition, live.at_entry), *copying.block(definition.body)])


def _on_entry(definition: s.Definition, future: Future) -> Iterator[s.Stmt]:
    """Yield the copies of the arguments that the function would change."""
    for param in definition.params:
        if param.name in future.changed and param.kind.is_mutable:
            own = x.Var(param.name, kind=param.kind)
            copy = to.copied(own, deep=param.name in future.changed_inside)
            needs_test = param.default is NONE and isinstance(copy, x.Primitive) and copy.template == "x.copy()"
            yield (
                s.If([s.Arm(compare("is not", own, None), [s.Assign(own, copy)])])
                if needs_test
                else s.Assign(own, copy)
            )
    is_aliased = any(getattr(stmt, "value", None) == x.Var("varargin") for stmt in s.statements(definition.body))
    if definition.function.takes_rest and ("varargin" in future.changed or is_aliased):
        template = "copy.deepcopy(list(x))" if "varargin" in future.changed_inside else "list(x)"
        yield s.Assign(x.Var("varargin"), op(template, x=x.Var("varargin")))


class _Copying:
    def __init__(self, live: Liveness, shared: frozenset[str]) -> None:
        self._live, self._shared = live, shared

    def block(self, body: s.Block) -> s.Block:
        return [line for stmt in body for line in self._statement(stmt)]

    def _statement(self, stmt: s.Stmt) -> s.Block:
        if isinstance(stmt, s.Comment):
            return [stmt]
        future = self._live.at_head.get(stmt) or self._live.after[stmt]
        assigned = s.assigned([stmt])
        match stmt := s.with_expressions(s.with_blocks(stmt, self.block), lambda expr: _closed(expr, future, assigned)):
            case s.Assign(x.Tuple() as targets, value):
                return [stmt, *self._received(s.targets(stmt), value, future)] if targets.items else [stmt]
            case s.Assign(x.Var(name), value):
                return [replace(stmt, value=_owned(name, value, future))]
            case s.Assign(target, x.Primitive(changes="x") as grown) if (
                grown.operand("x") == target and grown.kind.is_number
            ):
                return [stmt]  # a field or item that takes its own place
            case s.Assign(target, x.Primitive(views=["x"], operands=[same])) if same == target:
                return [stmt]  # or one that only changes its form
            case s.Assign(x.Item(holder) | x.Attribute(holder) as target, value) if not holder.kind.is_number:
                return [replace(stmt, value=_kept(x.root(target) or "", value, future, holder))]
            case s.Do(x.Primitive(operands=[holder, value]) as call) if has_role(call, "keep"):
                kept = _kept(x.root(holder) or "", value, future, holder)
                return [replace(stmt, value=replace(call, operands=(holder, kept)))]
            case s.For(variable, items, body):
                is_changed = any(variable.name in changes(each)[0] for each in s.statements(body))
                is_at_risk = shares(items) & future.changed or (is_changed and shares(items))
                return [replace(stmt, items=_listed_copy(items)) if is_at_risk else stmt]
            case s.Return(x.Tuple() as values):
                return [replace(stmt, value=x.rebuilt(values, lambda value: self._returned(value, future)))]
            case s.Return(x.Expr() as value):
                return [replace(stmt, value=self._returned(value, future))]
        return [stmt]

    def _returned(self, value: x.Expr, future: Future) -> x.Expr:
        return to.copied(value) if shares(value) & self._shared & future.changed else value

    def _received(self, targets: list[x.Expr], call: x.Expr, future: Future) -> Iterator[s.Stmt]:
        """Yield the copies of outputs that may share memory with an argument, or with one another."""
        sources, held = shares(call), list(filter(_holds_reference, targets))
        for target in held:
            name = x.root(target) or ""
            others = any(_is_changed(each, future) for each in held if each is not target)
            is_at_risk = _is_changed(target, future) or _reaches(call, target, future) - {name}
            if (sources or _may_overlap(call)) and (is_at_risk or (others and not isinstance(call, x.Tuple))):
                yield s.Assign(target, to.copied(target))


def _reaches(value: x.Expr, taken: x.Expr, future: Future) -> frozenset[str]:
    """Return the variables through which a later change would show in what is taken from a value.

    An array that came out of a struct or a cell does not change when that is given another field or item.
    """
    holders = {each.name for each in x.variables(value) if each.kind.type in ("struct", "cell") and not each.kind.loose}
    spared = holders - future.changed_inside if taken.kind.is_number and taken.kind.dims else set()
    return shares(value) & future.changed - spared


def _holds_reference(target: x.Expr) -> bool:
    is_element = not isinstance(target, x.Var) and getattr(target, "base", target).kind.is_number
    return target.kind.is_mutable and not is_element and target != x.Var("_")


def _is_changed(target: x.Expr, future: Future) -> bool:
    """Return whether what a target is given may later be changed in place."""
    return x.root(target) in (future.changed if isinstance(target, x.Var) else future.changed_inside)


def _closed(expr: x.Expr, future: Future, assigned: set[str]) -> x.Expr:
    """Return an expression whose anonymous functions keep the values that their variables have now."""
    if not any(isinstance(each, x.Lambda) for each in x.walk(expr)):
        return expr
    if not isinstance(expr, x.Lambda):
        is_called_now = isinstance(expr, x.Primitive) and expr.kind.is_number
        return expr if is_called_now else x.rebuilt(expr, lambda part: _closed(part, future, assigned))
    used = {each.name: each.kind for each in x.variables(expr)}
    copies = tuple(name for name, kind in used.items() if name in future.changed and kind.is_mutable)
    later = {*future.assigned, *assigned, *copies}
    return replace(expr, bound=tuple(name for name in used if name in later), copies=copies)


def _may_overlap(call: x.Expr) -> bool:
    """Return whether two outputs of a call may share memory with one another."""
    definition = call.instance and call.instance.definition if isinstance(call, x.Call) else None
    if not definition:
        return isinstance(call, x.Tuple) and len(set(call.items)) < len(call.items)
    outputs = definition.function.outputs
    return any(lends([output], definition.body, ignored=output) for output in outputs)


def _listed_copy(items: x.Expr) -> x.Expr:
    return (
        to.copied(items)
        if items.kind.is_number and not isinstance(items, x.List)
        else op("copy.deepcopy(list(x))", UNKNOWN, x=items)
    )


def _owned(variable: str, value: x.Expr, future: Future) -> x.Expr:
    """Return a value to assign. What it shares with the variable's last value was settled where that was made."""
    sources = shares(value) - {variable}
    is_built = isinstance(value, x.List | x.Dict | x.Comprehension)  # so what it shares is inside it
    changed = future.changed_inside if is_built else future.changed
    if sources and (variable in changed or _reaches(value, value, future) - {variable}):
        return to.copied(value, deep=is_built or bool({variable, *sources} & future.changed_inside))
    return value


def _kept(container: str, value: x.Expr, future: Future, holder: x.Expr) -> x.Expr:
    """Return a value in the form in which it goes into a cell, a struct or an object."""
    sources = shares(value)
    is_exposed = container in future.changed_inside or holder.kind.type == "object"
    is_at_risk = is_exposed or _reaches(value, value, future) - {container}
    return to.copied(value) if sources and is_at_risk else value
