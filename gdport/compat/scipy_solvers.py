"""MATLAB's forms for solvers that SciPy carries out. Their answers are MATLAB's only to within their tolerances."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ._types import Array, Value
from .sizes import natural
from .solvers import _LIMITS, _LOOSEST, _require_convergence, _require_only

_ODE_OPTIONS = ("RelTol", "AbsTol", "MaxStep", "InitialStep", "Refine", "Jacobian", "JPattern", "BDF", "MaxOrder")
_ON_THE_WAY = ("Algorithm", "GradObj", "Jacobian", "TolCon")  # they change only the steps to a minimum


def _require_minimum(options: Value, solver: str) -> None:
    _require_only(options, solver, *_LIMITS, *_ON_THE_WAY)
    loosest = dict.fromkeys(["TolX", "TolFun", "TolCon"], _LOOSEST)
    _require_convergence(options, solver, loosest, {"MaxIter": 400, "MaxFunEvals": 1000})


def _value_of(outputs: Value) -> Value:
    return outputs[0] if isinstance(outputs, tuple) else outputs


def solve_ode(
    method: str, slope: Callable[..., Value], span: Array, start: Array, options: Value = None, *args: Value
) -> tuple[Array, Array]:
    """Return the times and a row of states for each, by this method of `solve_ivp`."""
    import scipy.integrate

    settings = dict(options) if isinstance(options, Mapping) else {}
    settings = {name: value for name, value in settings.items() if np.size(value)}
    _require_only(settings, "A solver other than ode45 and ode23", *_ODE_OPTIONS)
    result = scipy.integrate.solve_ivp(
        lambda time, state: np.ravel(slope(time, natural(state), *args)),
        (span[0], span[-1]),
        np.asarray(start) * 1.0,
        method,
        t_eval=span if len(span) > 2 else None,
        rtol=settings.get("RelTol", 1e-3),
        atol=settings.get("AbsTol", 1e-6),
        max_step=settings.get("MaxStep", abs(span[-1] - span[0]) / 10),
    )
    if not result.success:
        raise ArithmeticError(result.message)
    return result.t, result.y.T


def _bounds(count: int, lower: Value, upper: Value) -> Array:
    bounds = np.tile([-np.inf, np.inf], (count, 1))
    bounds[: np.size(lower), 0], bounds[: np.size(upper), 1] = np.ravel(lower), np.ravel(upper)
    return bounds


def _linear(count: int, *given: Value) -> list[Any]:
    """Return the constraints `A x <= b` and `Aeq x = beq`, less any that is empty."""
    import scipy.optimize

    pairs = zip(given[::2], given[1::2], (False, True), strict=False)
    return [
        scipy.optimize.LinearConstraint(np.reshape(A, (-1, count)), np.ravel(b) if is_equal else -np.inf, np.ravel(b))
        for A, b, is_equal in pairs
        if np.size(A)
    ]


def linprog(costs: Array, *constraints: Value) -> tuple[Array, Value]:
    """Return the cheapest point and its cost. The constraints are MATLAB's `A, b, Aeq, beq, lb, ub`."""
    import scipy.optimize

    *linear, lower, upper = [*constraints, *[()] * 6][:6]
    bounds = scipy.optimize.Bounds(*_bounds(len(costs), lower, upper).T)
    result = scipy.optimize.milp(costs, constraints=_linear(len(costs), *linear), bounds=bounds)
    return (result.x, result.fun) if result.success else (np.empty(0), np.empty(0))


def quadprog(hessian: Array, costs: Array, *constraints: Value) -> tuple[Array, Value]:
    """Return the minimum of a convex quadratic and its value, under the constraints of `linprog`."""
    import scipy.optimize

    *linear, lower, upper, _, options = [*constraints, *[()] * 8][:8]
    _require_minimum(options, "quadprog")
    hessian, costs = (hessian + hessian.T) / 2, costs if len(costs) else np.zeros(len(hessian))
    bounds, units = _bounds(len(costs), lower, upper), np.eye(len(costs))
    result = scipy.optimize.minimize(
        lambda x: (x @ hessian @ x / 2 + costs @ x, hessian @ x + costs),
        np.clip(0, *bounds.T),
        jac=True,
        method="SLSQP",
        bounds=bounds,
        constraints=(limits := _linear(len(costs), *linear)),
        options={"ftol": 1e-14, "maxiter": 1000},
    )
    rows = np.vstack([units, units, *(each.A for each in limits)])
    ends = np.concatenate([*bounds.T, *(each.ub for each in limits)])
    if any((np.minimum(*each.residual(result.x)) < -1e-6 * (1 + np.abs(each.ub))).any() for each in limits):
        return np.empty(0), np.empty(0)
    # SLSQP stops at about half the digits. The constraints that it found to bind give the rest.
    binds = np.abs(rows @ result.x - ends) < 1e-7 * (1 + np.abs(rows) @ np.abs(result.x))
    system = np.block([[hessian, rows[binds].T], [rows[binds], np.zeros((binds.sum(),) * 2)]])
    exact = np.linalg.lstsq(system, np.concatenate([-costs, ends[binds]]))[0][: len(costs)]
    if not ((is_near := np.allclose(exact, result.x, 1e-4, 1e-5)) or result.success):
        raise ArithmeticError(result.message)
    x = exact if is_near else result.x
    return x, x @ hessian @ x / 2 + costs @ x


def fmincon(
    objective: Callable[..., Value], start: Value, *constraints: Value, nonlinear: Value = None, options: Value = None
) -> tuple[Value, float]:
    """Return a local minimum and the objective there, under any constraints of `linprog`.

    `nonlinear` gives two arrays, of what must not be positive and what must be zero.
    """
    import scipy.optimize

    _require_minimum(options, "fmincon or fminunc")
    *linear, lower, upper = [*constraints, *[()] * 6][:6]
    shape, count = np.shape(start), np.size(start)
    curved = [
        {"type": kind, "fun": lambda point, at=at: -np.ravel(nonlinear(point.reshape(shape)[()])[at])}
        for at, kind in enumerate(("ineq", "eq") if nonlinear else ())
    ]
    result = scipy.optimize.minimize(
        lambda point: np.asarray(_value_of(objective(point.reshape(shape)[()]))).item(),
        np.ravel(start),
        method="SLSQP",
        bounds=_bounds(count, lower, upper),
        constraints=[*_linear(count, *linear), *curved],
        options={"ftol": 1e-12, "maxiter": 1000},
    )
    return result.x.reshape(shape)[()], result.fun


def lsqnonlin(
    residuals: Callable[..., Value], start: Value, lower: Value = (), upper: Value = (), options: Value = None
) -> tuple[Value, float]:
    """Return the point with the least sum of squared residuals, and that sum."""
    import scipy.optimize

    _require_minimum(options, "lsqnonlin or lsqcurvefit")
    shape, bounds = np.shape(start), _bounds(np.size(start), lower, upper).T
    result = scipy.optimize.least_squares(
        lambda point: np.ravel(_value_of(residuals(point.reshape(shape)[()]))),
        np.clip(np.ravel(start), *bounds),
        bounds=bounds,
    )
    return result.x.reshape(shape)[()], 2 * result.cost
