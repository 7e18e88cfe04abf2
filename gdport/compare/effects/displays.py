"""Removes the layout that Octave, NumPy and pandas put around numbers. Every line keeps its place."""

import re

# Each pattern is tried only on a text that holds its cue, because a search of a long text is slow.
_FURNITURE = [
    (cue, re.compile(pattern, re.MULTILINE))
    for cue, pattern in [
        ("\x1b", r"\x1b\[[\d;]*[A-Za-z]"),
        ("](", r"\[\]\(\d+(?:x\d+)+\)"),
        ("}(", r"\{\}\(\d+(?:x\d+)+\)"),
        ("] =", r"^ +\[\d+(?:,\d+)+\] ="),
        ("(:,:,", r"^ *ans\(:,:(?:,\d+)+\) =|(?<=\w)\(:,:(?:,\d+)+\)"),
        (" array", r"^ *\d+(?:x\d+)+ \w+ array\b.*"),
        ("table", r"^ *\d+x\d+ (?:time)?table$"),
        ("x", r"[\[{]\d+(?:x\d+)+ [\w.]+[\]}]|(?<=  )\d+(?:x\d+)+ [\w.]+(?=  |})"),
        (" Bytes ", r"^ +(?:[acfgp]+ +)?\w+ +\d+(?:x\d+)+ +\d+  \w+.*|^Total is \d+ elements? using \d+ bytes"),  # whos
        (" Matrix", r"^ *(?:Diagonal|Permutation) Matrix$"),
        ("Sparse", r"Compressed Column Sparse \(.*|<Compressed Sparse .*"),
        ("stored elements", r"with \d+ stored elements.*"),
        (") ->", r"^ +\(\d+, \d+\) ->"),
        (")\t", r"^  \(\d+, \d+\)\t"),
        (" at line ", r"^ +\S+ at line \d+ column \d+$"),
        ("np.", r"\bnp\.(?:float|u?int|complex|str_)\d*(?=\()|\bnp\.(?=True_|False_)"),
        ("array(", r"\barray(?=\()"),
        ("dtype", r"^(?:Name|Length|Freq): .*dtype: \w+|\bdtype(?:=|: )[\w'<>]+"),
        ("shape=(", r"(?<=,)\s?\bshape=\([\d, ]*\)(?=[,)])"),
        (" rows x ", r"^\[\d+ rows x \d+ columns\]"),
        (" at 0x", r" at 0x[\da-fA-F]+"),
        ("-", r"-(?<=\b\d{4}-)\d\d-\d\d(?![\d.])|-(?<=\b\d\d-)[A-Z][a-z]{2}-\d{4}\b"),
        ("/", r"/(?<=\d/)\d\d?/\d{4}\b"),
        (":", r":(?<=\d:)\d\d:\d\d \d{4}\b"),
    ]
]
# A date is found by its first separator, which is fast. The digits before it and the time after it go in a second step.
_MARK = "\0"
_AROUND_MARK = re.compile(r"\d{1,4}\0(?:[ T]\d\d?:\d\d(?::[\d.]+)?)?")
_DATE_CUES = "-/:"

_COLUMNS = re.compile(r" *Columns? (\d+)(?: (?:through|and) \d+)?:?\s*")
_SCALE = re.compile(r" *(?:Common scale factor is )?1(?:\.0+)?(e[-+]\d+)(?: \*|(?<=is 1.0000e.\d\d))\s*")
# pandas numbers rows from 0, at the left edge. A frame has a heading that leaves that place blank.
_FRAME = re.compile(r"^( {2,}\S.*)(\n0 .*(?:\n(?:\d+|\.\.+) .*)*)", re.MULTILINE)
_SERIES = re.compile(r"^0 .*(?:\n(?:\d+ | +\.\.).*)*(?=\n(?:(?:Name|Length): .*)?dtype: )", re.MULTILINE)
_ROW_NUMBER = re.compile(r"^\d+ ", re.MULTILINE)
_FRACTION = re.compile(r"(?<![\w./])(\d{1,20})/([1-9]\d{0,19})(?![\d./])")
_PYTHON_FRACTION = re.compile(r"\bFraction\((-?\d+), (\d+)\)")
FRACTION_DIGITS = 4  # `format rat` is sure to get so many right
ROW = re.compile(r"(?=.*[\dNI])(?:[-+\d.ei\s]|NaN|NA|Inf)+")


def without_layout(text: str) -> str:
    """Return the text with only its wording and its values, and each row of a matrix whole on one line."""
    text = text.replace(_MARK, " ")
    if "dtype: " in text:
        text = _SERIES.sub(lambda found: _without_row_numbers(found[0]), text)
    if "\n0 " in text:
        text = _FRAME.sub(_without_frame_numbers, text)
    for cue, pattern in _FURNITURE:
        if cue in text:
            text = pattern.sub(lambda found, cue=cue: _blank(found[0], cue), text)  # type: ignore[misc]
    if _MARK in text:
        text = _AROUND_MARK.sub(" ", text)
    if "Column" not in text and " *\n" not in text and "scale factor" not in text:
        return text
    lines = text.split("\n")
    _join_columns(lines)
    _apply_scales(lines)
    return "\n".join(lines)


def without_fractions(text: str) -> str:
    """Return the text with each fraction as a decimal."""

    def decimal(found: re.Match[str]) -> str:
        return found[1] if found[2] == "1" else f"{int(found[1]) / int(found[2]):.{FRACTION_DIGITS - 1}e}"

    return _FRACTION.sub(decimal, _PYTHON_FRACTION.sub(r"\1/\2", text))


def _without_row_numbers(rows: str) -> str:
    """Return the rows without their first column, if that only counts them."""
    numbers = _ROW_NUMBER.findall(rows.partition("..")[0])
    return _ROW_NUMBER.sub(" ", rows) if list(map(int, numbers)) == list(range(len(numbers))) else rows


def _without_frame_numbers(frame: re.Match[str]) -> str:
    heading, rows = frame.groups()
    if len(rows.split("\n")[1]) != len(heading):
        return frame[0]
    names = heading.partition("..")[0].split()
    is_numbered = names == [str(column) for column in range(len(names))]
    return ("" if is_numbered else heading) + _without_row_numbers(rows)


def _blank(furniture: str, cue: str) -> str:
    return _MARK if cue in _DATE_CUES else " " + "\n" * furniture.count("\n")


def _rows_below(lines: list[str], heading: int, most: int) -> list[int]:
    """Return the positions of the rows of numbers that follow a heading."""
    start = heading + 1
    while start < len(lines) and not lines[start].strip():
        start += 1
    end = start
    while end < min(len(lines), start + most) and ROW.fullmatch(lines[end]):
        end += 1
    return list(range(start, end))


def _join_columns(lines: list[str]) -> None:
    """Move each later part of a matrix that was split by "Columns 1 through 8:" onto the rows of its first part."""
    first: list[int] = []
    parts: dict[int, list[str]] = {}
    for at, line in enumerate(lines):
        if "Column" not in line or not (heading := _COLUMNS.fullmatch(line)):
            continue
        if heading[1] == "1":
            first = _rows_below(lines, at, len(lines)) if "through" in line or "and" in line or line[0] == " " else []
            parts |= {row: [lines[row]] for row in first}
        elif first and len(rows := _rows_below(lines, at, len(first))) == len(first):
            for target, row in zip(first, rows, strict=True):
                parts[target].append(lines[row])
                lines[row] = ""
        if first:
            lines[at] = ""
    for row, pieces in parts.items():
        lines[row] = " ".join(pieces)


def _apply_scales(lines: list[str]) -> None:
    """Write a common factor such as `1.0e+03 *` into each number of the matrix below it."""
    for at, line in enumerate(lines):
        if "e" in line and (scale := _SCALE.fullmatch(line)) and (rows := _rows_below(lines, at, len(lines))):
            lines[at] = ""
            for row in rows:
                lines[row] = re.sub(r"\d\.\d+(?![\de])", rf"\g<0>{scale[1]}", lines[row])
