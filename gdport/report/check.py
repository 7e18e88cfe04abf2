"""A check's result as text and as JSON. Neither takes it for granted that the port is the wrong side."""

import cmath
import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from gdport.compare.comparison import Comparison
from gdport.compare.effects.printed import PrintedLine, printed_difference
from gdport.compare.outputs import Leaf
from gdport.compare.tolerance import Gap
from gdport.report.exploring import exploration_json, exploration_lines
from gdport.report.terminal import count, listed, printable, short
from gdport.results.check import First, Place, Result
from gdport.trace.model import Failure

_MOST_LISTED = 12
_HEADLINES = {"match": "agree", "diverged": "differ", "inconclusive": "could not be shown to agree or to differ"}


def as_json(result: Result) -> dict[str, Any]:
    first, blame, error, comparison = result.first, result.blame, result.error, result.comparison
    return {
        "verdict": result.verdict,
        "iterations_compared": result.iterations_compared,
        "first": first
        and {
            "variable": first.variable,
            "iteration": list(first.iteration),
            "reference_file": first.reference and short(first.reference.file),
            "reference_line": first.reference and first.reference.line,
            "port_file": first.port and short(first.port.file),
            "port_line": first.port and first.port.line,
            "element": first.gap and [index + 1 for index in first.gap.index],
            "difference": " ".join(
                _difference(first.variable, first.port_variable, first.gap, first.problem, first.part)
            ),
        },
        "blame": blame and {"file": short(blame.file), "line": blame.line},
        "confirmed": result.confirmed,
        "faults": [{"file": short(place.file), "line": place.line} for place in result.faults],
        "cause": result.cause,
        "proven": result.fix is not None,
        "evidence": result.evidence or None,
        "lesson": result.lesson,
        "fix": result.fix,
        "error": error_json(error),
        "reason": result.reason or None,
        "failing_outputs": [leaf.path for leaf in comparison.failed_outputs] if comparison else [],
        "compared": list(_compared(comparison)) if comparison else [],
        "excuses": [
            {"subject": excuse.subject, "reason": excuse.reason.name.lower().replace("_", "-"), "text": str(excuse)}
            for excuse in (comparison.excuses if comparison else ())
        ],
        "never_ran": [{"file": short(place.file), "line": place.line} for place in result.never_ran],
        "not_compared": list(result.not_compared),
        "notes": result.notes,
        "differences": differences_json(result.differences),
        "engine": result.engine or None,
        "exploration": result.exploration and exploration_json(result.exploration),
    }


def error_json(error: Failure | None) -> dict[str, Any] | None:
    if error is None:
        return None
    return {"message": error.message, "file": error.file and short(error.file), "line": error.line}


def error_headline(error: Failure) -> str:
    place = f"{short(error.file)}:{error.line}: " if error.file and error.line else ""
    return f"ERROR  {place}{error.message}"


def differences_json(differences: Mapping[str, str]) -> list[dict[str, str]]:
    return [{"name": name, "how": how} for name, how in differences.items()]


def as_text(result: Result) -> str:
    return printable("\n".join(_lines(result)))


def announce(result: Result) -> None:
    """Say on standard error that a check has failed, since the report waits for the line and the fix."""
    if result.verdict in ("diverged", "port-error"):
        print(printable(f"{next(_lines(result))}. Looking for the line and a fix..."), file=sys.stderr, flush=True)


def _lines(result: Result) -> Iterator[str]:
    sides, error, comparison = f"{result.reference} and {result.port}", result.error, result.comparison
    if result.verdict == "error" and error:
        yield error_headline(error)
    elif result.verdict == "port-error" and error:
        yield f"PORT ERROR  {result.port} raised {error.message}"
        yield from ("", textwrap.indent(error.traceback, "  "))
    else:
        yield f"{result.verdict.upper()}  {sides} {_HEADLINES[result.verdict]}"
    if result.reason:
        yield from ("", result.reason)
    if result.first:
        yield from ("", *_first(result.first))
    if result.blame and result.blame.text:
        yield from _faults(result, result.blame)
    if result.lesson or result.fix:
        yield from ("", *_cause(result))
    if comparison and (failed := comparison.failed_outputs):
        yield from ("", "Outputs that differ", *map(_failed_output, failed[:_MOST_LISTED]))
        yield from [f"  and {len(failed) - _MOST_LISTED} more"] * (len(failed) > _MOST_LISTED)
    elif comparison and result.verdict == "diverged":
        yield from ("", "No output differs, but a variable inside a loop does.")
    if comparison and result:
        yield from (f"  {line}" for line in _compared(comparison))
        if not result.iterations_compared:
            has_loops = any(entry.startswith("the loop at") for entry in result.not_compared)
            yield "  Only the outputs were compared" + (
                ": no loop was matched with one in the port." if has_loops else "."
            )
        excuses = comparison.excuses
        yield from (f"  Excused: {excuse}." for excuse in excuses[:_MOST_LISTED])
        if len(excuses) > _MOST_LISTED:
            yield f"  Excused: {len(excuses) - _MOST_LISTED} more, which --json lists."
        if result.not_compared:
            yield f"  Not compared: {'; '.join(result.not_compared)}."
        if result.never_ran:
            yield f"  Lines that never ran: {_lines_never_run(result.never_ran)}."
    if result.exploration:
        yield from exploration_lines(result.exploration)
    if result.notes:
        yield from ("", *(f"Note: {note}" for note in result.notes))


def _first(first: First) -> Iterator[str]:
    outer, *inner = first.iteration or (0,)
    when = f" in iteration {outer}" + "".join(f", inner iteration {at}" for at in inner) if outer else ""
    yield f"{first.variable} first differs{when}"
    yield from (
        f"  {line}" for line in _difference(first.variable, first.port_variable, first.gap, first.problem, first.part)
    )
    yield from map(_place, filter(None, (first.reference, first.port)))


def _faults(result: Result, blame: Place) -> Iterator[str]:
    if not (result.first and result.first.port == blame):
        yield from ("", "The difference starts at this line of the port", _place(blame))
    if not result.confirmed:
        yield "  That line of the port is a guess: no experiment confirms it."
    if later := result.faults[1:]:
        yield from ("", "With that line put right, the port also goes wrong at", *map(_place, later))


def _cause(result: Result) -> Iterator[str]:
    cause = f"cause: {result.cause or result.lesson}" if result.lesson else "fix"
    yield f"{'Proven' if result.fix else 'Suspected'} {cause}"
    yield f"  {result.evidence[:1].upper()}{result.evidence[1:]}."
    diff = (result.fix or "").splitlines()
    yield from (f"    {line}" for line in (diff if len(result.patches) > 1 else diff[2:]))  # which names the files
    yield from [f"  To learn why: gdport explain {result.lesson}"] * bool(result.lesson)


def _place(place: Place) -> str:
    return f"  {short(place.file)}:{place.line}  {place.text[:160]}"


def _difference(name: str, port_name: str, gap: Gap | None, problem: str, part: bool = False) -> list[str]:
    if gap is None:
        return [problem]
    expected, found = _numbers(gap.reference, gap.port)
    one_based = f"({', '.join(str(index + 1) for index in gap.index)})" if gap.index else ""
    zero_based = f"[{', '.join(map(str, gap.index))}]" if gap.index else ""
    if part:
        values = f"the assigned part{one_based} = {expected} in the reference, {found} in the port"
    elif " " in name and not port_name:  # a curve or a file's line, whose long name is the same on both sides
        values = f"{name}{one_based} = {expected} in the reference, {found} in the port"
    else:
        element = f"{port_name or name}{zero_based}"
        values = f"{name}{one_based} = {expected} in the reference, {element} = {found} in the port"
    share = f"{gap.wrong:,} of {gap.size:,} elements; " if gap.size > 1 else ""
    size = f"relative error {gap.error:.1e}" if gap.reference else f"absolute error {abs(gap.port):.1e}"
    size = size if cmath.isfinite(gap.reference) and cmath.isfinite(gap.port) else "one side is NaN or Inf"
    return [values, f"{share}{size}, limit {f'{gap.limit:g}' if gap.limit else '0 (exact)'}"]


def _numbers(reference: complex, port: complex) -> tuple[str, str]:
    """Format two numbers with enough digits to tell them apart."""
    for digits in (6, 10, 14):
        one, other = (format(number + 0, f".{digits}g") for number in (reference, port))
        if one[:-1] != other[:-1] or (one != other and len(one) < digits):
            return one, other
    return repr(reference), repr(port)


def _failed_output(leaf: Leaf) -> str:
    if isinstance(leaf, PrintedLine) and leaf.gap:
        return f"  {leaf.path}: {printed_difference(leaf)}"
    if not leaf.gap:
        hint = (
            "; use --nargout to compare fewer outputs" * leaf.problem.endswith("return it") * leaf.path.isidentifier()
        )
        return f"  {leaf.path}: {leaf.problem}{hint}"
    assert leaf.reference is not None and leaf.port is not None
    reference, port = leaf.reference.ravel("F"), leaf.port.ravel("F")
    # A 1 against a 0 may be a flag that is inverted, which the form would hide.
    may_be_index = (
        all(side.dtype.kind in "iuf" for side in (reference, port))
        and ((reference >= 1) & (reference < 2**53) & (reference == reference.round())).all()
        and (reference > 1).any()
    )
    hint = ""
    if may_be_index and leaf.gap.wrong == leaf.gap.size and (reference == port + 1.0).all():
        hint = f"\n    The port is lower by 1 everywhere. For a 0-based index, add --as {leaf.path}=index."
    return f"  {'; '.join(_difference(leaf.path, '', leaf.gap, ''))}{hint}"


def _compared(comparison: Comparison) -> Iterator[str]:
    loops: dict[tuple[str, int], dict[str, None]] = defaultdict(dict)
    passes: dict[tuple[str, int], dict[int, int]] = defaultdict(dict)
    agreed = [pair for pair in comparison.pairs if pair.agrees]
    for pair in agreed:
        reference, port = pair.reference, pair.port
        loop, ordinal = (reference.loop.file, reference.loop.line), reference.run.ordinal
        loops[loop][reference.name if reference.name == port.name else f"{reference.name} (as {port.name})"] = None
        passes[loop][ordinal] = max(passes[loop].get(ordinal, 0), min(pair.alignment.compared, reference.run.trips))
    for (file, line), names in sorted(loops.items()):
        total = count(sum(passes[file, line].values()), "iteration")
        yield f"{total} of the loop at {short(file)}:{line}: {listed(list(names))}"

    leaves = [leaf for leaf in comparison.outputs if leaf.paired]
    printed = sum(leaf.paired for leaf in leaves if leaf.path.startswith("printed line"))
    marks = {leaf.path.rpartition(", ")[0] for leaf in leaves if leaf.path.startswith("figure ")}
    if outputs := [leaf.path for leaf in leaves if not leaf.path.startswith(("printed line", "figure "))]:
        yield f"Outputs: {listed(list(dict.fromkeys(re.sub(' line [0-9]+.*', '', path) for path in outputs)))}"
    yield from [f"Printed: {count(printed, 'number')}, to the digits shown"] * bool(printed)
    yield from [f"Plotted: the data of {count(len(marks), 'curve')} or other plotted objects"] * bool(marks)

    judged = [leaf.judgement for leaf in leaves if leaf.judgement]
    limits = [each.limit for each in judged] + [
        comparison.tolerance.relative(p.reference.series.single) for p in agreed
    ]
    worst = max([0.0, *(each.worst for each in judged), *(pair.alignment.worst for pair in agreed)])
    if limits:
        apart = ", apart from what is excused" * any(excuse.elements for excuse in comparison.excuses)
        yield f"Largest relative error {worst:.1e}, limit {max(limits):g}{apart}"


def _lines_never_run(places: Sequence[Place]) -> str:
    by_file = groupby(places, lambda place: place.file)
    return "; ".join(f"{short(file)}:{listed([str(place.line) for place in lines])}" for file, lines in by_file)
