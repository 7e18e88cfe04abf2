"""Translated from lr.m."""

import numpy as np

from gdport import compat


@compat.accepts()
def lr(x: float) -> float:
    y = 0.0
    for t in compat.loop_range(0, 0.1, x):
        y += t
    for k in compat.loop_range(x, -0.25, 0):
        y += np.sqrt(k)
    return y
