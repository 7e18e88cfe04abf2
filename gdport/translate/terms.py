"""Pieces of Python syntax, each with the kind of its value."""

import ast
import functools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gdport.translate.kinds import FLAG, SCALAR, TEXT, Kind


class UnsupportedError(Exception):
    """The statement in hand has no translation. The message names what it uses."""


class UndefinedError(UnsupportedError):
    """It reads a variable that no path to it assigns, so the original fails there too."""


@dataclass(frozen=True)
class Term:
    code: ast.expr
    kind: Kind
    shares: frozenset[str] = frozenset()  # the variables whose memory it may share
    elements: tuple["Term", ...] = ()  # of a vector that is spelled out

    def becomes(self, template: str, kind: Kind | None = None, **parts: "Part") -> "Term":
        """Return a view of this term, which is `x` in the template."""
        return Term(py(template, x=self, **parts), kind or self.kind, self.shares)

    def having(self, **facts: Any) -> "Term":
        return replace(self, kind=replace(self.kind, **facts))


Part = Term | ast.expr | str | float | None | Sequence["Part"]


def node(part: Part) -> ast.expr:
    """Return the syntax node for a part of a template. A sequence becomes a tuple."""
    if isinstance(part, Term | ast.expr):
        return part.code if isinstance(part, Term) else part
    if isinstance(part, list | tuple):
        return ast.Tuple([node(each) for each in part], ast.Load())
    if isinstance(part, int | float) and part < 0:
        return ast.UnaryOp(ast.USub(), ast.Constant(-part))
    assert part is None or isinstance(part, str | int | float)
    return ast.Constant(part)


def py(template: str, /, **parts: Part) -> ast.expr:
    """Return the expression `template` with syntax trees put for its names. A starred sequence is spread."""
    filled: ast.expr = _filled(_parsed(template).value, parts)
    return filled


def statement(template: str, /, **parts: Part) -> ast.stmt:
    filled: ast.stmt = _filled(_parsed(template), parts)
    return filled


@functools.cache
def _parsed(template: str) -> Any:
    return ast.parse(template).body[0]


def _filled(tree: Any, parts: dict[str, Part]) -> Any:
    if isinstance(tree, list):
        items: list[Any] = []
        for item in tree:
            spread = parts.get(getattr(item.value, "id", "")) if isinstance(item, ast.Starred) else None
            items += map(node, spread) if isinstance(spread, list | tuple) else [_filled(item, parts)]
        return items
    if isinstance(tree, ast.Name) and tree.id in parts:
        return node(parts[tree.id])
    if not isinstance(tree, ast.AST):
        return tree
    return _picked(type(tree)(**{field: _filled(value, parts) for field, value in ast.iter_fields(tree)}))


def _picked(tree: ast.AST) -> ast.AST:
    """Simplify `(a, b)[0]` to `a`."""
    match tree:
        case ast.Subscript(ast.Tuple(items) | ast.List(items), ast.Constant(int(at))) if at < len(items):
            return tree if any(isinstance(item, ast.Starred) for item in items) else items[at]
    return tree


def name(identifier: str) -> ast.Name:
    return ast.Name(identifier, ast.Load())


def assign(target: Part, value: Part) -> ast.stmt:
    return statement("target = value", target=target, value=value)


def called(code: ast.expr, *functions: str) -> list[ast.expr]:
    """Return the arguments, if `code` calls one of the functions with no keywords."""
    is_call = isinstance(code, ast.Call) and not code.keywords and ast.unparse(code.func) in functions
    return code.args if is_call and isinstance(code, ast.Call) else []


def same(first: ast.AST, second: ast.AST) -> bool:
    return ast.unparse(first) == ast.unparse(second)


def shared(terms: Iterable[Term]) -> frozenset[str]:
    return frozenset().union(*(term.shares for term in terms))


def constant(value: float | str) -> Term:
    if isinstance(value, str):
        return Term(node(value), replace(TEXT, value=value))
    if isinstance(value, bool):
        return Term(node(value), replace(FLAG, value=value))
    is_int = math.isfinite(value) and value == int(value) and abs(value) < 2**53
    kind = Kind("int" if is_int else "float", SCALAR, native=True, least=value, value=value)
    return Term(node(int(value) if is_int else value), kind)
