from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.is_matrix() or site.shape().kind == "column":
        return "a for loop takes whole columns, and Python's takes rows: loop over the transpose of the 2-D array"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.is_value and code.node is getattr(code.parent, "iter", None) and not code.callee:
        yield code.becomes("A.T", code.node)


DIFFERENCE = Difference(
    id="for-columns",
    cause="orientation",
    title="`for` takes a matrix column by column",
    functions=("for",),
    matlab="for v = [1 2; 3 4]\n  y = v;\nend",
    recorded="[2 4]",
    naive="for v in np.array([[1, 2], [3, 4]]):\n    y = v",
    right="for v in np.array([[1, 2], [3, 4]]).T:\n    y = v",
    why="Python takes the rows. A loop over a column vector runs once in MATLAB, with the whole column.",
    hazard=hazard,
    repairs=repairs,
)
