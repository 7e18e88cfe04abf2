"""Translates with what the runs showed, and checks the file as written on inputs that did not shape it."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gdport.checking.check import Check
from gdport.checking.exploring.search import Explorer
from gdport.checking.options import Expressions, Options
from gdport.checking.preparation import prepared
from gdport.checking.thin_evidence import with_more_evidence
from gdport.errors import DeadlineError, OctaveError, UsageError
from gdport.mlang import nodes as n
from gdport.octave.cases import Case
from gdport.octave.probes.kinds import observe
from gdport.octave.reference import Reference
from gdport.trace.values import Value
from gdport.translate import stages
from gdport.translate.builtins import calls as builtins
from gdport.translate.emission.formatting import polished
from gdport.translate.result import Coverage, Translation
from gdport.translate.verification.outcomes import changed_arguments, reported, stopped
from gdport.translate.verification.trials import COMPLEX, NAN, Trials, check_on, explored

# Code that names one of these expects complex numbers, even if its example met none.
_ABOUT_COMPLEX = ("imag", "conj", "angle", "complex")
_MOST_LESSONS = 2  # sets of inputs to learn from


@dataclass
class Verifier:
    reference: Reference
    case: Case
    inputs: Expressions | Sequence[Any]
    options: Options
    destination: Path
    scratch: Path  # a folder, where the file is put to be run
    _learned: list[Trials] = field(default_factory=list)
    _relearned: Translation | None = None  # what is to be checked in place of the one in hand

    def translation(self) -> Translation:
        [self.example] = observe(self.reference, [self.case], builtins.uncertain())
        if failure := self.example.failure:
            raise OctaveError(f"The reference failed: {failure.message}", failure.file, failure.line)
        result = self._translated()
        try:
            while result.verdict != "unsupported":
                checked = self._checked(result)
                if self._relearned is None:
                    return checked
                result, self._relearned = self._relearned, None
        except (UsageError, DeadlineError) as error:
            return replace(result, notes=[error.message])
        return result

    def _translated(self) -> Translation:
        """Translate with what the example showed, and each set of inputs that has been learned from."""
        sources = self.reference.sources
        flow = (node for source in sources.files for node in source.nodes if isinstance(node, n.For | n.While | n.If))
        runs = [(one.case, seen, each.turns_complex(one)) for each in self._learned for one, seen in each.seen.items()]
        # A stray complex number would burden every later test and store, so there the translation raises instead.
        is_usual = 4 * sum(turns for _, _, turns in runs) > 3 * len(runs)
        follows = is_usual or sources.mention(_ABOUT_COMPLEX) or not any(flow)
        kept = [(self.case, self.example), *((case, seen) for case, seen, turns in runs if follows or not turns)]
        cases, observations = zip(*kept, strict=True)
        project = stages.one_function(sources, cases, observations, self.case.nargout)
        return stages.unchecked(project, self.reference.main.file, is_example=not self._learned)

    def _learns_from(self, trials: Trials, result: Translation) -> bool:
        """Translate again with what these inputs show, if it may, and return whether that changes the code."""
        if trials in self._learned or len(self._learned) == _MOST_LESSONS:
            return False
        self._learned.append(trials)
        again = self._translated()
        self._relearned = again if again.code != result.code else None
        return self._relearned is not None

    def _checked(self, result: Translation) -> Translation:
        """Check the file as the user would get it. In a folder of its own, nothing cached for another serves it."""
        file = Path(tempfile.mkdtemp(dir=self.scratch)) / self.destination.name
        file.write_text(polished(result.code, self.destination), encoding="utf-8")
        main, port = self.reference.main.file, f"{file}:{result.function}"
        with prepared(main, port, self.inputs, self.options, confined=True) as example:
            if self._learned:
                example = replace(example, original=self._learned[0].example)
            check, outcome = with_more_evidence(example, example.run())
            result = replace(result, check=reported(check, outcome, main, file, self.destination))
            if outcome.verdict != "match":
                return stopped(result, outcome, None if check is example else _inputs(check))
            if changed := changed_arguments(check, outcome):
                return replace(result, verdict="diverged", notes=changed)
            # A translation can be far slower than the original, as when it calls a handle that lives in Octave.
            patience = min(self.options.timeout, Explorer(example).patience + 50 * outcome.run.seconds)
            fresh = explored(self.reference, example, self.example, self.options.seed + len(self._learned))
            return self._on_trials(result, example, fresh, patience, file)

    def _on_trials(
        self, result: Translation, example: Check, fresh: Trials, patience: float, file: Path
    ) -> Translation:
        """Check on the inputs that shaped it and on fresh ones, of which only the latter count towards a match."""
        agreed, count, left_out = [example.reference()], 0, fresh.left_out.copy()
        for trials, original in [(each, one) for each in [*self._learned, fresh] for one in each.originals]:
            check = check_on(original, example)
            try:
                outcome = check.retry(check.port, patience)
            except DeadlineError:
                result.notes.append("The translation did not end on an explored input, and the original did.")
                return replace(result, verdict="diverged", failing=_inputs(check))
            if changed := changed_arguments(check, outcome):
                return replace(result, verdict="diverged", failing=_inputs(check), notes=changed)
            if outcome.verdict == "match":
                agreed.append(check.reference())
                count += trials is fresh
                continue
            reason = trials.reason_to_leave_out(original, outcome)
            if reason in (None, COMPLEX, NAN) and self._learns_from(fresh, result):
                return result
            if not reason:
                result.check = reported(check, outcome, self.reference.main.file, file, self.destination)
                return stopped(result, outcome, _inputs(check))
            left_out.update([reason] * (trials is fresh))
        result = replace(result, explored=count, left_out=dict(left_out))
        if not count and (left_out[COMPLEX] or left_out[NAN]):
            return result  # it works on the example, and on nothing else that was tried
        return replace(result, verdict="match", coverage=Coverage.of(agreed))


def _inputs(check: Check) -> dict[str, Value]:
    return dict(zip(check.arguments.names, check.arguments.matlab, strict=True))
