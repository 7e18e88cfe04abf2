"""Where a difference lies that shows only in what the two sides print, plot or write."""

import re
from pathlib import PurePath

from gdport.checking.outcome import Outcome
from gdport.checking.result import First, Place
from gdport.compare.effects.plots import paired_marks
from gdport.compare.effects.printed import PrintedLine, printed_difference
from gdport.compare.outputs import Leaf
from gdport.diagnose.locating import Location
from gdport.trace.model import Trace
from gdport.trace.program import Program, Statement, overlap

_WRITES = re.compile(r"write|save|dump|to_csv|tofile|printf|file\s*=")


def with_effect(location: Location, outcome: Outcome) -> Location:
    """If no variable was found to differ, point at the statements that make the first effect that does."""
    reference, port, failed = outcome.reference, outcome.run.trace, outcome.comparison.failed_outputs
    variables = [*reference.outputs, *reference.globals]
    if location.blame or not failed or any(overlap(name, failed[0].path) for name in variables):
        return location
    leaf, file = failed[0], next((name for name in reference.written if failed[0].path.startswith(name)), None)
    if file:
        made, blame = _writer(reference.program, file), _writer(port.program, file)
    else:
        made, blame = _maker(reference, port, leaf), _statement_at(port.program, leaf.origin)
    places = Place.of(made) if made else None, Place.of(blame) if blame else None
    if isinstance(leaf, PrintedLine) and leaf.gap:
        first = First(leaf.path, (), *places, problem=printed_difference(leaf))
    else:
        first = First(leaf.path, (), *places, gap=leaf.gap, problem=leaf.problem)
    return Location(first, blame, [blame] if blame else [])


def _statement_at(program: Program, origin: tuple[str, int] | None) -> Statement | None:
    """Return the statement that holds a line, which may be a later line of it."""
    earlier = (s for s in program.statements if origin and s.file == origin[0] and s.line <= origin[1])
    return max(earlier, key=lambda statement: (statement.line, statement.kind == "other"), default=None)


def _maker(reference: Trace, port: Trace, leaf: Leaf) -> Statement | None:
    """Return the reference's statement that plots a leaf, or whose words are most like those of a printed line."""
    if not isinstance(leaf, PrintedLine):
        pairs = (pair for pair in paired_marks(reference.plots, port.plots) if leaf.path.startswith(pair.path))
        return _statement_at(reference.program, next((pair.reference.origin for pair in pairs if pair.reference), None))
    words = set(re.findall(r"[A-Za-z_]\w*", leaf.text))
    shows = [s for s in reference.program.statements if s.kind == "other" or not s.text.endswith(";")]
    shared = {statement: len(words & set(re.findall(r"[A-Za-z_]\w*", statement.text))) for statement in shows}
    return max(filter(shared.get, shared), key=shared.__getitem__, default=None)


def _writer(program: Program, file: str) -> Statement | None:
    """Return the first statement that writes, from the one that names the file on."""
    start = next((s.id for s in program.statements if PurePath(file).name in s.text), 0)
    return next((s for s in program.statements[start:] if s.kind != "entry" and _WRITES.search(s.text)), None)
