"""Two values that differ, as a report gives them."""

from gdport.compare.tolerance import Gap, Tolerance, distance, is_single
from gdport.diagnose.location.blame import statement_of
from gdport.diagnose.location.data_flow import Node
from gdport.results.check import First, Place
from gdport.trace.model import RETURNED


def describe(ours: Node, theirs: Node, culprit: Node, tolerance: Tolerance) -> First:
    gap, shape = None, ours.event.value.shape
    problem = f"{'x'.join(map(str, shape))} in the reference, shape {theirs.event.value.shape} in the port"
    if ours.flat.size == theirs.flat.size:
        judgement = tolerance.judge(ours.flat, theirs.flat, is_single(ours.event.value))
        gaps = distance(ours.flat, theirs.flat)[judgement.wrong]
        if (wrong := judgement.wrong[gaps >= 1e-6 * gaps.max(initial=0)]).size:  # not the noise beside the fault
            gap = Gap.of(ours.flat, theirs.flat, wrong, judgement.limit, shape)
    if theirs.event.aliased and theirs.event.part:
        gap, problem = None, "the port's list holds an array that it goes on to change, so an earlier entry changes too"
    named = _as_its_caller_names_it(ours)
    writer = statement_of(culprit if theirs.is_exit and culprit.variable == theirs.variable else theirs)
    name = "" if theirs.event.variable.startswith(RETURNED) else theirs.event.variable
    places = Place.of(named.statement), Place.of(writer)
    return First(
        named.event.variable, ours.event.iteration, *places, name, gap, "" if gap else problem, ours.event.part
    )


def _as_its_caller_names_it(node: Node) -> Node:
    """A callee's parameter or result means more to the reader under the name that the call assigns."""
    while (caller := node.caller) and not caller.is_control and caller.event.iteration == node.event.iteration:
        is_call = any(write.form == "call" for write in caller.statement.writes)
        if not (node.is_parameter or (is_call and node.event.variable in node.function.outputs)):
            break
        node = caller
    return node
