"""The first difference that reaches a failing output or twin."""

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
    """`reference` and `port` are detailed traces, and `outputs` the reference's names for its results."""
    locator = _Locator(comparison, outputs, reference, port, NOISE)
    if locator.our_ends and all(map(locator.ours.is_right, locator.our_ends)):  # the fault is in the small values
        locator = _Locator(comparison, outputs, reference, port, 0)
    return locator.locate()


def locate_roughly(comparison: Comparison, program: Program) -> Location:
    """From the loops and outputs alone. `program` is the reference's."""
    for pair in comparison.failed_twins or [pair for pair in comparison.partings if pair.alignment.compared > 1]:
        ours, theirs = (
            track.loop if pair.alignment.by_trips else _last_writer(track.program, track.loop, track.name)
            for track in (pair.reference, pair.port)
        )
        places = Place.of(ours), Place.of(theirs)
        return Location(
            First(
                pair.reference.name, pair.iteration, *places, pair.port.name, pair.alignment.gap, pair.alignment.problem
            ),
            theirs,
            [theirs],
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
        our_flow, their_flow = Flow(reference), Flow(port, peeled(reference, port))
        # The last values of each output, on both sides. A script's are its variables.
        self.ends = {
            leaf: (our_flow.final(leaf.path), their_flow.returned(position) or their_flow.final(leaf.path))
            for leaf in comparison.outputs
            for position, name in enumerate(outputs)
            if overlap(name, leaf.path)
        }
        ours, theirs = pair_variables(our_flow, their_flow, comparison.tolerance, self._known_partners(), noise)
        self.ours, self.theirs = Matcher(ours, theirs, True), Matcher(theirs, ours, False)
        self._mark_partings()
        self.our_ends, self.their_ends = self._where_it_shows()
        self.our_slice = upstream(self.our_ends, self.ours.is_right)
        self.their_slice = upstream(self.their_ends, self.theirs.is_right)

    def _known_partners(self) -> Iterator[tuple[Variable, Variable]]:
        for pair in self.comparison.pairs:
            if (
                (pair.twins or pair.returned)
                and not pair.cleared
                and pair.reference.component is pair.port.component is None
            ):
                yield _variable(pair.reference), _variable(pair.port)
        for ours, theirs in self.ends.values():
            if len(ours) == len(theirs) == 1:
                unchanged = [
                    source
                    for source in theirs[0].sources
                    if np.array_equal(source.flat, theirs[0].flat, equal_nan=True)
                ]
                yield from ((ours[0].variable, node.variable) for node in (*theirs, *unchanged[:1]))

    def _mark_partings(self) -> None:
        """Where the loops showed that two variables part, they do, whatever else holds their values."""
        for pair in self.comparison.partings:
            if (
                (pair.twins or pair.returned)
                and pair.alignment.gap
                and pair.reference.component is pair.port.component is None
            ):
                ends = _at_parting(self.ours.flow, pair.reference, pair), _at_parting(self.theirs.flow, pair.port, pair)
                for ours, theirs in zip(*ends, strict=False):
                    if ours.epoch == theirs.epoch > 0 and not self.ours.side.equal(ours, theirs.flat):
                        self._pair(ours, theirs)
        for theirs in self.theirs.flow.nodes:
            if theirs.event.aliased and theirs.event.part:  # an entry of a list changed after it was stored
                for variable in self.theirs.side.partners[theirs.variable]:
                    for ours in self.ours.side.by_epoch.get((variable, theirs.epoch), [])[:1]:
                        if ours.event.part:
                            self._pair(ours, theirs)

    def _pair(self, ours: Node, theirs: Node) -> None:
        self.ours[ours], self.theirs[theirs] = Match(Status.WRONG, theirs), Match(Status.WRONG, ours)

    def _where_it_shows(self) -> tuple[list[Node], list[Node]]:
        if failure := self.failure:
            flow = self.theirs.flow
            before = [s for s in flow.program.statements if s.file == failure.file and s.line <= (failure.line or 0)]
            return [], flow.reading(max(before, key=lambda s: s.line).all_reads) if before else []
        ours, theirs = [], []
        for leaf in self.comparison.failed_outputs:
            ends = self.ends.get(leaf) or ([], self._shown_at(leaf.origin))
            ours += ends[0]
            theirs += ends[1]
        for pair in self.comparison.failed_twins[:3]:
            ours += _at_parting(self.ours.flow, pair.reference, pair)
            theirs += _at_parting(self.theirs.flow, pair.port, pair)
        return ours, theirs

    def _shown_at(self, origin: tuple[str, int] | None) -> list[Node]:
        """Return the values of the variables that the port prints or plots on a line."""
        flow = self.theirs.flow
        if (shows := statement_at(flow.program, origin)) is None:
            return []
        # A function that shows its argument may have been given the wrong one in any of its calls.
        function = flow.program.function_of(shows).id
        earlier = (node for name in shows.all_reads for node in flow.by_variable.get((function, name), ()))
        return list(dict.fromkeys([*flow.reading(shows.all_reads), *(node for node in earlier if node.is_parameter)]))

    def locate(self) -> Location:
        self._pair_renamed()
        blamer, symptom = Blamer(self.ours, self.theirs), self._symptom()
        if symptom is None:
            return Location() if self.failure else self.rough
        for pair in self.comparison.failed_twins[:1]:
            if pair.alignment.by_trips and not self._precedes(symptom, pair):
                blame = blamer.what_ends(pair.reference.loop, pair.port.loop)
                return Location(self.rough.first, blame, self._suspects(blame, pair.port.loop))
        counterpart = self.ours[symptom].other if not self.ours.is_right(symptom) else None
        if (counterpart := counterpart or next(iter(self.their_ends), None)) is None:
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
            trips = trips_of(self.ours.flow, symptom)[1], trips_of(self.theirs.flow, culprit)[1]
            if trips[0] != trips[1]:
                first = replace(
                    first, iteration=(*first.iteration, min(trips) + 1), gap=None, problem=trip_counts(*trips)
                )
        if self.comparison.failed_twins and (symptom.is_exit or self.ours.is_right(symptom)):
            first = self.rough.first or first  # the loops saw every pass, and the detail only some
        nearest = map(statement_of, reversed(upstream([culprit, counterpart], self.theirs.is_right)))
        return Location(first, blame, self._suspects(blame, *nearest), (symptom.event.value, counterpart.event.value))

    def _suspects(self, *likeliest: Statement) -> list[Statement]:
        return list(dict.fromkeys([*likeliest, *map(statement_of, self.their_slice)]))

    def _precedes(self, symptom: Node, pair: Pair) -> bool:
        """Whether something was wrong before the pass that only one side makes."""
        last_in_loops = max(self.ours.side.last_in_loop.values(), default=-1)
        return (
            self.ours.is_wrong(symptom)
            and symptom.order < last_in_loops
            and symptom.epoch < pair.iteration[0]
            and not symptom.is_exit
        )

    def _symptom(self) -> Node | None:
        wrong = self.ours.wrong_among(self.our_slice)[:1]
        for theirs in self.theirs.wrong_among(self.their_slice)[:1]:
            if (ours := self.theirs[theirs].other) and (
                self.failure or (self.ours.is_wrong(ours) and ours in self.ours.wrong_among([ours, *wrong]))
            ):
                wrong.append(ours)
        if not wrong:
            return next(iter(self.our_ends), None)
        first = min(wrong, key=lambda node: node.order)
        # A statement may be wrong for some passes before that changes anything else.
        return (
            first if first.event.part else next(filter(self.ours.is_wrong, self.ours.flow.same_statement(first)), first)
        )

    def _pair_renamed(self) -> None:
        """A renamed variable that is wrong from the start pairs by what it resembles, or was made of."""

        def unknown(matcher: Matcher, nodes: list[Node]) -> list[Node]:
            computed = (node for node in nodes if node.is_telling and not node.is_exit and not node.is_parameter)
            return [node for node in computed if matcher[node].status is Status.UNKNOWN][:_MOST_UNKNOWN]

        candidates = unknown(self.theirs, self.their_slice)
        for ours in unknown(self.ours, self.our_slice):
            for theirs in candidates:
                if ours.epoch == theirs.epoch and (_resemble(ours.flat, theirs.flat) or self._made_alike(ours, theirs)):
                    self._pair(ours, theirs)
                    candidates.remove(theirs)
                    break
        # Or by what is made of it: two wrong values, each with one doubtful source, of about the same size.
        wrong = self.ours.wrong_among(self.our_slice)[:1]
        while wrong and (other := self.ours[wrong[0]].other):
            sources = unknown(self.ours, wrong[0].sources), unknown(self.theirs, other.sources)
            wrong = sources[0] if len(sources[0]) == len(sources[1]) == 1 else []
            for ours, theirs in zip(wrong, sources[1], strict=False):
                alike = ours.epoch == theirs.epoch and close(ours.flat, theirs.flat, 0.5)
                if not alike or self.ours.is_vindicated(ours):
                    return
                self._pair(ours, theirs)

    def _made_alike(self, ours: Node, theirs: Node) -> bool:
        """Both were made of the same right values and no others, and nothing right has come of ours."""

        def ingredients(matcher: Matcher, node: Node) -> set[bytes]:
            sources = [source for source in node.sources if source.is_telling]
            right = all(map(matcher.is_right, sources))
            return {np.sort(source.flat.astype(np.complex64)).tobytes() for source in sources if right}

        if len(ours.statement.writes) > 1:  # all of a call's results are made alike
            return False
        found = ingredients(self.ours, ours)
        enough = len(found) >= (1 if ours.flat.size == theirs.flat.size else 2)
        return enough and found == ingredients(self.theirs, theirs) and not self.ours.is_vindicated(ours)


def _variable(track: Track) -> Variable:
    return track.program.function_of(track.loop).id, track.name


def _at_parting(flow: Flow, track: Track, pair: Pair) -> list[Node]:
    """A twin's last value in the pass where it parts; if it has none there, its value at the loop's exit."""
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


def _resemble(ours: Array, theirs: Array) -> bool:
    """Nearly equal, equal for the most part, or the same numbers in another order."""
    if ours.size != theirs.size:
        return False
    same = (distance(ours, theirs) <= 1e-9 * scale_of(ours)) & (ours != 0)
    return close(ours, theirs, 1e-4) or (
        ours.size > 2 and (same.mean() >= 0.3 or close(np.sort(ours), np.sort(theirs), 1e-9))
    )
