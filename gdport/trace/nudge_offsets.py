"""Stores the numbers of a nudged run (one whose rounding was disturbed) as offsets from the plain run's.

Only the rough size of an offset is needed to measure noise, and that compresses to a byte.
"""

import numpy as np

from gdport.trace.values import Array

_STEPS, _BIAS = 4, 4400  # to each power of two; and what makes the least double's code positive


def to_offsets(base: Array, moved: Array) -> Array:
    """Encode the offsets between two flat arrays, up to the first that is not finite. A complex one takes two codes."""
    length = min(len(base), len(moved)) if base.dtype == moved.dtype else 0
    before, after = _reals(base[:length]), _reals(moved[:length])
    with np.errstate(all="ignore"):
        offsets = np.where((before == after) | (np.isnan(before) & np.isnan(after)), 0, after - before)
        codes = np.where(offsets == 0, 0, np.sign(offsets) * (np.round(_STEPS * np.log2(np.abs(offsets))) + _BIAS))
    pairs = codes.reshape(length, 2 if base.dtype.kind == "c" else 1)
    return pairs[np.logical_and.accumulate(np.isfinite(pairs).all(axis=1))].astype(np.int16)


def from_offsets(base: Array, codes: Array) -> Array:
    with np.errstate(all="ignore"):
        offsets = np.sign(codes) * np.exp2((np.abs(codes) - _BIAS) / _STEPS)
        moved: Array = _reals(base[: len(codes)]) + offsets.ravel()
        return (moved.view(complex) if base.dtype.kind == "c" else moved).astype(base.dtype)


def _reals(array: Array) -> Array:
    return array.astype(complex if array.dtype.kind == "c" else float).view(float)
