"""Removes the assignments whose only readers were left out, such as the sizes for a test that the kinds settle."""

from dataclasses import replace

from gdport.translate.analysis.usage import MEASURING
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s
from gdport.translate.ir.building import NOTHING_YET, has_role


def removed(definition: s.Definition) -> s.Definition:
    function, body, count = definition.function, definition.body, -1
    assignments = (stmt for stmt in s.statements(function.body) if isinstance(stmt, s.Assign))
    sizes = s.assigned(stmt for stmt in assignments if getattr(stmt.value, "name", "") in MEASURING)
    were_read = set() if function.is_script else (_read(function.body) | sizes) - {*function.shared}
    while count != (count := len(list(s.statements(body)))):
        idle = were_read - _read(body)
        body = s.rewritten(body, lambda stmt, idle=idle: [] if _is_leftover(stmt, idle) else [stmt])  # type: ignore[misc]
    return replace(definition, body=body)


def _read(body: s.Block) -> set[str]:
    exprs = (s.expressions(stmt)[isinstance(getattr(stmt, "target", None), x.Var) :] for stmt in s.statements(body))
    return {*x.names(*(each for many in exprs for each in many))}


def _is_leftover(stmt: s.Stmt, idle: set[str]) -> bool:
    match stmt:
        case s.Assign(x.Var(name), value) if name in idle:
            return all(map(_is_inert, x.walk(value)))
        case s.Assign(x.Tuple(targets), value) if {*targets} == {x.Var("_")}:
            return all(map(_is_inert, x.walk(value)))
    return False


def _is_inert(expr: x.Expr) -> bool:
    if isinstance(expr, x.Primitive):
        return expr.measures or has_role(expr, "zeros", "ones") or expr == NOTHING_YET
    return isinstance(expr, x.Const | x.Var | x.Literal | x.List | x.Tuple | x.Arithmetic)
