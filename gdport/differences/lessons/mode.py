from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def repairs(code: Code) -> Iterator[Edit]:
    for pattern in ("mode(A)", "most_common(Counter(A), 1)[0][0]", "max(set(A), ...)"):
        yield from code.rewrite(pattern, "compat.mode(A)")


DIFFERENCE = Difference(
    id="mode",
    cause="library-default",
    title="`mode` gives the smallest of tied values",
    functions=("mode",),
    matlab="y = mode([3 3 1 1]);",
    recorded="1",
    naive="import statistics\ny = statistics.mode([3, 3, 1, 1])",
    right="y = compat.mode([3, 3, 1, 1])",
    why="Among values that are equally common, `statistics.mode` and `Counter` give the one that came first.",
    repairs=repairs,
)
