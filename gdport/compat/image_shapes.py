"""The shapes in an image: its regions, and their dilation and erosion."""

from collections.abc import Callable

import numpy as np

from ._types import Array


def disk(radius: int, *, is_exact: bool = False) -> Array:
    """`strel('disk', radius)`. From a radius of 3 it is an octagon, unless it `is_exact`."""
    if is_exact or radius < 3:
        steps = np.arange(-radius, radius + 1) ** 2
        return steps[:, None] + steps <= radius**2
    straight, slanted = np.floor(2 * radius * np.tan(np.pi / 16) / np.sqrt([1, 2]))
    reach = max(straight + 2 * slanted, radius - 1)
    steps = np.abs(np.arange(-reach, reach + 1))
    return np.asarray(steps[:, None] + steps <= 2 * (reach - slanted))


def imerode(image: Array, element: Array) -> Array:
    """Return the least pixel under the element, at each place. What lies beyond the image does not count."""
    import scipy.ndimage

    footprint = np.expand_dims(element != 0, tuple(range(2, image.ndim)))
    centre = np.array(footprint.shape) % 2 - 1
    return np.asarray(
        scipy.ndimage.minimum_filter(image, footprint=footprint, mode="constant", cval=image.max(), origin=centre)
    )


def imdilate(image: Array, element: Array) -> Array:
    """Return the greatest pixel under the mirrored element, at each place."""
    import scipy.ndimage

    footprint = np.expand_dims(np.flip(element) != 0, tuple(range(2, image.ndim)))
    return np.asarray(scipy.ndimage.maximum_filter(image, footprint=footprint, mode="constant", cval=image.min()))


def imclose(image: Array, element: Array) -> Array:
    """Dilate and then erode an image that is surrounded by zeros."""
    rows, columns = ((size + 1) // 2 for size in element.shape)
    padded = np.pad(image, [(rows, rows), (columns, columns), *[(0, 0)] * (image.ndim - 2)])
    return imerode(imdilate(padded, element), element)[rows:-rows, columns:-columns]


def bwlabel(image: Array, neighbours: int = 8) -> tuple[Array, float]:
    """Number the regions down the columns, and count them. With 4 `neighbours`, pixels do not touch by a corner."""
    import scipy.ndimage

    labels, count = scipy.ndimage.label(image.T, np.ones((3, 3)) if neighbours == 8 else None)
    return 1.0 * labels.T, float(count)


def bwareaopen(image: Array, fewest: float) -> Array:
    """Remove the regions that have fewer pixels than this."""
    labels = bwlabel(image)[0].astype(int)
    return np.asarray((np.bincount(labels.ravel()) >= fewest)[labels] & (labels > 0))


def bwmorph(image: Array, operation: str, times: float = 1) -> Array:
    """Apply "clean", "fill", "remove", "majority", "dilate", "erode" or "thin" so often, or until nothing changes."""
    if operation not in _OPERATIONS:
        raise ValueError(f"bwmorph has no operation {operation!r} here. Give one of {', '.join(_OPERATIONS)}.")
    before = ~image
    while times > 0 and not np.array_equal(before, image):
        before, image, times = image, _OPERATIONS[operation](image), times - 1
    return image


def _ring(image: Array) -> Array:
    """Return each pixel's eight neighbours along a first axis, anticlockwise from the one to its right."""
    padded, (height, width) = np.pad(image, 1), image.shape
    corners = [(1, 2), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]
    return np.array([padded[top : top + height, left : left + width] for top, left in corners])


def _thinned(image: Array) -> Array:
    """Peel a layer from two sides in turn: Guo and Hall, "Parallel thinning with two-subiteration algorithms"."""
    for turn in (0, 4):
        ring = np.roll(_ring(image), -turn, axis=0)
        sides, corners, following = ring[::2], ring[1::2], np.roll(ring[::2], -1, axis=0)
        is_simple = np.sum(~sides & (corners | following), axis=0) == 1
        count = np.minimum(np.sum(sides | corners, axis=0), np.sum(corners | following, axis=0))
        is_exposed = ~((ring[1] | ring[2] | ~ring[7]) & ring[0])
        image = image & ~(is_simple & (count >= 2) & (count <= 3) & is_exposed)
    return image


_OPERATIONS: dict[str, Callable[[Array], Array]] = {
    "clean": lambda image: image & _ring(image).any(axis=0),
    "fill": lambda image: image | _ring(image)[::2].all(axis=0),
    "remove": lambda image: image & ~_ring(image)[::2].all(axis=0),
    "majority": lambda image: _ring(image).sum(axis=0) + image >= 5,
    "dilate": lambda image: imdilate(image, np.ones((3, 3))),
    "erode": lambda image: imerode(image, np.ones((3, 3))),
    "thin": _thinned,
}
