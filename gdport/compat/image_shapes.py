"""The shapes in an image: its regions, and their dilation and erosion."""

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
