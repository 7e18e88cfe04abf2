"""Stops a function's long loops early, so that a proof can afford its many inputs."""

from dataclasses import replace

from gdport.checking.check import Check
from gdport.checking.original import LiveOriginal
from gdport.checking.outcome import Outcome
from gdport.thresholds import LONG_LOOP
from gdport.trace.model import Trace

_PASSES = 100
_DEAR = 10 * LONG_LOOP  # passes


def with_short_loops(check: Check, outcome: Outcome) -> Check | None:
    """Return the check with its long loops stopped early, if both sides have as many of them, of the same lengths."""
    reference, port = _long_loops(check.reference()), _long_loops(outcome.run.trace)
    if not (reference and sorted(reference.values()) == sorted(port.values())):
        return None
    if not isinstance(original := check.original, LiveOriginal):
        return None
    return replace(
        check,
        original=LiveOriginal(original.reference, replace(original.case, cut=list(reference), cut_after=_PASSES)),
        experiment=replace(check.experiment, cut=list(port), cut_after=_PASSES),
    )


def _long_loops(trace: Trace) -> dict[int, int]:
    return {run.loop: run.trips for run in trace.runs if run.trips > _DEAR}
