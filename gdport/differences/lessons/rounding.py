import ast
from collections.abc import Iterator

from gdport.differences.difference import Difference
from gdport.differences.site import Site
from gdport.differences.symptom import Symptom, same
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code


def hazard(site: Site) -> str | None:
    if site.name == "round" and not site.shape().whole:
        return "round takes halves away from zero, np.round to even: write compat.round(x)"
    return None


_WAYS = {"round": "compat.round(A)", "fix": "np.trunc(A)", "floor": "np.floor(A)", "ceil": "np.ceil(A)"}


def signature(symptom: Symptom) -> str | None:
    reference, port = symptom.differing
    if (
        reference.size > 1
        and reference.size < symptom.reference.size
        and same(abs(reference) - 1, abs(port))
        and not (port.real % 2).any()
    ):
        return "the port has rounded to the even number, where the reference has rounded away from zero"
    return None


def repairs(code: Code) -> Iterator[Edit]:
    for name, way in _WAYS.items():
        odds = Odds.LIKELY if name in code.counterpart.functions else Odds.LONG
        whole = f"int({way})" if name != "fix" else "int(A)"
        if code.callee in ("round", "around", "rint", "floor", "ceil", "trunc", "fix", "int"):
            # Python's own functions give an int, which may serve as an index.
            gives_int = (
                not ast.unparse(code.node).startswith(("np.", "numpy.")) and code.at(code.parent).callee != "int"
            )
            for template in (whole, way) if gives_int else (way,):
                yield from code.rewrite(f"{code.callee}(A)", template, odds=odds)
        for pattern in ("floor|int(A + 0.5)", "floor|int(0.5 + A)"):
            yield from code.rewrite(pattern, way, whole, odds=odds)
        quotients = [template.replace("A", "A / B") for template in (whole, way)]
        yield from code.rewrite("int(A // B)", quotients[0], odds=odds)
        for pattern in ("A // B", "floor_divide(A, B)"):
            yield from code.rewrite(pattern, *quotients, odds=odds)
        yield from code.rewrite("A //= B", *(f"A = {quotient}" for quotient in quotients), odds=odds)
        yield from code.rewrite("astype(A, B)", f"{way}.astype(B)", odds=odds if odds else Odds.LIKELY)
        if not odds and code.is_assigned and code.is_value:
            yield code.becomes(way, code.node, odds=Odds.LONG)
    yield from code.rewrite("round|around(A, B)", "compat.round(A, B)")
    if code.callee in ("round", "around") and (digits := code.keyword("decimals") or code.keyword("ndigits")):
        yield code.becomes("compat.round(A, B)", code.arguments[:1], digits)


DIFFERENCE = Difference(
    id="rounding",
    cause="rounding",
    title="Halves round away from zero",
    functions=("round", "fix", "floor"),
    matlab="y = round([0.5 1.5 2.5]);",
    recorded="[1 2 3]",
    naive="y = np.round([0.5, 1.5, 2.5])",
    right="y = compat.round([0.5, 1.5, 2.5])",
    why=(
        "NumPy and Python round a half to the even neighbour. `fix` is `np.trunc`, which differs from `np.floor` "
        "and `//` on negative numbers."
    ),
    hazard=hazard,
    signature=signature,
    repairs=repairs,
)
