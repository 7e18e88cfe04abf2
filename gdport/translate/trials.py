"""Inputs like the example, and which differences on them are no fault of a translation."""

from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from gdport.checking.check import Check
from gdport.checking.exploring.search import Explorer
from gdport.checking.exploring.varying import points
from gdport.octave.cases import Case
from gdport.octave.observing import Observation, observe
from gdport.octave.reference import Reference
from gdport.trace.model import Failure
from gdport.trace.thinning import leaves
from gdport.translate import builtins
from gdport.translate.choices import with_other_options
from gdport.translate.evidence import Evidence

# A vector of length 1 is a scalar, which is another kind, and NaN is an error in too much code to teach anything.
_VARIED = ("sizes", "signs", "zeros", "ties", "halves")
# The port raises for these, where Octave makes do. Guarding against them would clutter the code for no real input.
_REFUSALS = (
    "negative dimensions",
    "interp1 needs distinct values",
    "edges in ascending order",
    "cannot convert float",
    "takes probabilities from 0 to 1",
)
LEFT_THE_REALS = "FloatingPointError"


@dataclass(frozen=True)
class Trial:
    """An explored input that the original accepts."""

    check: Check
    seen: Observation
    strays: bool  # it makes the original complex or NaN where the example does not

    def excuses(self, failure: Failure) -> bool:
        """Python's own complaint about a complex number is not excused, since another draft has a clearer one."""
        is_refusal = any(words in failure.message for words in (*_REFUSALS, LEFT_THE_REALS))
        return is_refusal or (self.strays and "not 'complex'" not in failure.message)


def explored(reference: Reference, example: Case, check: Check, evidence: Evidence) -> list[Trial]:
    """`check` and `evidence` are those of the example."""
    explorer, options = Explorer(check), check.options
    wanted = islice(points(explorer.space, options.seed, _VARIED), options.explore * bool(explorer.space.slots))
    inputs = [
        *islice(with_other_options(reference, example.inputs), options.explore),
        *map(explorer.space.values, wanted),
    ]
    checks = list(filter(None, explorer.checks(inputs, "loops")))
    cases = [replace(example, inputs=each.arguments.matlab, well_posed=True) for each in checks]
    seen = observe(reference, cases, builtins.uncertain()) if cases else []
    return [
        Trial(other, observed, evidence.is_realer_than(Evidence.of([observed])) or _has_nan(other) > _has_nan(check))
        for other, observed in zip(checks, seen, strict=True)
        if not observed.failure
    ]


def _has_nan(check: Check) -> bool:
    outputs = check.original.trace().outputs.values()
    return any(np.isnan(array).any() for output in outputs for _, array in leaves("", output))
