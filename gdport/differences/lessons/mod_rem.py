from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.mlang import nodes as n
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.shape(1).value is not None and not site.shape(1).whole:
        return f"with a fractional divisor {site.name} forgives round-off: write compat.{site.name}(x, y)"
    match site.operands:
        case [n.Index(n.Name("size" | "numel" | "length")), _]:  # never negative
            return None
    if site.name == "rem" and site.variable() not in site.usage.counters:
        return "rem keeps the sign of x, unlike % and np.remainder: write np.fmod(x, y)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    for pattern in ("A % B", "mod|remainder|fmod|rem(A, B)"):
        yield from code.rewrite(pattern, "A % B", "np.fmod(A, B)")
        yield from code.rewrite(pattern, "compat.mod(A, B)", "compat.rem(A, B)", odds=Odds.FAIR)
    yield from code.rewrite("A %= B", "A = np.fmod(A, B)", "A = compat.mod(A, B)")


DIFFERENCE = Difference(
    id="mod-rem",
    cause="library-default",
    title="`rem` is not `np.remainder`",
    functions=("mod", "rem"),
    matlab="y = rem(-7, 3);",
    recorded="-1",
    naive="y = np.remainder(-7, 3)",
    right="y = np.fmod(-7, 3)",
    why=(
        "`rem` takes the sign of the dividend, as `np.fmod` does; `np.remainder` and `%` are `mod`. With a "
        "fractional divisor MATLAB forgives round-off, so `mod(0.3, 0.1)` is 0, and `mod(x, 0)` is `x`."
    ),
    hazard=hazard,
    repairs=repairs,
)
