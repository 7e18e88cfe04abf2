"""Reduces marks to what shows of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gdport.compare.effects.marks.readings import LOOSE, ROUNDING, Arrays, taken
from gdport.trace.plots import GRIDS, SERIES, Figure, Mark, Plots
from gdport.trace.values import Array

_LONGEST = 12  # of the lines from one point, only so many are tried as the continuation of another


def pieces(mark: Mark) -> Iterator[Mark]:
    """Yield what shows of a mark: a line's unbroken stretches, the finite ones of loose points, a polygon's corners."""
    if mark.kind in GRIDS:
        z = mark.arrays["z"]
        yield replace(mark, arrays={**mark.arrays, "z": np.where(np.isfinite(z), z, np.nan)})
    elif mark.kind not in SERIES or mark.kind == "function":
        yield mark
    else:
        finite = np.flatnonzero(_shown(mark))
        joined = mark.kind in ("line", "stairs")
        for stretch in np.split(finite, np.flatnonzero(np.diff(finite) > 1) + 1) if joined else [finite]:
            arrays = taken(mark.arrays, stretch)
            if len(stretch) == 1 and joined:
                yield replace(mark, kind="points", arrays=arrays)
            elif len(stretch):
                yield replace(mark, arrays=corners_of(arrays) if mark.kind == "polygon" else arrays)


def _shown(mark: Mark) -> Array:
    """Mark the finite points, and a line's lone points at minus infinity, which rounding may have put there."""
    shown = np.asarray(np.isfinite(_vertices(mark.arrays)).all(axis=1))
    if mark.kind == "line" and "z" not in mark.arrays and shown.sum() > 2:
        sinks = np.isneginf(mark.arrays["y"]) & np.isfinite(mark.arrays["x"])
        shown |= sinks & np.r_[True, shown[:-1]] & np.r_[shown[1:], True]
    return shown


def with_gaps_like(reference: Plots, port: Plots) -> Plots:
    """Return the port's plots with the gaps in their lines as the reference has them: NaN, or minus infinity."""
    marks = (mark for figure in reference.figures for panel in figure.panels for mark in panel.marks)
    heights = np.concatenate([[], *(mark.arrays["y"] for mark in marks if mark.kind == "line")])
    if np.isneginf(heights).any() == np.isnan(heights).any():
        return port
    gap = np.nan if np.isnan(heights).any() else -np.inf

    def alike(mark: Mark) -> Mark:
        if mark.kind != "line" or (mark.arrays["y"] > -np.inf).all():
            return mark
        return replace(mark, arrays={**mark.arrays, "y": np.where(mark.arrays["y"] > -np.inf, mark.arrays["y"], gap)})

    def figure_alike(figure: Figure) -> Figure:
        return replace(figure, panels=[replace(each, marks=list(map(alike, each.marks))) for each in figure.panels])

    return replace(port, figures=list(map(figure_alike, port.figures)))


def _vertices(arrays: Arrays) -> Array:
    return np.column_stack([arrays[axis] for axis in "xyz" if axis in arrays])


def corners_of(arrays: Arrays) -> Arrays:
    """Return a closed outline without its repeated vertices, and without those along a level or upright edge."""
    vertices = _vertices(arrays)
    grain = ROUNDING * np.abs(vertices).max(axis=0)
    kept = np.flatnonzero((np.abs(vertices - np.roll(vertices, 1, axis=0)) > grain).any(axis=1))
    before, after = (np.abs(vertices[kept] - vertices[np.roll(kept, step)]) > grain for step in (1, -1))
    corners = kept[(before | after).sum(axis=1) > 1]
    return taken(arrays, corners) if len(corners) else arrays


def without_beginnings(marks: Sequence[Mark]) -> list[Mark]:
    """Return the marks, less those that the same line of code draws again with more points, as an animation does."""
    kept: dict[object, list[Mark]] = {}
    growing = [mark for mark in marks if mark.kind in ("line", "points") and set(mark.arrays) <= set("xyz")]
    covered = set()
    for mark in sorted(growing, key=lambda mark: -len(mark.arrays["x"])):
        first = [array[:1].tobytes() for array in mark.arrays.values()]
        others = kept.setdefault((mark.origin, mark.kind, mark.label, *first), [])
        if any(_continues(other, mark) for other in others[:_LONGEST]):
            covered.add(mark)
        else:
            others.append(mark)
    return [mark for mark in marks if mark not in covered]


def _continues(mark: Mark, start: Mark) -> bool:
    count = len(start.arrays["x"])
    return len(mark.arrays["x"]) > count and all(
        np.array_equal(mark.arrays[axis][:count], array) for axis, array in start.arrays.items()
    )


def gathered(marks: Sequence[Mark]) -> list[Mark]:
    """Return the marks, with the single points that one line of code drew taken together."""
    groups: dict[object, list[Mark]] = {}
    for mark in marks:
        single = mark.kind in LOOSE and len(mark.arrays["x"]) == 1 and "samples" not in mark.arrays
        groups.setdefault(
            (mark.origin, mark.kind, mark.detail, mark.chart, *mark.arrays) if single else mark, []
        ).append(mark)
    return [
        replace(first, arrays=end_to_end([first, *rest], list(first.arrays)), implicit="", label="") if rest else first
        for first, *rest in groups.values()
    ]


def end_to_end(marks: Sequence[Mark], names: Sequence[str]) -> dict[str, Array]:
    return {name: np.concatenate([mark.arrays[name] for mark in marks]) for name in names}
