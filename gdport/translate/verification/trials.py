"""Makes inputs like the example to check a translation on, and decides which of them may be left out."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from gdport.checking.arguments.similar_values import arguments_like
from gdport.checking.check import Check
from gdport.checking.exploring.search import Explorer
from gdport.checking.exploring.variations import points
from gdport.checking.original import Original
from gdport.checking.outcome import Outcome
from gdport.octave.cases import Case
from gdport.octave.probes.kinds import Observation, observe
from gdport.octave.probes.refused_inputs import LENIENT, refusals
from gdport.octave.reference import Reference
from gdport.trace.thinning import leaves
from gdport.translate.analysis.evidence import Evidence
from gdport.translate.builtins import builtin_calls
from gdport.translate.verification.option_texts import with_other_options

# A vector of length 1 is a scalar, which is another kind, and NaN is an error in too much code to teach anything.
_VARIED = ("sizes", "signs", "zeros", "ties", "halves")

# Why an input is left out. In the report each follows "2 where".
REJECTED = "the original raises an error, does not end or meets a singular matrix"
COMPLEX = "the original turns complex, and the translation raises an error"
NAN = "the original gives NaN, and the translation raises an error"
ROUNDING = "rounding in the original can explain the difference"
UNDEFINED = "the difference comes from a library result that neither language defines"


@dataclass(frozen=True)
class Trial:
    """An explored input that the original accepts."""

    original: Original
    seen: Observation
    turns_complex: bool  # where the example does not
    gives_nan: bool  # likewise

    @property
    def strays(self) -> bool:
        return self.turns_complex or self.gives_nan

    def like(self, example: Check) -> Check:
        """Return the check of the example's port on this input."""
        arguments = arguments_like(example.arguments, self.original.case.inputs, example.options)
        return replace(example, original=self.original, arguments=arguments)

    def reason_to_leave_out(self, outcome: Outcome) -> str | None:
        """Return the measurement that lets an outcome other than a match stand aside, if there is one."""
        comparison = outcome.comparison
        if outcome.verdict == "port-error":
            return COMPLEX if self.turns_complex else NAN if self.gives_nan else None
        if outcome.verdict != "inconclusive" or comparison.mismatch:
            return None
        return UNDEFINED if comparison.undefined else None if comparison.agrees else ROUNDING


@dataclass
class Trials:
    accepted: list[Trial] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)  # by reason, before any translation was tried


def explored(reference: Reference, example: Case, check: Check, evidence: Evidence) -> Trials:
    """Run the reference on other inputs. `check` and `evidence` are those of the example."""
    explorer, options = Explorer(check), check.options
    wanted = islice(points(explorer.space, options.seed, _VARIED), options.explore * bool(explorer.space.slots))
    inputs = [
        *islice(with_other_options(reference, example.inputs), options.explore),
        *map(explorer.space.values, wanted),
    ]
    originals = [each.original for each in explorer.checks(inputs, "loops") if each]
    trials = Trials(left_out=Counter([REJECTED] * (len(inputs) - len(originals))))
    cases = [replace(original.case, well_posed=True) for original in originals]
    seen = observe(reference, cases, builtin_calls.uncertain()) if cases else []
    may_be_invalid = any(observed.failure for observed in seen) or reference.sources.mention(LENIENT)
    refused = refusals(reference, cases) if cases and may_be_invalid else [""] * len(cases)
    for original, observed, refusal in zip(originals, seen, refused, strict=True):
        if refusal:
            trials.left_out[f"{refusal}, which Octave allows and MATLAB does not"] += 1
        else:
            turns_complex = evidence.is_realer_than(Evidence.of([observed]))
            gives_nan = _has_nan(original) and not _has_nan(check.original)
            trials.accepted.append(Trial(original, observed, turns_complex, gives_nan))
    return trials


def _has_nan(original: Original) -> bool:
    results = [*original.trace().outputs.values(), *original.trace().globals.values()]
    return any(np.isnan(array).any() for result in results for _, array in leaves("", result))
