"""One walk over each function or script, gathering what the rules ask about."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from gdport.differences import Usage
from gdport.mlang import nodes as n
from gdport.mlang import scopes


@dataclass
class Survey:
    scope: n.File | n.Function
    outer: Survey | None  # the function that this one is nested in
    inner: list[Survey] = field(default_factory=list)  # the functions defined in it
    parents: dict[n.Node, n.Node] = field(default_factory=dict)  # of each of its own nodes, in source order
    names: dict[str, list[n.Name]] = field(default_factory=dict)  # every mention
    usage: Usage = field(default_factory=Usage)
    variables: set[str] = field(default_factory=set)

    def parent(self, node: n.Node) -> n.Node:
        """Return the node that uses the value of `node`, looking past parentheses."""
        while isinstance(node := self.parents[node], n.Paren):
            pass
        return node

    def ancestors(self, node: n.Node) -> Iterator[n.Node]:
        while node in self.parents:
            yield (node := self.parents[node])

    def is_tried(self, node: n.Node) -> bool:
        """Return whether `node` is in the body of a `try`, where code may be meant to fail."""
        bodies = (block.body for block in self.ancestors(node) if isinstance(block, n.Try))
        return any(body and body[0].start <= node.start < body[-1].end for body in bodies)

    def family(self) -> Iterator[Survey]:
        yield self
        for inner in self.inner:
            yield from inner.family()


def survey(scope: n.File | n.Function, outer: Survey | None = None) -> Survey:
    found = Survey(scope, outer)
    pending: list[tuple[n.Node, n.Node]] = [(child, scope) for child in reversed(n.children(scope))]
    while pending:
        node, parent = pending.pop()
        if isinstance(node, n.Function):
            found.inner.append(survey(node, found if isinstance(scope, n.Function) else None))
        elif isinstance(node, n.ClassDef):
            for method in node.methods:
                found.inner.append(inner := survey(method))
                if method.name == node.name:  # a constructor's output starts as the default object
                    inner.usage.given.update(method.outputs)
        elif not isinstance(node, n.Comment):
            found.parents[node] = parent
            if isinstance(node, n.Name):
                found.names.setdefault(node.id, []).append(node)
            elif not isinstance(node, n.Number | n.String):
                _note(node, found.usage)
                if matrix := _treated_as_matrix(node):
                    found.usage.matrices.add(matrix)
                pending += [(child, node) for child in n.children(node)][::-1]
    usage = found.usage
    found.variables = {*usage.given, *usage.assignments, *usage.stores}
    usage.calls = found.names.keys() - found.variables
    usage.matrices &= found.variables
    return found


def _treated_as_matrix(node: n.Node) -> str | None:
    """Return the variable that `node` makes or uses as a matrix. An inferred shape overrules this."""
    match node:
        case n.Index(n.Name("sum" | "mean"), [n.Name(name), n.Number(2)]):  # size(x, 2) is also a row's length
            return name
        case n.Index(n.Name("inv" | "det" | "trace" | "eig" | "chol" | "svd"), [n.Name(name)]):
            return name
        case n.Index(n.Name(name), [_, _, *_] as subscripts):
            return None if any(isinstance(at, n.Number) and at.value == 1 for at in subscripts) else name
        case n.Binary("\\", n.Name(name)) | n.Assign([_, _], "=", n.Index(n.Name("size"), [n.Name(name)])):
            return name
        case n.Assign([n.Name(name)], "=", n.Index(n.Name("zeros" | "ones" | "rand" | "randn"), [_, _, *_])):
            return name
        case n.Assign([n.Name(name)], "=", n.Index(n.Name("eye" | "inv")) | n.Matrix([[_, _, *_], _, *_], False)):
            return name
    return None


def _note(node: n.Node, usage: Usage) -> None:
    match node:
        case n.Index(n.Name(), subscripts):
            usage.subscripts.update(at.id for at in subscripts if isinstance(at, n.Name))
        case n.For(targets):
            counters = set(filter(None, map(scopes.root, targets)))
            usage.counters |= counters
            usage.given |= counters
        case n.InlineAssign(targets):
            usage.given.update(filter(None, map(scopes.root, targets)))
        case n.Declared(name) | n.Try(error_name=str(name)):
            usage.given.add(name)
        case n.Lambda(params):
            usage.given.update(params)
    if isinstance(node, n.Assign):
        for target in node.targets:
            if variable := scopes.root(target):
                (usage.assignments if isinstance(target, n.Name) else usage.stores)[variable].append(node)
