from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if "stable" in site.options:
        return "np.unique always sorts: write x[np.sort(np.unique(x, return_index=True)[1])]"
    if site.outputs > 1 and site.is_matrix() and "rows" not in site.options:
        return "unique's indices go down the columns: write compat.unique_with_index(A)"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    yield from code.rewrite("unique(A)", "compat.unique(A)")
    yield from code.rewrite("list(set(A))", "sorted(set(A))")


DIFFERENCE = Difference(
    id="unique",
    cause="library-default",
    title="`unique` keeps every NaN",
    functions=("unique",),
    matlab="y = unique([2 NaN 2 NaN]);",
    recorded="[2 NaN NaN]",
    naive="y = np.unique([2, np.nan, 2, np.nan])",
    right="y = compat.unique([2, np.nan, 2, np.nan])",
    why=(
        "NumPy merges NaNs, and its indices into a matrix run along the rows. `'rows'` is `axis=0`. For "
        "`'stable'`, sort the indices that `return_index=True` gives."
    ),
    hazard=hazard,
    repairs=repairs,
)
