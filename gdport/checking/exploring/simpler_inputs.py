"""Simpler inputs to try in place of a failing one."""

from collections.abc import Collection, Iterator

import numpy as np

from gdport.checking.exploring.input_space import Point, Slot, Space
from gdport.trace.values import Array

_MOST_SINGLY = 24  # elements or slices that are worth trying one by one


def simpler(space: Space, point: Point, kinds: Collection[str]) -> Iterator[Point]:
    """Yield strictly simpler inputs, the biggest step first. None has a kind of value that was ruled out."""
    if "sizes" in kinds or "length-1" in kinds:
        for extent in space.extents:
            yield from _shorter(space, point, extent, least=1 if "length-1" in kinds else 2)
    for at, slot in enumerate(space.slots):
        if not space.extent_counted_by(slot) and slot.example.dtype != bool:
            for array in _plainer(slot, point[at], kinds):
                yield [*point[:at], array, *point[at + 1 :]]


def _shorter(space: Space, point: Point, extent: int, least: int) -> Iterator[Point]:
    axes = [[axis for axis, size in enumerate(slot.example.shape) if size == extent] for slot in space.slots]
    length = next(array.shape[found[0]] for array, found in zip(point, axes, strict=True) if found)
    every = range(length)
    choices = [every[: length // 2], every[length // 2 :]]
    if length <= _MOST_SINGLY:
        choices = [*([at] for at in every), *choices, *([k for k in every if k != at] for at in every)]  # type: ignore[list-item]
    for kept in dict.fromkeys(tuple(choice) for choice in choices if least <= len(choice) < length):
        cut = []
        for slot, array, found in zip(space.slots, point, axes, strict=True):
            for axis in found:
                array = array.take(kept, axis)
            cut.append(np.full_like(array, len(kept)) if space.extent_counted_by(slot) == extent else array)
        yield cut


def _plainer(slot: Slot, array: Array, kinds: Collection[str]) -> Iterator[Array]:
    if slot.counts:
        count, least = int(array.item()), 1 if "length-1" in kinds else 2
        yield from (np.full_like(array, k) for k in sorted({least, 2, count // 2, count - 1}) if least <= k < count)
        return
    targets = [np.ones_like(array)] * ("ties" in kinds or array.size == 1)
    if array.dtype.kind in "fc":
        with np.errstate(all="ignore"):
            targets += [np.round(array, digits) for digits in (0, 1, 2, 4)]
    masks = [np.ones(array.shape, bool)]
    if 1 < array.size <= _MOST_SINGLY:
        masks += list(np.eye(array.size, dtype=bool).reshape(-1, *array.shape))
    seen = set()
    for mask in masks:
        for target in targets:
            plainer = np.where(mask & ((target != 0) | ("zeros" in kinds)), target + 0, array)
            if _untidiness(plainer) < _untidiness(array) and plainer.tobytes() not in seen:
                seen.add(plainer.tobytes())
                yield plainer


def _untidiness(array: Array) -> int:
    return sum(len(str(number).removesuffix(".0")) + (number not in (0, 1)) for number in array.flat[:1000])
