import ast
from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str:
    if site.outputs > 1:
        return "NumPy returns a vector s and V transposed: write U, s, Vh = np.linalg.svd(A); V = Vh.conj().T"
    return "with one output svd gives the singular values alone: write np.linalg.svd(A, compute_uv=False)"


def repairs(code: Code) -> Iterator[Edit]:
    if code.callee == "svd":
        yield from (code.given("full_matrices", full) for full in ("False", "True"))
    match code.node:
        case ast.Assign([ast.Tuple([_, _, ast.Name(name)])], value) if code.at(value).callee == "svd":
            uses = [
                code.at(node)
                for node in code.scope
                if isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Load)
            ]
            for use in uses:
                yield from use.at(use.parent).rewrite("A.T", "A")
                yield use.becomes("A.T", use.node)
            yield code.becomes("A\nB = B.conj().T", code.node, name, odds=Odds.FAIR)


DIFFERENCE = Difference(
    id="svd",
    cause="library-default",
    title="`svd` gives V, not its transpose",
    functions=("svd",),
    matlab="A = [0 3 0; 0 0 2; 1 0 0];\n[U, S, V] = svd(A);\ny = U * S * V';",
    recorded="[0 3 0; 0 0 2; 1 0 0]",
    naive="A = [[0, 3, 0], [0, 0, 2], [1, 0, 0]]\nU, s, V = np.linalg.svd(A)\ny = U @ np.diag(s) @ V.T",
    right="A = [[0, 3, 0], [0, 0, 2], [1, 0, 0]]\nU, s, Vh = np.linalg.svd(A)\ny = U @ np.diag(s) @ Vh",
    why=(
        "NumPy's third result is already `V'`, and its second is a vector. `'econ'` is `full_matrices=False`, and "
        "`s = svd(A)` is `compute_uv=False`."
    ),
    hazard=hazard,
    repairs=repairs,
)
