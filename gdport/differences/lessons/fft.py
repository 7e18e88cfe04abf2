from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.count < 3 and site.is_matrix():
        return f"{site.name} works down each column: write np.fft.{site.name}(A, axis=0)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee in ("fft", "ifft"):
        yield from code.without("norm")
        yield from [] if code.keyword("axis") else [code.given("axis", "0")]


DIFFERENCE = Difference(
    id="fft",
    cause="library-default",
    title="`fft` transforms each column",
    functions=("fft", "ifft"),
    matlab="A = [1 2; 3 4];\ny = fft(A);",
    recorded="[4 6; -2 -2]",
    naive="A = np.array([[1, 2], [3, 4]])\ny = np.fft.fft(A)",
    right="A = np.array([[1, 2], [3, 4]])\ny = np.fft.fft(A, axis=0)",
    why=(
        "NumPy transforms along the last axis. On an (n, 1) column that is n transforms of length 1, which return "
        "the input."
    ),
    hazard=hazard,
    repairs=repairs,
)
