"""Two charts for each loop variable: its error against the tolerance, and both sides' values."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from gdport.compare.comparison import Comparison
from gdport.compare.loops.pairing import Pair
from gdport.compare.loops.tracks import Track
from gdport.compare.tolerance import distance
from gdport.report.html.drawing import BLUE, GREEN, INK, ORANGE, RED, Picture, against_iteration, outline, picture
from gdport.report.terminal import count, printable
from gdport.results.check import Result
from gdport.trace.values import Array

_LARGEST = 1e300  # Matplotlib's own arithmetic overflows beyond it
_FEW = 40  # points, which each get a dot


@dataclass(frozen=True)
class Variable:
    name: str
    where: str
    agrees: bool
    finding: str
    error: Picture
    values: Picture


def followed(result: Result, comparison: Comparison, most: int) -> tuple[list[Variable], int]:
    """Return the loop variables that are most worth drawing, and how many there are in all."""
    first = result.first.variable if result.first else None
    # A pair that is only evidence, and parts, may be two things that never meant the same.
    parted = [
        pair
        for pair in comparison.partings
        if not result
        and (pair.twins or pair.reference.short_name == pair.port.short_name or pair.reference.name == first)
    ]
    agreed = sorted(
        (pair for pair in comparison.pairs if pair.agrees),
        key=lambda pair: (
            not pair.followed,
            pair.reference.role.counts,
            pair.reference.component is not None,
            not pair.twins,
            not pair.reference.role.feeds_back,
            pair.reference.short_name != pair.port.short_name,
        ),
    )
    chosen: dict[tuple[int, str, int | None], Pair] = {}
    for pair in [*sorted(parted, key=lambda pair: pair.reference.name != first), *agreed]:
        if (pair.reference.run.loop, pair.reference.name, None) not in chosen:
            chosen.setdefault((pair.reference.run.loop, pair.reference.name, pair.reference.component), pair)
    return [_variable(pair, comparison) for pair in list(chosen.values())[:most]], len(chosen)


def relative_errors(reference: Array, port: Array) -> Array:
    gaps = distance(reference, port)
    with np.errstate(all="ignore"):
        sizes = np.abs(reference.astype(np.result_type(reference, float)))
        return np.where((gaps == 0) | (gaps == np.inf), gaps, gaps / sizes)


def errors_along(pair: Pair) -> tuple[Array, Array]:
    """Return the reference's iterations that were compared, and the largest relative error in each."""
    reference, port = pair.reference.series, pair.port.series
    in_reference, in_port = pair.alignment.reference, pair.alignment.port
    errors, alike = np.full(len(in_reference), np.inf), reference.sizes[in_reference] == port.sizes[in_port]
    if alike.any():
        expected = reference.data[reference.positions(in_reference[alike])]
        each = relative_errors(expected, port.data[port.positions(in_port[alike])])
        sizes = reference.sizes[in_reference[alike]]
        errors[alike] = np.maximum.reduceat(each, np.cumsum(sizes) - sizes)
    return reference.passes[in_reference], errors


def _variable(pair: Pair, comparison: Comparison) -> Variable:
    reference, port, path = pair.reference, pair.port, pair.alignment
    name = reference.name + ("" if reference.component is None else f"({reference.component + 1})")
    twin = port.name + ("" if port.component is None else f"[{port.component}]")
    where = f"in the loop at {Path(reference.loop.file).name}:{reference.loop.line}"
    where += f", entry {reference.run.ordinal}" * (reference.run.ordinal > 1)
    finding = f"first differs in iteration {path.parts_at or 0:,}"
    if pair.agrees:
        finding = f"agrees in {count(min(path.compared, reference.run.trips), 'iteration')}"

    passes, errors = errors_along(pair)
    limit = comparison.tolerance.relative(reference.series.single)
    caption = "Relative error" + ", the largest of any element" * (reference.last.size > 1)
    if pair.agrees and errors.max(initial=0) > limit:
        caption += ". Errors above the tolerance are from values near zero, within --atol, or not yet assigned"
    elif path.problem:
        caption += f"; {path.problem}"
    element, which = _element(pair, name)
    if not np.array_equal(passes, port.series.passes[path.port]):
        which += ". The two loops number their iterations differently"
    return Variable(
        printable(name if name == twin else f"{name} (as {twin})"),
        printable(where),
        pair.agrees,
        finding,
        picture(caption, lambda axes: _draw_errors(axes, pair, passes, errors, limit)),
        picture(printable(which), lambda axes: _draw_values(axes, pair, element)),
    )


def _element(pair: Pair, name: str) -> tuple[int | None, str]:
    """Return the element to draw and its caption: the first that differs, or else the one that moves most."""
    series, rows, gap = pair.reference.series, pair.reference.rows, pair.alignment.gap
    if rows is None or pair.port.rows is None or rows.shape[1] != pair.port.rows.shape[1]:
        return None, f"The largest magnitude in {name}"
    width, modulus = rows.shape[1], ", in magnitude" * np.iscomplexobj(rows)
    part = f"the part of {name} just written" if pair.reference.final is not None else name
    if width == 1:
        return 0, f"Values of {part}{modulus}"
    if gap:
        at = gap.index[0] + series.rows * sum(gap.index[1:])
    else:
        with np.errstate(all="ignore"):
            at = int(np.nan_to_num(np.fmax.reduce(np.abs(rows - rows[-1]))).argmax())
    if series.sketched:
        return at, f"One of the samples kept of {part}{modulus}"
    index = f"{at % series.rows + 1}, {at // series.rows + 1}" if 1 < series.rows < width else f"{at + 1}"
    why = "the first to differ after an iteration" if gap else "the one that moves most"
    return at, f"Element ({index}) of {part}, {why}{modulus}"


def _draw_errors(axes: Axes, pair: Pair, passes: Array, errors: Array, limit: float) -> None:
    """Draw errors on a log scale, with extra levels at the ends for 0 and infinity."""
    kept = outline(errors)
    powers = np.log10(errors[kept])
    known = [*powers[np.isfinite(powers)], math.log10(limit or 1e-16), -16, -2]
    low, high = math.floor(min(known)), math.ceil(max(known))
    step = (high - low) / 6
    zero, infinity = low - step, high + step
    ticks = {at: f"1e{at:.0f}" for at in MaxNLocator(5, integer=True).tick_values(low, high) if low <= at <= high}
    ticks |= {zero: "0"} | ({infinity: "∞"} if np.isposinf(powers).any() else {})
    axes.set_yticks(list(ticks), list(ticks.values()))
    axes.set_ylim(zero - step / 2, max(high, *ticks) + step / 2)
    tolerance = math.log10(limit) if limit else zero
    axes.axhspan(zero - step / 2, tolerance, color=GREEN, alpha=0.09, linewidth=0)
    axes.axhline(tolerance, color=INK, linestyle="--", linewidth=1)
    axes.text(0.99, tolerance + step / 8, f"tolerance {limit:g}", ha="right", transform=axes.get_yaxis_transform())
    colour, marker = GREEN if pair.agrees else RED, "o" if len(kept) <= _FEW else ""
    axes.plot(passes[kept], powers.clip(zero, infinity), color=colour, marker=marker, markersize=3.5, linewidth=1.3)
    _frame(axes, pair)


def _draw_values(axes: Axes, pair: Pair, element: int | None) -> None:
    sides = ("reference", pair.reference, BLUE, "-", 2.6), ("port", pair.port, ORANGE, "--", 1.5)
    for label, track, colour, dashes, width in sides:
        values = _values(track, element)
        kept = outline(values)
        passes, values = track.series.passes[kept], values[kept]
        marker = "o" if len(kept) <= _FEW else ""
        axes.plot(passes, values, dashes, color=colour, linewidth=width, marker=marker, ms=2 * width, label=label)
        if (missing := passes[np.isnan(values)]).size:
            along = axes.get_xaxis_transform()
            axes.plot(missing, [0.97] * len(missing), "x", color=colour, ms=4, transform=along, label="NaN or Inf")
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=4, borderaxespad=0, borderpad=0.1, columnspacing=1)
    _frame(axes, pair)


def _values(track: Track, element: int | None) -> Array:
    if element is None or track.rows is None:
        values = np.maximum.reduceat(np.abs(track.series.data), track.series.starts)
    else:
        values = track.rows[:, element]
    values = np.abs(values) if np.iscomplexobj(values) else values
    return np.where(np.isfinite(values), values.clip(-_LARGEST, _LARGEST), np.nan)


def _frame(axes: Axes, pair: Pair) -> None:
    last = max(pair.reference.run.trips, pair.port.run.trips, pair.alignment.parts_at or 1)
    axes.set_xlim(-0.03 * last, 1.03 * last)
    if pair.alignment.parts_at:
        axes.axvline(pair.alignment.parts_at, color=RED, linestyle=":", linewidth=1)
    against_iteration(axes)
