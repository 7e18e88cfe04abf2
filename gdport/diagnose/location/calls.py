"""Follows a value across calls, so that the blame does not fall on a wrapper or on a function that was misused."""

import numpy as np

from gdport.diagnose.location.data_flow import Node, statement_of
from gdport.diagnose.location.suspects import Suspects
from gdport.diagnose.location.variable_partners import are_akin
from gdport.trace.program import Statement


def unwrapped(node: Node, expected: Node) -> Node:
    """Return the value itself or, if wrappers only hand it on from the port of the reference's function, its source."""
    for each in (handed := [node]):
        if are_akin(expected.function, each.function):
            return node if each.is_parameter else each
        handed += [source for source in each.sources if source.equals(each) and source not in handed]
    return node


def responsible_for(node: Node, expected: Node) -> Statement:
    """Return the statement behind a value. For an argument that is the call, outside any wrappers that pass it on."""
    caller = node.caller if node.is_parameter and expected.caller else None
    while caller and expected.caller and not are_akin(expected.caller.function, caller.function):
        caller = caller.caller
    return caller.statement if caller else statement_of(node)


def call_that_misleads(suspects: Suspects, blamed: Statement, moment: Node) -> Statement | None:
    """Return the call that misleads a test at or around a statement, by an argument that the reference never passes."""
    port, reference, program = suspects.port, suspects.reference.flow, suspects.port.flow.program
    function = program.function_of(blamed).id
    for name in (name for test in (blamed, *program.around(blamed)) if test.kind == "branch" for name in test.reads):
        earlier = [node for node in port.flow.by_variable.get((function, name), ()) if node.order < moment.order]
        if not (earlier and (own := earlier[-1]).is_parameter and own.caller):
            continue
        values = [other for each in port.side.partners[own.variable] for other in reference.by_variable[each]]
        shifts = (0,) if own.event.value.dtype == bool else (0, 1)
        is_met = any(np.array_equal(own.flat + shift, other.flat) for other in values for shift in shifts)
        if not is_met and not own.is_telling and (given := [other for other in values if other.is_parameter]):
            return responsible_for(own, given[-1])
    return None
