"""Finds the kinds of a function's parameters, from examples or else from their use, and their defaults."""

from collections.abc import Sequence

import numpy as np

from gdport.trace.values import Value, is_numeric
from gdport.translate.analysis.usage import Usage
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s
from gdport.translate.ir.kinds import (
    COLUMN,
    COUNT,
    HANDLE,
    MATRIX,
    MISSING,
    PRESUMED_POSITIVE,
    SCALAR,
    STRUCT,
    UNKNOWN,
    Kind,
    join,
    kind_of,
    listing,
)


def from_example(function: s.Function, usage: Usage, inputs: Sequence[Value]) -> tuple[Kind, ...]:
    names = [*function.params, *[""] * len(inputs)]
    return tuple(_kind(name, value, usage) for name, value in zip(names, inputs, strict=False))


def _kind(name: str, value: Value, usage: Usage) -> Kind:
    """Return the kind of a parameter, as `compat.accepts` will hand it over.

    A whole number is an `int` only where the code counts with it: a rate of 1 may be 0.5 next time.
    """
    kind = kind_of(value)
    if isinstance(value, dict):
        return kind.but(members=tuple((key, _kind(f".{key}", member, usage)) for key, member in value.items()))
    if kind.type == "cell" and value.size and all(isinstance(each, dict) for each in value.flat):
        return listing([_kind(name, each, usage) for each in value.flat], kind.dims)
    is_double = is_numeric(value) and kind.type == "float"
    if name in usage.counts and is_double and kind.is_scalar and value.item().is_integer():
        return COUNT.but(least=min(PRESUMED_POSITIVE, value.item()) if value.item() >= 0 else kind.least)
    if kind.sparse:
        return kind.but(sparse="compressed" if kind.dims == MATRIX and kind.type != "bool" else "")
    if name in usage.tables and name not in usage.stored_into:
        if _are_indices(value):
            return kind.but(type="int")
        if kind.type == "cell" and kind.item and all(map(_are_indices, value.flat)):
            members = tuple((at, member.but(type="int")) for at, member in kind.members)
            return kind.but(item=kind.item.but(type="int"), members=members)
    return kind.but(native=False) if kind.type in ("float", "complex") and name else kind


def _are_indices(value: Value) -> bool:
    kind = kind_of(value)
    is_array = kind.type == "float" and not kind.sparse and kind.ndim and value.size
    return bool(is_array and np.all((value >= 0) & (value < 2**31) & (np.floor(value) == value)))


def with_numbers_joined(calls: Sequence[tuple[Kind, ...]]) -> list[tuple[Kind, ...]]:
    """Return the distinct calls, taking for one those that differ only in whether a number is whole or negative."""
    found: dict[tuple[Kind, ...], tuple[Kind, ...]] = {}
    for kinds in calls:
        key = tuple(map(_without_values, kinds))
        found[key] = tuple(map(join, found.get(key, kinds), kinds))
    return list(found.values())


def _without_values(kind: Kind) -> Kind:
    if kind.type in ("int", "float") and kind.is_scalar:
        return COUNT
    return kind.but(members=tuple((key, _without_values(member)) for key, member in kind.members))


def from_usage(function: s.Function, usage: Usage) -> tuple[Kind, ...]:
    guesses = [_guess(x.Var(param), usage) for param in function.params]
    # The default of an optional parameter will show more.
    return tuple(MISSING if at >= function.required and kind == UNKNOWN else kind for at, kind in enumerate(guesses))


def _guess(param: x.Var, usage: Usage) -> Kind:
    uses = [each for each in usage.exprs if isinstance(each, x.Index | x.Field) and each.base == param]
    if any(isinstance(each, x.Field) for each in uses):
        return STRUCT
    indexed = [each for each in uses if isinstance(each, x.Index)]
    if any(each.braces for each in indexed):
        return Kind("cell", COLUMN)
    if any(isinstance(each, x.Builtin) and each.name == "feval" and each.args[:1] == (param,) for each in usage.exprs):
        return HANDLE
    if indexed and param.name.lower() in ("f", "fun", "func", "fn", "fcn", "df"):
        return HANDLE
    if indexed:
        return Kind("float", {1: COLUMN, 2: MATRIX}.get(max(len(each.args) for each in indexed)))
    if param.name in usage.counts - usage.subscripts:
        return COUNT
    return Kind(dims=SCALAR) if usage.is_plain_operand(param.name) else UNKNOWN


def defaults(function: s.Function) -> dict[str, tuple[s.Stmt, x.Expr]]:
    """Return each parameter that an `if` merely gives a constant default, with that statement and constant."""
    found, seen = dict[str, tuple[s.Stmt, x.Expr]](), set[str]()
    if "nargin" in s.assigned(function.body):  # a default would hide that the argument was left out
        return found
    for stmt in function.body:
        match stmt:
            case s.If([s.Arm(x.Expr() as test, body)]):
                match s.code(body):
                    case [s.Assign(x.Var(param), value)] if param not in seen and _is_constant(value):
                        found |= {param: (stmt, value)} if _asks_if_absent(test, x.Var(param)) else {}
        seen |= s.mentioned([stmt])
    tests = [each.param.name for each in s.everything(function.body) if isinstance(each, x.Absent)]
    return {param: default for param, default in found.items() if tests.count(param) == 1}


def _asks_if_absent(test: x.Expr, param: x.Var) -> bool:
    match test:
        case x.Operator("||" | "|", [left, x.Builtin("isempty", [other])]) if other == param:
            return _asks_if_absent(left, param)
        case x.Operator("~", [x.Operator("~", [inner])]) | x.Operator("&&", [x.Const(True), inner]):
            return _asks_if_absent(inner, param)
        case x.Operator("~=", [x.Operator("~", [inner]), x.Const(1)]) | x.Operator(
            "==", [x.Operator("~", [inner]), x.Const(0)]
        ):
            return _asks_if_absent(inner, param)
    return test == x.Absent(param)


def _is_constant(value: x.Expr) -> bool:
    match value:
        case x.Operator("-", [inner]):
            return _is_constant(inner)
        case x.Builtin(name, []):
            return name in ("true", "false", "Inf", "inf", "pi")
    return isinstance(value, x.Const)
