"""Finds out how a reference calls the function handles among its inputs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from gdport.octave.cases import Case
from gdport.trace.values import Handle, StructArray, Value, cell, is_cell

if TYPE_CHECKING:  # a recording needs no parser
    from gdport.octave.reference import Reference

_SPY = "@(varargin) gdp_spy(name, callee, varargin{:})"


@dataclass(frozen=True)
class Use:
    """One way in which a handle was called."""

    text: str
    nargout: int
    inputs: Sequence[Value]


def uses_of_handles(reference: "Reference", nargout: int, inputs: Sequence[Value]) -> list[Use]:
    """Return the ways in which the reference calls the function handles among these inputs.

    Each handle is wrapped to report its calls. This takes a separate run, since `nargin(f)` and the like would see the
    wrapper.
    """
    records, _, _ = reference.records([Case(list(map(_spied, inputs)), nargout)], "untraced")
    uses = (record[1:] for record in records if record[0] == "spied")
    return [Use(text, int(count.item()), list(given.ravel())) for text, count, given in uses]


def _spied(value: Value) -> Value:
    match value:
        case Handle(text):
            return Handle(_SPY, {"name": text, "callee": value})
        case dict():
            return {name: _spied(member) for name, member in value.items()}
        case StructArray(_, items):
            return replace(value, items=_spied(items))
    return cell(map(_spied, value.ravel("F")), value.shape) if is_cell(value) else value
