"""Traces the first difference back to the statement of the port that caused it."""

from dataclasses import dataclass

import numpy as np

from gdport.diagnose.location.data_flow import Flow, Node, upstream
from gdport.diagnose.location.value_status import Matcher
from gdport.trace.model import TRIPS
from gdport.trace.program import Program, Statement, overlap


@dataclass(frozen=True)
class Blamer:
    reference: Matcher
    port: Matcher

    def culprit(self, counterpart: Node) -> Node:
        """Return the port's value at which right values went in and a wrong one came out."""
        before = [] if self.port.is_right(counterpart) else upstream([counterpart], self.port.is_right)
        culprit = next(iter(self.port.wrong_among(before)), counterpart)
        while not culprit.event.aliased:
            doubted = [source for source in culprit.sources if self._hands_on(source, culprit)]
            if not doubted:
                break
            culprit = max(doubted, key=lambda source: (source.event.aliased, source.order))
        return culprit

    def _hands_on(self, source: Node, node: Node) -> bool:
        """Return whether the fault lies further back than `node`, in a source that has no counterpart to show it."""
        if source.event.aliased:
            return True
        if (
            self.port.is_right(source)
            or source.is_control
            or source.is_item
            or (source.is_parameter and not source.caller)
        ):
            return False
        if source.flat.size == node.flat.size and (source.flat.size > 1 or source.epoch == node.epoch or node.is_exit):
            same_shape = source.event.value.squeeze().shape == node.event.value.squeeze().shape
            if same_shape and np.array_equal(source.flat, node.flat, equal_nan=True):  # a copy, or a returned value
                return not self._serves_others_well(source, node)
        if node.is_exit or (1 < source.flat.size < node.flat.size and np.isin(source.flat, node.flat).all()):
            return self.port.is_wrong(source)  # collected
        # Arithmetic that was right until now does not change its ways; an index computed for it may.
        is_index = (
            source.is_whole and source.statement.kind == "assign" and source.event.iteration == node.event.iteration
        )
        return (
            is_index
            and not node.is_whole
            and bool(self.port.usual(node))
            and self.port[source].other is None
            and source.statement.writes[0].form != "copy"
        )

    def _serves_others_well(self, result: Node, call: Node) -> bool:
        """Return whether a function gives right results to other calls in this pass, but never to this call."""
        if result.function is call.function or self.port.usual(call):
            return False
        others = (
            other for other in self.port.flow.same_statement(result) if other.epoch == result.epoch and other.caller
        )
        return any(
            other.caller and other.caller.statement is not call.statement and self.port.is_right(other.caller)
            for other in others
        )

    def blame(self, symptom: Node, counterpart: Node, culprit: Node) -> Statement:
        return self._loop(symptom, culprit) or self._branch(symptom, counterpart, culprit) or statement_of(culprit)

    def _loop(self, symptom: Node, culprit: Node) -> Statement | None:
        """Return the statement that ends a loop whose number of passes differs, if all else was right until then."""
        (reference_loop, reference_trips), (port_loop, port_trips) = (
            trips_of(self.reference.flow, symptom),
            trips_of(self.port.flow, culprit),
        )
        reference_depth, port_depth = (len(node.event.iteration) + node.is_exit for node in (symptom, culprit))
        if (
            reference_loop is None
            or port_loop is None
            or reference_depth != port_depth
            or reference_trips == port_trips
        ):
            return None
        if culprit.event.iteration[:1] not in ((), (culprit.epoch,)) and port_depth == 1:
            return None  # a peeled pass accounts for the difference
        passes = [node.event.iteration[-1] for node in (symptom, culprit) if not node.is_exit]
        counted = reference_loop.kind == port_loop.kind == "for" and not _exit_tests(self.port.flow.program, port_loop)
        began_elsewhere = counted and passes == [1, 1] and abs(reference_trips - port_trips) == 1
        # In the shorter loop's last pass, the one side left before the assignment that the other made.
        together = len(passes) == 2 and passes[0] == passes[1]
        if culprit.is_exit or max(passes) >= min(reference_trips, port_trips) + together or began_elsewhere:
            return self.what_ends(reference_loop, port_loop)
        return None

    def what_ends(self, reference_loop: Statement, port_loop: Statement) -> Statement:
        """Return the port's test for leaving the loop if either side left by a test, or else the loop's header."""
        jumped = any(
            node.statement.kind == "break" and flow.program.loop_of(node.statement) is loop
            for flow, loop in ((self.reference.flow, reference_loop), (self.port.flow, port_loop))
            for node in flow.nodes
        )
        tests = _exit_tests(self.port.flow.program, port_loop)
        return (
            tests[0] if tests and (jumped or reference_loop.kind == "while" or not port_loop.all_reads) else port_loop
        )

    def _branch(self, symptom: Node, counterpart: Node, culprit: Node) -> Statement | None:
        """Return the test whose outcome differs, if the two sides took different branches that are each right."""
        program, guarded = self.port.flow.program, self.reference.flow.is_guarded(symptom.statement)
        if symptom.is_exit or culprit.is_exit or culprit.event.aliased:
            return None
        stale = counterpart.epoch < symptom.epoch
        if culprit is counterpart and guarded and (stale or self.port.is_right(counterpart)):
            # The port left out an assignment that the reference made.
            writers = (
                s
                for s in program.inside(culprit.function)
                if any(overlap(w.variable, culprit.event.variable) for w in s.writes)
            )
            tests = (_test_of(program, writer) for writer in writers if stale or writer is not culprit.statement)
            return next(filter(None, tests), None)
        other = self.port[culprit].other
        if other is None or not self.port.is_wrong(culprit):
            return None
        unanswered = other.epoch < culprit.epoch or self.reference.is_right(other)
        reference_usual, port_usual = self.reference.usual(symptom), self.port.usual(culprit)
        crossed = (reference_usual and culprit.statement.id not in reference_usual) or (
            port_usual and symptom.statement.id not in port_usual
        )
        return (
            _test_of(program, culprit.statement)
            if unanswered or (crossed and guarded and culprit is counterpart)
            else None
        )


def statement_of(node: Node) -> Statement:
    """Return the statement responsible for a value. For an argument, that is the call that passed it."""
    return node.caller.statement if node.is_parameter and node.caller else node.statement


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


def _test_of(program: Program, statement: Statement) -> Statement | None:
    """Return the test that decides whether a statement runs: its own `if`, or an earlier one that skips ahead."""
    if statement.parent is None:
        return None
    if (parent := program[statement.parent]).kind == "branch":
        return parent
    earlier = [s for s in program.block(parent, statement.arm) if s.id < statement.id and s.kind == "branch"]
    return next((s for s in reversed(earlier) if any(inner.kind == "continue" for inner in program.inside(s))), None)
