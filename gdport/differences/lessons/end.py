import ast
from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.mlang import nodes as n
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code, whole_number


def hazard(site: Site) -> str | None:
    for subscript in site.operands[1:]:
        match subscript:
            case n.Range(last=n.Binary("-", n.End(), n.Name())):
                return "x[:-k] is empty when k is 0: write x[:len(x) - k]"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    if isinstance(code.node, ast.Slice) and whole_number(upper := code.node.upper) in (-1, 0) and upper:
        yield code.splice(code.source.span(upper), [], "to the end")


DIFFERENCE = Difference(
    id="end",
    cause="range-end",
    title="`end` is the last element, and is included",
    functions=("end", "()"),
    matlab="x = [1 2 3 4];\ny = x(2:end);",
    recorded="[2 3 4]",
    naive="x = np.array([1, 2, 3, 4])\ny = x[1:-1]",
    right="x = np.array([1, 2, 3, 4])\ny = x[1:]",
    why=(
        "`x(end)` is `x[-1]` and `x(end-1)` is `x[-2]`, but a slice stops short: `x(2:end)` is `x[1:]` and "
        "`x(1:end-1)` is `x[:-1]`. `x(1:end-k)` is not `x[:-k]` when k is 0."
    ),
    hazard=hazard,
    repairs=repairs,
)
