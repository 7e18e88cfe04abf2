from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.name == "ndgrid":
        return 'ndgrid varies its first input down the columns: write np.meshgrid(a, b, indexing="ij")'
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee == "meshgrid":
        yield from code.without("indexing")
        yield code.given("indexing", '"ij"')


DIFFERENCE = Difference(
    id="ndgrid",
    cause="library-default",
    title="`ndgrid` is not `np.meshgrid`'s default",
    functions=("ndgrid", "meshgrid"),
    matlab="[y, ~] = ndgrid(1:2, 1:3);",
    recorded="[1 1 1; 2 2 2]",
    naive="y, _ = np.meshgrid([1, 2], [1, 2, 3])",
    right='a, b = [1, 2], [1, 2, 3]\ny, _ = np.meshgrid(a, b, indexing="ij")',
    why=(
        "`np.meshgrid` matches `meshgrid`, whose first input varies along the rows. `ndgrid`, like `np.mgrid`, "
        "varies it down the columns. `meshgrid(x)` is `np.meshgrid(x, x)`."
    ),
    hazard=hazard,
    repairs=repairs,
)
