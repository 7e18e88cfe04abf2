"""Variables that hold a whole spectrum in one script and half of it in the other, as `fft` and `rfft` give."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from gdport.compare.outputs import side_by_side
from gdport.compare.tolerance import Tolerance, close, is_single
from gdport.trace.values import Array, Value, is_numeric

_SHORTEST = 6  # below this, a half is no shorter than a slip by one


def halves(variables: Mapping[str, tuple[Value, Any]], tolerance: Tolerance) -> set[str]:
    """Those whose half agrees. One must mirror itself, as a real signal's spectrum does; others may be frequencies."""
    lengths, mirrored = {}, set()
    for name, (reference, other) in variables.items():
        if not is_numeric(reference) or (port := next(side_by_side(name, reference, other)).port) is None:
            continue
        rtol = tolerance.relative(is_single(reference))
        for whole in _halved(np.squeeze(reference), np.squeeze(port), rtol):
            lengths[name] = len(whole)
            sizes = np.abs(whole[1:] * 1.0)
            if close(sizes.ravel(), sizes[::-1].ravel(), rtol) and np.ptp(sizes):
                mirrored.add(len(whole))
    return {name for name, length in lengths.items() if length in mirrored}


def _halved(one: Array, other: Array, rtol: float) -> Iterator[Array]:
    """The larger, with the axis first along which the smaller is its first half."""
    half, whole = sorted((one, other), key=np.size)
    for axis in range(whole.ndim):
        front = whole.take(range(whole.shape[axis] // 2 + 1), axis) if whole.shape[axis] >= _SHORTEST else None
        if front is not None and front.shape == half.shape and close(front.ravel(), half.ravel(), rtol):
            yield np.moveaxis(whole, axis, 0)
