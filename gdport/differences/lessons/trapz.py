import ast
from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.name == "cumtrapz":
        return "cumtrapz starts at 0 and takes x first: write cumulative_trapezoid(y, x, axis=0, initial=0)"
    if site.count > 1 or site.is_matrix():
        return "trapz takes x first and works down each column: write scipy.integrate.trapezoid(y, x, axis=0)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee in ("trapz", "trapezoid", "cumulative_trapezoid") and isinstance(code.node, ast.Call):
        if len(code.node.args) == 2:
            yield code.becomes("A(C, B)", code.node.func, *code.node.args)
        yield from [] if code.keyword("axis") else [code.given("axis", "0")]


DIFFERENCE = Difference(
    id="trapz",
    cause="library-default",
    title="`trapz` takes x first",
    functions=("trapz", "cumtrapz"),
    matlab="y = trapz([0 1 3], [2 2 4]);",
    recorded="8",
    naive="from scipy.integrate import trapezoid\ny = trapezoid([0, 1, 3], [2, 2, 4])",
    right="from scipy.integrate import trapezoid\ny = trapezoid([2, 2, 4], x=[0, 1, 3])",
    why=(
        "SciPy and NumPy take the values first and the points second, and integrate a matrix along its rows. For "
        "`cumtrapz`, `cumulative_trapezoid` needs `initial=0` to keep the length."
    ),
    hazard=hazard,
    repairs=repairs,
)
