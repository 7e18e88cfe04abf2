"""Operations whose sizes cannot fit, and outer products that were meant as inner ones."""

from collections.abc import Callable, Iterator, Mapping

from gdport.lint.findings import NONCONFORMANT, OUTER_PRODUCT, Remark
from gdport.lint.survey import Survey
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.mlang.shapes import Shape, conforms
from gdport.mlang.shapes.shape import may_equal

Shapes = Mapping[n.Expr, Shape]

_MENDS = {
    "*": "the columns on the left must match the rows on the right: transpose one, or use `.*`",
    "^": "a matrix power needs a square matrix and a number: use `.^`",
}


def size_errors(survey: Survey, shapes: Shapes, certain: Callable[[], Shapes]) -> Iterator[Remark]:
    """Yield a remark for each operation whose sizes do not fit, and for each outer product that is only summed.

    `shapes` assumes that vectors of unknown length have several elements; `certain` infers again without that.
    """
    for node in survey.parents:
        if not isinstance(node, n.Binary):
            continue
        left, right = shapes[node.left], shapes[node.right]
        if not _fits(node, shapes):
            sure = not _fits(node, certain()) or _lengths_are_evident(node, survey, certain())
            if sure and not survey.is_tried(node) and not _may_be_string(node, shapes):
                mend = _MENDS.get(node.op, "make the sizes agree")
                yield Remark(NONCONFORMANT, node.line, f"{_size(left)} {node.op} {_size(right)} cannot work; {mend}")
        elif node.op == "*" and _is_summed_outer_product(node, left, right, survey):
            yield Remark(
                OUTER_PRODUCT,
                node.line,
                "a column times a row is an outer product, and this one is only summed, which pairs every element "
                "with every other; for a sum of matching pairs write `sum(a .* b)`, or a row times a column",
            )


def _fits(operation: n.Binary, shapes: Shapes) -> bool:
    operands = shapes[operation.left], shapes[operation.right]
    if operation.op == "^" and any(side.dims and not may_equal(*side.dims[:2]) for side in operands):
        return False
    return conforms(operation.op, *operands)


def _lengths_are_evident(operation: n.Binary, survey: Survey, certain: Shapes) -> bool:
    """Return whether each variable has a known size or was written as a vector, such as `a:b`."""

    def is_written_as_vector(value: n.Expr) -> bool:
        while isinstance(value, n.Paren | n.Postfix):
            value = value.inner if isinstance(value, n.Paren) else value.operand
        match value:
            case n.Index(n.Name("linspace" | "zeros" | "ones" | "rand" | "randn")) | n.Index(args=[n.Colon()]):
                return True
        return isinstance(value, n.Range)

    def is_evident(name: n.Name) -> bool:
        if None not in (certain[name].dims or [None]):
            return True
        starts = survey.usage.assignments.get(name.id)
        return bool(starts) and all(is_written_as_vector(start.value) for start in starts or ())

    return all(is_evident(name) for name in scopes.names(operation) if name.id in survey.variables)


def _may_be_string(operation: n.Binary, shapes: Shapes) -> bool:
    """Return whether an operand may be text in double quotes, which is sized as Octave does but is 1x1 in MATLAB."""
    return any(shapes[part].cls == "char" for part in n.walk(operation) if isinstance(part, n.Expr))


def _size(shape: Shape) -> str:
    return "x".join(str(extent) if isinstance(extent, int) else "N" for extent in shape.dims or ()) or "any size"


def _is_summed_outer_product(product: n.Binary, left: Shape, right: Shape, survey: Survey) -> bool:
    evident = (left.kind == "column") + (right.kind == "row")
    if not evident or "scalar" in (left.kind, right.kind):
        return False
    # With one side unknown, only a second sum shows that the author had a matrix.
    uses = _uses(product, survey)
    return bool(uses) and all(_dimensions_summed(use, survey) >= 3 - evident for use in uses)


def _uses(value: n.Expr, survey: Survey) -> list[n.Node]:
    """Return where `value` is used: the reads of the variable that holds it, or else just where it stands."""
    match survey.parent(value):
        case n.Assign([n.Name(name)], "="):
            if isinstance(survey.scope, n.Function) and name in survey.scope.outputs:
                return []
            written = {target for stmt in survey.usage.assignments[name] for target in stmt.targets}
            return [mention for mention in survey.names[name] if mention not in written]
    return [value]


def _dimensions_summed(value: n.Node, survey: Survey) -> int:
    match use := survey.parent(value):
        case n.Index(n.Name("sum" | "mean"), [_, n.String("all")]):
            return 2
        case n.Index(n.Name("sum" | "mean"), [summed, *_]) if summed.start <= value.start < summed.end:
            return 1 + _dimensions_summed(use, survey)
        case n.Index(base, [n.Colon()]) if base is value:
            return 2 * _dimensions_summed(use, survey)
    return 0
