"""Which elements of an output differ, and by how much."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, LogNorm
from matplotlib.ticker import MaxNLocator, NullLocator

from gdport.compare.comparison import Comparison
from gdport.compare.outputs import Leaf
from gdport.report.html.drawing import INK, RED, Picture, picture
from gdport.report.html.variables import relative_errors
from gdport.report.terminal import printable
from gdport.trace.values import Array, describe, is_vector

_MOST_CELLS = 40, 100  # down and across: few enough that one can be seen
_TOP = 1e3  # of the scale
_COLOURS = LinearSegmentedColormap.from_list("error", ["#eeb52f", RED, "#a83aa8"]).with_extremes(bad=(INK, 0.16))


def maps(comparison: Comparison, most: int) -> tuple[list[Picture], int]:
    """Return error maps of the first few outputs that differ, and how many outputs could have one."""
    leaves = [leaf for leaf in comparison.failed_outputs if leaf.gap and leaf.gap.size > 1 and leaf.slack is None]
    return [_map(leaf) for leaf in leaves[:most]], len(leaves)


def cells_of(errors: Array) -> Array:
    """Shrink the errors to a grid. Each cell holds the largest error of its block, so that none is hidden."""
    for axis, most in enumerate(_MOST_CELLS):
        starts = np.linspace(0, errors.shape[axis], min(most, errors.shape[axis]), endpoint=False).astype(int)
        errors = np.maximum.reduceat(errors, starts, axis)
    return errors


def _map(leaf: Leaf) -> Picture:
    assert leaf.reference is not None and leaf.port is not None and leaf.judgement
    wrong, vector = leaf.judgement.wrong, is_vector(leaf.reference.shape)
    errors: Array = np.zeros(leaf.reference.size)
    # Two large integers can differ by less than a double can tell.
    errors[wrong] = relative_errors(leaf.reference.ravel("F")[wrong], leaf.port.ravel("F")[wrong]).clip(1e-17, _TOP)
    errors = errors.reshape(1 if vector else len(leaf.reference), -1, order="F")
    cells = cells_of(errors)
    caption = f"{leaf.path}, {describe(leaf.reference)}: {len(wrong):,} of {errors.size:,} elements differ"
    caption += ". Its pages stand side by side" * (leaf.reference.ndim > 2)
    caption += ". Each square covers several elements, and shows their largest error" * (cells.shape != errors.shape)
    caption += f". The top colour includes NaN, and any error over {_TOP:g}" * bool(cells.max() == _TOP)
    return picture(printable(caption), lambda axes: _draw(axes, cells, errors.shape), 1.5 if vector else 2.9)


def _draw(axes: Axes, cells: Array, shape: tuple[int, ...]) -> None:
    rows, columns = shape
    high = np.ceil(np.log10(cells.max()))
    low = min(np.floor(np.log10(cells[cells > 0].min())), high - 1)
    extent = 0.5, columns + 0.5, rows + 0.5, 0.5
    image = axes.imshow(
        np.ma.masked_equal(cells, 0),
        cmap=_COLOURS,
        norm=LogNorm(10**low, 10**high),
        extent=extent,
        aspect="auto",
        interpolation="nearest",
    )
    bar = axes.figure.colorbar(image, label="relative error", aspect=8 if rows == 1 else 20, format="{x:.0e}")
    bar.minorticks_off()
    axes.grid(False)
    axes.spines[:].set_visible(False)
    axes.set(xlabel="element" if rows == 1 else "column", ylabel="" if rows == 1 else "row")
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(NullLocator() if rows == 1 else MaxNLocator(5, integer=True))
