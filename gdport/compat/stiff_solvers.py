"""`ode15s` and `ode23s`, after Shampine and Reichelt, "The MATLAB ODE Suite" (1997). Options are as for `ode45`."""

import functools
import math
from collections.abc import Callable, Iterator

import numpy as np

from ._types import Array, Value
from .solvers import Options, option

Step = tuple[float, Array, Array]  # where it ends, the state there, and a column for each power of its fraction
_EPS = float(np.finfo(float).eps)
_KAPPAS = np.array([0, -37 / 200, -1 / 9, -0.0823, -0.0415, 0])  # these three are indexed by the order
_GAMMAS = np.cumsum([0, *1 / np.arange(1, 6)])
_ERRORS = _KAPPAS * _GAMMAS + 1 / np.arange(1, 7)


def ode15s(
    slope: Callable[..., Value], span: Array, start: Value, options: Options = None, *args: Value
) -> tuple[Array, Array]:
    """`[t, y] = ode15s(...)`, by numerical differentiation formulas. MATLAB's steps may be others."""
    problem = _Problem(slope, span, start, options, args, power=1 / 2)
    return problem.solution(_Formulas(problem).steps())


def ode23s(
    slope: Callable[..., Value], span: Array, start: Value, options: Options = None, *args: Value
) -> tuple[Array, Array]:
    """`[t, y] = ode23s(...)`, by a Rosenbrock pair. MATLAB's steps may be others."""
    problem = _Problem(slope, span, start, options, args, power=1 / 3)
    return problem.solution(_rosenbrock_steps(problem))


class _Problem:
    def __init__(
        self, slope: Callable[..., Value], span: Array, start: Value, options: Options, args: Value, power: float
    ) -> None:
        if option(options, "Events", None):
            raise NotImplementedError("Only ode45 and ode23 stop at events. Give them to solve_ivp yourself.")
        self._function, self._args = slope, args
        self.span = np.array(span if len(span) > 1 else [0, span[0]], float)
        self.start, self.options, self.power = np.ravel(start) * 1.0, options, power
        self.direction, width = np.sign(self.span[-1] - self.span[0]), abs(self.span[-1] - self.span[0])
        self.relative = max(option(options, "RelTol", 1e-3), 100 * _EPS)
        self.threshold = np.ravel(option(options, "AbsTol", 1e-6)) / self.relative
        self.longest = min(width, abs(option(options, "MaxStep", 0.1 * width)))

    def slope(self, t: float, y: Array) -> Array:
        return np.ravel(self._function(np.float64(t), y if len(y) > 1 else y[0], *self._args))

    def solution(self, steps: Iterator[Step]) -> tuple[Array, Array]:
        span, refine = self.span, option(self.options, "Refine", 1)
        t, y, times, points = span[0], self.start, [span[:1]], [self.start[None, :]]
        while t != span[-1]:
            end, after, polynomial = next(steps)
            at = np.append(t + (end - t) * (np.arange(1, refine) / refine), end)
            at = (
                at if len(span) == 2 else span[(self.direction * (span - t) > 0) & (self.direction * (span - end) <= 0)]
            )
            between = y + ((at - t) / (end - t))[:, None] ** np.arange(1, polynomial.shape[1] + 1) @ polynomial.T
            times.append(at)
            points.append(np.where((at == end)[:, None], after, between))
            t, y = end, after
        return np.concatenate(times), np.vstack(points)

    def size(self, change: Array, y: Array, after: Array) -> float:
        return float(np.max(np.abs(change / np.fmax(np.fmax(np.abs(y), np.abs(after)), self.threshold))))

    def jacobian(self, t: float, y: Array, slope: Array) -> Array:
        moves = (y + math.sqrt(_EPS) * np.maximum(np.abs(y), self.threshold) * np.where(slope.real < 0, -1, 1)) - y
        return np.asarray(np.column_stack([self.slope(t, y + move) - slope for move in np.diag(moves)]) / moves)

    def drift(self, t: float, y: Array, slope: Array, step: float) -> Array:
        """Return the slope's partial derivative with respect to time."""
        reach = min(math.sqrt(_EPS) * max(abs(t), abs(t + self.direction * step)), step)
        shift = (t + self.direction * reach) - t
        return np.asarray((self.slope(t + shift, y) - slope) / shift)

    def first_step(self, slope: Array, jacobian: Array) -> float:
        """Return the step that was asked for, or one that the solution's curvature allows."""

        def allowed(rate: float) -> float:
            rate, step = rate / (0.8 * self.relative**self.power), min(self.longest, abs(self.span[1] - t))
            return float(abs(option(self.options, "InitialStep", 1 / rate if step * rate > 1 else step)))

        t, y = self.span[0], self.start
        curvature = self.drift(t, y, slope, allowed(self.size(slope, y, y))) + jacobian @ slope
        return min(self.longest, max(_shortest(t), allowed(math.sqrt(0.5 * self.size(curvature, y, y)))))

    def bounded(self, t: float, step: float) -> tuple[float, float]:
        """Return where a step ends, and its length. One that nearly reaches the end is stretched to it."""
        step, left = min(self.longest, max(_shortest(t), step)), abs(self.span[-1] - t)
        return (self.span[-1], left) if 1.1 * step >= left else (t + self.direction * step, step)

    def shortened(self, t: float, step: float, cut: float) -> tuple[float, float]:
        if step <= _shortest(t):
            raise ArithmeticError(f"the tolerances cannot be met at t = {t}")
        step = max(_shortest(t), cut * step)
        return t + self.direction * step, step


def _shortest(t: float) -> float:
    return float(16 * np.spacing(abs(t)))


def _solver(matrix: Array) -> Callable[[Array], Array]:
    import scipy.linalg

    scale = 1 / np.abs(matrix).max(axis=1)
    factors = scipy.linalg.lu_factor(scale[:, None] * matrix, check_finite=False)
    return lambda values: scipy.linalg.lu_solve(factors, scale * values, check_finite=False)


def _rosenbrock_steps(problem: _Problem) -> Iterator[Step]:
    t, y, d = problem.span[0], problem.start, 1 / (2 + math.sqrt(2))
    slope, step = problem.slope(t, y), 0.0
    while True:
        jacobian, has_failed = problem.jacobian(t, y, slope), False
        end, step = problem.bounded(t, step or problem.first_step(slope, jacobian))
        drift = problem.drift(t, y, slope, step)
        while True:
            h = end - t
            solve = _solver(np.eye(len(y)) - h * d * jacobian)
            k1 = solve(slope + h * d * drift)
            k2 = solve((middle := problem.slope(t + h / 2, y + h / 2 * k1)) - k1) + k1
            last = problem.slope(end, after := y + h * k2)
            k3 = solve(last - (6 + math.sqrt(2)) * (k2 - middle) - 2 * (k1 - slope) + h * d * drift)
            estimate = step / 6 * problem.size(k1 - 2 * k2 + k3, y, after)
            if not estimate > problem.relative:
                break
            cut = max(0.1, 0.8 * (problem.relative / estimate) ** problem.power)
            (end, step), has_failed = problem.shortened(t, step, cut), True
        yield end, after, h / (1 - 2 * d) * np.column_stack([k1 - 2 * d * k2, k2 - k1])
        t, y, slope = end, after, last
        step = step if has_failed else step / max(0.2, 1.25 * (estimate / problem.relative) ** problem.power)


class _Formulas:
    """The history is a table of backward differences at equal steps, which is resampled when the step changes."""

    def __init__(self, problem: _Problem) -> None:
        self.problem, self.t, self.y = problem, problem.span[0], problem.start
        slope = problem.slope(self.t, self.y)
        self.jacobian, self.is_fresh = problem.jacobian(self.t, self.y, slope), True
        self.spacing, self.order, self.equal_steps = problem.first_step(slope, self.jacobian), 1, 0
        self.table = np.pad((problem.direction * self.spacing * slope)[:, None], ((0, 0), (0, 6)))
        self.solve: Callable[[Array], Array] | None = None
        self.rate = 0.0  # at which Newton's iterations converge, if that is known

    def steps(self) -> Iterator[Step]:
        step = self.spacing
        while True:
            end, step, after, correction = self._accepted(*self.problem.bounded(self.t, step))
            order, table = self.order, self.table
            table[:, order : order + 2] = np.column_stack([correction, correction - table[:, order]])
            table[:, order::-1] = np.cumsum(table[:, order::-1], axis=1)
            yield end, after, table[:, :order] @ _newton_basis(order)
            self.equal_steps += 1
            if self.equal_steps >= order + 2:
                step *= self._reordered(after)
            self.t, self.y, self.is_fresh = end, after, False

    def _accepted(self, end: float, step: float) -> tuple[float, float, Array, Array]:
        """Return the end and the length of a step whose error is tolerated, the state there and its correction."""
        problem, failures = self.problem, 0
        while True:
            self._resample(step)
            order, cut = self.order, 0.3
            if corrected := self._corrected(end):
                after, correction = corrected
                if _ERRORS[order] * problem.size(correction, self.y, after) <= problem.relative:
                    return end, step, after, correction
                failures += 1
                cut = max(0.1, self._growth(order, correction, after, 1.2)) if failures == 1 else 0.5
                if failures == 1 and order > 1:
                    lower = max(0.1, self._growth(order - 1, self.table[:, order - 1] + correction, after, 1.3))
                    if lower > cut:
                        cut, self.order, self.solve = min(1, lower), order - 1, None
            elif not self.is_fresh:
                self.jacobian = problem.jacobian(self.t, self.y, problem.slope(self.t, self.y))
                self.is_fresh, self.solve = True, None
                continue
            (end, step), self.equal_steps = problem.shortened(self.t, step, cut), 0

    def _growth(self, order: int, difference: Array, after: Array, caution: float) -> float:
        estimate = _ERRORS[order] * self.problem.size(difference, self.y, after)
        return float((self.problem.relative / estimate) ** (1 / (order + 1)) / caution) if estimate else math.inf

    def _reordered(self, after: Array) -> float:
        """Change to the order that allows the longest next step, and return how many times longer that is."""
        best, order = 1.0, self.order
        for tried, caution in ((order, 1.2), (order - 1, 1.3), (order + 1, 1.4)):
            if (
                1 <= tried <= 5
                and (factor := min(10, self._growth(tried, self.table[:, tried], after, caution))) > best
            ):
                best, self.order = factor, tried
        if self.order != order:
            self.solve, self.equal_steps = None, 0
        return best

    def _resample(self, step: float) -> None:
        def binomials(ratio: float) -> Array:
            return np.cumprod((orders[:, None] - 1 - ratio * orders) / orders[:, None], axis=0)

        if step != self.spacing:
            orders = np.arange(1, self.order + 1)
            self.table[:, : self.order] = self.table[:, : self.order] @ (binomials(step / self.spacing) @ binomials(1))
            self.spacing, self.solve, self.equal_steps = step, None, 0

    def _corrected(self, end: float) -> tuple[Array, Array] | None:
        """Return the next state and its distance from the prediction, or None if the iterations converge too slowly."""
        problem, order, history = self.problem, self.order, self.table[:, : self.order]
        scale = 1 / (_GAMMAS[order] * (1 - _KAPPAS[order]))
        weight, lag = (end - self.t) * scale, history @ (scale * _GAMMAS[1 : order + 1])
        if not self.solve:
            self.solve, self.rate = _solver(np.eye(len(self.y)) - weight * self.jacobian), 0.0
        predicted, correction, before = self.y + history.sum(axis=1), np.zeros_like(self.y), math.inf
        for left in (3, 2, 1, 0):
            change = self.solve(weight * problem.slope(end, predicted + correction) - (lag + correction))
            moved, correction = problem.size(change, self.y, predicted), correction + change
            if moved <= 100 * _EPS * problem.size(predicted, self.y, predicted):
                return predicted + correction, correction
            if not moved <= 0.9 * before:
                break
            is_first = left == 3
            self.rate = self.rate if is_first else max(0.9 * self.rate, moved / before)
            remaining, before = moved * self.rate / (1 - self.rate), moved
            if self.rate and remaining <= (0.05 if is_first else 0.5) * problem.relative:
                return predicted + correction, correction
            if not is_first and remaining * self.rate**left > 0.5 * problem.relative:
                break
        return None


@functools.cache
def _newton_basis(order: int) -> Array:
    """Return a row for each backward difference, of the coefficients of the powers of a step's fraction."""
    factors = [np.eye(order + 1)[0]]
    for at in range(1, order + 1):
        factors.append(np.convolve([(at - 2) / at, 1 / at], factors[-1])[:-1])
    return np.array(factors)[1:, 1:]
