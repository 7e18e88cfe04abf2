from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.name == "length" and site.is_matrix():
        return "length is the longest dimension, len the first: write compat.length(A)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.counterpart.functions & {"length", "numel"}:
        yield from code.rewrite("len(A)", "max(A.shape)", "A.size", odds=Odds.FAIR)
        yield from code.rewrite("A.size", "max(A.shape)", odds=Odds.FAIR)


DIFFERENCE = Difference(
    id="length",
    cause="library-default",
    title="`length` is the longest dimension",
    functions=("length", "numel", "size"),
    matlab="y = length(zeros(2, 5));",
    recorded="5",
    naive="y = len(np.zeros((2, 5)))",
    right="y = compat.length(np.zeros((2, 5)))",
    why="`len` counts rows. `numel(A)` is `A.size`, and `size(A)` is `A.shape`.",
    hazard=hazard,
    repairs=repairs,
)
