"""Defines the result of a translation."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from gdport.results.check import Place, Result
from gdport.results.project import ProjectResult, Row
from gdport.trace.coverage import checkpoints, never_ran
from gdport.trace.model import Failure, Trace
from gdport.trace.values import Value
from gdport.translate.emission.comments import printable
from gdport.translate.ir.expressions import gap_message

Verdict = Literal["match", "unverified", "diverged", "unsupported", "error"]
# What the docstring of a translation says for each.
WARNINGS = {
    "unverified": "It has not been checked against the original.",
    "unsupported": "It is incomplete: see the TODO lines.",
    "diverged": "IT DIFFERS FROM THE ORIGINAL.",
}


def title(original: str) -> str:
    """Return the docstring of a module that was translated from the file or folder of this name."""
    return f"Translated from {printable(original)}."


def with_warning(code: str, original: str, verdict: str) -> str:
    """Return a module's code with its docstring saying so, if the verdict is no match."""
    return code.replace(own := title(original), f"{own} {WARNINGS.get(verdict, '')}".strip(), 1)


@dataclass(frozen=True)
class Gap:
    """A statement that became a line that raises."""

    place: Place
    what: str
    reached: bool  # by the example, or by the translation's `failing` input


def raised_gaps(failure: Failure, gaps: Sequence[Gap]) -> list[Gap]:
    """Return the gaps, with the one that raised marked as reached; none if something else did."""
    marked = [
        replace(gap, reached=gap_message(gap.place.file, gap.place.line, gap.what) in failure.message) for gap in gaps
    ]
    return marked if any(gap.reached for gap in marked) else []


@dataclass(frozen=True)
class Coverage:
    """Of the original's statements that can be reached, by the inputs on which the two sides agreed."""

    statements: int
    missed: Sequence[Place]

    @staticmethod
    def of(traces: Iterable[Trace]) -> "Coverage":
        """Return what these runs of the original exercised together."""
        ran, missed = set[tuple[int, Place]](), dict[tuple[int, Place], Place]()
        for trace in traces:
            program, reached = trace.program, trace.reached or ()
            ran |= {(at, Place.of(program[at])) for at, mark in checkpoints(program).items() if mark in reached}
            missed |= {(each.id, Place.of(each)): Place.of(each) for each in never_ran(program, reached)}
        places = [place for key, place in missed.items() if key not in ran]
        return Coverage(len(ran) + len(places), sorted(places, key=lambda place: (place.file, place.line)))

    @property
    def share(self) -> float:
        return 1 - len(self.missed) / self.statements if self.statements else 1.0


@dataclass(eq=False)
class Translation:
    verdict: Verdict
    reference: str = ""
    function: str | None = None
    code: str = ""
    written: list[Path] = field(default_factory=list)  # the port, and then its test
    example: Sequence[Value] = ()
    gaps: Sequence[Gap] = ()
    explored: int = 0  # other inputs on which the two sides agreed
    left_out: Mapping[str, int] = field(default_factory=dict)  # how many explored inputs, for each reason
    coverage: Coverage | None = None
    check: Result | None = None  # on the example, or on the input where the two sides part
    failing: Mapping[str, Value] | None = None  # the explored input on which they part
    notes: list[str] = field(default_factory=list)
    error: Failure | None = None

    def __bool__(self) -> bool:
        """Return whether the translation matches the original."""
        return self.verdict == "match"

    def __repr__(self) -> str:
        return f"<Translation {self.verdict}: {self.function}>"


@dataclass(frozen=True)
class Example:
    """The translation of a toolbox's driver."""

    driver: Path
    file: Path
    verdict: Verdict
    is_kept: bool  # the user has edited it, so it was checked as it is


@dataclass(eq=False)
class PackageTranslation:
    """A toolbox's translation. `check` has a row for each function."""

    check: ProjectResult
    gaps: Sequence[Gap] = ()
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # files that the user has edited, and that were not replaced
    settings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # that name each function's port
    examples: Sequence[Example] = ()

    def status_of(self, row: Row) -> str:
        """Return a row's status in the words of a translation."""
        error = row.result.error if row.result is not None else None
        if row.status == "port-error":
            return "unsupported" if error and raised_gaps(error, self.gaps) else "diverged"
        return row.status

    @property
    def verdict(self) -> str:
        found = set(map(self.status_of, self.check.rows))
        return "unsupported" if "unsupported" in found and "diverged" not in found else self.check.verdict

    def __bool__(self) -> bool:
        return self.verdict == "match"
