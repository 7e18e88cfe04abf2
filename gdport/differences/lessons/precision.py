import ast
from collections.abc import Iterator

import numpy as np

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.differences.symptom import Symptom
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.name == "single":
        return "single combined with double gives single: make the other operands np.float32 too"
    return None


_NARROW = {
    **dict.fromkeys(("float32", "float16", "single", "half"), "float64"),
    **dict.fromkeys(("complex64", "csingle"), "complex128"),
}
_CODES = ("f", "f4", "f2", "<f4")


def signature(symptom: Symptom) -> str | None:
    reference, port = symptom.differing
    if symptom.port_type.name in _NARROW and reference.size and np.allclose(reference, port, rtol=1e-5, atol=0):
        return f"the port's values are {symptom.port_type.name}, and agree only to that precision"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    match code.node:
        case ast.Attribute(_, name) | ast.Name(name, ast.Load()) if name in _NARROW:
            yield code.renamed(_NARROW[name])
        case ast.Constant(str(name)) if name in _NARROW or name in _CODES:
            yield code.becomes(f'"{_NARROW.get(name, "float64")}"')
        case ast.Constant(float(value)):  # a constant copied with too few digits
            for text in code.counterpart.numbers:
                if 0 < abs((np.pi if text == "np.pi" else float(text)) - value) < 1e-3 * value:
                    yield code.becomes(text)
    yield from code.rewrite("round|around(A, B)", "A", odds=Odds.FAIR)
    if "single" in code.counterpart.functions or "float32" in code.counterpart.types:
        if getattr(code.node, "attr", getattr(code.node, "id", "")) in ("float", "float64", "double"):
            yield code.becomes("np.float32")
        if code.callee in ("zeros", "ones", "array", "asarray", "full", "empty"):
            yield code.given("dtype", "np.float32")
        if code.is_assigned and isinstance(code.node, ast.expr):
            yield code.becomes("np.float32(A)", code.node, odds=Odds.FAIR)


DIFFERENCE = Difference(
    id="precision",
    cause="precision",
    title="Single wins over double",
    functions=("single", "double", "eps"),
    matlab="a = single(2^24);\ny = a + [1 2];",
    recorded="[16777216 16777218]",
    naive="a = np.float32([2**24])\ny = a + np.array([1.0, 2.0])",
    right="a = np.float32([2**24])\ny = a + np.float32([1.0, 2.0])",
    why=(
        "A single with a double gives a single in MATLAB, and a float64 array in NumPy. The opposite slip is a "
        "`float32` in the port where MATLAB has its default double: the two then agree to about seven digits."
    ),
    hazard=hazard,
    signature=signature,
    repairs=repairs,
)
