"""Follows indices back through a toolbox, from where they serve as subscripts to where they come in."""

from collections.abc import Collection, Iterator

from gdport.translate.analysis.usage import needs_of, sources
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s

Holder = tuple[s.Function | None, str]  # a function's variable, or with None a field of any struct


def index_holders(functions: Collection[s.Function]) -> dict[s.Function, set[str]]:
    """Return for each function the variables and fields whose elements end up as subscripts, there or elsewhere."""
    found = {_holder(function, name) for function in functions for name in needs_of(function).tables}
    flows, known = [flow for function in functions for flow in _flows(function)], -1
    while known != (known := len(found)):
        found.update(*(origins for target, origins in flows if target in found))
    return {function: {name for owner, name in found if owner in (None, function)} for function in functions}


def _holder(function: s.Function, name: str) -> Holder:
    return None if name.startswith(".") else function, name


def _flows(function: s.Function) -> Iterator[tuple[Holder, set[Holder]]]:
    """Yield each holder with those whose elements it takes."""

    def origins(value: x.Expr, output: int = 0) -> set[Holder]:
        if isinstance(value, x.Call):
            return {(value.function, name) for name in value.function.outputs[output : output + 1]}
        inner = map(origins, x.parts(value)) if isinstance(value, x.Brackets) else ()
        return {_holder(function, name) for name in sources(value)}.union(*inner)

    for stmt in s.statements(function.body):
        for at, target in enumerate(s.targets(stmt) if isinstance(stmt, s.Assign) else ()):
            yield from ((holder, origins(s.expressions(stmt)[1], at)) for holder in origins(target))
    for expr in s.everything(function.body):
        if isinstance(expr, x.Call):
            pairs = zip(expr.function.params, expr.args, strict=False)
            yield from (((expr.function, param), origins(arg)) for param, arg in pairs)
