from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.name == "sort" and site.outputs == 2:
        return "sort keeps ties in order, also when descending: write compat.sort_with_index(x)"
    if site.name == "sort" and site.is_matrix() and site.count == 1 + len(site.options):
        return "sort works down each column, np.sort along each row: write np.sort(A, axis=0)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    for pattern in ("argsort(A, ...)[::-1]", "flip|flipud(argsort(A, ...))", "argsort(-A, ...)"):
        yield from code.rewrite(pattern, 'np.argsort(-A, kind="stable")', "compat.sort_with_index(A, descend=True)[1]")
    if code.callee == "argsort":
        yield code.given("kind", '"stable"')
    if code.callee in ("sort", "argsort") and not code.keyword("axis"):
        yield code.given("axis", "0")


DIFFERENCE = Difference(
    id="sort",
    cause="library-default",
    title="`sort` works down the columns and keeps ties in order",
    functions=("sort", "sortrows"),
    matlab="x = [5 7 5];\n[~, y] = sort(x, 'descend');",
    recorded="[2 1 3]",
    naive="x = np.array([5, 7, 5])\ny = np.argsort(x)[::-1] + 1",
    right='x = np.array([5, 7, 5])\ny = np.argsort(-x, kind="stable") + 1',
    why=(
        "Reversing an ascending order reverses the ties too, and `np.argsort` is not stable by default. `np.sort` "
        "sorts a matrix along its rows, and complex numbers by their real part instead of their magnitude."
    ),
    hazard=hazard,
    repairs=repairs,
)
