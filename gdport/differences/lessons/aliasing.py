import ast
from collections.abc import Iterator
from dataclasses import replace

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.differences.symptom import Symptom
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    names = site.variable(0), site.variable(1)
    known = site.usage.given, site.usage.assignments, site.usage.stores
    if names[0] is None or not any(names[1] in each for each in known):
        return None
    stores = (store for name in names if name for store in site.usage.stores.get(name, []))
    if site.shape(1).kind != "scalar" and any(store.start > site.node.start for store in stores):
        return "in Python these two share one array, and a later assignment changes both: write b = a.copy()"
    return None


_VIEWS = ("reshape", "ravel", "squeeze", "transpose", "view", "asarray", "atleast_1d", "atleast_2d", "diag", "diagonal")
_OPERATORS = ("+", "-", "*", "/", "**", "@", "&", "|", "%")


def signature(symptom: Symptom) -> str | None:
    return "two names share one array, so changing one changed the other" if symptom.aliased else None


def repairs(code: Code) -> Iterator[Edit]:
    node = code.node
    shares = isinstance(node, ast.Name | ast.Attribute | ast.Subscript) or code.callee in _VIEWS
    if code.callee in ("asarray", "asanyarray", "ascontiguousarray"):
        yield code.renamed("array")
    yield from code.rewrite("ravel(A)", "A.flatten()")
    yield from code.rewrite("A[:]", "A.copy()")
    if shares and code.is_value and (kept := _odds_of_being_kept(code)) is not None:
        yield code.becomes("A.copy()", node, odds=kept)
        yield code.becomes("copy.deepcopy(A)", node, odds=Odds.LONG)
    yield from code.rewrite("copy|dict|list(A)", "copy.deepcopy(A)", odds=Odds.FAIR)
    for operator in _OPERATORS:
        if isinstance(getattr(node, "target", None), ast.Name):
            yield from code.rewrite(f"A {operator}= B", f"A = A {operator} B", odds=Odds.FAIR)
    yield from code.rewrite("A[:] = B", "A = B", odds=Odds.FAIR)
    yield from code.rewrite("A = B = C", "A = C\nB = A.copy()")
    yield from code.rewrite("A = B = C = D", "A = D\nB = A.copy()\nC = A.copy()")
    yield from code.rewrite("[A] * B", "[A for _ in range(B)]", "[A.copy() for _ in range(B)]")
    yield from code.without("out")
    yield from code.without("copy")
    if isinstance(node, ast.Expr):
        call = code.at(node.value)
        if call.callee == "sort":
            yield code.becomes("A = np.sort(A)", call.arguments[0])
        if call.callee and (out := call.keyword("out")):
            yield from (code.becomes("A = B", out, node.value) + edit for edit in call.without("out"))
    yield from _own_copy(code)


def _odds_of_being_kept(code: Code) -> Odds | None:
    parent = code.parent
    if (
        isinstance(parent, ast.Tuple | ast.List | ast.Dict | ast.keyword | ast.IfExp | ast.ListComp | ast.Yield)
        or code.is_assigned
    ):
        return Odds.FAIR if isinstance(code.within(ast.stmt), ast.Return | ast.AugAssign) else Odds.LIKELY
    if isinstance(parent, ast.Call) and not (call := code.at(parent)).is_library_call:
        return Odds.LIKELY if call.callee in ("append", "insert") else Odds.FAIR
    return None


def _own_copy(code: Code) -> Iterator[Edit]:
    """Yield edits that make a function copy an argument before it changes part of it."""
    match code.node:
        case ast.Subscript(ast.Name(name), _, ast.Store()) if isinstance(
            function := code.within(ast.FunctionDef), ast.FunctionDef
        ) and name in (parameter.arg for parameter in function.args.args):
            first = function.body[ast.get_docstring(function) is not None]
            edit = code.at(first).becomes("A = A.copy()\nB", name, first, odds=Odds.FAIR)
            yield replace(edit, line=code.within(ast.stmt).lineno)


DIFFERENCE = Difference(
    id="aliasing",
    cause="aliasing",
    title="Assignment copies",
    functions=("=",),
    matlab="y = [1 2 3];\nb = y;\nb(1) = 9;",
    recorded="[1 2 3]",
    naive="y = np.array([1, 2, 3])\nb = y\nb[0] = 9",
    right="y = np.array([1, 2, 3])\nb = y.copy()\nb[0] = 9",
    why=(
        "In Python an assignment, a slice and an argument all share the array, so `b[0] = 9` and `b += 1` change "
        "it under every name. In MATLAB each name has its own value."
    ),
    hazard=hazard,
    signature=signature,
    repairs=repairs,
)
