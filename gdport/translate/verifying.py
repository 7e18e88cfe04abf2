"""Translating with the example's evidence, and checking the result on it and on inputs like it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gdport.checking.check import Check
from gdport.checking.exploring.search import Explorer
from gdport.checking.options import Expressions, Options
from gdport.checking.outcome import Outcome
from gdport.checking.preparing import opened_port, prepared
from gdport.checking.result import Place, Result
from gdport.diagnose.diagnosis import diagnose
from gdport.errors import DeadlineError, OctaveError, UsageError
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.octave.cases import Case
from gdport.octave.observing import Observation, observe
from gdport.octave.reference import Reference
from gdport.trace.model import Failure
from gdport.trace.values import Value
from gdport.translate import builtins, parameters
from gdport.translate.evidence import Evidence
from gdport.translate.module import Draft, Module
from gdport.translate.polishing import polished
from gdport.translate.result import Coverage, Gap, Translation, Verdict
from gdport.translate.trials import LEFT_THE_REALS, Trial, explored


@dataclass
class Verifier:
    reference: Reference
    case: Case
    inputs: Expressions | Sequence[Any]
    options: Options
    destination: Path
    scratch: Path  # a folder, where drafts are put to be run

    def translation(self) -> Translation:
        [self.example] = observe(self.reference, [self.case], builtins.uncertain())
        if failure := self.example.failure:
            raise OctaveError(f"The reference failed: {failure.message}", failure.file, failure.line)
        evidence = Evidence.of([self.example])
        draft = self._draft(evidence)
        if _has_gap(draft, self.example):
            narrower = self._draft(replace(evidence, narrows=True))
            if _has_gap(narrower, self.example):
                return unchecked(draft, self.example.ran)
            draft = narrower
        with prepared(self.reference.main.file, self._saved(draft), self.inputs, self.options, confined=True) as check:
            try:
                check.run()
            except (UsageError, DeadlineError) as error:
                return replace(unchecked(draft), notes=[error.message])
            trials = explored(self.reference, self.case, check, evidence)
            return self._best(self._drafts(draft, trials), check, trials)

    def _drafts(self, first: Draft, trials: Sequence[Trial]) -> Iterator[Draft]:
        """In order of preference. `first` rests on the example alone."""
        evidence = Evidence.of([self.example, *(trial.seen for trial in trials if not trial.strays)])
        narrower = replace(evidence, narrows=True)
        yield from map(self._draft, (evidence, narrower))
        yield first
        yield from (self._draft(replace(each, wary=True)) for each in (evidence, narrower))
        everything = Evidence.of([self.example, *(trial.seen for trial in trials)])
        if 2 * sum(trial.strays for trial in trials) > len(trials):  # so it is the example that is unusual
            yield self._draft(everything)
        yield from (self._draft(each, only_real=True) for each in (evidence, narrower))
        yield self._draft(everything)

    def _draft(self, evidence: Evidence, only_real: bool = False) -> Draft:
        kinds = parameters.from_example(self.reference.function, self.case.inputs)
        return Module(self.reference.sources, evidence).draft(kinds, self.case.nargout, only_real)

    def _saved(self, draft: Draft) -> str:
        file = self.scratch / self.destination.name
        file.write_text(polished(draft.text, self.destination), encoding="utf-8")
        return f"{file}:{draft.function}"

    def _best(self, drafts: Iterable[Draft], check: Check, trials: Sequence[Trial]) -> Translation:
        """The first draft that matches, or else the first that gets furthest. Only that one is diagnosed."""
        failed: dict[str, tuple[bool, Draft]] = {}
        for draft in drafts:
            if draft.text not in failed and not _has_gap(draft, self.example):
                if result := self._judged(draft, check, trials, explains=False):
                    return result
                failed[draft.text] = result.failing is not None, draft
        return self._judged(max(failed.values(), key=lambda each: each[0])[1], check, trials, explains=True)

    def _judged(self, draft: Draft, check: Check, trials: Sequence[Trial], explains: bool) -> Translation:
        with opened_port(self._saved(draft), draft.function, self.options, self.reference, confined=True) as port:
            return self._tried(draft, replace(check, port=port), trials, explains)

    def _tried(self, draft: Draft, check: Check, trials: Sequence[Trial], explains: bool) -> Translation:
        """`check` has the draft for its port."""
        result, ran, refusals = unchecked(draft), set(self.example.ran), list[str]()
        outcome = check.retry(check.port, self.options.timeout)
        # A translation can be far slower than the original, as when it calls a handle that lives in Octave.
        patience = min(self.options.timeout, Explorer(check).patience + 50 * outcome.run.seconds)
        result.check = self._reported(check, outcome, explains)
        if (failure := outcome.run.trace.failure) and (gaps := _raised_by(failure, result.gaps)):
            return replace(result, verdict="unsupported", gaps=gaps, check=None)
        if outcome.verdict != "match":
            return replace(result, verdict="unverified" if outcome.verdict == "inconclusive" else "diverged")
        for trial in trials:
            fresh = replace(trial.check, port=check.port)
            try:
                outcome = fresh.retry(fresh.port, patience)
            except DeadlineError:
                result.notes.append("The translation did not end on an explored input, and the original did.")
                return replace(result, verdict="diverged", failing=_inputs(fresh))
            failure = outcome.run.trace.failure
            if outcome.verdict == "match":
                result.explored += 1
                ran |= trial.seen.ran
            elif failure and failure.message.startswith("NotImplementedError"):
                continue
            elif failure and trial.excuses(failure):
                refusals.append(failure.message)
            elif outcome.verdict != "inconclusive":
                result.check = self._reported(fresh, outcome, explains)
                return replace(result, verdict="diverged", failing=_inputs(fresh))
        if not result.explored and any(LEFT_THE_REALS in each for each in refusals):
            result.notes.append("The original turns complex or gives NaN on other inputs, and the translation raises.")
            return result
        if refusals:
            result.notes.append(
                f"On {len(refusals)} of the explored inputs the translation raises an error, where the original turns "
                f"complex, gives NaN or makes do with an invalid size or grid. The first is: {refusals[0]}"
            )
        return replace(result, verdict="match", coverage=self._coverage(ran))

    def _reported(self, check: Check, outcome: Outcome, explains: bool) -> Result:
        """It names the file that the user will have, not the draft."""
        result = check.result(outcome)
        if explains and not result:
            diagnose(check, outcome, result)
        draft, final = str(self.scratch / self.destination.name), str(self.destination)

        def moved(place: Place | None) -> Place | None:
            return replace(place, file=final) if place and place.file == draft else place

        result.reference, result.port = self.reference.main.file.name, self.destination.name
        result.blame, result.fix = moved(result.blame), result.fix and result.fix.replace(draft, final)
        result.first = result.first and replace(result.first, port=moved(result.first.port))
        if error := result.error:
            file = final if error.file == draft else error.file
            result.error = replace(error, file=file, traceback=error.traceback.replace(draft, final))
        return result

    def _coverage(self, ran: set[n.Node]) -> Coverage:
        statements = [
            (source, stmt)
            for source in self.reference.sources.files
            for function in n.walk(source.tree)
            if isinstance(function, n.Function)
            for stmt in scopes.statements(function.body)
            if not isinstance(stmt, n.Function | n.Arguments)
        ]
        return Coverage(
            len(statements), [Place(str(source.file), stmt.line) for source, stmt in statements if stmt not in ran]
        )


def _has_gap(draft: Draft, seen: Observation) -> bool:
    """Whether that run reaches a statement with no translation."""
    return any(gap.node in seen.ran and gap.is_certain for gap in draft.unsupported)


def _raised_by(failure: Failure, gaps: Sequence[Gap]) -> list[Gap]:
    """The gaps, with the one that raised marked as reached; none if something else did."""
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
