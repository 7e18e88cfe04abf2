from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.outputs > 1 or site.is_matrix():
        return "the first two results swap places: write fy, fx = np.gradient(F)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee == "gradient":
        yield code.becomes("A[::-1]", code.node)
        yield from [] if code.keyword("axis") else [code.given("axis", "1")]


DIFFERENCE = Difference(
    id="gradient",
    cause="library-default",
    title="`gradient` gives the horizontal slope first",
    functions=("gradient",),
    matlab="[y, ~] = gradient([1 2; 11 12]);",
    recorded="[1 1; 1 1]",
    naive="y, _ = np.gradient([[1, 2], [11, 12]])",
    right="_, y = np.gradient([[1, 2], [11, 12]])",
    why=(
        "MATLAB's first result is the slope across the columns. NumPy returns one for each axis in order, so the "
        "first two swap."
    ),
    hazard=hazard,
    repairs=repairs,
)
