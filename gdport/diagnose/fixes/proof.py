"""Tests whether an edit that matches on the user's input also matches on other inputs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from gdport.checking.check import Check
from gdport.checking.exploring.search import Explorer, other_checks
from gdport.checking.original import LiveOriginal
from gdport.compare.verdict import Verdict
from gdport.diagnose.fixes.candidates import Candidate
from gdport.errors import GdportError
from gdport.pyedit.edits import Odds
from gdport.pyrun.port import Port
from gdport.trace.values import is_numeric

_FAR_INPUTS, _NEAR_INPUTS = 4, 3


@dataclass
class Proof:
    """The numbers of other inputs on which an edit was tried, by how each turned out."""

    agreed: int = 0
    differed: int = 0
    mended: int = 0  # of those agreed, the ones on which the port as it stands does not
    broken: int = 0  # of those that differed, the ones on which it does
    must_mend: bool = False  # a far-fetched edit is not borne out by inputs on which the fault does not show
    # Scalar inputs that had the example's value wherever the edit mended, and another wherever it differed.
    needs: set[str] = field(default_factory=set)
    only_near: bool = False  # it holds on no input that is far from the example

    @property
    def holds(self) -> bool:
        """Return whether the edit counts as proven.

        A port may have a second fault, which only some inputs show. Mending another input outweighs that.
        """
        borne_out = self.mended if self.differed or self.must_mend else self.agreed
        return borne_out > 0 and not self.broken and not self.only_near and not (self.differed and self.needs)

    @property
    def refutes(self) -> bool:
        return self.broken > 0 or (self.differed > self.agreed and not self.mended)


class Prover:
    def __init__(self, check: Check, patience: float) -> None:
        self.check, self.patience = check, patience

    def proof(self, candidate: Candidate, port: Port) -> Proof:
        """Return how an edit fares on other inputs. `port` has the edit."""
        far_fetched = candidate.edit.odds is Odds.LONG
        self._tally(proof := Proof(must_mend=far_fetched, needs=self._kept(self.check)), port, self._far)
        if not proof.holds and not proof.broken:
            proof.only_near = proof.differed > 0 and not proof.agreed
            self._tally(proof, port, self._near)
        return proof

    @cached_property
    def _far(self) -> list[Check]:
        return other_checks(self.check, _FAR_INPUTS)

    @cached_property
    def _near(self) -> list[Check]:
        """Return checks on inputs close to the example, which are likely to be valid and to show the same fault."""
        if not isinstance(self.check.original, LiveOriginal):
            return []
        explorer = Explorer(self.check)
        example = [slot.example for slot in explorer.space.slots]
        points = map(explorer.space.nearby, range(_NEAR_INPUTS))
        new = (p for p in points if any(a.tobytes() != b.tobytes() for a, b in zip(p, example, strict=True)))
        return list(filter(None, explorer.checks(map(explorer.space.values, new), "loops")))

    def _tally(self, proof: Proof, port: Port, checks: Sequence[Check]) -> None:
        verdicts = [self._verdict(check, port) for check in checks]
        proof.agreed += verdicts.count("match")
        # Judging the faulty port takes nudged runs, so only where it matters.
        if proof.must_mend or proof.differed or set(verdicts) != {"match"}:
            for check, after in zip(checks, verdicts, strict=True):
                before = self._verdict(check, check.port)
                # A port that refuses an input with the edit and without it says nothing about the edit.
                differs = after == "diverged" or (after == "port-error" and before != "port-error")
                proof.differed += differs
                proof.broken += differs and before == "match"
                if differs:
                    proof.needs -= self._kept(check)
                elif after == "match" and before != "match":
                    proof.mended += 1
                    proof.needs &= self._kept(check)

    def _kept(self, other: Check) -> set[str]:
        """Return the names of the numeric scalars that still have the example's values."""
        inputs = zip(other.arguments.names, other.arguments.matlab, self.check.arguments.matlab, strict=True)
        return {
            name
            for name, one, port_value in inputs
            if is_numeric(one) and one.size == 1 and np.array_equal(one, np.asarray(port_value))
        }

    def _verdict(self, check: Check, port: Port) -> Verdict:
        try:
            return check.retry(port, self.patience).verdict
        except GdportError:
            return "port-error"
