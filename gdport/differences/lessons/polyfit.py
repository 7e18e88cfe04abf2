from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.name == "polyfit" and site.outputs == 3:
        return "with three outputs polyfit scales x: write np.polyfit((x - x.mean()) / x.std(ddof=1), y, n)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    yield from code.rewrite("polyfit(A, B, C)", "np.polyfit(A, B, C)")
    yield from code.rewrite("polyval(A, B)", "np.polyval(B, A)", "np.polyval(A, B)")
    yield from code.rewrite("polyroots(A)", "np.roots(A)")


DIFFERENCE = Difference(
    id="polyfit",
    cause="library-default",
    title="Coefficients run from the highest power",
    functions=("polyfit", "polyval", "roots", "poly"),
    matlab="y = polyfit([0 1 2], [1 3 5], 1);",
    recorded="[2 1]",
    naive="from numpy.polynomial import polynomial\ny = polynomial.polyfit([0, 1, 2], [1, 3, 5], 1)",
    right="y = np.polyfit([0, 1, 2], [1, 3, 5], 1)",
    why=(
        "`np.polyfit` and `np.polyval` keep MATLAB's order; `numpy.polynomial` reverses it. Asked for a third "
        "result, MATLAB's `polyfit` centres and scales x first, which changes the coefficients."
    ),
    hazard=hazard,
    repairs=repairs,
)
