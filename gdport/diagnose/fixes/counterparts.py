"""Finds the reference's statements that correspond to a statement of the port.

A repair takes its factors only from these statements, so that none is fitted to the data.
"""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from gdport.mlang import ParseError, parse, read_source, scopes
from gdport.mlang import nodes as n
from gdport.pyedit.patterns import Counterpart, names_in
from gdport.results.check import Place
from gdport.trace.model import Trace
from gdport.trace.program import plain

_OPERATORS = {"+": "+", "-": "-", "*": "*", ".*": "*", "/": "/", "./": "/", "^": "**", ".^": "**"}
_FUNCTIONS = {"sqrt": "np.sqrt", "log": "np.log", "exp": "np.exp", "numel": "np.size", "length": "len"}


class Counterparts:
    def __init__(self, reference: Trace, port: Trace, first: Place | None) -> None:
        """The traces are detailed ones, if there are any. `first` is where the reference first differs."""
        self._assignments: list[n.Assign] = []
        self._tested: list[n.Node] = []
        self._first: list[n.Expr] = []
        for file in dict.fromkeys(statement.file for statement in reference.program.statements):
            for node in _nodes(file):
                if isinstance(node, n.Binary) and node.op in ("<", "<=", ">", ">="):
                    self._tested += n.walk(node)
                elif isinstance(node, n.Assign | n.ExprStmt):
                    self._assignments += [node] if isinstance(node, n.Assign) else []
                    if first and (file, node.line) == (first.file, first.line):
                        self._first.append(node.value)
        self._types = frozenset(event.value.dtype.name for event in reference.events)
        reference_values, port_values = _first_values(reference), _first_values(port)
        self._equals = {
            name: [other for other in port_values if port_values[other] == reference_values[name]]
            for name in reference_values
        }

    def of(self, statement: ast.AST, scope: set[str], suspected: bool) -> Counterpart:
        """Return what the reference has in place of a statement. `scope` holds the names that it can use."""
        written = {name for target in _targets(statement) for name in names_in(target)}
        values = [*self._first] if suspected else []
        for assignment in self._assignments:
            if any(self._named(scopes.root(target) or "", written) for target in assignment.targets):
                values.append(assignment.value)
        if suspected:  # the port may do in one statement what the reference does in two
            read = {name for value in values for name in _names(value) if not self._named(name, scope)}
            values += [a.value for a in self._assignments if read & set(map(scopes.root, a.targets))]
        nodes = [node for value in values for node in n.walk(value)]
        constants = (node for node in nodes if isinstance(node, n.Number) or getattr(node, "id", "") == "pi")
        return Counterpart(
            self._factors_in(nodes, scope),
            list(dict.fromkeys(text for node in constants for text in self._spelled(node, scope))),
            frozenset(node.id for node in nodes if isinstance(node, n.Name)),
            self._types,
            self._factors_in(self._tested, scope),
        )

    def _factors_in(self, nodes: Sequence[n.Node], scope: set[str]) -> list[str]:
        factors = (factor for node in nodes for factor in _factors(node))
        return list(dict.fromkeys(text for factor in factors for text in self._spelled(factor, scope)))

    def _named(self, name: str, scope: set[str]) -> list[str]:
        """Return the port's names for a variable of the reference: similar names, or else those of equal value."""
        alike = [name] if name in scope else sorted(other for other in scope if plain(other) == plain(name))
        return alike or [other for other in self._equals.get(name, ()) if other in scope][:2]

    def _defined(self, name: str, scope: set[str]) -> Sequence[str]:
        """Return the definition of a variable that the port lacks, if it has just one and needs no other such."""
        values = [a.value for a in self._assignments if name in map(scopes.root, a.targets)]
        assigned = {scopes.root(target) or "" for a in self._assignments for target in a.targets}
        if len(values) != 1 or any(not self._named(read, scope) for read in assigned & _names(values[0])):
            return []
        return self._spelled(values[0], scope)

    def _spelled(self, node: n.Node, scope: set[str]) -> Sequence[str]:
        """Return each way to write the reference's plain arithmetic with the port's names."""
        match node:
            case n.Number(float(value)):
                return [repr(value).removesuffix(".0")]
            case n.Name("pi"):
                return ["np.pi"]
            case n.Name(name):
                return self._named(name, scope) or self._defined(name, scope)
            case n.Index(n.Name("size"), [array, n.Number(float(dimension))]):
                return [f"{text}.shape[{dimension - 1:.0f}]" for text in self._spelled(array, scope)]
            case n.Paren(inner):
                return self._spelled(inner, scope)
            case n.Field(base, str(name)):
                held = (form for base in self._spelled(base, scope) for form in (f'{base}["{name}"]', f"{base}.{name}"))
                return self._named(name, scope) or list(held)
            case n.Index(n.Name(name), [argument]) if name in _FUNCTIONS:
                return [f"{_FUNCTIONS[name]}({text})" for text in self._spelled(argument, scope)]
            case n.Binary(operator, left, right) if operator in _OPERATORS:
                lefts, rights = self._spelled(left, scope), self._spelled(right, scope)
                return [ast.unparse(ast.parse(f"({a}) {_OPERATORS[operator]} ({b})")) for a in lefts for b in rights][
                    :2
                ]
        return []


def _nodes(file: str) -> Iterator[n.Node]:
    try:  # a recording may have travelled without its .m
        return n.walk(parse(read_source(file))) if Path(file).is_file() else iter(())
    except ParseError:
        return iter(())


def _names(node: n.Node) -> set[str]:
    return {name.id for name in scopes.names(node)}


def _targets(statement: ast.AST) -> Iterator[ast.AST]:
    for target in getattr(statement, "targets", None) or filter(None, [getattr(statement, "target", None)]):
        while isinstance(target, ast.Subscript):
            target = target.value
        yield target


def _factors(node: n.Node) -> list[n.Node]:
    is_product = isinstance(node, n.Binary) and _OPERATORS.get(node.op) in ("*", "/")
    return [child for child in n.children(node) if getattr(child, "value", None) != 1] if is_product else []


def _first_values(trace: Trace) -> dict[str, tuple[int, str]]:
    """Return a fingerprint of each variable's first value that is not all zeros."""
    marks: dict[str, tuple[int, str]] = {}
    for event in trace.events:
        if event.variable not in marks and event.value.any():
            marks[event.variable] = event.value.size, f"{event.value.sum() + 0.0:.12g}"
    return marks
