"""Translates with what the example's run showed, and checks the result on the example and on inputs like it."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gdport.checking.check import Check
from gdport.checking.exploring.search import Explorer
from gdport.checking.options import Expressions, Options
from gdport.checking.outcome import Outcome
from gdport.checking.preparation import prepared
from gdport.checking.thin_evidence import with_more_evidence
from gdport.diagnose.diagnosis import diagnose
from gdport.errors import DeadlineError, OctaveError, UsageError
from gdport.mlang import nodes as n
from gdport.octave.cases import Case
from gdport.octave.probes.kinds import Observation, observe
from gdport.octave.reference import Reference
from gdport.results.check import Place, Result
from gdport.trace.model import Failure
from gdport.trace.values import Value
from gdport.translate.analysis import parameters
from gdport.translate.analysis.evidence import Evidence
from gdport.translate.builtins import builtin_calls
from gdport.translate.emission.formatting import polished
from gdport.translate.emission.module import Draft, Module
from gdport.translate.result import Coverage, Gap, Translation, Verdict
from gdport.translate.verification.trials import COMPLEX, NAN, Trial, Trials, explored


@dataclass
class Verifier:
    reference: Reference
    case: Case
    inputs: Expressions | Sequence[Any]
    options: Options
    destination: Path
    scratch: Path  # a folder, where drafts are put to be run

    def translation(self) -> Translation:
        [self.example] = observe(self.reference, [self.case], builtin_calls.uncertain())
        if failure := self.example.failure:
            raise OctaveError(f"The reference failed: {failure.message}", failure.file, failure.line)
        evidence = Evidence.of([self.example])
        draft = self._draft(evidence)
        if _has_gap(draft, self.example):
            narrower = self._draft(replace(evidence, narrows=True))
            if _has_gap(narrower, self.example):
                return unchecked(draft, self.example.ran)
            draft = narrower
        trials = Trials()
        if self.options.explore:
            with self._prepared(draft, self._new_file()) as check:
                trials = explored(self.reference, self.case, check, evidence)
        try:
            return self._best(self._drafts(draft, trials.accepted), trials)
        except (UsageError, DeadlineError) as error:
            return replace(unchecked(draft), notes=[error.message])

    def _drafts(self, first: Draft, trials: Sequence[Trial]) -> Iterator[Draft]:
        """Yield the drafts of the translation, in order of preference. `first` rests on the example alone."""
        evidence = Evidence.of([self.example, *(trial.seen for trial in trials if not trial.strays)])
        narrower = replace(evidence, narrows=True)
        yield from map(self._draft, (evidence, narrower))
        yield first
        yield from (self._draft(replace(each, wary=True)) for each in (evidence, narrower))
        everything = Evidence.of([self.example, *(trial.seen for trial in trials)])
        if 2 * sum(trial.strays for trial in trials) > len(trials):  # so it is the example that is unusual
            yield self._draft(everything)
        yield from (self._draft(each, only_real=True) for each in (evidence, narrower))
        yield from (self._draft(replace(each, wary=True), only_real=True) for each in (evidence, narrower))
        yield self._draft(everything)

    def _draft(self, evidence: Evidence, only_real: bool = False) -> Draft:
        kinds = parameters.from_example(self.reference.function, self.case.inputs)
        return Module(self.reference.sources, evidence).draft(kinds, self.case.nargout, only_real)

    def _new_file(self) -> Path:
        """Return a path for a draft, in a folder of its own so that nothing cached for one draft serves another."""
        return Path(tempfile.mkdtemp(dir=self.scratch)) / self.destination.name

    def _prepared(self, draft: Draft, file: Path) -> AbstractContextManager[Check]:
        """Write the draft as the user would get it, and bind the example to it as `gdport check` would."""
        file.write_text(polished(draft.text, self.destination), encoding="utf-8")
        return prepared(self.reference.main.file, f"{file}:{draft.function}", self.inputs, self.options, confined=True)

    def _best(self, drafts: Iterable[Draft], trials: Trials) -> Translation:
        """Return the first draft that matches, or else the first that gets furthest. Only that one is diagnosed."""
        tried: dict[str, tuple[Draft, Translation]] = {}
        for draft in drafts:
            if draft.text not in tried and not _has_gap(draft, self.example):
                result = self._judged(draft, trials, explains=False)
                # A draft that fails on complex numbers by accident gives way to one that says why it raises.
                if result and (draft.only_real or COMPLEX not in result.left_out):
                    return result
                tried[draft.text] = draft, result
        draft, result = max(tried.values(), key=lambda each: _progress(each[1]))
        return result or self._judged(draft, trials, explains=True)

    def _judged(self, draft: Draft, trials: Trials, explains: bool) -> Translation:
        with self._prepared(draft, file := self._new_file()) as example:
            check, outcome = with_more_evidence(example, example.run())
            result = replace(unchecked(draft), check=self._reported(check, outcome, file, explains))
            if outcome.verdict != "match":
                return _stopped(result, outcome, None if check is example else _inputs(check))
            # A translation can be far slower than the original, as when it calls a handle that lives in Octave.
            patience = min(self.options.timeout, Explorer(example).patience + 50 * outcome.run.seconds)
            agreed, left_out = [example.reference()], trials.left_out.copy()
            for trial in trials.accepted:
                check = trial.like(example)
                try:
                    outcome = check.retry(check.port, patience)
                except DeadlineError:
                    result.notes.append("The translation did not end on an explored input, and the original did.")
                    return replace(result, verdict="diverged", failing=_inputs(check))
                if outcome.verdict == "match":
                    agreed.append(check.reference())
                elif reason := trial.reason_to_leave_out(outcome):
                    left_out[reason] += 1
                else:
                    result.check = self._reported(check, outcome, file, explains)
                    return _stopped(result, outcome, _inputs(check))
        result = replace(result, explored=len(agreed) - 1, left_out=dict(left_out))
        if not result.explored and (left_out[COMPLEX] or left_out[NAN]):
            return result  # it works on the example, and on nothing else that was tried
        return replace(result, verdict="match", coverage=Coverage.of(agreed))

    def _reported(self, check: Check, outcome: Outcome, saved: Path, explains: bool) -> Result:
        """Return the result to report, which names the file that the user will have and not the draft."""
        result = check.result(outcome)
        if explains and not result:
            diagnose(check, outcome, result)
        draft, final = str(saved), str(self.destination)

        def moved(place: Place | None) -> Place | None:
            return replace(place, file=final) if place and place.file == draft else place

        result.reference, result.port = self.reference.main.file.name, self.destination.name
        result.blame, result.fix = moved(result.blame), result.fix and result.fix.replace(draft, final)
        result.first = result.first and replace(result.first, port=moved(result.first.port))
        if error := result.error:
            file = final if error.file == draft else error.file
            result.error = replace(error, file=file, traceback=error.traceback.replace(draft, final))
        return result


def _progress(result: Translation) -> tuple[bool, bool]:
    """Return whether it matches, and whether it at least passes the example."""
    return bool(result), result.failing is not None or bool(result.check)


def _stopped(result: Translation, outcome: Outcome, failing: dict[str, Value] | None) -> Translation:
    """Return the result for a check that is no match. `failing` is its input, unless that is the example."""
    if (failure := outcome.run.trace.failure) and (gaps := _raised_by(failure, result.gaps)):
        return replace(result, verdict="unsupported", gaps=gaps, check=None, failing=failing)
    return replace(result, verdict="unverified" if outcome.verdict == "inconclusive" else "diverged", failing=failing)


def _has_gap(draft: Draft, seen: Observation) -> bool:
    """Return whether that run reaches a statement with no translation."""
    return any(gap.node in seen.ran and gap.is_certain for gap in draft.unsupported)


def _raised_by(failure: Failure, gaps: Sequence[Gap]) -> list[Gap]:
    """Return the gaps, with the one that raised marked as reached; none if something else did."""
    marked = [
        replace(gap, reached=True)
        if f"{Path(gap.place.file).name}:{gap.place.line}: {gap.what}" in failure.message
        else gap
        for gap in gaps
    ]
    return marked if any(gap.reached for gap in marked) else []


def _inputs(check: Check) -> dict[str, Value]:
    return dict(zip(check.arguments.names, check.arguments.matlab, strict=True))


def unchecked(draft: Draft, ran: set[n.Node] | None = None) -> Translation:
    gaps = [
        Gap(Place(gap.file, gap.node.line), gap.what, gap.is_certain and gap.node in (ran or ()))
        for gap in draft.unsupported
    ]
    verdict: Verdict = "unsupported" if any(gap.reached for gap in gaps) else "unverified"
    return Translation(verdict, function=draft.function, code=draft.text, gaps=gaps)
