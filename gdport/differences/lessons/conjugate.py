import ast
from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.differences.symptom import Symptom, same
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.name != ".'" and site.shape().complex:
        return "this conjugates a complex value: write z.conj().T, or np.vdot(a, b) for dot"
    return None


def signature(symptom: Symptom) -> str | None:
    reference, port = symptom.differing
    return "the port's values are the conjugates of the reference's" if same(reference.conj(), port) else None


def repairs(code: Code) -> Iterator[Edit]:
    yield from code.rewrite("A.T", "A.conj().T")
    yield from code.rewrite("transpose(A)", "A.conj().T")
    yield from code.rewrite("conj|conjugate(A)", "A")
    yield from code.rewrite("dot|inner(A, B)", "np.vdot(A, B)", "np.vdot(B, A)")
    yield from code.rewrite("vdot(A, B)", "np.dot(A, B)", "np.vdot(B, A)")
    if code.counterpart.types.isdisjoint({"complex64", "complex128"}):
        return
    yield from code.rewrite("A ** 2", "np.abs(A) ** 2", odds=Odds.FAIR)
    multiplied = isinstance(getattr(code.parent, "op", None), ast.MatMult | ast.Mult)
    passed = code.at(code.parent).callee in ("outer", "dot", "matmul", "einsum", "kron", "tensordot", "solve")
    if code.is_value and (multiplied or passed or code.is_assigned):
        yield code.becomes("A.conj()", code.node, odds=Odds.FAIR)


DIFFERENCE = Difference(
    id="conjugate",
    cause="conjugate",
    title="`'` conjugates",
    functions=("'", ".'", "ctranspose", "dot"),
    matlab="z = [1+2i; 3];\ny = z' * z;",
    recorded="14",
    naive="z = np.array([1 + 2j, 3])\ny = z.T @ z",
    right="z = np.array([1 + 2j, 3])\ny = z.conj().T @ z",
    why=(
        "`.T` is MATLAB's `.'`. The plain `'` also conjugates, as `dot` does to its first argument; that is `np.vdot`."
    ),
    hazard=hazard,
    signature=signature,
    repairs=repairs,
)
