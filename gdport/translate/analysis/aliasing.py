"""Finds which variables a value may share memory with, and which ones a statement changes in place."""

from collections.abc import Iterable
from typing import TypeGuard

from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s

_CONTAINERS = ("cell", "struct", "map", "object")


def shares(value: x.Expr) -> frozenset[str]:
    if not value.kind.is_mutable and not isinstance(value, x.Spread):
        return frozenset()
    match value:
        case x.Var(name):
            return frozenset([name])
        case x.Item(base, _, copies):
            return frozenset() if copies else _held_by(base)
        case x.Attribute(base):
            return _held_by(base)
        case x.Primitive(role="copy"):
            return frozenset()
        case x.Primitive(views=views):
            return _of_all(value.operands if value.kind.type in _CONTAINERS else map(value.operand, views))
        case x.Call(args=args, instance=instance):
            return _of_all(args) if not (instance and instance.definition) or instance.definition.lends else frozenset()
        case x.Comprehension(inner, params, source):
            own = shares(inner)
            return own - {*params} | (shares(source) if own & {*params} else frozenset())
        case x.Choice(_, chosen, otherwise):
            return _of_all([chosen, otherwise])
        case x.Tuple() | x.List() | x.Dict() | x.Spread():
            return _of_all(x.parts(value))
    return frozenset()


def _held_by(container: x.Expr) -> frozenset[str]:
    """Return what a container shares, even one that is itself meant to be shared, as a map is."""
    return shares(container) or frozenset(filter(None, [x.root(container)]))


def _of_all(values: Iterable[x.Expr]) -> frozenset[str]:
    return frozenset[str]().union(*map(shares, values))


def holders(stmt: s.Stmt) -> list[x.Expr]:
    """Return the arrays, structs and cells that a statement changes in place."""
    calls = (each for expr in s.expressions(stmt) for each in x.walk(expr) if isinstance(each, x.Primitive))
    stored_into = (_holder(target) for target in s.targets(stmt) if not isinstance(target, x.Var))
    return [*stored_into, *(each.operand(each.changes) for each in calls if each.changes)]


def changes(stmt: s.Stmt) -> tuple[frozenset[str], frozenset[str]]:
    """Return the variables that a statement changes in place, and those of which it so changes a field or an item."""
    roots = [(root, holder) for holder in holders(stmt) if (root := x.root(holder))]
    inside = (root for root, holder in roots if any(isinstance(each, _STEPS) for each in _spine(holder)))
    return frozenset(root for root, _ in roots), frozenset(inside)


_STEPS = (x.Item, x.Attribute, x.Index, x.Field)


def _holder(part: x.Expr) -> x.Expr:
    return (
        part.operand(part.views[0])
        if isinstance(part, x.Primitive)
        else part.base
        if isinstance(part, _STEPS)
        else part
    )


def _spine(holder: x.Expr) -> Iterable[x.Expr]:
    while not isinstance(holder, x.Var):
        yield holder
        holder = _holder(holder)


def keeps_memory(stmt: s.Stmt) -> frozenset[str]:
    """Return the variables that a statement assigns, but that may go on using the memory that they had."""
    if not isinstance(stmt, s.Assign):
        return frozenset()
    return shares(stmt.value) & {each.name for each in s.targets(stmt) if isinstance(each, x.Var)}


def lends(params: Iterable[str], body: s.Block, ignored: str = "") -> bool:
    """Return whether what a function returns may share memory with one of these variables, other than as `ignored`."""
    borrowed, known = {*params, "varargin"}, 0
    flows = [
        (each, shares(stmt.value) if isinstance(stmt, s.Assign) else shares(stmt.items))
        for stmt in s.statements(body)
        if isinstance(stmt, s.Assign | s.For)
        for each in s.targets(stmt)
        if isinstance(each, x.Var) or not _holder(each).kind.is_number
    ]
    flows += [(call.operand("x"), shares(x.Tuple(call.operands))) for call in s.everything(body) if _keeps(call)]
    while known != (known := len(borrowed)):
        borrowed.update(x.root(target) or "" for target, sources in flows if sources & borrowed)
    returned = (stmt.value for stmt in s.statements(body) if isinstance(stmt, s.Return) and stmt.value)
    return not borrowed.isdisjoint(_of_all(returned) - {ignored})


def _keeps(call: x.Expr) -> TypeGuard[x.Primitive]:
    return isinstance(call, x.Primitive) and call.role == "keep"
