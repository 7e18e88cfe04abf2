"""Varies the example with each text that the code compares an option with, so that those branches are run too."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.octave.reference import Reference
from gdport.trace.values import Value

_COMPARING = frozenset({"strcmp", "strcmpi", "strncmp", "strncmpi", "isequal", "ismember"})


def with_other_options(reference: Reference, inputs: Sequence[Value]) -> Iterator[list[Value]]:
    tested = _tested_texts(reference)
    for at, given in enumerate(inputs):
        param = reference.params[min(at, len(reference.params) - 1)]
        if not isinstance(given, str):
            continue
        groups = [texts for name, texts in tested if name == param or given.lower() in map(str.lower, texts)]
        others = [text for texts in groups for text in texts if text != given]
        for text in dict.fromkeys([*others, "?" * len(given)] if groups else ()):  # the last is for `otherwise`
            yield [*inputs[:at], text, *inputs[at + 1 :]]


def _tested_texts(reference: Reference) -> list[tuple[str, list[str]]]:
    """Return each variable with the texts that it is compared to. One text stands for all the spellings of a case."""
    tested = defaultdict(list)
    functions = (node for source in reference.sources.files for node in source.nodes if isinstance(node, n.Function))
    for function in functions:
        variables = scopes.variables(function)
        for subject, option in (pair for node in n.walk(function) for pair in _comparisons(node)):
            text = next((node.value for node in n.walk(option) if isinstance(node, n.String)), None)
            variable = next((name.id for name in scopes.names(subject) if name.id in variables), None)
            if text and variable and isinstance(option, n.String | n.Matrix):
                tested[function, variable].append(text)
    return [(variable, texts) for (_, variable), texts in tested.items()]


def _comparisons(node: n.Node) -> Iterator[tuple[n.Expr, n.Expr]]:
    match node:
        case n.Switch(subject, branches):
            yield from ((subject, branch.test) for branch in branches if branch.test)
        case n.Binary("==" | "~=", one, other):
            yield from ((one, other), (other, one))
        case n.Index(n.Name(name), [one, other, *_]) if name in _COMPARING:
            yield from ((one, other), (other, one))
