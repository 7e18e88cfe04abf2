from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def repairs(code: Code) -> Iterator[Edit]:
    yield from code.rewrite("repeat(A, B, ...)", "np.tile(A, B)", "np.tile(A, (B, 1))")
    yield from code.rewrite("tile(A, B)", "np.repeat(A, B)", "np.tile(A, (B, 1))")


DIFFERENCE = Difference(
    id="repmat",
    cause="library-default",
    title="`repmat` is `np.tile`",
    functions=("repmat", "repelem"),
    matlab="y = repmat([1 2], 1, 2);",
    recorded="[1 2 1 2]",
    naive="y = np.repeat([1, 2], 2)",
    right="y = np.tile([1, 2], 2)",
    why="`repmat` and `np.tile` repeat the whole array. `np.repeat` repeats each element, as `repelem` does.",
    repairs=repairs,
)
