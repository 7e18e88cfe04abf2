import ast
from collections.abc import Iterator

import numpy as np

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.differences.symptom import Symptom, same
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.count == 1 and site.is_matrix():
        return f"{site.name} of a matrix works down each column: give np.{site.name} axis=0"
    return None


_REDUCERS = (
    *("sum", "prod", "mean", "average", "median", "max", "min", "amax", "amin", "argmax", "argmin", "any", "all"),
    *("std", "var", "ptp", "cumsum", "cumprod", "count_nonzero", "logsumexp", "softmax", "reduce", "accumulate"),
)
_JOINERS = ("stack", "concatenate", "append", "expand_dims")


def signature(symptom: Symptom) -> str | None:
    reference, port = symptom.reference, symptom.port
    if reference.ndim == 1 and port.ndim == 0 and any(same(np.asarray(f(reference)), port) for f in (np.sum, np.mean)):
        return "the port has one number where the reference has one for each column"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    reduces = code.callee.removeprefix("nan") in _REDUCERS
    if not (reduces or code.keyword("axis") or code.callee == "norm") or code.callee in _JOINERS:
        return
    odds = Odds.FAIR if code.callee == "norm" and not code.keyword("axis") else Odds.LIKELY
    yield from code.without("axis")
    if code.is_library_call and code.callee in ("max", "min"):  # a bound was taken for an axis
        yield from code.rewrite("max|min(A, B)", f"np.{code.callee}imum(A, B)")
    for axis in "012":
        turned = code.given("axis", axis, 1 if reduces else None, odds if axis != "2" else Odds.FAIR)
        yield turned
        if code.keyword("keepdims"):
            yield from (turned + edit for edit in code.without("keepdims"))
        elif axis == "1":
            yield code.given("axis", "1, keepdims=True", 1 if reduces else None, Odds.FAIR)
    if isinstance(code.parent, ast.Subscript) and (axis_given := code.keyword("axis")):  # as in `[:, None]`
        yield code.at(code.parent).becomes("A", code.node) + code.at(axis_given).becomes("0")
    if isinstance(getattr(code.node, "func", None), ast.Name):  # Python's own `sum` goes down the columns
        yield from code.rewrite(f"{code.callee}(A)", f"np.{code.callee}(A, axis=1)", f"np.{code.callee}(A)")


DIFFERENCE = Difference(
    id="reduction-axis",
    cause="reduction-axis",
    title="Reductions work down the columns",
    functions=("sum", "prod", "mean", "median", "max", "min", "any", "all", "std", "var"),
    matlab="A = [1 2; 3 4];\ny = sum(A);",
    recorded="[4 6]",
    naive="A = np.array([[1, 2], [3, 4]])\ny = np.sum(A)",
    right="A = np.array([[1, 2], [3, 4]])\ny = np.sum(A, axis=0)",
    why=(
        "MATLAB reduces the first dimension whose length is not 1, and NumPy reduces all of them. Dimension 1 is "
        "`axis=0`. `compat.along(np.sum, A)` also follows MATLAB when `A` has a single row."
    ),
    hazard=hazard,
    signature=signature,
    repairs=repairs,
)
