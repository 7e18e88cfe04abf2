"""Finding the inputs on which Octave makes do with something that MATLAB refuses."""

from collections.abc import Sequence

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.mlang.edits import Edits
from gdport.octave.cases import Case
from gdport.octave.matlab.rewrites import adapt
from gdport.octave.reference import Reference
from gdport.octave.session.calls import Fault, new_call
from gdport.octave.session.session import backdate
from gdport.octave.sources.call_tree import Source

LENIENT = frozenset({"interp1", "histc", "quantile", "prctile"})  # gdp_strictly.m tests their arguments
_FRACTIONAL_RANGE = "Octave:noninteger-range-as-index"


def refusals(reference: Reference, cases: Sequence[Case]) -> list[str]:
    """Run the cases, and return for each what MATLAB would refuse in it, or an empty text."""
    return reference.batched(cases, lambda cases: _refusals(reference, cases))


def _refusals(reference: Reference, cases: Sequence[Case]) -> list[str]:
    with new_call(reference.octave) as call:
        copies = reference.write_copies(call.folder, "untraced")
        for copy, source in copies.items():
            copy.write_text(_strict(source), encoding="utf-8")
            backdate(copy)
        packages = [part[1:] for part in reference.main.file.relative_to(reference.main.folder).parts[:-1]]
        request = {
            "name": ".".join([*packages, next(iter(copies)).stem]),
            "cases": [{"inputs": list(case.inputs), "nargout": case.nargout} for case in cases],
            "strict": True,
            "probes": 0,
            "files": [copy.stem for copy in copies],
        }
        records = reference.ask(call, "gdp_observe", request, copies)
    found: list[str] = []
    for what, *content in records:
        if what == "case":
            found.append("")
        elif what == "failure":
            if reference.supply_for(fault := Fault.of(content[0])):
                return _refusals(reference, cases)
            reasons = {"gdport:invalid": fault.message.strip(), _FRACTIONAL_RANGE: "a subscript is not a whole number"}
            found[-1] = reasons.get(fault.identifier, "")
    return found


def _strict(source: Source) -> str:
    """Return the text with each call of a lenient function made through `gdp_strictly`."""
    edits = Edits(source.tree)
    adapt(source, edits)
    functions = [node for node in source.nodes if isinstance(node, n.Function)]
    own = {*(function.name for function in functions), *(other.file.stem for other in source.company)}
    lenient = LENIENT.difference(own, *map(scopes.variables, functions))
    for node in source.nodes:
        match node:
            case n.Index(n.Name(name), [_, *_], braces=False) if name in lenient:
                end = source.tree.source.index("(", node.base.end) + 1
                edits.replace(n.Node(start=node.base.start, end=end, line=node.line), f"gdp_strictly('{name}', ")
    return edits.apply()
