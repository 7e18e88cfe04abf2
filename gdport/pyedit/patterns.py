"""Defines the input of a lesson's repairs: one statement or expression of the port, and ways to rewrite it.

Patterns and templates are Python, in which A to E stand for any expression and `...` for a call's other arguments.
In a pattern, `max|amax(A, ...)` fits `np.max(x)`, `x.max(axis=0)` and `amax(x)` alike. A template can use the
modules in `edits.IMPORTS`.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from gdport.pyedit.edits import CLOSE, IMPORTS, OPEN, Change, Edit, Odds, Piece, Source, Span

Hole = ast.AST | str | Sequence[ast.AST]
_HOLES = "ABCDE"
_SPECIAL = re.compile(rf"(\b[{_HOLES}]\b|, \.\.\.|(?<![.\w])(?:{'|'.join(IMPORTS)})(?=\.)|\n)")


@dataclass(frozen=True)
class Counterpart:
    """What the reference says in the statements that a statement of the port stands for."""

    factors: Sequence[str] = ()  # what they multiply and divide by, in the port's words
    numbers: Sequence[str] = ()
    functions: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()  # NumPy's names for those of all its values, in any statement
    tested_factors: Sequence[str] = ()  # the factors within any of its comparisons
    error: str = ""  # the message of the error that the port raises


@dataclass(frozen=True, eq=False)
class Code:
    node: ast.AST
    source: Source
    counterpart: Counterpart

    def at(self, node: ast.AST) -> "Code":
        return replace(self, node=node)

    @property
    def parent(self) -> ast.AST:
        return self.source.parents[self.node]

    def within(self, kind: Any) -> Any:
        """Return the innermost node of this kind that is or holds this one, or else the module."""
        node = self.node
        while not isinstance(node, kind) and node is not self.source.tree:
            node = self.source.parents[node]
        return node

    @property
    def scope(self) -> Sequence[ast.AST]:
        """Return every node of the function around this one."""
        return nodes_in(self.within(ast.FunctionDef))

    @property
    def is_value(self) -> bool:
        """Return whether this expression may give numbers, and is not a target, callee, module or subscript."""
        node, parent = self.node, self.parent
        return (
            isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.BinOp | ast.UnaryOp)
            and not self.is_target
            and node is not getattr(parent, "func", None)
            and not isinstance(parent, ast.Expr)
            and not self._is_module(node)
            and not isinstance(self.within(ast.Slice | ast.stmt), ast.Slice)
            and node is not getattr(parent, "slice", None)
        )

    @property
    def is_target(self) -> bool:
        """Return whether this is stored into, as a whole or in part."""
        if isinstance(self.parent, ast.Subscript | ast.Attribute) and self.node is self.parent.value:
            return self.at(self.parent).is_target
        return isinstance(getattr(self.node, "ctx", None), ast.Store | ast.Del)

    @property
    def is_tested(self) -> bool:
        """Return whether this is part of a comparison, where a wild edit may match just by switching a branch off."""
        return isinstance(self.within(ast.Compare | ast.stmt), ast.Compare)

    @property
    def is_assigned(self) -> bool:
        """Return whether this is all that an assignment or a `return` gives."""
        return isinstance(self.parent, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Return) and (
            self.node is self.parent.value
        )

    @cached_property
    def callee(self) -> str:
        """Return the last name of the function that this node calls, if it is a call."""
        match self.node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
                return name
        return ""

    @property
    def arguments(self) -> list[ast.expr]:
        """Return a call's positional arguments. For a method, its object comes first."""
        assert isinstance(self.node, ast.Call)
        function = self.node.func
        owner = [function.value] if isinstance(function, ast.Attribute) and not self._is_module(function.value) else []
        return [*owner, *self.node.args]

    @property
    def is_library_call(self) -> bool:
        return isinstance(function := getattr(self.node, "func", None), ast.Attribute) and self._is_module(function)

    @property
    def is_end(self) -> bool:
        """Return whether this says where a range or a slice stops, at once or by way of a variable."""
        node, parent = self.node, self.at(self.parent)
        if parent.callee in ("min", "max", "int", "minimum"):
            return node in parent.arguments and parent.is_end
        match parent.node:
            case ast.Assign([ast.Name(name)], value) if value is node:
                return name in _names_that_stop(self.source, self.within(ast.FunctionDef))
        return self._stops

    @property
    def _stops(self) -> bool:
        parent = self.at(self.parent)
        if parent.callee in ("range", "arange"):
            return self.node in parent.arguments[:2][-1:]
        return self.node is getattr(parent.node, "upper", None)

    def keyword(self, name: str) -> ast.expr | None:
        return next((given.value for given in getattr(self.node, "keywords", ()) if given.arg == name), None)

    def fits(self, pattern: str) -> dict[str, Hole] | None:
        holes: dict[str, Hole] = {}
        return holes if self._fits(_parsed(pattern), self.node, holes) else None

    def rewrite(self, pattern: str, *templates: str, odds: Odds = Odds.LIKELY) -> Iterator[Edit]:
        if (holes := self.fits(pattern)) is not None:
            for template in templates:
                yield self._filled(template, holes, odds)

    def becomes(self, template: str, *holes: Hole, odds: Odds = Odds.LIKELY) -> Edit:
        """Return the edit that replaces this node by a template. `holes` fill A, B and so on; text goes in as is."""
        return self._filled(template, dict(zip(_HOLES, holes, strict=False)), odds)

    def becomes_text(self, text: str, odds: Odds = Odds.LIKELY) -> Edit:
        """Return the edit that replaces this node by code in which A to E are names like any other."""
        return self._filled(text, {}, odds)

    def renamed(self, name: str) -> Edit:
        """Return the edit that gives this call or attribute another last name."""
        named = getattr(self.node, "func", self.node)
        start, end = self.source.span(named)
        if isinstance(named, ast.Attribute):
            return self.splice((start, end), [(start, end - len(named.attr)), name], name)
        return self.at(named).becomes(name if name in self.source.imported else f"np.{name}")

    def given(self, name: str, value: str, position: int | None = None, odds: Odds = Odds.LIKELY) -> Edit:
        """Return the edit that sets a parameter of this call. `position` is its place in `arguments`."""
        kind, (start, end) = f"{name}={value}", self.source.span(self.node)
        if old := self.keyword(name) or (position is not None and next(iter(self.arguments[position:]), None)):
            return self.splice(self.source.span(old), [value], kind, odds)
        head = self.source.text[start : end - 1].rstrip()
        gap, at = {"(": "", ",": " "}.get(head[-1], ", "), start + len(head)
        return self.splice((start, end), [(start, at), gap + kind, (at, end)], kind, odds)

    def without(self, name: str) -> Iterator[Edit]:
        """Yield the edit that removes a keyword from this call, if it has that keyword."""
        if value := self.keyword(name):
            start, end = self.source.span(self.source.parents[value])
            start = len(self.source.text[:start].rstrip().removesuffix(","))
            yield self.splice((start, end), [], f"no {name}")

    def moved(self, by: int, odds: Odds = Odds.LIKELY) -> Edit:
        """Return the edit that adds a whole number to this expression, merged with any that it ends in."""
        term, total = self.node, by
        if (whole := whole_number(self.node)) is not None:
            return replace(self.becomes(str(whole + by), odds=odds), kind=f"{by:+}")
        if (
            isinstance(term, ast.BinOp)
            and isinstance(term.op, ast.Add | ast.Sub)
            and (last := whole_number(term.right))
        ):
            total, term = by + (last if isinstance(term.op, ast.Add) else -last), term.left
        template = f"A {'+' if total > 0 else '-'} {abs(total)}" if total else "A"
        return replace(self.becomes(template, term, odds=odds), kind=f"{by:+}")

    def splice(self, span: Span, pieces: Sequence[Piece], kind: str, odds: Odds = Odds.LIKELY) -> Edit:
        return Edit((Change(span, tuple(pieces)),), self.within(ast.stmt).lineno, kind, odds)

    def _filled(self, template: str, holes: dict[str, Hole], odds: Odds) -> Edit:
        source, pieces, imports = self.source, list[Piece](), set[str]()
        for word in _SPECIAL.split(template):
            hole = holes.get(word)
            if isinstance(hole, ast.AST):
                pieces += source.operand(hole)
            elif isinstance(hole, str):
                spelled = self._filled(hole, {}, odds)
                pieces += spelled.changes[0].pieces if not hole.isidentifier() else [hole]
                imports |= spelled.imports
            elif hole is not None:
                pieces += [piece for node in hole for piece in (", ", source.span(node))][word in _HOLES :]
            elif word == "\n":
                pieces.append(source.newline + source.indentation(self.within(ast.stmt)))
            else:
                pieces.append(source.aliases.get(word, word))
                imports |= {word} & IMPORTS.keys() - source.aliases.keys()
        if isinstance(self.node, ast.expr) and not isinstance(self.node, ast.Slice | ast.Tuple):
            pieces = [OPEN, *pieces, CLOSE]
        span = source.span(self.node)
        if isinstance(self.node, ast.BinOp) and isinstance(bracketed := source.operand(self.node)[0], tuple):
            span = bracketed if template == "A" else span
        return replace(self.splice(span, pieces, template, odds), imports=frozenset(imports))

    def _is_module(self, node: ast.AST) -> bool:
        while isinstance(node, ast.Attribute):
            node = node.value
        return isinstance(node, ast.Name) and node.id in self.source.imported

    def _fits(self, pattern: Any, node: Any, holes: dict[str, Hole]) -> bool:
        if isinstance(pattern, list):
            return len(pattern) == len(node) and all(
                self._fits(*both, holes) for both in zip(pattern, node, strict=True)
            )
        if isinstance(pattern, ast.Name) and pattern.id in _HOLES:
            if not isinstance(node, ast.expr) or isinstance(node, ast.Slice | ast.Starred):
                return False
            return (met := holes.setdefault(pattern.id, node)) is node or (
                isinstance(met, ast.AST) and ast.unparse(met) == ast.unparse(node)
            )
        if type(pattern) is not type(node):
            return False
        if isinstance(pattern, ast.Call):
            return self._fits_call(pattern, node, holes)
        if not isinstance(pattern, ast.AST):
            return bool(pattern == node)
        fields = (name for name in pattern._fields if name not in ("ctx", "kind", "type_comment"))
        return all(self._fits(getattr(pattern, name), getattr(node, name), holes) for name in fields)

    def _fits_call(self, pattern: ast.Call, node: ast.Call, holes: dict[str, Hole]) -> bool:
        call = self if node is self.node else self.at(node)
        if call.callee not in getattr(pattern.func, "id", "").split("__"):
            return False
        wanted = [arg for arg in pattern.args if getattr(arg, "value", None) is not ...]
        rest = [*call.arguments[len(wanted) :], *node.keywords]
        if len(wanted) < len(pattern.args):
            holes[", ..."] = rest
        elif rest:
            return False
        return self._fits(wanted, call.arguments[: len(wanted)], holes)


def whole_number(node: ast.AST | None) -> int | None:
    match node:
        case ast.Constant(int(value)) if not isinstance(value, bool):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
            return -value
    return None


@lru_cache(16)
def nodes_in(function: ast.AST) -> Sequence[ast.AST]:
    return tuple(ast.walk(function))


@lru_cache(16)
def _names_that_stop(source: Source, function: ast.AST) -> set[str]:
    """Return the variables that say where a range or a slice stops, alone or in a sum."""
    names = (node for node in nodes_in(function) if isinstance(node, ast.Name))
    uses = ((name.id, source.parents[name] if isinstance(source.parents[name], ast.BinOp) else name) for name in names)
    return {name for name, use in uses if Code(use, source, Counterpart())._stops}


def names_in(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


@cache
def _parsed(pattern: str) -> ast.AST:
    [statement] = ast.parse(re.sub(r"(?<=\w)\|(?=\w)", "__", pattern)).body
    return statement.value if isinstance(statement, ast.Expr) else statement
