"""Searches for an edit that makes the port match."""

import ast
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from gdport.checking.check import Check
from gdport.checking.outcome import Outcome
from gdport.checking.scripts.script_check import ScriptCheck
from gdport.diagnose.fixes.candidates import Candidate
from gdport.diagnose.fixes.hidden_results import hides_results
from gdport.diagnose.fixes.proof import Proof, Prover
from gdport.diagnose.fixes.screen import Screen
from gdport.diagnose.fixes.script_proof import ScriptProver
from gdport.pyedit.edits import Odds
from gdport.pyrun.isolation.confined_runs import processor_time
from gdport.pyrun.port import Port
from gdport.trace.model import Trace

SECONDS = 6.0  # of processor time for the search, so that a busy machine finds the same fix
SCRIPT_SECONDS = 2.0  # each edit reruns a whole script, so only the likeliest are tried
_WAITING = 10  # times that may pass on the clock, for a port that sleeps or waits for Octave
_RIVALRY = 1.0  # how much costlier than the first edit that matches another may be, and still be looked for
_MOST_MATCHES = 6


@dataclass(eq=False)
class Repair:
    """An edit with which the port matches on the input in hand."""

    candidate: Candidate
    port: Port
    iterations: int
    detail: Trace
    restored: int  # how many of the reference's intermediate values the port then has


class Search:
    def __init__(self, check: Check, outcome: Outcome, traces: tuple[Trace, Trace], first: str) -> None:
        """`traces` are both sides' detailed ones, and `first` names the first result that differs."""
        self.check, self.outcome, self.intermediates = check, outcome, _marks(traces[0])
        self.seconds = SCRIPT_SECONDS if check.is_script else SECONDS
        self.budget, self.deadline = processor_time() + self.seconds, time.monotonic() + _WAITING * SECONDS
        self.screen = Screen(check, outcome, self.seconds)
        self.patience = 0.5 + 10 * self.screen.patience  # tracing is slower
        self.prover = (
            ScriptProver(check, outcome, traces, first, self.patience)
            if isinstance(check, ScriptCheck)
            else Prover(check, self.patience)
        )

    def best(self, candidates: Sequence[Candidate]) -> tuple[Repair, Proof] | None:
        """Return the best edit that makes the port match, with its proof, or None if there is none.

        An edit that undoes the fault restores more values on the way than one that makes up for it.
        """
        repairs = sorted(self._matching(candidates), key=lambda r: (-r.iterations, -r.restored, r.candidate.cost))
        deadline, standing = processor_time() + self.seconds / 2, []
        for repair in repairs:
            if not (proof := self.prover.proof(repair.candidate, repair.port)).refutes:
                standing.append((repair, proof))
            if (proof.holds and not proof.differed) or processor_time() > deadline:
                break
        # An edit elsewhere may differ on fewer inputs only because it also hides a second fault.
        lines = [repair.candidate.edit.line for repair, proof in standing if proof.holds]
        standing = [entry for entry in standing if not lines or entry[0].candidate.edit.line == lines[0]]
        return max(standing, key=lambda entry: (entry[1].holds, -entry[1].differed), default=None)

    def _matching(self, candidates: Sequence[Candidate]) -> Iterator[Repair]:
        tried, costs = set(), list[float]()
        for candidate in candidates:
            enough = costs and (len(costs) == _MOST_MATCHES or candidate.cost > costs[0] + _RIVALRY)
            if enough or processor_time() > self.budget or time.monotonic() > self.deadline:
                return
            text = candidate.source.edited(candidate.edit)
            if (
                candidate.source.is_harmless(candidate.edit, text)
                and text not in tried
                and (repair := self._tried(candidate, text))
            ):
                costs.append(candidate.cost)
                self.budget = min(self.budget, processor_time() + self.seconds / 6)
                yield repair
            tried.add(text)

    def _tried(self, candidate: Candidate, text: str) -> Repair | None:
        file, source, edit = candidate.file, candidate.source, candidate.edit
        # Of a module, the screen swaps only the functions.
        is_constant = not self.check.is_script and any(
            isinstance(s, ast.Assign)
            and s.lineno == edit.line
            and not any(isinstance(node, ast.Lambda) for node in ast.walk(s))
            for s in source.tree.body
        )
        try:
            if not is_constant and not self.screen.passes(file, source.text, text, edit.imports):
                return None
            port = self.check.port.with_source({file: text})
            outcome = self.check.retry(port, self.patience)
            if outcome.verdict != "match" or not self._twins_agree(
                outcome, edit.odds is Odds.LONG or candidate.difference.cause == "scale"
            ):
                return None
            if hides_results(self.outcome.comparison, outcome.comparison):
                return None
            if self.check.example and self.check.example.retry(port, 3 * SECONDS).verdict != "match":
                return None
            focus = self.outcome.comparison.foci()[1]
            detail = self.check.call(port, "detail", outcome.servings, focus, self.patience).trace
        except Exception:  # an edit may hang, fail to compile, or return what cannot be compared
            return None
        return Repair(
            candidate, port, outcome.comparison.iterations_compared, detail, len(_marks(detail) & self.intermediates)
        )

    def _twins_agree(self, outcome: Outcome, far_fetched: bool) -> bool:
        """Return whether the paired loop variables agree, so that an edit cannot match by hiding one that differed."""
        agreeing = {pair.reference.name for pair in outcome.comparison.pairs if pair.agrees or pair.excuse}
        return all(
            pair.reference.name in agreeing
            for pair in self.outcome.comparison.partings
            if pair.twins or (far_fetched and pair.reference.name == pair.port.name and pair.reference.role.feeds_back)
        )


def _marks(trace: Trace) -> set[str]:
    """Return a fingerprint of each value with a fraction in it. Whole numbers may be indices, which rightly differ."""
    flats = (event.value.ravel("F").astype(complex) for event in trace.events)
    with np.errstate(all="ignore"):
        return {
            f"{np.nansum(flat * np.sqrt(np.arange(flat.size) + 1)):.10g}" for flat in flats if (flat.real % 1).any()
        }
