"""Finds the first difference that leads to a failing output or a failing pair of loop variables (twins)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from gdport.compare.comparison import Comparison
from gdport.compare.loops.alignment import trip_counts
from gdport.compare.loops.pairing import Pair
from gdport.compare.loops.tracks import Track
from gdport.compare.tolerance import close, distance, scale_of
from gdport.diagnose.location.blame import Blamer, statement_of, trips_of
from gdport.diagnose.location.data_flow import Flow, Node, Variable, peeled, upstream
from gdport.diagnose.location.differing_values import describe
from gdport.diagnose.location.value_status import Match, Matcher, Status
from gdport.diagnose.location.variable_partners import NOISE, pair_variables
from gdport.results.check import First, Place
from gdport.trace.model import Trace
from gdport.trace.program import Program, Statement, overlap
from gdport.trace.values import Array

_MOST_UNKNOWN = 40


@dataclass
class Location:
    first: First | None = None
    blame: Statement | None = None
    suspects: list[Statement] = field(default_factory=list)  # of the port: the blamed one, then what it depends on
    values: tuple[Array, Array] | None = None  # the first that differ: the reference's and the port's


def locate(comparison: Comparison, outputs: Sequence[str], reference: Trace, port: Trace) -> Location:
    """Return the first difference, and the statement of the port to blame for it.

    `reference` and `port` are detailed traces, and `outputs` the reference's names for its results.
    """
    locator = _Locator(comparison, outputs, reference, port, NOISE)
    if locator.reference_ends and all(
        map(locator.reference.is_right, locator.reference_ends)
    ):  # the fault is in the small values
        locator = _Locator(comparison, outputs, reference, port, 0)
    return locator.locate()


def locate_roughly(comparison: Comparison, program: Program) -> Location:
    """Return the location that the loops and outputs alone suggest. `program` is the reference's."""
    for pair in comparison.failed_twins or [pair for pair in comparison.partings if pair.alignment.compared > 1]:
        reference_statement, port_statement = (
            track.loop if pair.alignment.by_trips else _last_writer(track.program, track.loop, track.name)
            for track in (pair.reference, pair.port)
        )
        places = Place.of(reference_statement), Place.of(port_statement)
        return Location(
            First(
                pair.reference.name, pair.iteration, *places, pair.port.name, pair.alignment.gap, pair.alignment.problem
            ),
            port_statement,
            [port_statement],
        )
    for leaf in comparison.failed_outputs:
        return Location(
            First(
                leaf.path, (), Place.of(_last_writer(program, program[0], leaf.path)), None, "", leaf.gap, leaf.problem
            )
        )
    return Location()


def statement_at(program: Program, origin: tuple[str, int] | None) -> Statement | None:
    """Return the statement that holds a line, which may be a later line of it."""
    earlier = (s for s in program.statements if origin and s.file == origin[0] and s.line <= origin[1])
    return max(earlier, key=lambda statement: (statement.line, statement.kind == "other"), default=None)


def _last_writer(program: Program, within: Statement, name: str) -> Statement:
    return [within, *(s for s in program.inside(within) if any(overlap(write.variable, name) for write in s.writes))][
        -1
    ]


class _Locator:
    def __init__(
        self, comparison: Comparison, outputs: Sequence[str], reference: Trace, port: Trace, noise: float
    ) -> None:
        self.comparison, self.failure = comparison, port.failure
        self.rough = locate_roughly(comparison, reference.program)
        reference_flow, port_flow = Flow(reference), Flow(port, peeled(reference, port))
        # The last values of each output, on both sides. A script's are its variables.
        self.ends = {
            leaf: (reference_flow.final(leaf.path), port_flow.returned(position) or port_flow.final(leaf.path))
            for leaf in comparison.outputs
            for position, name in enumerate(outputs)
            if overlap(name, leaf.path)
        }
        reference_side, port_side = pair_variables(
            reference_flow, port_flow, comparison.tolerance, self._known_partners(), noise
        )
        self.reference, self.port = Matcher(reference_side, port_side, True), Matcher(port_side, reference_side, False)
        self._mark_partings()
        self.reference_ends, self.port_ends = self._where_it_shows()
        self.reference_slice = upstream(self.reference_ends, self.reference.is_right)
        self.port_slice = upstream(self.port_ends, self.port.is_right)

    def _known_partners(self) -> Iterator[tuple[Variable, Variable]]:
        for pair in self.comparison.pairs:
            if (
                (pair.twins or pair.returned)
                and not pair.cleared
                and pair.reference.component is pair.port.component is None
            ):
                yield _variable(pair.reference), _variable(pair.port)
        for reference_nodes, port_nodes in self.ends.values():
            if len(reference_nodes) == len(port_nodes) == 1:
                unchanged = [
                    source
                    for source in port_nodes[0].sources
                    if np.array_equal(source.flat, port_nodes[0].flat, equal_nan=True)
                ]
                yield from ((reference_nodes[0].variable, node.variable) for node in (*port_nodes, *unchanged[:1]))

    def _mark_partings(self) -> None:
        """Mark as wrong the values that the loop comparison found to differ, even if other variables equal them."""
        for pair in self.comparison.partings:
            if (
                (pair.twins or pair.returned)
                and pair.alignment.gap
                and pair.reference.component is pair.port.component is None
            ):
                ends = (
                    _at_parting(self.reference.flow, pair.reference, pair),
                    _at_parting(self.port.flow, pair.port, pair),
                )
                for reference_node, port_node in zip(*ends, strict=False):
                    if reference_node.epoch == port_node.epoch > 0 and not self.reference.side.equal(
                        reference_node, port_node.flat
                    ):
                        self._pair(reference_node, port_node)
        for port_node in self.port.flow.nodes:
            if port_node.event.aliased and port_node.event.part:  # an entry of a list changed after it was stored
                for variable in self.port.side.partners[port_node.variable]:
                    for reference_node in self.reference.side.by_epoch.get((variable, port_node.epoch), [])[:1]:
                        if reference_node.event.part:
                            self._pair(reference_node, port_node)

    def _pair(self, reference_node: Node, port_node: Node) -> None:
        self.reference[reference_node], self.port[port_node] = (
            Match(Status.WRONG, port_node),
            Match(Status.WRONG, reference_node),
        )

    def _where_it_shows(self) -> tuple[list[Node], list[Node]]:
        if failure := self.failure:
            flow = self.port.flow
            before = [s for s in flow.program.statements if s.file == failure.file and s.line <= (failure.line or 0)]
            return [], flow.reading(max(before, key=lambda s: s.line).all_reads) if before else []
        reference_nodes, port_nodes = [], []
        for leaf in self.comparison.failed_outputs:
            ends = self.ends.get(leaf) or ([], self._shown_at(leaf.origin))
            reference_nodes += ends[0]
            port_nodes += ends[1]
        for pair in self.comparison.failed_twins[:3]:
            reference_nodes += _at_parting(self.reference.flow, pair.reference, pair)
            port_nodes += _at_parting(self.port.flow, pair.port, pair)
        return reference_nodes, port_nodes

    def _shown_at(self, origin: tuple[str, int] | None) -> list[Node]:
        """Return the values of the variables that the port prints or plots on a line."""
        flow = self.port.flow
        if (shows := statement_at(flow.program, origin)) is None:
            return []
        # A function that shows its argument may have been given the wrong one in any of its calls.
        function = flow.program.function_of(shows).id
        earlier = (node for name in shows.all_reads for node in flow.by_variable.get((function, name), ()))
        return list(dict.fromkeys([*flow.reading(shows.all_reads), *(node for node in earlier if node.is_parameter)]))

    def locate(self) -> Location:
        self._pair_renamed()
        blamer, symptom = Blamer(self.reference, self.port), self._symptom()
        if symptom is None:
            return Location() if self.failure else self.rough
        for pair in self.comparison.failed_twins[:1]:
            if pair.alignment.by_trips and not self._precedes(symptom, pair):
                blame = blamer.what_ends(pair.reference.loop, pair.port.loop)
                return Location(self.rough.first, blame, self._suspects(blame, pair.port.loop))
        counterpart = self.reference[symptom].other if not self.reference.is_right(symptom) else None
        if (counterpart := counterpart or next(iter(self.port_ends), None)) is None:
            return self.rough
        culprit = blamer.culprit(counterpart)
        blame = blamer.blame(symptom, counterpart, culprit)
        first = describe(symptom, counterpart, culprit, self.comparison.tolerance)
        for leaf in () if first.gap else self.comparison.failed_outputs:
            if (
                leaf in self.ends and symptom in self.ends[leaf][0]
            ):  # it may differ only in shape, in class, or by the form asked for
                first = replace(first, gap=leaf.gap, problem=leaf.problem)
        if symptom.is_exit and blame.is_loop:
            trips = trips_of(self.reference.flow, symptom)[1], trips_of(self.port.flow, culprit)[1]
            if trips[0] != trips[1]:
                first = replace(
                    first, iteration=(*first.iteration, min(trips) + 1), gap=None, problem=trip_counts(*trips)
                )
        if self.comparison.failed_twins and (symptom.is_exit or self.reference.is_right(symptom)):
            first = self.rough.first or first  # the loops saw every pass, and the detail only some
        nearest = map(statement_of, reversed(upstream([culprit, counterpart], self.port.is_right)))
        return Location(first, blame, self._suspects(blame, *nearest), (symptom.event.value, counterpart.event.value))

    def _suspects(self, *likeliest: Statement) -> list[Statement]:
        return list(dict.fromkeys([*likeliest, *map(statement_of, self.port_slice)]))

    def _precedes(self, symptom: Node, pair: Pair) -> bool:
        """Return whether something was wrong before the pass that only one side makes."""
        last_in_loops = max(self.reference.side.last_in_loop.values(), default=-1)
        return (
            self.reference.is_wrong(symptom)
            and symptom.order < last_in_loops
            and symptom.epoch < pair.iteration[0]
            and not symptom.is_exit
        )

    def _symptom(self) -> Node | None:
        wrong = self.reference.wrong_among(self.reference_slice)[:1]
        for port_node in self.port.wrong_among(self.port_slice)[:1]:
            if (reference_node := self.port[port_node].other) and (
                self.failure
                or (
                    self.reference.is_wrong(reference_node)
                    and reference_node in self.reference.wrong_among([reference_node, *wrong])
                )
            ):
                wrong.append(reference_node)
        if not wrong:
            return next(iter(self.reference_ends), None)
        first = min(wrong, key=lambda node: node.order)
        # A statement may be wrong for some passes before that changes anything else.
        return (
            first
            if first.event.part
            else next(filter(self.reference.is_wrong, self.reference.flow.same_statement(first)), first)
        )

    def _pair_renamed(self) -> None:
        """Pair each renamed variable that is wrong from the start, by what it resembles or was computed from."""

        def unknown(matcher: Matcher, nodes: list[Node]) -> list[Node]:
            computed = (node for node in nodes if node.is_telling and not node.is_exit and not node.is_parameter)
            return [node for node in computed if matcher[node].status is Status.UNKNOWN][:_MOST_UNKNOWN]

        candidates = unknown(self.port, self.port_slice)
        for reference_node in unknown(self.reference, self.reference_slice):
            for port_node in candidates:
                if reference_node.epoch == port_node.epoch and (
                    _resemble(reference_node.flat, port_node.flat) or self._made_alike(reference_node, port_node)
                ):
                    self._pair(reference_node, port_node)
                    candidates.remove(port_node)
                    break
        # Or by what is made of it: two wrong values, each with one doubtful source, of about the same size.
        wrong = self.reference.wrong_among(self.reference_slice)[:1]
        while wrong and (other := self.reference[wrong[0]].other):
            sources = unknown(self.reference, wrong[0].sources), unknown(self.port, other.sources)
            wrong = sources[0] if len(sources[0]) == len(sources[1]) == 1 else []
            for reference_node, port_node in zip(wrong, sources[1], strict=False):
                alike = reference_node.epoch == port_node.epoch and close(reference_node.flat, port_node.flat, 0.5)
                if not alike or self.reference.is_vindicated(reference_node):
                    return
                self._pair(reference_node, port_node)

    def _made_alike(self, reference_node: Node, port_node: Node) -> bool:
        """Return whether both come from the same right values alone, and the reference's led to nothing right."""

        def ingredients(matcher: Matcher, node: Node) -> set[bytes]:
            sources = [source for source in node.sources if source.is_telling]
            right = all(map(matcher.is_right, sources))
            return {np.sort(source.flat.astype(np.complex64)).tobytes() for source in sources if right}

        if len(reference_node.statement.writes) > 1:  # all of a call's results are made alike
            return False
        found = ingredients(self.reference, reference_node)
        enough = len(found) >= (1 if reference_node.flat.size == port_node.flat.size else 2)
        return (
            enough and found == ingredients(self.port, port_node) and not self.reference.is_vindicated(reference_node)
        )


def _variable(track: Track) -> Variable:
    return track.program.function_of(track.loop).id, track.name


def _at_parting(flow: Flow, track: Track, pair: Pair) -> list[Node]:
    """Return a twin's last value in the pass where it first differs, or else its value at the loop's exit."""
    nodes = flow.by_variable.get(_variable(track), [])
    within = [
        node for node in nodes if (node.epoch, *node.event.iteration[1:])[: len(pair.iteration)] == pair.iteration
    ]
    exits = [
        node
        for node in nodes
        if node.is_exit and node.statement is track.loop and node.event.iteration == pair.iteration[:-1]
    ]
    return within[-1:] or exits[:1]


def _resemble(reference: Array, port: Array) -> bool:
    """Return whether two arrays are nearly equal, equal in many elements, or the same numbers in another order."""
    if reference.size != port.size:
        return False
    same = (distance(reference, port) <= 1e-9 * scale_of(reference)) & (reference != 0)
    return close(reference, port, 1e-4) or (
        reference.size > 2 and (same.mean() >= 0.3 or close(np.sort(reference), np.sort(port), 1e-9))
    )
