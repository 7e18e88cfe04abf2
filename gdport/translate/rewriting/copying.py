"""Copies a function with some statements replaced, keeping what the runs showed about each node."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from gdport.mlang import nodes as n
from gdport.translate.analysis.evidence import Evidence

Change = Callable[[n.Stmt], list[n.Stmt] | None]  # None leaves the statement
_Node = TypeVar("_Node", bound=n.Node)


def rewritten(function: n.Function, change: Change, evidence: Evidence) -> n.Function:
    """Return the function with `change` applied to its statements, and to those of its nested functions.

    Whatever holds no changed statement is not copied.
    """

    def changed(node: n.Node) -> list[n.Node]:
        if isinstance(node, n.Stmt) and (copies := change(node)):
            for copy in copies:
                evidence.share(node, copy)
            return [*copies]
        return [rebuilt(node)]

    def rebuilt(node: _Node) -> _Node:
        blocks = {
            name: getattr(node, name) for name in ("body", "branches", "handler", "cleanup") if hasattr(node, name)
        }
        fresh = {name: [copy for inner in block for copy in changed(inner)] for name, block in blocks.items()}
        if fresh == blocks:
            return node
        evidence.share(node, copy := replace(node, **fresh))  # type: ignore[arg-type]
        return copy

    return rebuilt(function)


def place(node: n.Node) -> dict[str, int]:
    return {"start": node.start, "end": node.end, "line": node.line}


def variables(names: Iterable[str], at: n.Node) -> list[n.Expr]:
    return [n.Name(name, **place(at)) for name in names]


def call_in(stmt: n.Stmt) -> tuple[str, list[n.Expr], list[n.Expr]] | None:
    """Return the name, arguments and targets, where the statement may be no more than a call."""
    match stmt:
        case n.Command(name, []) | n.ExprStmt(n.Name(name)):
            return name, [], []
        case n.ExprStmt(n.Index(n.Name(name), args, False)):
            return name, args, []
        case n.Assign(targets, "=", n.Name(name)):
            return name, [], targets
        case n.Assign(targets, "=", n.Index(n.Name(name), args, False)):
            return name, args, targets
    return None
