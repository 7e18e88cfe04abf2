from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.outputs:
        return f"{site.name} bins differently from np.histogram: write compat.{site.name}(x, bins)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee == "histogram":
        bins = code.keyword("bins") or code.arguments[1:2] or "10"
        yield code.becomes("compat.hist(A, B)", code.arguments[:1], bins)
        if code.at(code.parent).fits("A[0]"):
            yield code.at(code.parent).becomes("compat.histc(A, B)", code.arguments[:1], bins)
    if code.callee == "searchsorted":
        yield from (code.given("side", side, 2, Odds.FAIR) for side in ('"right"', '"left"'))
    if code.callee == "digitize":
        yield from (code.given("right", right, 2, Odds.FAIR) for right in ("True", "False"))


DIFFERENCE = Difference(
    id="hist",
    cause="library-default",
    title="`hist` takes the centres of its bins",
    functions=("hist", "histc"),
    matlab="y = hist([1 2 2 3], [1 2 3]);",
    recorded="[1 2 1]",
    naive="x = [1, 2, 2, 3]\ny, _ = np.histogram(x, [1, 2, 3])",
    right="x = [1, 2, 2, 3]\ny, _ = compat.hist(x, [1, 2, 3])",
    why=(
        "`np.histogram` takes and returns edges. `histc` takes edges too, but adds a last bin for the values "
        "equal to the last edge."
    ),
    hazard=hazard,
    repairs=repairs,
)
