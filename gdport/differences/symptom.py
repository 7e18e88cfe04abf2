"""Defines the input of a lesson's signature, which is a test for its pattern in the first values that differ."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gdport.trace.values import Array


@dataclass(frozen=True, eq=False)
class Symptom:
    """The first values that differ, as double or complex arrays without dimensions of length 1."""

    reference: Array
    port: Array
    port_type: np.dtype[np.generic]
    neighbours: Sequence[Array] = ()  # the reference's values of that variable a pass earlier and later
    aliased: bool = False  # a value that it came from changed through another name
    in_loop: bool = False

    @property
    def differing(self) -> tuple[Array, Array]:
        """Return the reference's and the port's elements where they differ, or no elements if the shapes differ."""
        if self.reference.shape != self.port.shape:
            return np.empty(0), np.empty(0)
        wrong = ~np.isclose(self.reference, self.port, rtol=1e-12, atol=0, equal_nan=True)
        return self.reference[wrong], self.port[wrong]

    @property
    def ratio(self) -> float | None:
        """Return the ratio of the port's values to the reference's, if it is the same for several distinct values."""
        reference, port = self.differing
        if (
            len(np.unique(reference)) < 2
            or len(reference) < np.count_nonzero(self.reference)
            or not (reference.all() and port.all())
        ):
            return None
        ratio = float((port[0] / reference[0]).real)
        return ratio if same(reference * ratio, port) else None


def same(one: Array, other: Array) -> bool:
    """Return whether two arrays are equal but for rounding. Empty arrays never count as equal."""
    return one.shape == other.shape and one.size > 0 and np.allclose(one, other, rtol=1e-9, atol=0, equal_nan=True)
