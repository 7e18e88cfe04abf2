"""The demo's page: its chapters, and the pictures that the articles draw."""

import warnings
from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes

from gdport import articles
from gdport.report.html.drawing import BLUE, GREEN, INK, ORANGE, RED, Picture, against_iteration, picture
from gdport.report.html.rendering import render, report_of
from gdport.results.check import Result
from gdport.trace.values import Array

_STEPS = 30  # of the descent, in the pictures that show each


def story_page(
    chapters: Mapping[str, Sequence[str | Result]], folders: Sequence[str], theta: Sequence[float], alpha: float
) -> str:
    """Return the demo's page. `theta` is the descent's result, and `folders` are left off the paths."""
    told = {
        title: [part if isinstance(part, str) else report_of(part, folders) for part in parts]
        for title, parts in chapters.items()
    }
    return render("story.html", chapters=told, pictures=_pictures(np.array(theta), alpha))


def _pictures(theta: Array, alpha: float) -> list[Picture]:
    X, y = articles.load_houses()
    stable = articles.largest_stable_alpha(X)
    small, large = alpha / 10, float(f"{1.05 * stable:.2g}")

    def descent(rate: float, steps: int = _STEPS) -> tuple[Array, Array]:
        with warnings.catch_warnings(action="ignore", category=articles.BlowUpWarning):
            return articles.gradient_descent(X, y, np.zeros(2), rate, steps)

    def fit(axes: Axes) -> None:
        ends = X[[X[:, 1].argmin(), X[:, 1].argmax()]]
        axes.plot(X[:, 1], y, "o", color=BLUE, markersize=4)
        axes.plot(ends[:, 1], ends @ theta, color=ORANGE)
        axes.set(xlabel="area", ylabel="price")

    def costs(axes: Axes, *rates: tuple[float, str]) -> None:
        for rate, colour in rates:
            axes.plot(range(1, _STEPS + 1), descent(rate)[1], ".-", color=colour, label=f"alpha = {rate:g}")
        axes.set(ylabel="cost J", yscale="log" if len(rates) > 1 else "linear")
        axes.legend()
        against_iteration(axes)

    def surface(axes: Axes) -> None:
        path = np.array([np.zeros(2), *(descent(alpha, steps)[0] for steps in range(1, _STEPS + 1)), theta])
        intercepts, slopes = np.linspace(-60, 60, 30), np.linspace(-0.2, 1.8, 50) * theta[1]
        J = [[articles.compute_cost(X, y, [intercept, slope]) for slope in slopes] for intercept in intercepts]
        levels = np.geomspace(1.5 * np.min(J), np.max(J), 8)
        axes.contour(slopes, intercepts, J, levels, colors=BLUE, linewidths=0.8, alpha=0.7)
        axes.plot(path[:, 1], path[:, 0], ".-", color=ORANGE)
        axes.plot(theta[1], theta[0], "*", color=RED, markersize=11)
        axes.set(xlabel="theta(2), the slope", ylabel="theta(1), the intercept")
        axes.grid(False)

    return [
        picture("The fit", fit, 2.8),
        picture(f"The cost in the first {_STEPS} iterations", lambda axes: costs(axes, (alpha, GREEN)), 2.8),
        picture("The cost surface, and the descent's path from zero to the star, where it stops", surface, 2.8),
        picture(
            f"Too small an alpha crawls, and one above {stable:.2g} blows up",
            lambda axes: costs(axes, (large, RED), (small, INK), (alpha, GREEN)),
            2.8,
        ),
    ]
