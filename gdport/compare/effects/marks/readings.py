"""What all kinds of mark share: making leaves, and choosing the nearest of several readings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from gdport.compare.outputs import Leaf
from gdport.trace.plots import PER_POINT, Mark
from gdport.trace.values import Array

LOOSE = ("points", "stems", "bars", "horizontal bars", "arrows")  # the order of their points does not show
BARS = {"bars": "x", "horizontal bars": "y"}  # the axis along which they stand
ROUNDING = 64 * np.finfo(float).eps  # of the arithmetic here, such as taking a centre from two edges

Arrays = Mapping[str, Array]


@dataclass(frozen=True)
class Setting:
    """What the two panels say about the positions of their marks."""

    labelled: str = ""  # the axes along which either side shows labels, so that only the order shows
    alone: bool = False  # the reference's panel has this mark and no other
    upturned: bool = False  # y grows upwards on one side and downwards on the other
    logarithmic: str = ""  # the reference's axes along which only positive numbers show


def distance(leaves: Iterable[Leaf]) -> float:
    """Return how unlike two marks are, from 0 to 2. It chooses between pairings, and judges nothing."""
    gaps = [gap_of(leaf) for leaf in leaves if not leaf.skipped]
    return sum(gaps) / max(len(gaps), 1)


def gap_of(leaf: Leaf) -> float:
    if leaf.reference is None or leaf.port is None:
        return 2.0
    scale = max(largest(leaf.reference), largest(leaf.port)) or 1.0
    if leaf.problem:
        return 1 + abs(largest(leaf.reference) - largest(leaf.port)) / scale
    gaps = np.abs(leaf.reference - leaf.port) - (0 if leaf.slack is None else leaf.slack)
    gaps = np.fmin(np.fmax(gaps / scale, 0), 1) + (np.isnan(leaf.reference) != np.isnan(leaf.port))
    return float(gaps.sum() / gaps.size + gaps.max()) / 2 if gaps.size else 0.0


def largest(array: Array) -> float:
    return float(np.abs(array).max(initial=0, where=np.isfinite(array)))


def nearest_of(readings: Iterable[list[Leaf]]) -> list[Leaf]:
    best: tuple[float, list[Leaf]] = np.inf, []
    for reading in readings:
        if (gap := distance(reading)) < best[0]:
            best = gap, reading
        if not gap:
            break
    return best[1]


def leaf_of(name: str, reference: Array, port: Array, *, derived: bool = False) -> Leaf:
    leaf = Leaf(name, reference.ravel("F"), port.ravel("F"))
    if reference.shape != port.shape:
        sizes = ["x".join(map(str, array.shape)) for array in (reference, port)]
        leaf.problem = f"{sizes[0]} values in the reference, {sizes[1]} in the port"
    elif derived:
        leaf.slack = np.full(reference.size, ROUNDING * largest(reference))
    return leaf


def taken(arrays: Arrays, order: Array | slice) -> dict[str, Array]:
    return {name: array[order] if name in PER_POINT else array for name, array in arrays.items()}


def upright(mark: Mark) -> dict[str, Array]:
    """Return a mark's arrays, with the positions of bars as x whichever way the bars point."""
    arrays = dict(mark.arrays)
    return arrays | {"x": arrays["y"], "y": arrays["x"]} if mark.kind == "horizontal bars" else arrays


def sorted_finite(samples: Array) -> Array:
    return np.sort(samples[np.isfinite(samples)])
