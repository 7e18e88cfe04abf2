import ast
import re
from collections.abc import Iterator

import numpy as np

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.differences.symptom import Symptom, same
from gdport.mlang.shapes.shape import INTEGERS
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code, whole_number

_COUNTING = ("range", "zeros", "ones", "empty", "reshape", "linspace", "tile")
_NEEDS_INTEGER = re.compile("only integers|must be (of )?integer|interpreted as an integer|only integer scalar")


def hazard(site: Site) -> str | None:
    if site.name in INTEGERS:
        return f"{site.name} rounds and saturates, astype truncates and wraps: write compat.cast(x, np.{site.name})"
    if {site.shape(0).cls, site.shape(1).cls} & INTEGERS:
        return "integer arithmetic rounds and saturates: write compat.saturating(np.add, a, b) and the like"
    return None


_INTEGER = re.compile(r"u?int(\d*|[cp_])|u?(byte|short)|[iu][1248]")
_MAKERS = ("array", "asarray", "full", "arange", "zeros_like", "ones_like", "empty_like", "full_like")
_UFUNCS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "//": "divide", "**": "power"}


def signature(symptom: Symptom) -> str | None:
    reference, port = symptom.differing
    if symptom.port_type.kind not in "iu" or not reference.size:
        return None
    if np.isin(reference, [(limits := np.iinfo(symptom.port_type.name)).min, limits.max]).all() and limits.bits < 64:
        return "the reference stops at the limit of its integer class, and the port does not"
    return (
        "the port holds the reference's values truncated to integers" if same(np.trunc(reference.real), port) else None
    )


def repairs(code: Code) -> Iterator[Edit]:
    yield from _to_float(code)
    if _NEEDS_INTEGER.search(code.counterpart.error):
        yield from _to_integer(code)
    if "negative integer powers" in code.counterpart.error and code.node is getattr(code.parent, "left", None):
        if (base := whole_number(code.node)) is not None:
            yield code.becomes(f"{base}.0")
        yield from (code.becomes(template, code.node, odds=Odds.FAIR) for template in ("A.astype(float)", "float(A)"))
    if classes := (code.counterpart.types | code.counterpart.functions) & INTEGERS:
        yield from _saturated(code, classes)


def _saturated(code: Code, classes: frozenset[str]) -> Iterator[Edit]:
    for operator, name in _UFUNCS.items():
        yield from code.rewrite(f"A {operator} B", f"compat.saturating(np.{name}, A, B)")
        yield from code.rewrite(f"A {operator}= B", f"A = compat.saturating(np.{name}, A, B)")
        yield from code.rewrite(f"{name}(A, B)", f"compat.saturating(np.{name}, A, B)")
    for name in ("abs", "square"):
        yield from code.rewrite(f"{name}(A)", f"compat.saturating(np.{name}, A)", odds=Odds.LONG)
    yield from code.rewrite("astype(A, B)", "compat.cast(A, B)")
    yield from code.rewrite("astype(clip(A, ...), B)", "compat.cast(A, B)")
    if _INTEGER.fullmatch(code.callee) and code.callee != "int" and isinstance(code.node, ast.Call):
        yield code.becomes("compat.cast(A, B)", code.node.args, code.node.func)
    if code.callee in ("array", "asarray") and (dtype := code.keyword("dtype")):
        yield code.becomes("compat.cast(A, B)", code.arguments[:1], dtype)
    yield from code.rewrite("A[B] = C", "A[B] = compat.cast(C, A.dtype)", odds=Odds.FAIR)
    if code.is_assigned and isinstance(code.node, ast.expr):
        for name in sorted(classes):
            yield code.becomes(f"compat.cast(A, np.{name})", code.node, odds=Odds.FAIR)


def _to_integer(code: Code) -> Iterator[Edit]:
    """Yield the edits that make integers of whole numbers. MATLAB counts and indexes with doubles, and NumPy cannot."""
    if code.callee in (*_MAKERS, "zeros", "ones", "empty") and not code.keyword("dtype"):
        yield code.given("dtype", "int")
    yield from code.rewrite("A / B", "A // B", odds=Odds.FAIR)
    holder = code.at(code.parent) if isinstance(code.parent, ast.Tuple | ast.Slice) else code
    is_count = holder.node is getattr(holder.parent, "slice", None) or holder.at(holder.parent).callee in _COUNTING
    if isinstance(code.node, ast.Name | ast.Subscript | ast.Call | ast.BinOp) and (is_count or code.is_assigned):
        for template in ("int(A)", "A.astype(int)") if code.node is not getattr(code.parent, "func", None) else ():
            yield code.becomes(template, code.node, odds=Odds.FAIR)


def _to_float(code: Code) -> Iterator[Edit]:
    node = code.node
    word = getattr(node, "attr", None) or getattr(node, "id", None) or getattr(node, "value", None)
    if isinstance(word, str) and (_INTEGER.fullmatch(word) or word == "dtype"):
        yield code.becomes("float", odds=Odds.FAIR if code.at(code.parent).callee == word else Odds.LIKELY)
    if code.callee in _MAKERS and not code.keyword("dtype"):
        yield code.given("dtype", "float")
    if code.callee in ("sum", "cumsum", "prod"):
        yield from code.without("dtype")
    yield from code.rewrite("copy(A)", "A.astype(float)")
    yield from code.rewrite("A // B", "A / B", odds=Odds.FAIR)
    yield from code.rewrite("A //= B", "A = A / B", odds=Odds.FAIR)
    if code.is_value and (code.is_assigned or isinstance(code.parent, ast.BinOp | ast.Call)):
        yield code.becomes("A.astype(float)", node, odds=Odds.LONG)


DIFFERENCE = Difference(
    id="integer-arithmetic",
    cause="integer-arithmetic",
    title="Integers saturate and round",
    functions=(
        "+",
        "-",
        "*",
        "/",
        ".*",
        "./",
        "int8",
        "int16",
        "int32",
        "int64",
        "uint8",
        "uint16",
        "uint32",
        "uint64",
    ),
    matlab="x = uint8([100 200]);\ny = x + 100;",
    recorded="[200 255]",
    naive="x = np.uint8([100, 200])\ny = x + 100",
    right="x = np.uint8([100, 200])\ny = compat.saturating(np.add, x, 100)",
    why=(
        "MATLAB rounds each integer result and holds it at the limits of its class. NumPy wraps around, and "
        "truncates a float that is stored into an integer array, such as one made by `np.array([0, 0])`."
    ),
    hazard=hazard,
    signature=signature,
    errors=_NEEDS_INTEGER.pattern + "|Cannot cast ufunc|negative integer powers",
    repairs=repairs,
)
