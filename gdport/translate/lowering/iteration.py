"""Translates the items that a `for` loop goes through, and finds the kind of its variable."""

import ast
import math
from dataclasses import replace

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.translate.analysis.usage import addends
from gdport.translate.kinds import COLUMN, MATRIX, ROW, SCALAR, UNKNOWN, Kind
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering.expressions import Expressions
from gdport.translate.lowering.scope import Binding
from gdport.translate.terms import UnsupportedError, py


def iterated(expressions: Expressions, stmt: n.For) -> tuple[ast.expr, Binding]:
    usage, items = expressions.scope.usage, stmt.items
    if len(stmt.targets) > 1 or not isinstance(stmt.targets[0], n.Name):
        raise UnsupportedError("a loop with this kind of variable")
    variable = stmt.targets[0].id
    while isinstance(items, n.Paren):
        items = items.inner
    if isinstance(items, n.Range) and (span := expressions.span(items)).first.kind.type != "text":
        indexes = variable in _subscripts_in(stmt, usage.variables)
        if span.last.kind.value == math.inf:
            return py("itertools.count(a, b)", a=span.first, b=span.step), Binding(span.first.kind.general())
        if span.is_whole or (indexes and span.step.kind.is_whole):
            shifts = indexes and variable not in usage.after[stmt].read and variable not in scopes.assigned(stmt.body)
            is_idle = (
                variable not in {name.id for each in stmt.body for name in scopes.names(each)} | usage.after[stmt].read
            )
            once = span.first.kind.value if span.first.kind.value == span.last.kind.value else None
            kind = Kind("int", SCALAR, native=True, least=span.least, value=once)
            return py(
                "range(*bounds)", bounds=span.bounds(int(shifts or (is_idle and span.first.kind.value == 1)))
            ), Binding(kind, shifts)
    term = expressions.term(items)
    kind = term.kind
    if term.shares & usage.at_head[stmt].changed or variable in usage.stored_into:
        term = to.copied(term)
    if kind.type == "cell":
        return py("([each] for each in x)", x=term), Binding(kind.sized(ROW))
    if kind.dims == COLUMN or (kind.is_scalar and not kind.loose):
        return py("[x]", x=term), Binding(kind.general())
    if kind.dims == MATRIX:
        return py("x.T", x=to.firm(term)), Binding(kind.sized(COLUMN))
    if kind.dims is None:
        return py("compat.columns(x)", x=term), Binding(UNKNOWN)
    return (to.flat(term) if kind.is_number else term).code, Binding(replace(kind.sized(SCALAR), position=False))


def counts_from_one(items: n.Expr) -> bool:
    return isinstance(items, n.Range) and isinstance(items.first, n.Number) and items.first.value in (0, 1)


def read_before_written(loop: n.Stmt) -> set[str]:
    """Return the names whose first mention is not as a target, as where a pass uses what the one before it left."""
    stmts = (stmt for stmt in scopes.statements([loop]) if isinstance(stmt, n.Assign | n.For))
    targets = {target.start for stmt in stmts for target in stmt.targets}
    first = {name.id: name.start for name in reversed(list(scopes.names(loop)))}
    return {variable for variable, start in first.items() if start not in targets}


def _subscripts_in(loop: n.For, variables: set[str]) -> set[str]:
    indexed = (node for node in n.walk(loop) if isinstance(node, n.Index) and scopes.root(node) in variables)
    return {variable for node in indexed for arg in node.args for variable in addends(arg)}
