"""MATLAB's plots and layouts that take more than one call of Matplotlib, which is imported when they are called."""

import itertools
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from ._types import Array, Value
from .systems import bode, response


def curves(*coordinates: Value) -> list[Array]:
    """Return the arguments of `plot` as matrices of one shape, with a column for each curve that MATLAB would draw."""
    arrays = [np.squeeze(each) for each in coordinates]
    if any(array.ndim == 0 for array in arrays):  # each point is then a curve of its own
        return [np.atleast_2d(array) for array in np.broadcast_arrays(*arrays)]
    length = next((len(array) for array in arrays if array.ndim == 1), len(arrays[0]))
    upright = (array[:, None] if array.ndim == 1 else array if len(array) == length else array.T for array in arrays)
    return list(np.broadcast_arrays(*upright))


def plot3(ax: Any, x: Array, y: Array, z: Array, *formats: str, **style: Any) -> list[Any]:
    """Draw a curve in space for each column."""
    return [ax.plot(*curve, *formats, **style)[0] for curve in zip(x.T, y.T, z.T, strict=True)]


def polarplot(ax: Any, angle: Value, radius: Value, *formats: str, **style: Any) -> Any:
    """Draw a curve, on polar axes that replace `ax` if it has others."""
    ax = ax if ax.name == "polar" else new_axes("polar")
    radius = np.asarray(radius)
    return ax.plot(angle + np.pi * (radius < 0), np.abs(radius), *formats, **style)


def rose(ax: Any, angles: Array, bins: Value = 20) -> None:
    """Draw a histogram of angles, on polar axes as `polarplot` does."""
    ax = ax if ax.name == "polar" else new_axes("polar")
    ax.hist(angles % (2 * np.pi), bins, range=(0, 2 * np.pi), edgecolor="k")


def gscatter(ax: Any, x: Array, y: Array, groups: Value) -> None:
    """Draw the points of each group in a colour of its own."""
    for group in dict.fromkeys(groups) if isinstance(groups, list) else np.unique(groups):
        chosen = np.ravel(groups) == group
        ax.plot(x[chosen], y[chosen], ".", markersize=10, label=group if isinstance(group, str) else f"{group:g}")
    ax.legend()


def cumulative_steps(samples: Array) -> tuple[Array, Array]:
    """Return the corners of the staircase that `cdfplot` draws."""
    values, counts = np.unique(samples[~np.isnan(samples)], return_counts=True)
    return np.repeat(values, 2), np.repeat(np.cumsum([0, *counts]) / counts.sum(), 2)[1:-1]


def bar3(ax: Any, heights: Array) -> None:
    """Draw a block for each element of a matrix."""
    rows, columns = np.indices(heights.shape).reshape(2, -1) + 0.6
    ax.bar3d(columns, rows, 0, 0.8, 0.8, heights.ravel(), color=[f"C{int(at) % 10}" for at in columns])


def stems(ax: Any, x: Value, y: Value) -> None:
    """Draw a series of stems for each column."""
    for at, series in enumerate(zip(*(each.T for each in curves(x, y)), strict=True)):
        ax.stem(*series, linefmt=f"C{at % 10}", basefmt="k")


def bars(
    ax: Any, x: Value, y: Value, *, width: float = 0.8, stacked: bool = False, horizontal: bool = False, **style: Any
) -> None:
    """Draw a series of bars for each column, side by side or stacked. `width` is a share of the room that they have."""
    places = np.ravel(x)
    heights = np.reshape(y, (len(places), -1)) if np.ndim(y) < 2 else curves(places, y)[1]
    room = width * (np.diff(np.unique(places)).min() if len(np.unique(places)) > 1 else 1)
    count, base = heights.shape[1], np.zeros(len(places))
    for at, series in enumerate(heights.T):
        offset, share = (0, room) if stacked else ((at - (count - 1) / 2) * room / count, room / count)
        (ax.barh if horizontal else ax.bar)(places + offset, series, share, base, **style)
        base = base + series * stacked


def rectangle(ax: Any, position: Array, *, round: bool = False, **style: Any) -> Any:
    """Draw the rectangle `[left, bottom, width, height]`, or with `round` the ellipse inside it."""
    from matplotlib.patches import Ellipse, Rectangle

    left, bottom, width, height = position
    shape, place = (Ellipse, (left + width / 2, bottom + height / 2)) if round else (Rectangle, (left, bottom))
    patch = ax.add_patch(shape(place, width, height, **style))
    ax.autoscale_view()
    return patch


def texts(ax: Any, x: Value, y: Value, labels: str | Iterable[str], **style: Any) -> None:
    """Write a label at each point, or the same one at all of them."""
    listed = itertools.repeat(labels) if isinstance(labels, str) else labels
    for across, up, label in zip(*np.broadcast_arrays(np.ravel(x), np.ravel(y)), listed, strict=False):
        ax.text(across, up, label, **style)


def grid(x: Value, y: Value) -> list[Array]:
    """Return the coordinates of a surface as matrices, where either may be a vector."""
    x, y = np.squeeze(x), np.squeeze(y)
    return list(np.broadcast_arrays(x, y[:, None] if y.ndim == 1 else y))


def colours(values: Array) -> Array:
    """Return the colour of each value in the default colour map. Colours stay as they are."""
    from matplotlib.cm import ScalarMappable

    return values if np.ndim(values) == 3 else np.asarray(ScalarMappable(cmap="viridis").to_rgba(values))


def extent(image: Array, x: Value = None, y: Value = None) -> tuple[float, float, float, float]:
    """Return the `extent` of an image whose first and last pixels have their centres at the ends of `x` and `y`."""

    def edges(centres: Value, count: int) -> tuple[float, float]:
        first, last = (1, count) if centres is None else np.ravel(centres)[[0, -1]]
        half = (last - first) / max(count - 1, 1) / 2 or 0.5
        return first - half, last + half

    (left, right), (top, bottom) = edges(x, image.shape[1]), edges(y, len(image))
    return left, right, bottom, top


def tick_labels(axis: Any, labels: Value) -> None:
    """Label an axis's ticks, repeating the labels if they are too few. Ticks that were not set count from 1."""
    from matplotlib.ticker import FixedLocator

    listed = [f"{each:g}" if np.isreal(each) and not isinstance(each, str) else each for each in np.ravel(labels)]
    (low, high), places = sorted(axis.get_view_interval()), axis.get_ticklocs()
    if not isinstance(axis.get_major_locator(), FixedLocator):
        are_counted = low <= 1 and len(listed) <= high < len(listed) + 2
        places = np.arange(len(listed)) + 1 if are_counted else places[(low <= places) & (places <= high)]
    axis.set_ticks(places, list(itertools.islice(itertools.cycle(listed or [""]), len(places))))


def new_axes(projection: str | None = None) -> Any:
    """Replace the current axes, and any colour bar of theirs, by empty ones."""
    import matplotlib.pyplot as plt

    old = plt.gca()
    for shaded in [*old.images, *old.collections]:
        if shaded.colorbar:
            shaded.colorbar.remove()
    place = old.get_subplotspec()
    new = (
        plt.gcf().add_subplot(place, projection=projection)
        if place
        else plt.axes(old.get_position().bounds, projection=projection)
    )
    old.remove()
    return new


def solid_axes() -> Any:
    """Return the current axes if they have three dimensions, and otherwise replace them by ones that do."""
    import matplotlib.pyplot as plt

    return plt.gca() if plt.gca().name == "3d" else new_axes("3d")


def subplot(*place: Any, projection: str | None = None) -> Any:
    """Return a subplot, and remove the axes that it overlaps."""
    import matplotlib.pyplot as plt

    ax = plt.subplot(*place, projection=projection) if projection else plt.subplot(*place)
    for other in ax.figure.axes:
        if other is not ax and other.get_position().padded(-0.005).overlaps(ax.get_position()):
            other.remove()
    return ax


def tiledlayout(rows: int = 0, columns: int = 0) -> None:
    """Clear the current figure for `nexttile`. With no sizes, the grid grows with its tiles."""
    import matplotlib.pyplot as plt

    plt.clf()
    vars(plt.gcf())["tiles"] = (rows, columns)


def nexttile(at: int | None = None, span: Value = (1, 1), projection: str | None = None) -> Any:
    """Return the axes of a tile, by default of the first that is free. `span` is its rows and columns."""
    import matplotlib.pyplot as plt

    figure = plt.gcf()
    tiles: dict[int, Any] = {ax.tile: ax for ax in figure.axes if hasattr(ax, "tile")}
    rows, columns = getattr(figure, "tiles", (0, 0))
    covered = {
        first + down * columns + across for first, ax in tiles.items() for down, across in np.ndindex(*ax.tile_span)
    }
    at = next(each for each in itertools.count() if each not in covered) if at is None else at
    if at not in tiles:
        tiles[at] = figure.add_subplot(projection=projection)
        vars(tiles[at]).update(tile=at, tile_span=tuple(map(int, span)))
        columns = columns or max(1, int(np.sqrt(max(tiles) + 2)))
        layout = figure.add_gridspec(rows or max(tiles) // columns + 1, columns)
        for place, ax in tiles.items():
            ax.set_subplotspec(layout[place : place + (ax.tile_span[0] - 1) * columns + ax.tile_span[1]])
    plt.sca(tiles[at])
    return tiles[at]


def _sides(ax: Any) -> list[Any]:
    return [each for each in ax.figure.axes if each.get_subplotspec() == ax.get_subplotspec()]


def yyaxis(ax: Any, side: str) -> Any:
    """Make the "left" or the "right" side of the axes current, and return it."""
    import matplotlib.pyplot as plt

    left, *right = _sides(ax)
    plt.sca(chosen := left if side == "left" else right[0] if right else left.twinx())
    return chosen


def legend(ax: Any, labels: list[str] | None = None, **style: Any) -> Any:
    """Add one legend for the plots on both sides of the axes."""
    if labels is None:
        return ax.legend(handles=[each for side in _sides(ax) for each in side.get_legend_handles_labels()[0]], **style)
    plots = (each for side in _sides(ax) for each in [*side.containers, *side.lines, *side.collections])
    return ax.legend([each for each in plots if each.get_label() != "_nolegend_"][: len(labels)], labels, **style)


def response_curves(response: Any) -> tuple[Array, Array]:
    """Return the times of a response from python-control, and a column for each of its outputs."""
    return response.time, np.reshape(response.outputs, (-1, len(response.time))).T


def response_plot(ax: Any, name: str, system: Any, *formats: str, times: Value = None, **options: Any) -> None:
    """Draw what `response` gives for "step", "impulse" or "initial", as stairs if the model is discrete."""
    outputs, times, _ = response(name, system, times, **options)
    curves = np.reshape(outputs, (len(times), -1))
    ax.plot(times, curves, *formats, drawstyle="steps-post" if system.isdtime(strict=True) else "default")


def pzmap(ax: Any, poles: Value, zeros: Value) -> None:
    """Mark poles with crosses and zeros with rings."""
    (crosses,) = ax.plot(np.real(poles), np.imag(poles), "x")
    ax.plot(np.real(zeros), np.imag(zeros), "o", color=crosses.get_color(), fillstyle="none")
    ax.set(xlabel="Real Part", ylabel="Imaginary Part")


def zplane(ax: Any, zeros: Array, poles: Value = ((1.0,),)) -> None:
    """Draw poles and zeros with the unit circle. Two rows are a filter's coefficients, and columns are the roots."""
    if len(zeros) == len(poles) == 1:
        length = max(np.size(zeros), np.size(poles))
        zeros, poles = (np.roots(np.pad(np.ravel(each), (0, length - np.size(each)))) for each in (zeros, poles))
    pzmap(ax, np.ravel(poles), np.ravel(zeros))
    ax.plot(*(part(np.linspace(0, 2 * np.pi, 100)) for part in (np.cos, np.sin)), "k:", linewidth=0.8)
    ax.set_aspect("equal", "datalim")


def freqz_plot(frequencies: Array, response: Array, *, is_in_hertz: bool = False) -> None:
    """Draw the gain and the phase of what `scipy.signal.freqz` gives, in two subplots."""
    with np.errstate(divide="ignore"):
        parts = {
            "Magnitude (dB)": 20 * np.log10(abs(response)),
            "Phase (degrees)": np.degrees(np.unwrap(np.angle(response))),
        }
    unit = "Frequency (Hz)" if is_in_hertz else r"Normalized Frequency ($\times\pi$ rad/sample)"
    for at, (label, values) in reversed(list(enumerate(parts.items(), 1))):  # the gain's axes stay current
        ax = subplot(2, 1, at)
        ax.plot(frequencies if is_in_hertz else frequencies / np.pi, values)
        ax.set(xlabel=unit, ylabel=label)
        ax.grid(True)


def spectrogram_plot(
    ax: Any, frequencies: Array, times: Array, density: Array, *, is_upright: bool = False, **style: Any
) -> Any:
    """Draw the power in decibels, with the frequencies across, or upwards if it `is_upright`."""
    levels, labels = 10 * np.log10(density + np.finfo(float).eps), ["Time", "Frequency"]
    places, levels = ((times, frequencies), levels) if is_upright else ((frequencies, times), levels.T)
    left, right, top, bottom = extent(levels, *places)
    ax.set(xlabel=labels[not is_upright], ylabel=labels[is_upright])
    return ax.imshow(levels, extent=(left, right, bottom, top), origin="lower", aspect="auto", **style)


def bode_plot(
    ax: Any, system: Any, *formats: str, frequencies: Value = None, with_phase: bool = True, with_margins: bool = False
) -> None:
    """Draw a model's gain in `ax`, and its phase in the lower half of that place."""
    import control
    import matplotlib.pyplot as plt

    frequencies = control.frequency_response(system).omega if frequencies is None else frequencies
    gains, phases = (each.reshape(-1, len(frequencies)).T for each in bode(system, frequencies)[:2])
    ax.semilogx(frequencies, 20 * np.log10(gains), *formats)
    ax.set(title="Bode Diagram", ylabel="Magnitude (dB)")
    if with_margins:
        gain, phase, at_gain, at_phase = control.margin(system)
        margins = f"Gm = {20 * np.log10(gain):.3g} dB (at {at_gain:.3g} rad/s)"
        ax.set_title(f"{margins}, Pm = {phase:.3g} deg (at {at_phase:.3g} rad/s)")
    if with_phase and not hasattr(ax, "phases"):
        upper, lower = ax.get_subplotspec().subgridspec(2, 1)
        ax.set_subplotspec(upper)
        ax.phases = ax.figure.add_subplot(lower, sharex=ax)
    if with_phase:
        if len(ax.lines) == gains.shape[1]:  # the gain's axes were erased
            ax.phases.clear()
        ax.phases.semilogx(frequencies, phases, *formats)
        ax.phases.set_ylabel("Phase (deg)")
    getattr(ax, "phases", ax).set_xlabel("Frequency (rad/s)")
    plt.sca(ax)


def faces(*coordinates: Value) -> Array:
    """Return the corners for `patch`, from x, y and perhaps z, which have a column for each face."""
    columns = (each if each.ndim == 2 else each.reshape(-1, 1) for each in map(np.squeeze, coordinates))
    return np.stack(np.broadcast_arrays(*columns), axis=-1).swapaxes(0, 1)


def patch(ax: Any, corners: Array, values: Value = None, **style: Any) -> Any:
    """Draw polygons, given by face, corner and axis. `values` colour them, with one for each face or each corner."""
    from matplotlib.collections import PolyCollection
    from mpl_toolkits.mplot3d.art3d import Poly3DCollection

    if values is not None and np.shape(values)[-1:] == (3,) and np.size(values) in (3, 3 * len(corners)):
        style["facecolor"] = np.reshape(values, (-1, 3))
    elif values is not None and np.size(values) % len(corners) == 0:
        style["array"] = np.reshape(values, (-1, len(corners))).mean(axis=0)
    if corners.shape[2] == 3:
        shapes = Poly3DCollection(corners, **style)
        solid = ax if ax.name == "3d" else solid_axes()
        solid.auto_scale_xyz(*corners.reshape(-1, 3).T, had_data=solid.has_data())
        solid.add_collection3d(shapes)
        return shapes
    flat = ax.add_collection(PolyCollection(list(corners), **style))
    ax.autoscale_view()
    return flat


def move_points(points: Any, c: Array | None = None, **places: Array) -> None:
    """Give the points of a scatter plot a new `x`, `y` or `z`, or new values `c` that colour them."""
    old = getattr(points, "_offsets3d", None) or points.get_offsets().T  # which has no public name in three dimensions
    new = [places.get(axis, kept) for axis, kept in zip("xyz", old, strict=False)]
    points.set_offsets(np.column_stack(new[:2]))
    if len(new) == 3:
        points.set_3d_properties(new[2], "z")
    if c is not None:
        points.set_array(c)


def move_stems(stems: Any, **data: Array) -> None:
    """Give what `ax.stem` drew a new `xdata` or `ydata`."""
    stems.markerline.set(**data)
    stems.stemlines.set_segments([[(x, 0), (x, y)] for x, y in stems.markerline.get_xydata()])


def redrawable(draw: Callable[..., Any], x: Array, y: Array, z: Array, *levels: Value, **style: Any) -> Any:
    """Draw a surface or contours, and give the result a method `redraw`, which takes a new `x`, `y` or `z`."""
    first = draw(x, y, z, *levels, **style)
    data, shown = {"x": x, "y": y, "z": z}, [first]

    def redraw(**changes: Array) -> None:
        data.update(changes)
        shown.pop().remove()
        shown.append(draw(*grid(data["x"], data["y"]), data["z"], *levels, **style))
        shown[0].set_cmap(first.get_cmap())
        first.axes = shown[0].axes  # where a colour bar looks for its place

    first.redraw = redraw
    return first


def plotyy(ax: Any, x1: Value, y1: Value, x2: Value, y2: Value, left: str = "plot", right: str = "") -> list[Any]:
    """Draw two curves, each by the method named, with a scale on either side. Return the two axes."""
    import matplotlib.pyplot as plt

    getattr(ax, left)(*curves(x1, y1))
    getattr(twin := ax.twinx(), right or left)(*curves(x2, y2), "C1")
    plt.sca(ax)
    return [ax, twin]


def marker(name: str) -> str:
    """Return Matplotlib's name for one of MATLAB's markers."""
    return {"s": "s", "d": "D", "p": "*", "h": "H"}.get(name[:1].lower(), name)
