from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.count == 1 and site.outputs == 2:
        return 'qr gives the full factorisation: write np.linalg.qr(A, mode="complete")'
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee == "qr":
        yield from (code.given("mode", f'"{mode}"', 1) for mode in ("complete", "reduced", "economic"))


DIFFERENCE = Difference(
    id="qr",
    cause="library-default",
    title="`qr` gives a square Q",
    functions=("qr",),
    matlab="[Q, R] = qr(ones(3, 2));\ny = size(Q);",
    recorded="[3 3]",
    naive="Q, R = np.linalg.qr(np.ones((3, 2)))\ny = Q.shape",
    right='A = np.ones((3, 2))\nQ, R = np.linalg.qr(A, "complete")\ny = Q.shape',
    why="NumPy's default is the economy factorisation, MATLAB's `qr(A, 0)`.",
    hazard=hazard,
    repairs=repairs,
)
