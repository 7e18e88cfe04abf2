"""Convolution and interpolation."""

import numpy as np

from ._types import Array, Value
from .sizes import with_ndim


def conv(a: Value, b: Value, shape: str = "full") -> Array:
    """Convolve two vectors. "same" has the length of `a`, and "valid" is empty when `b` is longer.

    NaN spreads through zero coefficients too, which Octave sometimes skips.
    """
    first, second = np.ravel(a) * 1.0, np.ravel(b) * 1.0
    return np.convolve(first, second)[_part(shape, first.size, second.size)]


def conv2(a: Value, b: Value, shape: str = "full") -> Array:
    """Convolve two matrices, with the shapes of `conv`. A 1-D array is a row."""
    import scipy.signal

    first, second = np.atleast_2d(a) * 1.0, np.atleast_2d(b) * 1.0
    rows, columns = (_part(shape, *sizes) for sizes in zip(first.shape, second.shape, strict=True))
    result: Array = scipy.signal.convolve2d(first, second)[rows, columns]
    return result[0] if np.ndim(a) < 2 and len(result) == 1 else result


def convn(a: Array, b: Array, shape: str = "full") -> Array:
    """Convolve arrays of two or more dimensions, with the shapes of `conv`."""
    import scipy.signal

    first, second = (with_ndim(each, max(a.ndim, b.ndim)) * 1.0 for each in (a, b))
    kept = tuple(_part(shape, *sizes) for sizes in zip(first.shape, second.shape, strict=True))
    result: Array = scipy.signal.convolve(first, second, method="direct")[kept]
    return result


def _part(shape: str, signal: int, kernel: int) -> slice:
    """The part of a full convolution that `shape` names. For an even kernel NumPy's "same" starts one earlier."""
    parts = {"full": slice(None), "same": slice(kernel // 2, kernel // 2 + signal), "valid": slice(kernel - 1, signal)}
    if shape not in parts:
        raise ValueError(f'shape must be "full", "same" or "valid", not {shape!r}')
    return parts[shape]


def interp1(x: Value, y: Value, query: Value, method: str = "linear", outside: float | str | None = None) -> Value:
    """Interpolate `y`, or each of its columns, over an `x` in any order. `outside` is a fill value or "extrap".

    The methods are "linear", "nearest", "previous", "next", "pchip" and "spline". By default the last two
    extrapolate, and the others give NaN outside.
    """
    method, outside = ("linear", method) if method == "extrap" else (method, outside)
    if outside is None:
        outside = "extrap" if method in ("pchip", "spline") else np.nan
    knots, points = np.ravel(x).astype(float), np.asarray(query, float)
    values = (np.ravel(y) if np.size(y) == knots.size else np.asarray(y)) * 1.0
    if knots.size < 2 or len(values) != knots.size:
        raise ValueError(f"interp1 needs at least 2 points and a row of y for each, not {knots.size} and {len(values)}")
    order = np.argsort(knots)
    knots, values = knots[order], values[order]
    if not np.all(knots[1:] > knots[:-1]):
        raise ValueError("interp1 needs distinct values of x, none of them NaN")
    flat = points.ravel()
    result = _interpolate(knots, values, flat, method)
    result[np.isnan(flat)] = np.nan
    if outside != "extrap":
        result[(flat < knots[0]) | (flat > knots[-1])] = outside
    return result.reshape(points.shape + values.shape[1:])[()]


def _interpolate(knots: Array, values: Array, points: Array, method: str) -> Value:
    if method == "nearest":
        return values[np.searchsorted((knots[:-1] + knots[1:]) / 2, points, side="right")]
    if method == "next":
        return np.concatenate([values, values[:1] * np.nan])[np.searchsorted(knots, points)]
    if method == "previous":
        return np.concatenate([values[:1] * np.nan, values])[np.searchsorted(knots, points, side="right")]
    if method == "linear":
        left = np.searchsorted(knots[1:-1], points, side="right")
        part = (points - knots[left]) / (knots[left + 1] - knots[left])
        low, high = values[left].T, values[left + 1].T
        # A NaN or an infinity does not spread to the knots beside it.
        return np.select([(part == 0) | (low == high), part == 1], [low, high], (1 - part) * low + part * high).T
    import scipy.interpolate

    if method == "pchip":
        return scipy.interpolate.PchipInterpolator(knots, values)(points)
    if method == "spline":
        return scipy.interpolate.CubicSpline(knots, values)(points)
    raise ValueError(f"interp1 has no method {method!r}: use linear, nearest, previous, next, pchip or spline")


def interp2(x: Value, y: Value, z: Array, xq: Value, yq: Value, method: str = "linear", outside: Value = None) -> Value:
    """Interpolate on a grid. `x` and `y` are vectors or as `meshgrid` makes them.

    The methods are "linear", "nearest", "cubic" and "spline". By default only the last extrapolates.
    """
    import scipy.interpolate

    method = method.lower().lstrip("*").removeprefix("bi")
    if method not in ("linear", "nearest", "cubic", "spline"):
        raise ValueError(f"interp2 has no method {method!r}: use linear, nearest, cubic or spline")
    axes = (y[:, 0] if np.ndim(y) == 2 else y, x[0] if np.ndim(x) == 2 else x)
    outside = np.nan if outside is None and method != "spline" else outside
    if method in ("cubic", "spline"):
        queries, is_even = (
            np.broadcast_arrays(yq, xq),
            all(np.allclose(np.diff(each, 2), 0, 0, 1e-12 * np.abs(each).max()) for each in axes),
        )
        down, across = (
            _cubic_weights(*pair, method == "cubic" and is_even) for pair in zip(axes, queries, strict=True)
        )
        values = np.sum(down @ z * across, axis=-1)
        beyond = [(query < axis.min()) | (query > axis.max()) for axis, query in zip(axes, queries, strict=True)]
        return values if outside is None else np.where(beyond[0] | beyond[1], outside, values)[()]
    if method == "nearest":  # SciPy takes the lower of two that are equally near
        yq, xq = (_snapped(axis, points) for axis, points in zip(axes, (yq, xq), strict=True))
    grid = scipy.interpolate.RegularGridInterpolator(axes, z * 1.0, method, bounds_error=False, fill_value=outside)
    return grid((yq, xq))[()]


def _cubic_weights(knots: Array, points: Array, is_convolution: bool) -> Value:
    """Return each knot's share in the value at each point, by Keys's cubic convolution or else by a spline."""
    import scipy.interpolate

    units, knots = np.eye(len(knots))[np.argsort(knots)], np.sort(knots)
    if not is_convolution:
        return scipy.interpolate.CubicSpline(knots, units)(points)
    slopes = np.gradient(units, knots, axis=0, edge_order=2 if len(knots) > 2 else 1)
    return scipy.interpolate.CubicHermiteSpline(knots, units, slopes)(points)


def _snapped(knots: Array, points: Value) -> Value:
    nearest = interp1(knots, knots, points, "nearest")
    return np.where(np.isnan(nearest), points, nearest)


def ifft(x: Value, n: int | None = None, axis: int = -1) -> Array:
    """`np.fft.ifft`, but real where the spectrum is that of a real signal, as in MATLAB."""
    result = np.fft.ifft(x, n, axis)
    mirrored = np.roll(np.flip(x, axis), 1, axis).conj()
    is_real = result.shape == np.shape(x) and np.abs(x - mirrored).max(initial=0) <= 1e-14 * np.abs(x).max(initial=0)
    return result.real.copy() if is_real else result
