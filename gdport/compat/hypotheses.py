"""Tests of a mean, and confidence intervals. The options are "Alpha" and "Tail", each followed by its value."""

from typing import Any

import numpy as np

from ._types import Array, Value

Tested = tuple[float, float, Array, Any]  # whether the claim is rejected, the p-value, the interval and the statistics


def ttest(x: Array, claimed: Value = 0, *options: Value) -> Tested:
    """Test a mean, or if `claimed` is a sample, whether the pairs differ."""
    import scipy.stats

    x, claimed = (x - claimed, 0) if np.ndim(claimed) else (x, claimed)
    x = x[~np.isnan(x)]
    spread, freedom = np.std(x, ddof=1), len(x) - 1.0
    is_rejected, p, bounds, t = _tested(
        np.mean(x), claimed, spread / np.sqrt(len(x)), scipy.stats.t(freedom), _named(options)
    )
    return is_rejected, p, bounds, {"tstat": t, "df": freedom, "sd": spread}


def ttest2(x: Array, y: Array, *options: Value) -> Tested:
    """Test whether two samples have the same mean. It also takes "Vartype"."""
    import scipy.stats

    x, y, named = x[~np.isnan(x)], y[~np.isnan(y)], _named(options)
    counts, variances = np.array([len(x), len(y)]), np.array([np.var(x, ddof=1), np.var(y, ddof=1)])
    freedom = counts.sum() - 2.0
    if named.pop("vartype", "equal") == "equal":
        variances = (counts - 1) @ variances / freedom
    else:
        freedom = np.sum(variances / counts) ** 2 / np.sum((variances / counts) ** 2 / (counts - 1))
    error = np.sqrt(np.sum(variances / counts))
    is_rejected, p, bounds, t = _tested(np.mean(x) - np.mean(y), 0, error, scipy.stats.t(freedom), named)
    return is_rejected, p, bounds, {"tstat": t, "df": freedom, "sd": np.sqrt(variances)}


def ztest(x: Array, claimed: float, spread: float, *options: Value) -> Tested:
    """Test a mean, where the standard deviation is known."""
    import scipy.stats

    x = x[~np.isnan(x)]
    return _tested(np.mean(x), claimed, spread / np.sqrt(len(x)), scipy.stats.norm(), _named(options))


def normfit(x: Array, alpha: float = 0.05) -> tuple[Value, Value, Array, Array]:
    """Return the mean and the standard deviation, and a confidence interval for each."""
    import scipy.stats

    spread, freedom = np.std(x, ddof=1), len(x) - 1
    spreads = spread * np.sqrt(freedom / scipy.stats.chi2.ppf([1 - alpha / 2, alpha / 2], freedom))
    return np.mean(x), spread, ttest(x, 0, "alpha", alpha)[2], spreads


def _named(options: tuple[Value, ...]) -> dict[str, Value]:
    """Return the options by name. The older form gives their values alone."""
    if options and not isinstance(options[0], str):
        return dict(zip(("alpha", "tail", "vartype"), options, strict=False))
    return {name.lower(): value for name, value in zip(options[::2], options[1::2], strict=True)}


def _tested(estimate: Value, claimed: float, error: float, distribution: Any, options: dict[str, Value]) -> Tested:
    alpha, tail = options.pop("alpha", 0.05), options.pop("tail", "both")
    if options:
        raise ValueError(f"the test has no option {min(options)} here")
    statistic = (estimate - claimed) / error
    chance = {"both": 2 * distribution.sf(abs(statistic)), "right": distribution.sf(statistic)}
    chance["left"] = distribution.cdf(statistic)
    reach = error * distribution.isf(alpha / 2 if tail == "both" else alpha)
    margins = np.array([-np.inf if tail == "left" else -reach, np.inf if tail == "right" else reach])
    return float(chance[tail] <= alpha), chance[tail], estimate + margins, statistic
