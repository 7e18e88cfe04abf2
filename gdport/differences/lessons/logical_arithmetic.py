import ast
from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.shape(0).cls == site.shape(1).cls == "logical":
        return "NumPy's + on booleans means or, and - fails: write a.astype(float) first"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if isinstance(code.node, ast.Compare) and isinstance(code.parent, ast.BinOp):
        yield code.becomes("A.astype(float)", code.node)


DIFFERENCE = Difference(
    id="logical-arithmetic",
    cause=None,
    title="Logicals add as numbers",
    functions=("+", "-", "logical"),
    matlab="x = [1 2 3];\ny = (x > 1) + (x > 2);",
    recorded="[0 1 2]",
    naive="x = np.array([1, 2, 3])\ny = (x > 1) + (x > 2)",
    right="x = np.array([1, 2, 3])\ny = (x > 1).astype(float) + (x > 2)",
    why=("On two boolean arrays NumPy's `+` means or, and `-` is an error. MATLAB turns them into doubles first."),
    hazard=hazard,
    repairs=repairs,
)
