from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee == "kurtosis":
        yield code.given("fisher", "False")


DIFFERENCE = Difference(
    id="kurtosis",
    cause="library-default",
    title="`kurtosis` does not subtract 3",
    functions=("kurtosis",),
    matlab="y = kurtosis([1 1 3 3]);",
    recorded="1",
    naive="from scipy.stats import kurtosis\ny = kurtosis([1, 1, 3, 3])",
    right="from scipy.stats import kurtosis\ny = kurtosis([1, 1, 3, 3], fisher=False)",
    why="SciPy gives the excess over a normal distribution, whose kurtosis is 3, unless given `fisher=False`.",
    repairs=repairs,
)
