"""Pairing the two sides' loops and variables by evidence, and finding the twins among them."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gdport import thresholds
from gdport.compare.excuses import Reason
from gdport.compare.loops.alignment import Alignment, align, pass_for_pass
from gdport.compare.loops.reordering import is_reordered, omits_first_items
from gdport.compare.loops.tracks import Track, Tracks
from gdport.compare.noise import Measurements
from gdport.compare.outputs import Leaf
from gdport.compare.rules import Rules
from gdport.compare.tolerance import Tolerance, close
from gdport.trace.model import LoopRun, Trace
from gdport.trace.program import overlap, plain
from gdport.trace.thinning import sketch
from gdport.trace.values import Array


@dataclass(eq=False)
class Pair:
    """Twins must agree. Any other pair is evidence only: it helps to locate a divergence, and never causes one."""

    reference: Track
    port: Track
    alignment: Alignment
    followed: bool  # the user says that they are twins
    returned: bool  # both are returned unchanged as one output
    twins: bool
    excuse: Reason | None = None  # why it is no difference that they part
    cleared: bool = False  # they part, but another partner agrees throughout

    @property
    def agrees(self) -> bool:
        return self.alignment.agrees

    @property
    def parts(self) -> bool:
        return self.alignment.parts_at is not None and not self.cleared and not self.excuse

    @property
    def iteration(self) -> tuple[int, ...]:
        return (*self.port.run.within, self.alignment.parts_at or 0)


class _Outputs:
    """One side's outputs, indexed by value, since a script may print many thousands."""

    def __init__(self, outputs: Sequence[Array]) -> None:
        self._whole = defaultdict[bytes, set[tuple[int, int | None]]](set)
        self._elements = defaultdict[complex, set[tuple[int, int | None]]](set)
        for at, output in enumerate(sketch(each).ravel("F") for each in outputs):
            self._whole[self._key(output)] |= {(at, None), (at, 0)} if len(output) == 1 else {(at, None)}
            for place, element in enumerate(output.tolist() if len(output) <= thresholds.MOST_COMPONENTS else ()):
                self._elements[element].add((at, place))

    @staticmethod
    def _key(values: Array) -> bytes:
        return np.where(np.isnan(values), np.nan, values + 0j).astype(complex).tobytes()

    def places_of(self, track: Track) -> set[tuple[int, int | None]]:
        """Return the outputs that hold a track's last value: as all of one (None), or as an element of a short one."""
        ends = [] if track.component is not None else [track.last] if track.final is None else [track.last, track.final]
        places = {place for end in ends for place in self._whole.get(self._key(end), ())}
        is_element = track.last.size == 1 and track.final is None
        return places.union(self._elements.get(track.last.item(), ())) if is_element else places


def pair_loops(
    reference_trace: Trace,
    port_trace: Trace,
    outputs: Sequence[Leaf],
    rules: Rules,
    measurements: Measurements,
) -> list[Pair]:
    """Return each pair of loop variables that may be the same thing, compared along its passes."""
    tolerance, followed = rules.tolerance, rules.followed
    reference_tracks, port_tracks = Tracks(reference_trace, measurements), Tracks(port_trace)
    both = [(leaf.reference, leaf.port) for leaf in outputs if leaf.reference is not None and leaf.port is not None]
    results = _Outputs([one for one, _ in both]), _Outputs([other for _, other in both])
    pairs: list[Pair] = []
    for reference_run, port_runs in _runs_alike(reference_trace, port_trace):
        unpaired = {track.name for track in reference_tracks.of(reference_run) if track.changes.any()}
        for port_run in port_runs:
            for reference, port in itertools.product(reference_tracks.of(reference_run), port_tracks.of(port_run)):
                declared = _is_followed(reference, port, followed)
                if declared and reference.name in rules.indices:
                    port = replace(port, series=replace(port.series, data=port.series.data + 1))
                if pair := _pair(reference, port, declared, results, tolerance):
                    pairs.append(pair)
                    unpaired -= {reference.name} if pair.agrees and reference.component is None else set()
            if not unpaired and not followed:
                break
    settled = {track.run for pair in pairs if pair.agrees or pair.twins for track in (pair.reference, pair.port)}
    reference_left, port_left = (
        [track for run in trace.runs if run not in settled for track in tracks.of(run) if track.role.feeds_back]
        for trace, tracks in ((reference_trace, reference_tracks), (port_trace, port_tracks))
    )
    pairs += _pair_by_ends(reference_left, port_left, results, tolerance)
    _clear(pairs, tolerance)
    return pairs


def _runs_alike(reference: Trace, port: Trace) -> Iterator[tuple[LoopRun, Iterator[LoopRun]]]:
    """Loops that do the same job are entered equally often, and their runs correspond in order. Likeliest first."""
    alike = defaultdict(list)
    for run in port.runs:
        alike[run.ordinal, port.run_counts[run.loop]].append(run)
    seen = Counter[tuple[int, int]]()
    for run in reference.runs:
        key = run.ordinal, reference.run_counts[run.loop]
        yield run, itertools.chain(alike[key][seen[key] :], alike[key][: seen[key]])
        seen[key] += 1


def _pair_by_ends(
    reference_tracks: Sequence[Track],
    port_tracks: Sequence[Track],
    results: tuple[_Outputs, _Outputs],
    tolerance: Tolerance,
) -> Iterator[Pair]:
    """Iterations that start alike and end alike do one job, however often each is entered: cached, or by element."""
    by_ends = defaultdict(list)
    for port in port_tracks:
        by_ends[port.ends].append(port)
    for reference in reference_tracks:
        for port in by_ends[reference.ends] if reference.ends else ():
            # A loop over a whole vector runs for as long as its slowest element needs.
            comparable = reference.component is port.component or reference.run.trips == port.run.trips
            if comparable and (pair := _pair(reference, port, False, results, tolerance)) and pair.twins:
                yield pair
                if pair.agrees:
                    break


def _is_followed(reference: Track, port: Track, followed: Mapping[str, str]) -> bool:
    if reference.component is not None or port.component is not None:
        return False
    for name, twin in followed.items():
        if overlap(name, reference.name) and len(name) <= len(reference.name):
            field = reference.name[len(name) :]
            names = {other for other in port.run.series if twin == name and plain(other) == plain(reference.name)}
            if port.name in ({twin + field} if twin + field in port.run.series else names):
                return True
    return False


def _pair(
    reference: Track, port: Track, followed: bool, results: tuple[_Outputs, _Outputs], tolerance: Tolerance
) -> Pair | None:
    named = reference.short_name == port.short_name and reference.component is port.component is None
    if not followed:
        if reference.last.size != port.last.size or None not in (reference.component, port.component):
            return None
        if reference.component is not port.component and (reference.rows is None or port.rows is None):
            return None  # one element of a vector pairs only with what is always a scalar
        if _is_piece_of_history(reference, port) or _is_piece_of_history(port, reference):
            return None
        if not (reference.changes.any() and port.changes.any()):
            return None
    # Small whole numbers coincide, above all where the port counts from 0.
    are_others = not named and reference.name in port.run.series and port.name in reference.run.series
    returned = (
        not (are_others and reference.is_whole and reference.last.size == 1)
        and reference.role.returned
        and port.role.returned
        and not results[0].places_of(reference).isdisjoint(results[1].places_of(port))
    )
    resemble = any(
        math.isclose(a, b, rel_tol=thresholds.RESEMBLANCE)
        for sides in zip(reference.marks, port.marks, strict=True)
        for a, b in itertools.product(*sides)
    )
    if not (followed or returned or named or resemble):
        return None
    if reference.role.counts and port.role.counts and not (followed or returned or named):
        return None  # any two counters agree

    rtol = tolerance.relative(reference.series.single)
    # Such as x_old against x, or a history stored before the update against the state itself.
    may_lag = not followed and (not (returned or named) or reference.final is not None or port.final is not None)
    alignment = align(reference, port, tolerance, may_lag or (reference.role.counts and not followed))
    if alignment.realigned and omits_first_items(reference, port, rtol):
        alignment = pass_for_pass(reference, port, tolerance)
    ends_alike = close(reference.last, port.last, rtol)
    twins = followed or (_is_telling(reference, port, named or returned) and (returned or ends_alike))
    # Two histories are judged as outputs, unless they are the paths of an iteration that converges.
    twins &= followed or reference.final is None or port.final is None or (ends_alike and reference.settles)
    twins = twins or (not ends_alike and _start_together(reference, port, alignment, named))
    pair = Pair(reference, port, alignment, followed, returned, twins)
    if pair.parts and not followed and (ends_alike or returned) and _only_order_differs(pair, ends_alike, rtol):
        pair.excuse = Reason.ANOTHER_ORDER
    return pair


def _start_together(reference: Track, port: Track, alignment: Alignment, named: bool) -> bool:
    """Tell whether two variables take the same first values, and each side then uses all that its loop has left in it.

    They are the same thing, even where a coarse result such as a flag hides that they end apart.
    """
    if alignment.parts_at is None or not (reference.role.used_whole and port.role.used_whole):
        return False
    short, long = sorted((reference, port), key=lambda track: track.run.trips)
    if short.run.trips < long.run.trips and short.may_leave_early and not long.may_leave_early:
        return False  # a search may stop once its answer is known
    # An index that counts from 0 can look like the same index a pass late.
    is_telling = not reference.role.counts and ((named and not alignment.realigned) or not reference.is_whole)
    shared = min(alignment.compared, reference.moves_between(0, alignment.parts_at - 1))
    return is_telling and shared >= thresholds.FEW_PASSES


def _is_piece_of_history(track: Track, history: Track) -> bool:
    """One side keeps an array whole and the other by the part written, which may be all of it in another order."""
    if history.final is None or history.final.size != track.run.series[track.name].sizes[-1]:
        return False
    return track.component is not None or (track.final is None and not close(history.last, history.final, 0))


def _only_order_differs(pair: Pair, ends_alike: bool, rtol: float) -> bool:
    reference, port = pair.reference.final, pair.port.final
    filled_alike = reference is not None and port is not None and close(reference, port, rtol)
    return filled_alike or (ends_alike and is_reordered(pair.reference, pair.port, pair.alignment, rtol))


def _is_telling(reference: Track, port: Track, akin: bool) -> bool:
    """Whether ending alike shows that they mean the same, rather than being something that variables often do."""
    if not np.isfinite(reference.last).any():
        return akin
    carried = (reference.role.feeds_back and port.role.feeds_back) or (
        reference.role.accumulates and port.role.accumulates
    )
    if reference.ends_at_zero and not (akin and carried and reference.role.returned):
        return False
    if reference.is_whole or port.is_whole:
        distinct = len(np.unique(reference.last)) >= thresholds.FEWEST_DISTINCT < reference.last.size
        return (akin and reference.changes.sum() > 1) or distinct
    some = reference.last.real[: thresholds.MOST_COMPONENTS].tolist()
    is_round = all(float(f"{number:.{thresholds.ROUND_DIGITS}g}") == number for number in some)
    return akin or not is_round or (reference.role.feeds_back and port.role.feeds_back)


def _forgets_its_start(pair: Pair, tolerance: Tolerance) -> bool:
    """Of a pair that agrees at every pass: whether the two came into their loops with other values."""
    reference, port = pair.reference.series, pair.port.series
    both_came_in = reference.passes[0] == port.passes[0] == 0 and pair.reference.run.trips == pair.port.run.trips
    is_state = pair.twins and pair.reference.role.feeds_back and pair.port.role.feeds_back
    return (
        both_came_in and is_state and not close(reference.value(0), port.value(0), tolerance.relative(reference.single))
    )


def _clear(pairs: Sequence[Pair], tolerance: Tolerance) -> None:
    """At convergence many variables are equal, so one partner that agrees throughout clears a variable."""
    agreeing = [pair for pair in pairs if pair.agrees]
    # A partner that met only some of its states says nothing against a third loop that should meet them all.
    fine = {
        (track.run, track.name, track.component, other.run if pair.alignment.skips else None)
        for pair in agreeing
        for track, other in ((pair.reference, pair.port), (pair.port, pair.reference))
    }
    honoured = {(pair.reference.run, pair.reference.name) for pair in agreeing if pair.followed}
    limits = defaultdict(list)
    for pair in agreeing:
        limits[pair.reference.run].append(pair.reference.last)
    # Such as a power iteration's vector, whose length on the way in makes no difference to it.
    forgiving = {pair.reference.run for pair in agreeing if _forgets_its_start(pair, tolerance)}
    reordered_namesakes = {
        (pair.port.run, pair.port.name)
        for pair in pairs
        if pair.twins and pair.excuse and pair.reference.short_name == pair.port.short_name
    }

    def has_better_partner(port: Track, reference: Track) -> bool:
        return reference.short_name != port.short_name and (port.run, port.name) in reordered_namesakes

    def is_fine(track: Track, other: Track) -> bool:
        places = itertools.product((None, track.component), (None, other.run))
        return any((track.run, track.name, *place) in fine for place in places)

    for pair in pairs:
        if not pair.parts:
            continue
        reference, port = pair.reference, pair.port
        if pair.followed:
            # A name that several loops carry is paired with the loop that it resembles most.
            rivals = [other for other in pairs if other.followed and other.reference is reference]
            best = max(
                rivals, key=lambda other: (other.alignment.compared, other.port.run.trips == reference.run.trips)
            )
            pair.cleared = (reference.run, reference.name) in honoured or pair is not best
        elif pair.returned and not close(reference.last, port.last, tolerance.relative(reference.series.single)):
            continue  # an output differs, so there is nothing to spare
        elif is_fine(reference, port) or is_fine(port, reference) or has_better_partner(port, reference):
            pair.cleared = True
        elif reference.run in forgiving and pass_for_pass(reference, port, tolerance, first=2).agrees:
            pair.excuse = Reason.FIRST_PASS
        elif not pair.returned and reference.short_name != port.short_name:
            # Such as the upper bound of a bisection against the midpoint, when the lower bounds agree.
            rtol = tolerance.relative(reference.series.single)
            pair.cleared = any(close(reference.last, limit, rtol) for limit in limits[reference.run])
