from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str:
    return "NumPy returns (values, vectors), unsorted: for a symmetric matrix write d, V = np.linalg.eigh(A)"


def repairs(code: Code) -> Iterator[Edit]:
    if name := {"eig": "eigh", "eigvals": "eigvalsh"}.get(code.callee):
        yield from code.rewrite(f"{code.callee}(A)", f"np.linalg.{name}(A)")


DIFFERENCE = Difference(
    id="eig",
    cause="library-default",
    title="The eigenvalues of a symmetric matrix ascend",
    functions=("eig",),
    matlab="y = eig([2 1; 1 2]);",
    recorded="[1 3]",
    naive="A = np.array([[2, 1], [1, 2]])\ny = np.linalg.eig(A)[0]",
    right="A = np.array([[2, 1], [1, 2]])\ny = np.linalg.eigh(A)[0]",
    why=(
        "`eig` notices a symmetric matrix and then, in practice, returns ascending eigenvalues; in NumPy that is "
        "`eigh`. The results also swap places: `[V, D] = eig(A)` is `d, V = np.linalg.eig(A)`, where `d` is a "
        "vector."
    ),
    hazard=hazard,
    repairs=repairs,
)
