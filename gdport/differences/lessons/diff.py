from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.count < 3 and site.is_matrix():
        return "diff works down each column: write np.diff(A, axis=0)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee == "diff" and not code.keyword("axis"):
        yield code.given("axis", "0")


DIFFERENCE = Difference(
    id="diff",
    cause="library-default",
    title="`diff` works down the columns",
    functions=("diff",),
    matlab="A = [1 2; 4 8];\ny = diff(A);",
    recorded="[3 6]",
    naive="A = np.array([[1, 2], [4, 8]])\ny = np.diff(A)",
    right="A = np.array([[1, 2], [4, 8]])\ny = np.diff(A, axis=0)",
    why="NumPy takes differences along the last axis, which leaves nothing of an (n, 1) column.",
    hazard=hazard,
    repairs=repairs,
)
