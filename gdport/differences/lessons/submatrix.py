from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.mlang import nodes as n
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    lists = [at for at in range(1, site.count) if not isinstance(site.operands[at], n.Range | n.Colon)]
    if sum(map(site.is_vector, lists)) > 1:
        return "two index vectors select a block, where NumPy pairs them: write A[np.ix_(rows, columns)]"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    yield from code.rewrite("A[B, C]", "A[np.ix_(B, C)]", odds=Odds.LONG)


DIFFERENCE = Difference(
    id="submatrix",
    cause=None,
    title="Two index vectors select a block",
    functions=("()",),
    matlab="A = [1 2 3; 4 5 6; 7 8 9];\nk = [1 3];\ny = A(k, k);",
    recorded="[1 3; 7 9]",
    naive="A = np.arange(1, 10).reshape(3, 3)\nk = [0, 2]\ny = A[k, k]",
    right="A = np.arange(1, 10).reshape(3, 3)\nk = [0, 2]\ny = A[np.ix_(k, k)]",
    why=("MATLAB takes every listed row with every listed column. NumPy pairs the two lists, element by element."),
    hazard=hazard,
    repairs=repairs,
)
