"""Gathers what a page shows of a result, and fills the templates."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2

from gdport.report import check, run
from gdport.report.html.drawing import COLOURS, Picture, data_uri
from gdport.report.html.listings import Listing, listings
from gdport.report.html.maps import maps
from gdport.report.html.plots import plot_pictures
from gdport.report.html.prose import Prose, excerpt, prose_of
from gdport.report.html.variables import Variable, followed
from gdport.report.terminal import count, printable
from gdport.results.check import Result
from gdport.results.run import RunResult

_MOST_VARIABLES, _MOST_MAPS, _MOST_FIGURES = 6, 4, 24


@dataclass
class Report:
    verdict: str
    engine: str
    prose: Prose
    sources: tuple[list[Listing], list[Listing]]
    variables: list[Variable] = field(default_factory=list)
    maps: list[Picture] = field(default_factory=list)
    plots: list[Picture] = field(default_factory=list)  # both sides' curves together, where they differ
    printed: list[tuple[str, str]] = field(default_factory=list)  # a file's name, and what it printed
    figures: list[Picture | None] = field(default_factory=list)  # of a pair of scripts, the two sides take turns
    left_out: list[str] = field(default_factory=list)


def render(template: str, **shown: Any) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["printable"] = printable
    environment.globals["colours"] = COLOURS
    return environment.get_template(template).render(shown)


def report_of(result: Result | RunResult, folders: Sequence[str] = ()) -> Report:
    """Return all that a page shows of a result. `folders` are left off the paths in the text."""
    if isinstance(result, Result):
        return _compared(result.verdict, check.as_text(result), result, folders=folders)
    sides = [result.script, *filter(None, [result.port])]
    checked = Result("error", error=result.error) if result.check is None else result.check
    report = _compared(result.verdict, run.as_text(result), checked, [side.file for side in sides])
    names = [printable(Path(side.file).name) for side in sides]
    if any(side.printed.strip() for side in sides):
        report.printed = [(name, excerpt(side.printed)) for name, side in zip(names, sides, strict=True)]
    rows = list(itertools.zip_longest(*(side.figures for side in sides)))
    report.figures = [
        Picture(f"Figure {number} of {name}", data_uri("png", png)) if png else None
        for number, row in enumerate(rows[:_MOST_FIGURES], 1)
        for name, png in zip(names, row, strict=True)
    ]
    report.left_out += _more(len(rows) - _MOST_FIGURES, "figure")
    return report


def _compared(
    verdict: str, text: str, result: Result, files: Sequence[str] = (), folders: Sequence[str] = ()
) -> Report:
    for folder in folders:
        text = text.replace(folder, "")
    report = Report(verdict, result.engine, prose_of(text, result), listings(result, files))
    if comparison := result.comparison:
        report.variables, variables = followed(result, comparison, _MOST_VARIABLES)
        report.maps, outputs = maps(comparison, _MOST_MAPS)
        report.plots = plot_pictures(comparison.failed_outputs, *result.plots) if result.plots else []
        report.left_out += [*_more(variables - _MOST_VARIABLES, "variable"), *_more(outputs - _MOST_MAPS, "output")]
    return report


def _more(number: int, noun: str) -> list[str]:
    return [count(number, f"more {noun}")] * (number > 0)
