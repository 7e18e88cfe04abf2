from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.name != "iqr":
        return f"{site.name} interpolates differently from NumPy's default: write compat.{site.name}(x, p)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee.removeprefix("nan") in ("percentile", "quantile"):
        yield code.given("method", '"hazen"')
    yield from code.rewrite("iqr(A)", 'np.ptp(np.percentile(A, [25, 75], method="hazen"))')


DIFFERENCE = Difference(
    id="prctile",
    cause="library-default",
    title="Percentiles interpolate between midpoints",
    functions=("prctile", "quantile", "iqr"),
    matlab="y = prctile([1 2 3 4], 25);",
    recorded="1.5",
    naive="y = np.percentile([1, 2, 3, 4], 25)",
    right='x = [1, 2, 3, 4]\ny = np.percentile(x, 25, method="hazen")',
    why=(
        "MATLAB puts the k-th of n sorted values at (k - 0.5) / n, and NumPy at (k - 1) / (n - 1). "
        "`compat.prctile` also skips NaN and works down the columns."
    ),
    hazard=hazard,
    repairs=repairs,
)
