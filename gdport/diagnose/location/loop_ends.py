"""Finds the statement of the port that makes a loop run more or less often than the reference's."""

from gdport.diagnose.location.data_flow import Flow, Node, upstream
from gdport.trace.model import TRIPS
from gdport.trace.program import Program, Statement


def wrong_ending(reference: Flow, port: Flow, expected: Node, found: Node) -> Statement | None:
    """Return what ends the loop that made `found`, if it first differs only because the numbers of passes do."""
    (reference_loop, reference_trips), (port_loop, port_trips) = trips_of(reference, expected), trips_of(port, found)
    reference_depth, port_depth = (len(node.event.iteration) + node.is_exit for node in (expected, found))
    if reference_loop is None or port_loop is None or reference_depth != port_depth or reference_trips == port_trips:
        return None
    if found.event.iteration[:1] not in ((), (found.epoch,)) and port_depth == 1:
        return None  # a peeled pass accounts for the difference
    passes = [node.event.iteration[-1] for node in (expected, found) if not node.is_exit]
    counted = reference_loop.kind == port_loop.kind == "for" and not _exit_tests(port.program, port_loop)
    began_elsewhere = counted and passes == [1, 1] and abs(reference_trips - port_trips) == 1
    # In the shorter loop's last pass, the one side left before the assignment that the other made.
    together = len(passes) == 2 and passes[0] == passes[1]
    if found.is_exit or max(passes) >= min(reference_trips, port_trips) + together or began_elsewhere:
        return what_ends(reference, port, reference_loop, port_loop)
    return None


def skipped_loop(reference: Flow, port: Flow, found: Node) -> Statement | None:
    """Return a loop that made no pass and could have changed a wrong value, if the reference ran one loop more."""
    ran = [{node.statement.id for node in flow.nodes if _count_of_passes(node)} for flow in (reference, port)]
    empty = [node.statement for node in port.nodes[: found.order] if _count_of_passes(node) == 0]
    if not empty or any(_count_of_passes(node) == 0 for node in reference.nodes) or len(ran[1]) >= len(ran[0]):
        return None
    behind = {node.variable for node in upstream([found], lambda node: False)}
    for loop in (loop for loop in empty if loop.id not in ran[1]):
        function, writes = port.program.function_of(loop).id, (w for s in port.program.inside(loop) for w in s.writes)
        if any((function, write.variable) in behind for write in writes):
            return loop
    return None


def _count_of_passes(node: Node) -> int | None:
    return int(node.flat[0]) if node.event.variable == TRIPS else None


def what_ends(reference: Flow, port: Flow, reference_loop: Statement, port_loop: Statement) -> Statement:
    """Return the port's test for leaving the loop if either side left by a test, or else the loop's header."""
    jumped = any(
        node.statement.kind == "break" and flow.program.loop_of(node.statement) is loop
        for flow, loop in ((reference, reference_loop), (port, port_loop))
        for node in flow.nodes
    )
    tests = _exit_tests(port.program, port_loop)
    return tests[0] if tests and (jumped or reference_loop.kind == "while" or not port_loop.all_reads) else port_loop


def trips_of(flow: Flow, node: Node) -> tuple[Statement | None, int]:
    """Return the loop that made this node, and how many passes it made on that occasion."""
    loop = node.statement if node.is_exit else flow.program.loop_of(node.statement)
    for count in flow.by_variable.get((node.function.id, TRIPS), []):
        if count.statement is loop and (count.order > node.order or (node.is_exit and count in node.sources)):
            return loop, int(count.flat[0])
    return None, 0


def _exit_tests(program: Program, loop: Statement) -> list[Statement]:
    leaving = [s for s in program.inside(loop) if s.kind in ("break", "return") and program.loop_of(s) is loop]
    return [program[s.parent] for s in leaving if s.parent is not None and program[s.parent].kind == "branch"]
