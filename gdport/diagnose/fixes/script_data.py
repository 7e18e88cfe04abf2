"""Makes a second input for scripts, by changing in the same way the data that both scripts start from."""

import ast
import copy
import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any

import numpy as np

from gdport.checking.original import LiveOriginal
from gdport.checking.scripts.script_check import ScriptCheck
from gdport.diagnose.fixes.candidates import Candidate
from gdport.diagnose.fixes.reference_code import sizes_in
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.octave.script import Script
from gdport.pyedit.edits import Change, Edit, Source, Span
from gdport.pyrun.port import Port
from gdport.trace.model import Event, Trace
from gdport.trace.program import plain
from gdport.trace.values import Array, is_numeric

_MOVE = "_gdport_move"  # the port's name for `moved`


@dataclass(frozen=True, eq=False)
class Datum:
    """A variable that has the same value on both sides, and is not computed from another variable that does."""

    name: str
    value: Array
    statement: int | None = None  # the reference's assignment; None for a variable that is given beforehand
    span: Span | None = None  # of the value in the port's assignment


@dataclass(frozen=True)
class Move:
    """A change that depends on each element's value alone, so that it is the same in any shape or order.

    It keeps rising data rising, and whole numbers whole. The step changes what a scale and a shift leave as it is.
    """

    gain: float
    shift: float
    step: float
    threshold: float

    @classmethod
    def of(cls, value: Array, turn: int) -> "Move":
        """Return a change of a few percent, or by a small whole number. Each `turn` gives another."""
        levels = np.unique(value[np.isfinite(value)])
        largest, middle = float(np.abs(levels).max()), len(levels) // 2
        threshold = float(0.382 * levels[middle - 1] + 0.618 * levels[middle]) if middle else 0.0
        if (levels % 1).any():
            return cls(0.97 - 0.05 * (turn * 0.618 % 1), 0, 0.01 * largest * bool(middle), threshold)
        unit = math.ceil(0.02 * largest)
        return cls(1, unit * (1 + turn % 5), unit * bool(middle), threshold)

    @property
    def in_octave(self) -> str:
        return f"(@(v) v * {self.gain!r} + {self.shift!r} + {self.step!r} * (v > {self.threshold!r}))"


def moved(value: Any, gain: float, shift: float, step: float, threshold: float) -> Any:
    """Return a value after a `Move`, in the type that it had."""
    if isinstance(value, list | tuple | range):
        items = [moved(item, gain, shift, step, threshold) for item in value]
        return tuple(items) if isinstance(value, tuple) else items
    result = value * gain + shift + step * (value > threshold)
    return np.asarray(result) if type(value) is np.ndarray else result


class Variant:
    """Both scripts with their data changed. `check` holds the port as it stands."""

    def __init__(self, check: ScriptCheck, source: Source, data: Sequence[Datum], turn: int, is_traced: bool) -> None:
        moves = {datum: Move.of(datum.value, turn + (turn + 1) * at) for at, datum in enumerate(data)}
        script, keywords = copy.copy(_script_of(check)), {**check.arguments.keywords, _MOVE: moved}
        script.given, wrappers, changes = dict(script.given), {}, []
        for datum, move in moves.items():
            if datum.statement is not None and datum.span:
                wrappers[datum.statement] = move.in_octave
                changes.append(Change(datum.span, (f"{_MOVE}((", datum.span, f"), *{astuple(move)})")))
            else:
                script.given[datum.name] = moved(datum.value, *astuple(move))
                keywords[datum.name] = moved(keywords[datum.name], *astuple(move))
        script.instrumenter = script.instrumenter.wrapping(wrappers)
        self._edit, self._port = Edit(tuple(changes), 0, "data"), check.port
        most = 4 * max((run.trips for run in check.reference().runs), default=0) + 2000
        case = replace(check.original.case, most_passes=most)
        self.check = replace(
            check,
            original=LiveOriginal(script, case, None if is_traced else script.run([case], "untraced")[0]),
            port=check.port.with_source({check.port.program[0].file: source.edited(self._edit)}),
            arguments=replace(check.arguments, keywords=keywords),
        )

    def port_with(self, candidate: Candidate) -> Port:
        """Return the port with its data changed and with an edit."""
        return self._port.with_source({candidate.file: candidate.source.edited(self._edit + candidate.edit)})


def shared_data(check: ScriptCheck, source: Source, reference: Trace, port: Trace) -> list[Datum]:
    """Return the data that can be changed on both sides, given their detailed traces."""
    script = _script_of(check)
    counts = _counts(script, check.facts.sized)

    def is_data(name: str, value: Array) -> bool:
        if value.dtype != float or name in check.facts.not_data:
            return False
        finite = value[np.isfinite(value)]
        is_position = name in check.facts.indices and not (finite % 1).any()
        if value.size == 1:
            return bool(finite.any()) and name not in counts and not is_position
        return not is_position and not np.isin(finite, (-1, 0, 1)).all()  # which are masks, labels or empty stores

    given = {name: value for name, value in script.given.items() if name in check.arguments.keywords}
    data = [Datum(name, value) for name, value in given.items() if is_numeric(value) and is_data(name, value)]
    changed, spare = {datum.name for datum in data}, dict(_assigned_values(source, port))
    values = {event.statement: event.value for event in _made_once(reference)}
    for statement in reference.program.inside(reference.program[0]):
        if not changed.isdisjoint(name.partition(".")[0] for name in statement.all_reads):
            changed |= {write.variable.partition(".")[0] for write in statement.writes}
            continue
        match script.instrumenter.graph.nodes[statement.id][1], values.get(statement.id):
            case n.Assign([n.Name(name)], "="), np.ndarray() as value if is_data(name, value):
                equal = [span for span, event in spare.items() if _same_numbers(value, event.value)]
                named = [span for span in equal if plain(spare[span].variable) == plain(name)]
                if twins := named or (equal if len(equal) == 1 else []):
                    data.append(Datum(name, value, statement.id, twins[0]))
                    changed.add(name)
                    del spare[twins[0]]
    return data


def _script_of(check: ScriptCheck) -> Script:
    assert isinstance(check.original, LiveOriginal) and isinstance(check.original.reference, Script)
    return check.original.reference


def _counts(script: Script, sized: Mapping[int, Collection[str]]) -> set[str]:
    """Return the variables from which a size or a range is computed. A right port may hold for their values alone."""
    found: set[str] = set()
    for node in script.main.nodes:
        found |= {name.id for size in sizes_in(node) for name in scopes.names(size)}
    for statement in reversed(script.instrumenter.program.statements):
        for write in statement.writes:
            if write.variable in found:
                found |= set(write.reads).difference(sized.get(statement.id, ()))
    return found


def _made_once(trace: Trace) -> list[Event]:
    times = Counter((event.statement, event.variable) for event in trace.events)
    return [event for event in trace.events if times[event.statement, event.variable] == 1 and not event.iteration]


def _assigned_values(source: Source, port: Trace) -> Iterator[tuple[Span, Event]]:
    """Yield where the port computes each value that it assigns once to a plain name, with that value."""
    events = {(port.program[event.statement].line, event.variable): event for event in _made_once(port)}
    assignments = (node for node in ast.walk(source.tree) if isinstance(node, ast.Assign | ast.AnnAssign))
    for node in sorted(assignments, key=lambda node: node.lineno):
        pairs = [(node.targets[0] if isinstance(node, ast.Assign) else node.target, node.value)]
        match pairs[0]:
            case ast.Tuple(targets), ast.Tuple(values) if len(targets) == len(values):
                pairs = list(zip(targets, values, strict=True))
        for target, value in pairs:
            if value and isinstance(target, ast.Name) and (event := events.get((node.lineno, target.id))):
                yield source.span(value), event


def _same_numbers(one: Array, other: Array) -> bool:
    return one.size == other.size and np.allclose(np.sort(one, None), np.sort(other, None), 1e-12, 0, equal_nan=True)
