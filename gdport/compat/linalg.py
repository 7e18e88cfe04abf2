"""The backslash and slash operators, and norms."""

import functools
import math
import warnings
from collections.abc import Callable

import numpy as np

from ._types import Array, Value
from .classes import common_class


def mldivide(a: Value, b: Value) -> Value:
    """`a \\ b` for a dense or sparse `a`: the exact solution, or else least squares. A 1-D array is a column.

    Where a rectangular system has many solutions, this gives a basic one: it has no more nonzeros than the rank of `a`.
    A singular square system gives a warning, and huge numbers, Inf or NaN.
    """
    if _is_plain_system(a, b) and (solution := _solve_square(a, b)) is not None:
        return solution
    if np.ndim(a) == 0:
        with np.errstate(all="ignore"):
            return b / a if hasattr(b, "tocsc") else np.divide(b, a)
    right = np.atleast_1d(_dense(b))
    matrix = a if hasattr(a, "tocsc") else np.asarray(a)
    if matrix.ndim == 1:
        solution = mldivide(matrix[:, np.newaxis], right)
        return solution[0]
    if matrix.shape[0] != right.shape[0]:
        raise ValueError(f"cannot solve with shapes {matrix.shape} and {right.shape}: the rows must be equally many")
    dtype = np.result_type(common_class(matrix, right), 1.0)
    matrix, right = matrix.astype(dtype, copy=False), right.astype(dtype, copy=False)
    if 0 in matrix.shape or right.size == 0:
        return np.zeros(matrix.shape[1:] + right.shape[1:], dtype)
    if matrix.shape == (1, 1):  # a division, even by zero
        return np.divide(right, _dense(matrix).item())
    if matrix.shape[0] == matrix.shape[1]:
        if (solution := _solve_square(matrix, right)) is not None:
            return solution
        warnings.warn("matrix singular to machine precision", RuntimeWarning, stacklevel=2)
        return _eliminate(_dense(matrix), right)
    return _basic_solution(_dense(matrix), right)


def _basic_solution(matrix: Array, right: Array) -> Array:
    """Return the least-squares solution that uses only the independent columns which pivoted QR chooses."""
    import scipy.linalg

    solution = np.zeros(matrix.shape[1:] + right.shape[1:], matrix.dtype)
    if not np.isfinite(matrix).all():
        return solution + np.nan
    orthogonal, triangle, order = scipy.linalg.qr(matrix, mode="economic", pivoting=True)
    pivots = np.abs(triangle.diagonal())
    rank = np.count_nonzero(pivots > max(matrix.shape) * np.finfo(matrix.dtype).eps * pivots[0])
    solution[order[:rank]] = _substitute(triangle[:rank, :rank], orthogonal[:, :rank].conj().T @ right)
    return solution


def _eliminate(matrix: Array, right: Array) -> Array:
    """Carry Gaussian elimination through on a singular matrix, dividing by whatever pivots arise."""
    import scipy.linalg

    if not np.triu(matrix, 1).any() and np.tril(matrix, -1).any():
        return _substitute(matrix[::-1, ::-1], right[::-1])[::-1]
    rows, lower, upper = scipy.linalg.lu(matrix, check_finite=False)
    return _substitute(upper, _substitute(lower[::-1, ::-1], right[rows.argmax(axis=0)][::-1])[::-1])


def _substitute(upper: Array, right: Array) -> Array:
    """Solve with an upper triangle, even one with zeros on its diagonal, which LAPACK refuses."""
    solution = right.copy()
    with np.errstate(all="ignore"):
        for row in reversed(range(len(upper))):
            solution[row] /= upper[row, row]
            solution[:row] -= np.multiply.outer(upper[:row, row], solution[row])
    return solution


def _is_plain_system(a: Value, b: Value) -> bool:
    """Whether it is square and of doubles, which is the usual case in a loop."""
    are_arrays = type(b) is np.ndarray and (type(a) is np.ndarray or hasattr(a, "tocsc"))
    are_doubles = are_arrays and a.dtype == b.dtype == float
    return are_doubles and b.ndim > 0 and b.size > 0 and a.shape == (len(b), len(b))


def mrdivide(b: Value, a: Value) -> Value:
    """`b / a`, by the rules of `mldivide`. A 1-D array is a row."""
    solution = mldivide(_transposed(a), _transposed(b))
    return _transposed(solution)


def _transposed(x: Value) -> Value:
    return x.T if hasattr(x, "T") else np.transpose(x) if np.ndim(x) else x


def _dense(x: Value) -> Value:
    return x.toarray() if hasattr(x, "tocsc") else x


def _solve_square(matrix: Value, right: Array) -> Value:
    return _solve_sparse(matrix, right) if hasattr(matrix, "tocsc") else _solve_dense(matrix, right)


def _solve_dense(matrix: Array, right: Array) -> Value:
    """The solution of a square system, or None if it is singular to machine precision."""
    import scipy.linalg

    if not (matrix[0, -1] and matrix[-1, 0]) and matrix.diagonal().all():
        below, above = scipy.linalg.bandwidth(matrix)
        if not (below and above):  # `solve_triangular` spends longer on its checks than on a small system
            return scipy.linalg.get_lapack_funcs("trtrs", (matrix, right))(matrix, right, lower=not above)[0]
    solve, measure, estimate, least = _routines(matrix.dtype)
    factors, _, solution, zero_pivot = solve(matrix, right)
    size = measure("1", matrix)
    return None if zero_pivot or (math.isfinite(size) and estimate(factors, size)[0] <= least) else solution


@functools.cache
def _routines(dtype: Value) -> tuple[Value, ...]:
    """LAPACK's routines for a type, which take long to look up, and the reciprocal condition that counts as 0."""
    import scipy.linalg

    return *scipy.linalg.get_lapack_funcs(("gesv", "lange", "gecon"), dtype=dtype), np.finfo(dtype).eps / 2


_LAST_FACTORS: dict[str, tuple[tuple[Array, ...], Callable[[Array], Array]]] = {}


def _solve_sparse(matrix: Value, right: Array) -> Value:
    """The solution of a square system, or None if it is singular. Time steps reuse the last matrix's factors."""
    matrix = matrix.tocsc()
    parts = (matrix.data, matrix.indices, matrix.indptr)
    known, solve = _LAST_FACTORS.get(matrix.dtype.char, ((), None))
    if not (solve and all(a.shape == b.shape and (a == b).all() for a, b in zip(parts, known, strict=True))):
        if not (solve := _factorised(matrix)):
            return None
        _LAST_FACTORS[matrix.dtype.char] = tuple(part.copy() for part in parts), solve
    return solve(right)


def _factorised(matrix: Value) -> Callable[[Array], Array] | None:
    import scipy.sparse.linalg

    size = matrix.shape[0]
    offsets = matrix.indices - np.repeat(np.arange(size), np.diff(matrix.indptr))
    below, above = offsets.max(initial=0), -offsets.min(initial=0)
    if max(below, above) <= 1 and size > 2:
        factorise, substitute = scipy.linalg.get_lapack_funcs(("gttrf", "gttrs"), (matrix.data,))
        *factors, zero_pivot = factorise(*map(matrix.diagonal, (-1, 0, 1)))
        return None if zero_pivot else lambda right: substitute(*factors, right)[0]
    if (below + above + 1) * size <= 2 * matrix.nnz:
        factorise, substitute = scipy.linalg.get_lapack_funcs(("gbtrf", "gbtrs"), (matrix.data,))
        bands = [np.pad(matrix.diagonal(k), (max(k, 0), max(-k, 0))) for k in range(above, -below - 1, -1)]
        banded, pivots, zero_pivot = factorise(np.pad(bands, ((below, 0), (0, 0))), below, above)
        return None if zero_pivot else lambda right: substitute(banded, below, above, right, pivots)[0]
    # This order suits a matrix that is eliminated along its diagonal, as those of meshes and grids are.
    is_dominant = below == above and (2.000001 * np.abs(matrix.diagonal()) >= abs(matrix).sum(axis=0)).all()
    try:
        solve: Callable[[Array], Array] = scipy.sparse.linalg.splu(
            matrix, "MMD_AT_PLUS_A" if is_dominant else None
        ).solve
    except RuntimeError:  # SuperLU's way to say "exactly singular"
        return None
    return solve


def norm(x: Value, p: float | str = 2) -> Value:
    """A vector norm for any row or column, and for a matrix the induced norm: by default its largest singular value."""
    array = np.atleast_1d(_dense(x))
    if array.size == 0:
        return 0.0
    order: Value = {"fro": 2, "inf": np.inf, "-inf": -np.inf}.get(p.lower(), p) if isinstance(p, str) else p
    if p == "fro" or array.size == max(array.shape):
        return np.linalg.norm(array.ravel(), order)
    if order == 2 and not np.isfinite(array).all():  # the SVD would not converge
        return np.abs(array).max()
    return np.linalg.norm(array, order)


def cross(a: Array, b: Array) -> Array:
    """The cross product of two vectors of three numbers, ten times as fast as `np.cross`."""
    (a0, a1, a2), (b0, b1, b2) = a.tolist(), b.tolist()
    return np.array([a1 * b2 - a2 * b1, a2 * b0 - a0 * b2, a0 * b1 - a1 * b0])


def linsolve(a: Array, b: Value, options: dict[str, Value]) -> Value:
    """`linsolve(a, b, options)`. With "UT" or "LT" it reads only that triangle, and "TRANSA" solves with `a'`."""
    a = np.triu(a) if options.get("UT") else np.tril(a) if options.get("LT") else a
    return mldivide(a.conj().T if options.get("TRANSA") else a, b)
