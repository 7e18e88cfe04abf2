"""One check: both sides run on one set of inputs, and the verdict."""

import contextlib
import math
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Literal

from gdport.checking.arguments import Arguments
from gdport.checking.options import Options
from gdport.checking.original import Original
from gdport.checking.result import Result, Verdict
from gdport.checking.returned import name_outputs
from gdport.compare.comparison import Comparison, compare
from gdport.confinement.methods import UnconfinedError
from gdport.errors import GdportError, OctaveError, UsageError
from gdport.octave.callbacks import Callbacks
from gdport.pyrun.port import Port, PortRun, Setting
from gdport.trace.model import Draw, Focus, Trace
from gdport.trace.program import overlap
from gdport.trace.thinning import LIMITS
from gdport.trace.values import handles_in

Progress = Callable[[int, int | None], None]  # the reference's passes so far, and how many are expected


@dataclass(eq=False)
class Outcome:
    verdict: Verdict
    run: PortRun
    comparison: Comparison
    reason: str = ""


@dataclass(eq=False)
class Check:
    original: Original
    port: Port
    arguments: Arguments
    options: Options
    callbacks: Callbacks
    example: "Check | None" = None  # the user's own input, on which the port matched, if this one was found from it

    def run(self, progress: Progress = lambda done, expected: None) -> Outcome:
        """Raises where the reference cannot run, or nothing could be compared."""
        in_turn = self.original.draws_random_numbers or any(handles_in(self.arguments.matlab))
        in_turn |= not self.port.confinement.may_run_beside_octave
        run, used = self._in_turn(progress) if in_turn else self._at_once(progress)
        if run.trace.failure:
            with contextlib.suppress(UnconfinedError):
                plain, plain_used = self.call(self.port, "untraced", self._reference().draws)
                if not plain.trace.failure:  # such as a port that compiles its own functions as it runs
                    run, used = plain, plain_used
                    run.trace.notes.append("The port ran untraced, because it fails when traced.")
        outcome = self._judge(run, used)
        if outcome.verdict != "port-error":
            self._require_something_compared(outcome.comparison)
        return outcome

    def retry(self, port: Port, effort: float) -> Outcome:
        """Judge a port, such as an edit of this one, against the trace in hand. `effort` is its processor time."""
        return self._judge(*self.call(port, "loops", self._reference().draws, effort=effort))

    def detail(self, comparison: Comparison) -> tuple[Trace, Trace]:
        """Both sides statement by statement, at their start and around where their loops part."""
        ours, theirs = comparison.foci()
        reference = self.original.detail(ours)
        return reference, self.call(self.port, "detail", reference.draws, theirs)[0].trace

    def _reference(self, meanwhile: Callable[[int], None] = lambda passes: None) -> Trace:
        trace = self.original.trace(meanwhile)
        if failure := trace.failure:
            raise OctaveError(f"The reference failed: {failure.message}", failure.file, failure.line)
        return trace

    def _in_turn(self, progress: Progress) -> tuple[PortRun, list[object]]:
        draws = self._reference(lambda passes: progress(passes, None)).draws
        return self.call(self.port, "loops", draws, may_be_first=True)

    def _at_once(self, progress: Progress) -> tuple[PortRun, list[object]]:
        abandoned, expected = threading.Event(), None

        def meanwhile(passes: int) -> None:
            if abandoned.is_set():
                raise GdportError("abandoned")
            progress(passes, expected)

        with ThreadPoolExecutor(1) as pool:
            try:
                running = pool.submit(self._reference, meanwhile)
                try:
                    run, used = self.call(self.port, "loops", may_be_first=True)
                except GdportError:
                    if running.done():
                        running.result()  # what stopped the reference comes first
                    raise
                expected = max((loop.trips for loop in run.trace.runs), default=None)
                running.result()
            finally:
                abandoned.set()
        return run, used

    def call(
        self,
        port: Port,
        mode: Literal["untraced", "loops", "detail"],
        draws: list[Draw] | None = None,
        focus: list[Focus] | None = None,
        effort: float = math.inf,
        *,
        within: Setting | None = None,
        may_be_first: bool = False,
    ) -> tuple[PortRun, list[object]]:
        """One run of a port, and its arguments as it left them."""
        args, keywords = self.arguments.fresh()
        try:
            settings = self.options.timeout, mode, draws or (), focus or (), effort
            run = port.run(args, keywords, *settings, within=within, may_be_first=may_be_first)
            return run, run.arguments
        finally:
            self.callbacks.close()

    def _judge(self, run: PortRun, used: list[object]) -> Outcome:
        reference, port, rules = self._reference(), run.trace, self.options.rules
        if port.failure:
            return Outcome("port-error", run, compare(reference, port, rules))
        reference = self._pair_outputs(reference, run, used)
        comparison, nudging = compare(reference, port, rules), self.original.margins()
        while not comparison.agrees and not comparison.is_certain and (margins := next(nudging, None)):
            comparison = compare(reference, port, rules, margins)
        if comparison.agrees:
            return Outcome("match", run, comparison)
        reason = _drawn_differently(run, comparison) or _within_sensitivity(comparison)
        return Outcome("inconclusive" if reason else "diverged", run, comparison, reason)

    def _pair_outputs(self, reference: Trace, run: PortRun, used: list[object]) -> Trace:
        """Name the port's outputs. Gives the reference with those of its own that are to be judged."""
        port = run.trace
        port.outputs, notes = name_outputs(
            run.returned, reference.outputs, dict(zip(self.arguments.names, used, strict=False))
        )
        port.notes += notes
        if changed := self.arguments.changed(used):
            port.notes.append(
                f"The port changes its caller's {', '.join(changed)} in place, which MATLAB never does. Copy it first."
            )
        return reference

    def _require_followed(self, comparison: Comparison, names: Iterable[str]) -> None:
        for name in names:
            twin = self.options.follow[name]
            if not any(pair.followed and overlap(name, pair.ours.name) for pair in comparison.pairs):
                carried = {variable for run in self._reference().runs for variable in run.carried}
                where = (
                    f"no loop of the port that runs as often assigns {twin}"
                    if name in carried
                    else f"no loop of the reference assigns {name}"
                )
                raise UsageError(
                    f"--follow {name} cannot be honoured: {where}. Name both sides as --follow M_NAME=PY_NAME."
                )

    def _require_something_compared(self, comparison: Comparison) -> None:
        self._require_followed(comparison, self.options.follow)
        if all(leaf.skipped for leaf in comparison.outputs) and not comparison.iterations_compared:
            raise UsageError(
                "Nothing could be compared: the reference returns no numbers or text, and no loop variables pair. "
                "Have it return its results, or name a loop's variable with --follow."
            )

    def result(self, outcome: Outcome) -> Result:
        """The outcome as it is reported, before any diagnosis."""
        reference, comparison = self._reference(), outcome.comparison
        shifted = [
            f"The port's {leaf.path} is shown with 1 added, as --as {name}=index asks."
            for leaf in comparison.failed_outputs
            for name in self.options.rules.indices
            if leaf.gap and overlap(name, leaf.path)
        ]
        return Result(
            outcome.verdict,
            engine=self.original.engine,
            iterations_compared=comparison.iterations_compared,
            error=outcome.run.trace.failure,
            reason=outcome.reason,
            notes=[*reference.notes, *outcome.run.trace.notes, *_thinning(reference, comparison), *shifted],
            not_compared=list(_not_compared(reference, comparison)),
            comparison=comparison,
            programs=(reference.program, outcome.run.trace.program),
        )


def _drawn_differently(run: PortRun, comparison: Comparison) -> str:
    """A difference proves nothing once the two sides hold different random numbers; before that it does."""
    if not (mismatch := run.mismatch):
        return ""
    for pair in comparison.failed_twins:
        if pair.path.by_trips or (mismatch.iteration and pair.iteration < mismatch.iteration[: len(pair.iteration)]):
            return ""
    for pair in comparison.trip_faults:
        # The passes that only one side makes account for the draws that only one side takes.
        if mismatch.iteration is None and pair.ours.run.trips > pair.theirs.run.trips:
            return ""
        if mismatch.iteration and pair.iteration <= mismatch.iteration[: len(pair.iteration)]:
            return ""
    where = f" ({mismatch.file}:{mismatch.line})" if mismatch.file else ""
    return f"The two sides draw their random numbers differently: {mismatch.message}{where}."


def _within_sensitivity(comparison: Comparison) -> str:
    if not comparison.is_rounding:
        return ""
    partings = comparison.failed_twins or [pair for pair in comparison.partings if pair.path.compared > 1]
    agreed = f"The two agree up to iteration {min(pair.iteration[-1] for pair in partings) - 1}. " if partings else ""
    return (
        f"{agreed}Nudging the reference's own numbers by a few ulps changes it as much, so rounding can explain the "
        "difference. Check on fewer iterations, or on better conditioned inputs."
    )


def _not_compared(reference: Trace, comparison: Comparison) -> Iterator[str]:
    yield from (f"{leaf.path} ({leaf.skipped})" for leaf in comparison.outputs if leaf.skipped)
    paired = {(pair.ours.run.loop, pair.ours.name) for pair in comparison.pairs if pair.agrees or pair.twins}
    for loop in sorted(reference.run_counts):
        statement = reference.program[loop]
        carried = {name for run in reference.runs if run.loop == loop for name in run.carried}
        alone = sorted(name for name in carried if (loop, name) not in paired)
        place = f"{statement.file.rpartition('/')[2]}:{statement.line}"
        if len(alone) == len(carried):
            yield f"the loop at {place}"
        elif alone:
            yield f"{', '.join(alone)} in the loop at {place}"


def _thinning(reference: Trace, comparison: Comparison) -> Iterator[str]:
    used = [pair for pair in comparison.pairs if pair.agrees or pair.twins]
    if sketched := sorted({pair.ours.name for pair in used if pair.ours.series.sketched}):
        yield (
            f"To bound memory, {', '.join(sketched)} was compared at each iteration by about {LIMITS['sketch']} "
            "spread elements and a sum of them all. The outputs were compared whole."
        )
    thinned = {pair.ours.run.loop for pair in used if pair.ours.run.thinned or pair.theirs.run.thinned}
    for pair in {pair.ours.run.loop: pair for pair in used}.values():
        line, runs = pair.ours.loop.line, reference.run_counts[pair.ours.run.loop]
        if pair.ours.run.loop in thinned:
            yield f"To bound memory, later iterations of the loop at line {line} were compared at growing intervals."
        if runs > LIMITS["runs"]:
            yield f"The loop at line {line} was entered {runs} times; the first {LIMITS['runs']} were compared."
