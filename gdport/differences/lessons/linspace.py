from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.name == "linspace" and site.count == 2:
        return "linspace gives 100 points, NumPy's 50: write np.linspace(a, b, 100)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    yield from code.rewrite("linspace(A, B)", "np.linspace(A, B, 100)")


DIFFERENCE = Difference(
    id="linspace",
    cause="library-default",
    title="`linspace` gives 100 points",
    functions=("linspace", "logspace"),
    matlab="y = numel(linspace(0, 1));",
    recorded="100",
    naive="y = np.linspace(0, 1).size",
    right="y = np.linspace(0, 1, 100).size",
    why="NumPy's default is 50 points. For `logspace` it is 50 in both.",
    hazard=hazard,
    repairs=repairs,
)
