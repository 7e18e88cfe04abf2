"""Comma-separated lists, such as `c{:}`, as the arguments of a builtin and as the target of an assignment."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace

from gdport.translate.kinds import ROW, Kind, listing
from gdport.translate.lowering import conversions as to
from gdport.translate.terms import Term, UnsupportedError, py, shared


def is_spread(term: Term) -> bool:
    return isinstance(term.code, ast.Starred)


def as_counted(name: str, args: Sequence[Term], call: Callable[[Sequence[Term]], Term]) -> Term:
    """Translate a call for as many items as each list is known to have had, or else one. Another number raises."""
    result = call([each for arg in args for each in _items(arg)])
    code = result.code
    for arg in args:
        if isinstance(arg.code, ast.Starred):
            template = "call if len(items) == count else compat.untranslated(message)"
            message = f"{name} with another number of arguments"
            code = py(template, call=code, items=arg.code.value, count=len(_items(arg)), message=message)
    return replace(result, code=code, elements=())


def _items(arg: Term) -> Sequence[Term]:
    if not isinstance(arg.code, ast.Starred):
        return [arg]
    return [] if arg.kind.type == "missing" else arg.elements or [replace(arg, code=py("x[0]", x=arg.code.value))]


def results(name: str | None, args: Sequence[Term], count: Term) -> Term | None:
    """Return, as a list, the outputs of a builtin that gives as many as are asked for."""
    match name, args:
        case "deal", [Term(ast.Starred(items), kind, shares)]:
            return Term(items, Kind("cell", ROW, item=kind), shares)
        case "deal", [value]:
            code = py("[x for _ in range(n)]", x=to.copied(value) if value.kind.is_mutable else value, n=count)
            return Term(code, Kind("cell", ROW, item=value.kind.general()))
        case "ndgrid", [_, *_]:
            is_one = len(args) == 1 and not is_spread(args[0])
            axes = [ast.Starred(py("[x] * n", x=args[0], n=count), ast.Load())] if is_one else list(args)
            return Term(py("list(np.meshgrid(*axes, indexing='ij'))", axes=axes), Kind("cell", ROW, item=Kind()))
        case "ind2sub", [size, index] if not any(map(is_spread, args)):
            template = "[each + 1 for each in np.unravel_index(at, shape, order='F')]"
            code = py(template, at=to.zero_based(index), shape=to.sizes(size)[0])
            return Term(code, Kind("cell", ROW, item=Kind("int", index.kind.dims, index.kind.loose)))
    return None


def outputs_listed(call: Term, count: int, spare: Callable[[int], ast.Name]) -> tuple[list[ast.stmt], Term]:
    """Return the statement that receives a call's outputs under `spare` names, and the list of them."""
    kinds = [kind for _, kind in call.kind.members]
    if call.kind.type != "outputs" or len(kinds) < count:
        raise UnsupportedError(f"{count} outputs of this call")
    names = [spare(at) if at < count else py("_") for at in range(len(kinds))]
    items = [to.shifted(Term(name, kind), kind.position) for name, kind in zip(names[:count], kinds, strict=False)]
    line = ast.Assign([ast.Tuple(list(names), ast.Load())], call.code)
    return [line], Term(py("[*items]", items=items), listing([item.kind for item in items]), shared([call]))
