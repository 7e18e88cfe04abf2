"""The verdict. It is decided here and nowhere else, for `check`, `run` and `translate` alike."""

from typing import Literal, NamedTuple

from gdport.compare.comparison import Comparison
from gdport.compare.loops.pairing import Pair
from gdport.compare.tolerance import close
from gdport.thresholds import PLAIN_TO_SEE

Verdict = Literal["match", "diverged", "port-error", "inconclusive", "error"]


class Decision(NamedTuple):
    verdict: Verdict
    reason: str = ""  # why it is inconclusive, and what would settle it


def decide(comparison: Comparison) -> Decision:
    """Return the verdict that the comparison supports. Excuses have been applied to it already."""
    if comparison.failure:
        return Decision("port-error")
    if comparison.undefined:
        return Decision("inconclusive", str(comparison.undefined))
    if not comparison.agrees:
        reason = _drawn_differently(comparison) or _explained_by_rounding(comparison) or _unmeasured(comparison)
        return Decision("inconclusive", reason) if reason else Decision("diverged")
    if comparison.doubts:
        return Decision("inconclusive", "\n".join(map(str, comparison.doubts)))
    return Decision("match")


def _drawn_differently(comparison: Comparison) -> str:
    """A difference proves nothing once the two sides hold different random numbers. Before that, it does."""
    if not (mismatch := comparison.mismatch):
        return ""
    since = mismatch.iteration
    for pair in comparison.failed_twins:
        if pair.alignment.by_trips or (since and pair.iteration < since[: len(pair.iteration)]):
            return ""
    for pair in _loops_cut_short(comparison):
        # The passes that only one side makes account for the draws that only one side takes.
        if since is None and pair.reference.run.trips > pair.port.run.trips:
            return ""
        if since and pair.iteration <= since[: len(pair.iteration)]:
            return ""
    where = f" ({mismatch.file}:{mismatch.line})" if mismatch.file else ""
    return (
        f"The two sides draw their random numbers differently: {mismatch.message}{where}. "
        "Draw them in the same way, or pass them to both sides as an input."
    )


def _loops_cut_short(comparison: Comparison) -> list[Pair]:
    """Return the pairs of loops that agree in all that they carry, and in more than counting, until one stops."""
    cut = [pair for pair in comparison.partings if pair.alignment.by_trips and pair.alignment.compared > 1]
    agreed = {(pair.reference.run, pair.reference.name) for pair in comparison.pairs if pair.agrees or pair in cut}
    return [
        pair
        for pair in cut
        if (pair.reference.role.skippable or not pair.reference.role.counts)
        and all((pair.reference.run, name) in agreed for name in pair.reference.run.carried)
    ]


def _explained_by_rounding(comparison: Comparison) -> str:
    twins = comparison.failed_twins
    if not all(leaf.sensitive for leaf in comparison.failed_outputs):
        return ""
    if not all(_is_sensitive(pair, comparison) for pair in twins):
        return ""
    partings = twins or [pair for pair in comparison.partings if pair.alignment.sensitive]
    agreed = f"The two agree up to iteration {min(pair.iteration[-1] for pair in partings) - 1}. " if partings else ""
    option = comparison.sufficient_tolerance
    return (
        f"{agreed}Nudging the reference's own numbers in their last bits changes it as much, so rounding can explain "
        f"the difference. Check on fewer iterations or better conditioned inputs{f', or add {option}' * bool(option)}."
    )


def _unmeasured(comparison: Comparison) -> str:
    """A small difference proves nothing if there was no time to measure the rounding."""
    if not comparison.measurements.is_cut_short or comparison.is_certain:
        return ""
    # Twins part where rounding has only begun to grow, so they say more than the results do.
    gaps = [pair.alignment.gap for pair in comparison.failed_twins[:1]]
    gaps = gaps or [leaf.gap for leaf in comparison.failed_outputs]
    if not all(gap and gap.error < PLAIN_TO_SEE for gap in gaps):
        return ""
    return "The difference is small, and there was no time to measure the reference's rounding. Raise --timeout."


def _is_sensitive(pair: Pair, comparison: Comparison) -> bool:
    unsteady = pair.reference.run.loop in comparison.measurements.unsteady_loops
    if pair.alignment.by_trips:  # a stopping test that looks at the last bits
        rtol = comparison.tolerance.relative(pair.reference.series.single)
        return unsteady and close(pair.reference.last, pair.port.last, rtol)
    same_length = pair.reference.run.trips == pair.port.run.trips or pair.alignment.realigned
    return pair.alignment.sensitive and (unsteady or same_length)
