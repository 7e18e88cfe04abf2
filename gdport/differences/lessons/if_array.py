from gdport.differences.difference import Difference
from gdport.differences.site import Site


def hazard(site: Site) -> str | None:
    if site.is_several():
        return "a test on an array is true only if every element is true: write compat.truth(test)"
    return None


DIFFERENCE = Difference(
    id="if-array",
    cause=None,
    title="`if` on an array means all of it",
    functions=("if", "while"),
    matlab="y = 0;\nif [1 2] ~= [1 3]\n  y = 1;\nend",
    recorded="0",
    naive="y = 0\nif np.array([1, 2]) != [1, 3]:\n    y = 1",
    right="y = 0\nif compat.truth(np.array([1, 2]) != [1, 3]):\n    y = 1",
    why=(
        "A test holds when the array is not empty and has no zero, so `if a ~= b` asks whether every element "
        "differs. NumPy raises an error, and the tempting `.any()` changes the meaning."
    ),
    hazard=hazard,
)
