from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.mlang import nodes as n
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    match site.operands:
        case [n.Binary("-", n.Number())]:  # as in log(1 - p), where the author knows the bound
            return None
        case [n.Binary(op="-") | n.Unary(op="-")] if not site.shape().complex:
            return f"if this is negative, {site.name} is complex and NumPy's is NaN: write np.emath.{site.name}(x)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    for name in ("sqrt", "log", "arccos", "arcsin"):
        yield from code.rewrite(f"{name}(A)", f"np.emath.{name}(A)", odds=Odds.FAIR)
    yield from code.rewrite("A ** B", "compat.power(A, B)", odds=Odds.LONG)


DIFFERENCE = Difference(
    id="negative-root",
    cause="library-default",
    title="The root of a negative number is complex",
    functions=("sqrt", "log", "log2", "log10"),
    matlab="y = sqrt([4 -4]);",
    recorded="[2 0+2i]",
    naive="y = np.sqrt([4, -4])",
    right="y = np.emath.sqrt([4, -4])",
    why=(
        "NumPy keeps real input real and gives NaN. The same goes for `log`, and for fractional powers, where "
        "`compat.power` follows MATLAB."
    ),
    hazard=hazard,
    repairs=repairs,
)
