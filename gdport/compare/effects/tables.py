"""Finds the table of numbers in the text of a written file."""

import re
from dataclasses import dataclass

import numpy as np

from gdport.compare.effects.numerals import read_numerals
from gdport.trace.printout import Printout
from gdport.trace.values import Array

_ROW = re.compile(r'(?=.*[\dnN,])(?:[-+\d.,;|"()\s]++|(?<=[\d.])[eEij]|(?i:nan|inf)[ij]?|NA)++')
_EMPTY_CELL = re.compile(r'^(?=,)|(?<=,)(?= *,)|^""$', re.MULTILINE)
_LAST_CELL = re.compile(r",\s*$")


@dataclass(frozen=True)
class WrittenTable:
    values: Array
    slack: Array  # of the same shape


def table_in(written: Printout) -> WrittenTable | None:
    """Return the table, if the text is rows of equally many numbers below any lines of heading."""
    lines = [line for line in written.text.split("\n") if line.strip()]
    start = next((at for at, line in enumerate(lines) if _ROW.fullmatch(line)), len(lines))
    rows = lines[start:]
    if not rows or not all(map(_ROW.fullmatch, rows)):
        return None
    if not all(map(_LAST_CELL.search, rows)):  # a comma at the end of every line makes no column
        rows = [_LAST_CELL.sub(",NaN", row) for row in rows]
    numerals = read_numerals(_EMPTY_CELL.sub("NaN", "\n".join(rows)), written.formats)

    # An imaginary part with a sign belongs to the number before it.
    joins = numerals.imaginary & numerals.signed & (numerals.column > 0) & ~np.roll(numerals.imaginary, 1)
    cell = np.cumsum(~joins) - 1
    widths = np.bincount(numerals.line[~joins], minlength=len(rows))
    if not widths[0] or (widths != widths[0]).any():
        return None
    values, slack = numerals.value, numerals.slack
    if numerals.imaginary.any():
        values, slack = np.zeros(widths.sum(), dtype=complex), np.sqrt(np.bincount(cell, slack**2))
        values.real[cell[~numerals.imaginary]] = numerals.value[~numerals.imaginary]
        values.imag[cell[numerals.imaginary]] = numerals.value[numerals.imaginary]
    return WrittenTable(values.reshape(len(rows), -1), slack.reshape(len(rows), -1) * (1 + 1e-6))


def heading_of(written: Printout) -> str:
    """Return the lines above the table."""
    lines = written.text.split("\n")
    return "\n".join(lines[: next((at for at, line in enumerate(lines) if _ROW.fullmatch(line)), len(lines))])
