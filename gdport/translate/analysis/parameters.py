"""Finds the kinds of the main function's parameters, from the example or else from how they are used."""

from collections.abc import Sequence
from dataclasses import replace

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.trace.values import Value, is_numeric
from gdport.translate.analysis.usage import Usage
from gdport.translate.kinds import COLUMN, COUNT, MATRIX, PRESUMED_POSITIVE, SCALAR, UNKNOWN, Kind, kind_of
from gdport.translate.lowering import nargin


def from_example(function: n.Function, inputs: Sequence[Value]) -> list[Kind]:
    counts, names = Usage(function).counts, [*nargin.named(function), *[""] * len(inputs)]
    return [_kind(name, value, counts) for name, value in zip(names, inputs, strict=False)]


def _kind(name: str, value: Value, counts: set[str]) -> Kind:
    """Return the kind of a parameter, from its value in the example.

    A whole number is an `int` only where the code counts with it: a rate of 1 may be 0.5 next time.
    """
    kind = kind_of(value)
    if isinstance(value, dict):
        return replace(kind, members=tuple((key, _kind(f".{key}", value[key], counts)) for key in sorted(value)))
    if name in counts and is_numeric(value) and kind.is_scalar and kind.type == "float" and value.item().is_integer():
        return replace(COUNT, least=min(PRESUMED_POSITIVE, value.item()) if value.item() >= 0 else kind.least)
    return kind


def from_usage(function: n.Function) -> list[Kind]:
    usage = Usage(function)
    return [_guess(param, usage) for param in nargin.named(function)]


def _guess(param: str, usage: Usage) -> Kind:
    uses = [node for node in usage.nodes if isinstance(node, n.Index | n.Field) and scopes.root(node) == param]
    direct = [node for node in uses if isinstance(node.base, n.Name)]
    if any(isinstance(node, n.Field) for node in direct):
        return Kind("struct", SCALAR)
    indexed = [node for node in direct if isinstance(node, n.Index)]
    if any(node.braces for node in indexed):
        return Kind("cell", COLUMN)
    evaluated = (node for node in usage.nodes if isinstance(node, n.Index) and scopes.root(node) == "feval")
    if any(scopes.root(node.args[0]) == param for node in evaluated if node.args) or (
        indexed and param.lower() in ("f", "fun", "func", "fn", "fcn", "df")
    ):
        return Kind("handle", SCALAR)
    if indexed:
        return Kind("float", {1: COLUMN, 2: MATRIX}.get(max(len(node.args) for node in indexed)))
    return COUNT if param in usage.counts - usage.subscripts else UNKNOWN
