"""Carries over the author's comments and blank lines, as names, since Python's syntax tree has no node for them."""

import ast
import copy
import re
import textwrap
from dataclasses import dataclass, field

from gdport.mlang import nodes as n
from gdport.mlang import scopes

_WIDTH = 96
_TRAILS = "#\0"  # starts a comment that belongs at the end of the line before it


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text.expandtabs(4)).rstrip()


def comment(text: str) -> list[ast.stmt]:
    plain = printable(text.lstrip("%"))
    lines = textwrap.wrap(plain, _WIDTH) or [""]
    return [_verbatim(f"#{'' if line.startswith(' ') else ' '}{_harmless(line)}") for line in lines]


def _harmless(text: str) -> str:
    """Return a comment's text, changed so that MATLAB's `%#ok` and the like do not instruct Python's tools."""
    return re.sub(r"\b(noqa|fmt|ruff|type|isort|yapf|coding)\s*[:=]?", lambda found: found[0].replace(":", " -"), text)


def _verbatim(text: str) -> ast.stmt:
    return ast.Expr(ast.Name(text, ast.Load()))


def is_remark(line: ast.stmt) -> bool:
    return isinstance(line, ast.Expr) and isinstance(line.value, ast.Name) and not line.value.id.isidentifier()


def is_blank(line: ast.stmt) -> bool:
    return is_remark(line) and not ast.unparse(line)


def suite(lines: list[ast.stmt]) -> list[ast.stmt]:
    return [*lines, ast.Pass()] if all(map(is_remark, lines)) else lines


def unparse(module: ast.Module) -> str:
    module = copy.deepcopy(module)
    for node in ast.walk(module):  # a returned tuple would be bracketed, and ruff keeps brackets that it finds
        if isinstance(node, ast.Return) and isinstance(node.value, ast.Tuple):
            node.value = ast.Name(", ".join(map(ast.unparse, node.value.elts)), ast.Load())
    return re.sub(rf"\n *{_TRAILS}", "  #", ast.unparse(ast.fix_missing_locations(module)))


@dataclass
class Comments:
    """Those of one function."""

    help: list[str] = field(default_factory=list)
    closing: list[ast.stmt] = field(default_factory=list)
    _above: dict[n.Stmt, list[ast.stmt]] = field(default_factory=dict)
    _beside: dict[n.Stmt, str] = field(default_factory=dict)

    @staticmethod
    def of(function: n.Function, file: n.File) -> "Comments":
        found, lines = Comments(), file.source.split("\n")
        functions = [node for node in n.walk(file) if isinstance(node, n.Function)]
        body = [stmt for stmt in scopes.statements(function.body) if not isinstance(stmt, n.Function)]
        last_line = {stmt: stmt.line + file.source.count("\n", stmt.start, stmt.end) for stmt in body}
        pending = [each for each in file.comments if not functions or _owner(each, functions).start == function.start]
        opening = [each for each in pending if not body or each.start < body[0].start]
        inside = [each for each in opening if each.start > function.start]
        helping = [each for each in opening if each.start < function.start] + _paragraph(inside)
        found.help = [line.lstrip("%") for each in helping for line in each.text.split("\n")]
        for each in pending[len(helping) :]:
            beside = next(
                (s for s in reversed(body) if not scopes.blocks(s) and s.line <= each.line <= last_line[s]), None
            )
            below = next((stmt for stmt in body if stmt.start > each.start), None)
            if beside and beside not in found._beside:
                found._beside[beside] = each.text
                continue
            place = found._above.setdefault(stmt, []) if (stmt := beside or below) else found.closing
            place += [_verbatim("")] * (not lines[each.line - 2].strip())
            place += [line for text in each.text.split("\n") for line in comment(text)]
        for stmt in body:
            if not lines[stmt.line - 2].strip() and lines[stmt.line - 1].strip().startswith(
                file.source[stmt.start :][:1]
            ):
                found._above.setdefault(stmt, []).append(_verbatim(""))
        return found

    def around(self, stmt: n.Stmt, lines: list[ast.stmt]) -> list[ast.stmt]:
        above, text = self._above.get(stmt, []), printable(self._beside.get(stmt, "").lstrip("%")).strip()
        if not text or text.startswith("#ok"):
            return [*above, *lines]
        if len(lines) == 1 and len(ast.unparse(ast.fix_missing_locations(lines[0]))) + len(text) < _WIDTH:
            return [*above, *lines, _verbatim(f"{_TRAILS} {_harmless(text)}")]
        return [*above, *comment(text), *lines]


def _owner(each: n.Comment, functions: list[n.Function]) -> n.Function:
    """Return the function that a comment belongs to. One between functions introduces the next."""
    around = [function for function in functions if function.start <= each.start < function.end]
    following = [function for function in functions if function.start > each.start]
    return around[-1] if around else following[0] if following else functions[-1]


def _paragraph(comments: list[n.Comment]) -> list[n.Comment]:
    """Return the comments up to the first gap."""
    for at in range(1, len(comments)):
        if comments[at].line > comments[at - 1].line + comments[at - 1].text.count("\n") + 1:
            return comments[:at]
    return comments
