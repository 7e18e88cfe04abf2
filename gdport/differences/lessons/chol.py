from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if "lower" not in site.options:
        return "chol gives the upper factor, np.linalg.cholesky the lower: write scipy.linalg.cholesky(A)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee == "cholesky":
        yield from code.without("lower")
        yield from (code.becomes(template, code.node) for template in ("A.T", "A.conj().T"))
    yield from code.rewrite("cholesky(A).T", "np.linalg.cholesky(A)")


DIFFERENCE = Difference(
    id="chol",
    cause="library-default",
    title="`chol` gives the upper factor",
    functions=("chol",),
    matlab="y = chol([4 2; 2 10]);",
    recorded="[2 1; 0 3]",
    naive="A = np.array([[4, 2], [2, 10]])\ny = np.linalg.cholesky(A)",
    right="A = np.array([[4, 2], [2, 10]])\ny = np.linalg.cholesky(A).conj().T",
    why=(
        "MATLAB returns R with `R' * R = A`, and `np.linalg.cholesky` the lower factor. `scipy.linalg.cholesky` "
        "returns the upper one."
    ),
    hazard=hazard,
    repairs=repairs,
)
