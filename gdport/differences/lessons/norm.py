from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.count == 1 and site.is_matrix():
        return "norm of a matrix is the 2-norm, NumPy's is Frobenius: write np.linalg.norm(A, 2)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    orders = ("2", "1", "np.inf", '"fro"')
    yield from code.rewrite("norm(A, ...)", *(f"np.linalg.norm(A, {order})" for order in orders))


DIFFERENCE = Difference(
    id="norm",
    cause="library-default",
    title="The norm of a matrix is its 2-norm",
    functions=("norm",),
    matlab="y = norm([3 0; 0 4]);",
    recorded="4",
    naive="A = np.diag([3, 4])\ny = np.linalg.norm(A)",
    right="A = np.diag([3, 4])\ny = np.linalg.norm(A, 2)",
    why=("For a matrix MATLAB gives the largest singular value and NumPy the Frobenius norm. On vectors they agree."),
    hazard=hazard,
    repairs=repairs,
)
