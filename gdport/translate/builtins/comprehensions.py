"""Translates `arrayfun`, `cellfun` and `structfun` to comprehensions."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from gdport.translate.builtins import builtin_calls
from gdport.translate.kinds import COLUMN, SCALAR, UNKNOWN, Kind, join_all, join_held, outputs
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering import subscripts
from gdport.translate.terms import Term, UnsupportedError, py, shared


@dataclass(frozen=True)
class Mapped:
    """The function that is given."""

    variables: Sequence[ast.expr]  # for the comprehension, one for each argument
    call: Callable[[Sequence[Term], int], Term]  # on one item from each argument, for so many outputs


def mapped(function: str, given: Mapped, args: Sequence[Term], nargout: int) -> Term:
    uniform = True
    if len(args) > 2 and str(args[-2].kind.value).lower().startswith("un"):
        args, uniform = args[:-2], bool(args[-1].kind.value)
    if any(arg.kind.value == "ErrorHandler" for arg in args):
        raise UnsupportedError(f"{function} with an error handler")
    if function == "structfun":
        return _over_fields(given, args[0], uniform, nargout)
    code, result = _comprehension(function, given, args, max(nargout, 1))
    if nargout > 1:
        return _unzipped(code, result, args, uniform)
    if uniform:
        kind = Kind(result.type if result.type in ("bool", "complex") else "float", COLUMN)
        return _shaped_like(args[0], Term(py("np.array(x, dtype=t)", x=code, t=to.dtype(kind.type)), kind))
    return _shaped_like(args[0], Term(code, Kind("cell", COLUMN, item=result.general()), shared(args)))


def _comprehension(function: str, given: Mapped, args: Sequence[Term], nargout: int) -> tuple[ast.expr, Kind]:
    """Return the list of results in column-major order, and the kind of each."""
    loop = given.variables[: len(args)]
    items = [_item(function, variable, arg.kind) for variable, arg in zip(loop, args, strict=True)]
    lists = [_in_order(arg) for arg in args]
    result = given.call(items, nargout)
    source = lists[0].code if len(args) == 1 else py("zip(*lists, strict=True)", lists=lists)
    code = py("[value for item in source]", value=result, item=loop[0] if len(args) == 1 else loop, source=source)
    return code, result.kind


def _item(function: str, variable: ast.expr, whole: Kind) -> Term:
    if function == "cellfun":
        return Term(variable, whole.item or UNKNOWN)
    if whole.type == "cell":
        return Term(py("[x]", x=variable), whole.sized(COLUMN))
    return Term(variable, replace(whole.sized(SCALAR), position=False))


def _in_order(arg: Term) -> Term:
    if arg.kind.type == "struct" and not arg.kind.is_list:
        return arg.becomes("[x]")
    return subscripts.in_order(arg) if arg.kind.is_list or arg.kind.type == "text" else to.flat(to.numeric(arg))


def _shaped_like(model: Term, flat: Term) -> Term:
    if model.kind.is_scalar:
        return flat if flat.kind.is_list else Term(py("x[0]", x=flat), flat.kind.sized(SCALAR))
    if model.kind.ndim == 1 or (model.kind.dims is None and flat.kind.is_list):
        return flat.having(dims=model.kind.dims or COLUMN)
    if model.kind.is_number and not flat.kind.is_list:
        return flat.becomes("x.reshape(np.shape(like), order='F')", flat.kind.sized(model.kind.dims), like=model)
    return builtin_calls.call("reshape", [flat, builtin_calls.call("size", [model], 1)], 1)


def _unzipped(code: ast.expr, result: Kind, args: Sequence[Term], uniform: bool) -> Term:
    kinds, dims = [kind for _, kind in result.members], args[0].kind.dims
    if result.type != "outputs" or args[0].kind.ndim != 1 or (not uniform and any(kind.position for kind in kinds)):
        raise UnsupportedError("several outputs of this mapping")
    if uniform:
        wholes = [to.numeric(Term(code, kind)).kind.sized(dims) for kind in kinds]
        wholes = [replace(kind, type="float") if kind.type == "int" and not kind.position else kind for kind in wholes]
        template = "[np.array(each, t) for each, t in zip(zip(*x, strict=True), types, strict=True)]"
        return Term(py(template, x=code, types=[to.dtype(kind.type) for kind in wholes]), outputs(wholes))
    wholes = [Kind("cell", dims, item=kind.general()) for kind in kinds]
    return Term(py("map(list, zip(*x, strict=True))", x=code), outputs(wholes), shared(args))


def _over_fields(given: Mapped, struct: Term, uniform: bool, nargout: int) -> Term:
    members = struct.kind.members
    values = struct.becomes("x.values()", Kind("cell", COLUMN, item=join_all(dict(members).values(), join_held)))
    if uniform:
        return mapped("cellfun", given, [values], nargout)
    code, result = _comprehension("cellfun", given, [values], 1)
    kind = replace(struct.kind, members=tuple((key, result.general()) for key, _ in members))
    return Term(py("dict(zip(x, results, strict=True))", x=struct, results=code), kind, struct.shares)
