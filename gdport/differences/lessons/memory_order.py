import ast
from collections.abc import Iterator

import numpy as np

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.differences.symptom import Symptom, same
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code, names_in


def hazard(site: Site) -> str | None:
    if site.name == "reshape":
        to_vector = site.count == 3 and 1 in (site.shape(1).integer, site.shape(2).integer)
        if not (to_vector and site.is_vector()):
            return 'reshape fills columns first: write x.reshape(shape, order="F")'
    if site.name == "find" and (site.is_matrix() or site.outputs > 1):
        return "find goes down the columns: write compat.find(A) or compat.find_subscripts(A)"
    if site.name == "()" and site.count == 2 and site.is_matrix():
        return 'a single subscript goes down the columns: index A.ravel(order="F")'
    return None


_ORDERED = {"reshape": None, "ravel": 1, "flatten": 1, "unravel_index": 2, "ravel_multi_index": 3, "nditer": None}


def signature(symptom: Symptom) -> str | None:
    reference, port = symptom.reference, symptom.port
    if (
        reference.size != port.size
        or len(np.unique(reference)) < 3
        or (reference.ndim == 2 and same(reference.T, port))
    ):
        return None
    flat = reference.ravel("F")
    refolded = (flat.reshape(rows, -1).ravel("F") for rows in range(2, min(flat.size, 100)) if flat.size % rows == 0)
    if same(flat, port.ravel()) or (port.ndim == 1 and any(same(other, port) for other in refolded)):
        return "the values are the same, but run along the rows in the port and down the columns in the reference"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee in _ORDERED:
        yield code.given("order", '"F"', _ORDERED[code.callee])
        yield from code.without("order")
    yield from code.rewrite("concatenate|hstack(A)", 'A.ravel(order="F")')
    yield from code.rewrite("A.flat", "A.T.flat")
    yield from code.rewrite("argwhere(A)", "np.argwhere(A.T)[:, ::-1]")
    yield from code.rewrite("nonzero|where(A)", "np.nonzero(A.T)[::-1]")
    yield from code.rewrite("resize(A, B)", 'np.reshape(A, B, order="F")')
    if code.callee in ("argmax", "argmin", "nanargmax", "nanargmin", "flatnonzero", "take", "put", "argsort"):
        for array in code.arguments[:1]:
            yield code.at(array).becomes(
                'A.ravel(order="F")', array, odds=Odds.FAIR if code.keyword("axis") else Odds.LIKELY
            )
    yield from code.rewrite("divmod(A, B)", "divmod(A, B)[::-1]")
    yield from code.rewrite("(A // B, A % B)", "A % B, A // B")
    yield from code.rewrite("(A % B, A // B)", "A // B, A % B")
    for pattern in ("A * B + C", "C + A * B", "B * A + C"):
        if (holes := code.fits(pattern)) and isinstance(
            code.within(ast.Subscript | ast.stmt), ast.Subscript | ast.Assign
        ):
            for size in _sizes(code):
                yield code.becomes("A + B * C", holes["A"], holes["C"], size, odds=Odds.LONG)
    for size in _sizes(code) if code.fits("divmod(A, B)") else ():
        yield code.becomes("divmod(A, B)[::-1]", code.arguments[0], size, odds=Odds.FAIR)
    match code.node:
        case ast.Subscript(
            array, ast.Name() | ast.Compare() | ast.UnaryOp(ast.Invert()) | ast.BinOp() | ast.Call() as mask
        ):
            yield code.becomes("A.T[B.T]", array, mask, odds=Odds.FAIR)
        case ast.ListComp(_, [first, second]) | ast.GeneratorExp(_, [first, second]):
            yield _exchanged(code, first, second)
        case ast.For(body=[ast.For() as inner]) as outer:
            yield _exchanged(code, outer, inner)


def _exchanged(code: Code, *loops: ast.For | ast.comprehension) -> Edit:
    """Return the edit that exchanges an outer loop with the inner one."""
    one, other = ((code.source.span(loop.target)[0], code.source.span(loop.iter)[1]) for loop in loops)
    return code.splice((one[0], other[1]), [other, (one[1], other[0]), one], "loops", Odds.FAIR)


def _sizes(code: Code) -> set[str]:
    """Return the names that a `shape` is unpacked into."""
    unpacked = (code.at(node).fits("A = B.shape") for node in code.scope if isinstance(node, ast.Assign))
    return {name for holes in unpacked if holes and isinstance(holes["A"], ast.AST) for name in names_in(holes["A"])}


DIFFERENCE = Difference(
    id="memory-order",
    cause="memory-order",
    title="Elements run down the columns",
    functions=("reshape", "find", "()", "(:)"),
    matlab="y = reshape(1:6, 2, 3);",
    recorded="[1 3 5; 2 4 6]",
    naive="y = np.arange(1, 7).reshape(2, 3)",
    right='x = np.arange(1, 7)\ny = x.reshape(2, 3, order="F")',
    why=(
        "`reshape`, `A(:)`, `find`, masks and single subscripts all go down the columns. NumPy goes along the "
        'rows unless given `order="F"`.'
    ),
    hazard=hazard,
    signature=signature,
    repairs=repairs,
)
