from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.count == 2 and site.is_matrix():
        return "circshift moves whole rows, np.roll flattens: write np.roll(A, k, axis=0)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee in ("roll", "flip") and not code.keyword("axis"):
        yield from (code.given("axis", axis) for axis in "01")


DIFFERENCE = Difference(
    id="circshift",
    cause="library-default",
    title="`circshift` moves whole rows",
    functions=("circshift",),
    matlab="A = [1 2; 3 4];\ny = circshift(A, 1);",
    recorded="[3 4; 1 2]",
    naive="A = np.array([[1, 2], [3, 4]])\ny = np.roll(A, 1)",
    right="A = np.array([[1, 2], [3, 4]])\ny = np.roll(A, 1, axis=0)",
    why="Without an axis, `np.roll` shifts the flattened array.",
    hazard=hazard,
    repairs=repairs,
)
