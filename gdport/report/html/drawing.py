"""Matplotlib figures as images within a page. No user's text goes into one: names belong in its HTML caption."""

import base64
import io
import itertools
from collections.abc import Callable
from dataclasses import dataclass

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from gdport.trace.values import Array

# Middle tones on a clear ground, so that one image serves on a light page and on a dark one.
INK, BLUE, ORANGE, RED, GREEN = "#7a8491", "#3b82e0", "#e07b1a", "#e5484d", "#2c9f62"
COLOURS = {"ink": INK, "blue": BLUE, "orange": ORANGE, "red": RED, "green": GREEN}

_STYLE = {
    **dict.fromkeys(["text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"], INK),
    "font.size": 9.5,
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.formatter.limits": (-4, 5),
    "grid.color": INK,
    "grid.alpha": 0.18,
    "legend.frameon": False,
    "path.simplify": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "gdport",  # the same result gives the same page
}
_STRETCHES = 250


@dataclass(frozen=True)
class Picture:
    caption: str
    uri: str


def data_uri(kind: str, image: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(image).decode()}"


def picture(caption: str, draw: Callable[[Axes], None], height: float = 2.3) -> Picture:
    """Draw an image without pyplot, neither using nor changing the user's Matplotlib settings."""
    with matplotlib.style.context(["default", _STYLE]), np.errstate(all="ignore"):
        figure, image = Figure((5.2, height), layout="constrained"), io.BytesIO()
        draw(figure.add_subplot())
        metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(image, format="svg", transparent=True, dpi=150, metadata=metadata)
    return Picture(caption, data_uri("svg+xml", image.getvalue()))


def against_iteration(axes: Axes) -> None:
    axes.set_xlabel("iteration")
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
    axes.xaxis.set_major_formatter("{x:,.0f}")


def outline(values: Array) -> Array:
    """Return enough positions to draw the curve: the least and greatest of each stretch, and any NaN."""
    if len(values) <= 2 * _STRETCHES:
        return np.arange(len(values))
    kept = {0, len(values) - 1}
    for start, end in itertools.pairwise(np.linspace(0, len(values), _STRETCHES + 1).astype(int)):
        stretch = values[start:end]
        missing = np.isnan(stretch)
        least, greatest = np.where(missing, np.inf, stretch).argmin(), np.where(missing, -np.inf, stretch).argmax()
        kept |= {start + least, start + greatest, start + (missing.argmax() if missing.any() else least)}
    return np.array(sorted(kept))
