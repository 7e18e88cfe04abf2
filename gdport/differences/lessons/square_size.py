from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.count == 1 and site.shape().kind == "scalar" and site.shape().integer not in (0, 1):
        return "a single size argument makes a square matrix: give NumPy the shape (n, n)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee in ("zeros", "ones"):
        yield from code.rewrite(f"{code.callee}(A)", f"np.{code.callee}((A, A))", odds=Odds.FAIR)


DIFFERENCE = Difference(
    id="square-size",
    cause="library-default",
    title="`zeros(n)` is a square matrix",
    functions=("zeros", "ones", "rand", "randn", "nan", "NaN"),
    matlab="y = ones(2);",
    recorded="[1 1; 1 1]",
    naive="y = np.ones(2)",
    right="y = np.ones((2, 2))",
    why="Given one number, MATLAB makes an n-by-n matrix and NumPy a vector.",
    hazard=hazard,
    repairs=repairs,
)
