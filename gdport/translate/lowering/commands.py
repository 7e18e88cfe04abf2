"""Statements that neither assign nor branch: calls, commands and `arguments` blocks."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.translate.builtins import printing
from gdport.translate.kinds import COLUMN, ROW, join
from gdport.translate.lowering.assignments import EMPTIES, form_needed
from gdport.translate.lowering.calls import STOPWATCH
from gdport.translate.lowering.expressions import Expressions
from gdport.translate.lowering.scope import Scope
from gdport.translate.terms import UnsupportedError, assign, py

# These change only the display, or what Python sees to itself.
_WITHOUT_EFFECT = frozenset(
    {
        "addpath",
        "rmpath",
        "clc",
        "clear",
        "clearvars",
        "format",
        "help",
        "more",
        "pkg",
        "warning",
        "close",
        "drawnow",
        "tic",
        "toc",
        "pause",
        "validateattributes",
    }
)
_CHECKS_OF_COUNTS = frozenset({"narginchk", "nargchk", "nargoutchk"})


def effect(expressions: Expressions, value: n.Expr) -> list[ast.stmt]:
    callee, scope = scopes.root(value) or "", expressions.scope
    is_builtin = scope.is_builtin(callee)
    if _CHECKS_OF_COUNTS & {each.id for each in scopes.names(value)}:
        return []
    if is_builtin and callee in ("error", "print_usage", "assert", "rethrow"):
        args = expressions.terms(value.args if isinstance(value, n.Index) else [])
        return printing.raising(callee, args)
    if is_builtin and callee == "tic" and _reads_clock(scope):
        return [assign(scope.spelled(STOPWATCH), py("time.perf_counter()"))]
    is_warning = (
        callee == "warning" and isinstance(value, n.Index) and getattr(value.args[0], "value", "") not in ("on", "off")
    )
    if is_builtin and callee in _WITHOUT_EFFECT and not is_warning:
        return []
    term = expressions.term(value, 0)
    return [ast.Expr(term.code if isinstance(term.code, ast.Call) else py("print(x)", x=term))]


def command(expressions: Expressions, stmt: n.Command) -> list[ast.stmt]:
    if stmt.name not in _WITHOUT_EFFECT:
        raise UnsupportedError(f"the command {stmt.name}")
    return _cleared(expressions, stmt, stmt.words) if stmt.name in ("clear", "clearvars") else []


def _cleared(expressions: Expressions, stmt: n.Stmt, variables: Sequence[str]) -> list[ast.stmt]:
    """Translate `clear`, which matters only for a variable that is then built up again from its parts."""
    scope, lines = expressions.scope, []
    for variable in variables:
        if variable in scope.usage.after[stmt].read and variable in scope.usage.stored_into:
            empty = EMPTIES[form_needed(scope.usage.stored_into[variable])]
            lines.append(assign(scope.spelled(variable), empty))
            scope.bind(variable, empty.kind)
    return lines


def validated(expressions: Expressions, entry: n.Validated) -> list[ast.stmt]:
    """Translate a line of an `arguments` block: its default, and the orientation that it gives a vector."""
    scope, lines = expressions.scope, list[ast.stmt]()
    own, kind = scope.spelled(entry.name), scope.workspace[entry.name].kind
    if entry.default:
        default = expressions.term(entry.default)
        lines.append(ast.If(py("x is None", x=own), [assign(own, default)], []))
        kind = join(kind, default.kind)
    ones = [getattr(extent, "value", None) == 1 for extent in entry.size or ()]
    if kind.ndim == 1 and ones in ([True, False], [False, True]):
        kind = replace(kind, dims=ROW if ones[0] else COLUMN)
    scope.bind(entry.name, kind)
    return lines


def _reads_clock(scope: Scope) -> bool:
    """Return whether a `toc` gives a value, rather than just printing it."""
    printing = {node.value for node in scope.usage.nodes if isinstance(node, n.ExprStmt)}
    return any(isinstance(node, n.Name) and node.id == "toc" and node not in printing for node in scope.usage.nodes)
