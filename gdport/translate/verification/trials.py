"""Makes inputs like the example to check a translation on, and decides which of them may be left out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, zip_longest

import numpy as np

from gdport.checking.arguments.similar_values import arguments_like
from gdport.checking.check import Check
from gdport.checking.exploring.search import Explorer
from gdport.checking.exploring.variations import points
from gdport.checking.original import Original
from gdport.checking.outcome import Outcome
from gdport.octave.probes.kinds import Observation, observe
from gdport.octave.probes.refused_inputs import LENIENT, refusals
from gdport.octave.reference import Reference
from gdport.trace.thinning import leaves
from gdport.trace.values import Value
from gdport.translate.builtins import calls as builtins
from gdport.translate.lowering.evidence import complex_places
from gdport.translate.verification.option_texts import with_other_options

# A vector of length 1 is a scalar, which is another kind, and NaN is an error in too much code to teach anything.
_VARIED = ("sizes", "signs", "zeros", "ties", "halves")
_ENOUGH = 3  # accepted inputs; with fewer, gentler variations are tried too
_SHARE_OF_TIME = 0.1  # of the time limit, which the original may take over one set of inputs

# Why an input is left out. In the report each follows "2 where".
REJECTED = "the original raises an error, does not end or meets a singular matrix"
COMPLEX = "the original turns complex, and the translation raises an error"
NAN = "the original gives NaN, and the translation raises an error"
ROUNDING = "rounding in the original can explain the difference"
UNDEFINED = "the difference comes from a library result that neither language defines"


@dataclass(eq=False)
class Trials:
    """Explored inputs that the original accepts. They are run with probes only if something goes wrong on one."""

    reference: Reference
    example: Original
    seen_on_example: Observation
    originals: list[Original] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)  # by reason, before any translation was tried

    @cached_property
    def seen(self) -> dict[Original, Observation]:
        """Return what each showed, less those that fail where Octave is as strict as MATLAB."""
        cases = [replace(original.case, well_posed=True) for original in self.originals]
        observations = observe(self.reference, cases, builtins.uncertain()) if cases else []
        return {original: seen for original, seen in zip(self.originals, observations, strict=True) if not seen.failure}

    def turns_complex(self, original: Original) -> bool:
        """Return whether it does so where the example does not."""
        return original in self.seen and bool(
            complex_places(self.seen[original]) - complex_places(self.seen_on_example)
        )

    def reason_to_leave_out(self, original: Original, outcome: Outcome) -> str | None:
        """Return why an outcome that is no match is left out, or None if it counts."""
        comparison = outcome.comparison
        if outcome.verdict == "inconclusive" and not comparison.mismatch:
            return UNDEFINED if comparison.undefined else None if comparison.agrees else ROUNDING
        if original not in self.seen and (refusal := _refusals(self.reference, [original])[0]):
            return refusal
        if outcome.verdict != "port-error":
            return None
        gives_nan = _has_nan(original) and not _has_nan(self.example)
        return COMPLEX if self.turns_complex(original) else NAN if gives_nan else None


def check_on(original: Original, example: Check) -> Check:
    """Return the check of the example's port on another input."""
    arguments = arguments_like(example.arguments, original.case.inputs, example.options)
    return replace(example, original=original, arguments=arguments)


def explored(reference: Reference, check: Check, example: Observation, seed: int) -> Trials:
    """Run the reference on other inputs than those of `check`."""
    trials = Trials(reference, check.original, example)
    if not check.options.explore:
        return trials
    explorer = Explorer(check)
    affordable = int(_SHARE_OF_TIME * check.options.timeout / max(explorer.original.seconds, 1e-3))
    count = min(check.options.explore, max(affordable, _ENOUGH))
    wanted = islice(points(explorer.space, seed, _VARIED), count * bool(explorer.space.slots))
    inputs = [
        *islice(with_other_options(reference, check.original.case.inputs), count),
        *map(explorer.space.values, wanted),
    ]
    originals = [each.original for each in explorer.checks(inputs, "loops") if each]
    if len(originals) < min(_ENOUGH, count):
        inputs += (gentle := list(islice(_gently_varied(explorer, seed), count)))
        originals += [each.original for each in explorer.checks(gentle, "loops") if each]
    trials.left_out.update([REJECTED] * (len(inputs) - len(originals)))
    refused = _refusals(reference, originals) if originals and reference.sources.mention(LENIENT) else []
    trials.left_out.update(filter(None, refused))
    trials.originals = [original for original, refusal in zip_longest(originals, refused) if not refusal]
    return trials


def _refusals(reference: Reference, originals: Sequence[Original]) -> list[str]:
    reasons = refusals(reference, [original.case for original in originals])
    return [reason and f"{reason}, which Octave allows and MATLAB does not" for reason in reasons]


def _gently_varied(explorer: Explorer, seed: int) -> Iterator[list[Value]]:
    """Yield the example with one array scaled at a time, which keeps its size, order, symmetry and zeros."""
    random, example = np.random.default_rng(seed), [slot.example for slot in explorer.space.slots]
    fractional = [at for at, array in enumerate(example) if array.dtype.kind in "fc" and np.any(array)]
    for at in sorted(fractional, key=lambda at: not np.any(np.real(example[at]) % 1)):
        is_whole = explorer.space.slots[at].whole or explorer.space.slots[at].counts
        varied = example[at] + (example[at].size == 1) if is_whole else example[at] * random.uniform(1.01, 1.1)
        if not np.array_equal(varied, example[at]):
            yield explorer.space.values([*example[:at], varied, *example[at + 1 :]])


def _has_nan(original: Original) -> bool:
    results = [*original.trace().outputs.values(), *original.trace().globals.values()]
    return any(np.isnan(array).any() for result in results for _, array in leaves("", result))
