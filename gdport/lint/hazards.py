"""Tries the catalogue's rules at each operation that they name."""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache

from gdport.differences import Difference, Site, catalogue
from gdport.lint.findings import Remark
from gdport.lint.survey import Survey
from gdport.mlang import nodes as n
from gdport.mlang.shapes import Shape


def hazards(survey: Survey, shapes: Mapping[n.Expr, Shape], own_functions: Container[str]) -> Iterator[Remark]:
    for node, parent in survey.parents.items():
        name, operands = _operation(node, survey)
        if name in own_functions:
            continue
        for difference in _differences_by_function().get(name, ()):
            site = Site(name, node, operands, shapes, survey.usage, _outputs(parent))
            if difference.hazard and (advice := difference.hazard(site)):
                yield Remark(difference.id, node.line, advice)


@cache
def _differences_by_function() -> dict[str, list[Difference]]:
    found: dict[str, list[Difference]] = {}
    for difference in catalogue().values():
        for name in difference.functions:
            found.setdefault(name, []).append(difference)
    return found


def _operation(node: n.Node, survey: Survey) -> tuple[str, Sequence[n.Expr]]:
    """Return the name and operands of a `Site`, with no name where `node` is not one."""
    match node:
        case n.Index(n.Name(name) as base, args, braces=False):
            return ("()", [base, *args]) if name in survey.variables else (name, args)
        case n.Binary(op, left, right):
            return op, [left, right]
        case n.Postfix(op, operand):
            return op, [operand]
        case n.Range(first, step, last):
            return ":", [first, step, last] if step else [first, last]
        case n.Assign([target], "=", value):
            return "=", [target, value]
        case n.Branch(n.Expr() as test) if isinstance(survey.parents[node], n.If):
            return "if", [test]
        case n.While(test):
            return "while", [test]
        case n.For(items=items):
            return "for", [items]
    return "", []


def _outputs(parent: n.Node) -> int:
    return len(parent.targets) if isinstance(parent, n.Assign) else 0 if isinstance(parent, n.ExprStmt) else 1
