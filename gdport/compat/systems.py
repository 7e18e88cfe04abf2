"""The results of python-control in the forms and orders of MATLAB's control toolbox."""

from typing import Any

import numpy as np

from ._types import Array, Value
from .building import colon
from .elementary import roots
from .factorisations import eigvals
from .sizes import natural


def poles(system: Any) -> Array:
    return np.asarray(eigvals(system.A) if hasattr(system, "A") else roots(system.den[0][0]))


def zeros_of(system: Any) -> Array:
    return np.asarray(np.real_if_close(system.zeros()) if hasattr(system, "A") else roots(system.num[0][0]))


def tfdata(system: Any) -> tuple[Array, Array]:
    """Return the numerator and the denominator of a single input and output, padded to one length."""
    import control

    numerator, denominator = (np.asarray(each[0][0], float) for each in control.tfdata(system))
    length = max(len(numerator), len(denominator))
    return np.pad(numerator, (length - len(numerator), 0)), np.pad(denominator, (length - len(denominator), 0))


def bode(system: Any, frequencies: Array) -> tuple[Array, Array, Array]:
    """Return gains and phases in degrees along the third axis, and the frequencies. Phases count whole turns."""
    is_discrete = system.isdtime(strict=True)
    response = system(np.exp(1j * frequencies * system.dt) if is_discrete else 1j * frequencies, squeeze=False)
    phase = np.unwrap(np.angle(response))
    if system.issiso() and not is_discrete:
        numerator, denominator = (np.trim_zeros(each) for each in tfdata(system))
        summed = np.angle(numerator[0] / denominator[0]) + _turning(zeros_of(system), frequencies)
        phase += 2 * np.pi * np.round((summed - _turning(poles(system), frequencies) - phase) / (2 * np.pi))
    return abs(response), np.degrees(phase), frequencies


def _turning(points: Array, frequencies: Array) -> Array:
    """Return the sum of the angles from the points to each frequency, which does not jump as that passes a point."""
    angles = np.angle(1j * frequencies[:, None] - points)
    return np.asarray(np.sum(angles + 2 * np.pi * ((angles < 0) & (points.real > 0)), axis=1))


def simulated(response: Any) -> tuple[Value, Array, Value]:
    """Return the outputs, times and states of a time response, with a row for each time."""
    return natural(response.outputs.T), response.time, natural(response.states.T)


def regulator(design: tuple[Array, Array, Array]) -> tuple[Value, Array, Array]:
    """Return the gain, the solution of the Riccati equation and the poles that `control.lqr` gave."""
    gain, solution, closed = design
    return natural(gain), solution, np.real_if_close(closed)


def zpk(*given: Any) -> Any:
    """Return a model that `model_text` shows in factors, from another model, or from what `control.zpk` takes."""
    import control

    system = control.zpk(*given) if len(given) > 1 else _without_round_off(control.tf(given[0]))
    system.factors = given[:2] if len(given) > 1 else (zeros_of(system), poles(given[0]))
    return system


def model_text(system: Any) -> str:
    """Return a model as python-control shows it, less the names of its signals, and with any sample time last."""
    if hasattr(system, "factors"):
        top, bottom = (_factors(np.ravel(each), "z" if system.dt else "s") for each in system.factors)
        top = f"{system.num[0][0][0] / system.den[0][0][0]:.5g} {top}".removeprefix("1 " * bool(top))
        body = f"  {top}\n  {'-' * max(len(top), len(bottom))}\n  {bottom}" if bottom else f"  {top}"
    else:
        body = str(system if hasattr(system, "A") else _without_round_off(system)).partition("\n\n")[2]
    return f"{body}\n\nSample time: {system.dt:g} seconds" if system.dt and system.dt is not True else body


def _without_round_off(system: Any) -> Any:
    """Return a transfer function without the tiny terms that a conversion leaves in its numerator."""
    import control

    if not system.issiso():
        return system
    top, bottom = tfdata(system)
    rates = abs(np.roots(bottom))
    terms = (
        np.abs(top)
        * np.array([[rates.max(initial=1)], [rates[rates > 1e-9].min(initial=1)]]) ** np.arange(len(top))[::-1]
    )
    return control.tf(top * (terms > 1e-10 * terms.max(axis=1, keepdims=True)).any(axis=0), bottom, system.dt)


def _factors(points: Array, variable: str) -> str:
    """Return the factors for some roots: the origin, then the real ones as they stand, and then the pairs."""
    counts = dict[str, int]()
    for point in sorted(points[points.imag >= 0], key=lambda point: point.imag - (abs(point) < 1e-13)):
        middle = f" {-2 * point.real:+.4g}{variable}" * bool(abs(point.real) > 1e-8 * abs(point))
        text = f"({variable}^2{middle} + {abs(point) ** 2:.4g})" if point.imag else f"({variable}{-point.real:+.4g})"
        text = variable if abs(point) < 1e-13 else text.replace(" +", " + ", bool(middle)).replace(" -", " - ")
        counts[text] = counts.get(text, 0) + 1
    return " ".join(f"{text}^{count}" if count > 1 else text for text, count in counts.items())


def lsim(system: Any, inputs: Array, times: Array, start: Value = 0) -> Any:
    """Return python-control's response to inputs. Those that jump are held between samples, and others interpolated."""
    import control

    rows = np.atleast_2d(inputs.T if len(inputs) == len(times) else inputs)
    jumps = abs(np.diff(rows)).max(axis=1) > 0.75 * np.ptp(rows, axis=1)
    if system.isdtime(strict=True) or not jumps.any():
        return control.forced_response(system, times, rows, start)
    spacing = (times[-1] - times[0]) / (len(times) - 1)
    response = control.forced_response(control.c2d(control.ss(system), spacing), None, rows, start)
    response.t = times
    return response


def damp(system: Any) -> tuple[Array, Array, Array]:
    """Return the natural frequency and the damping of each pole, and the poles, from the slowest."""
    points = poles(system)
    rates = np.log(points + 0j) / abs(system.dt) if system.isdtime(strict=True) else points
    order = np.argsort(abs(rates), kind="stable")
    return abs(rates[order]), -np.cos(np.angle(rates[order])), points[order]


def connected(how: str, *polynomials: Value) -> tuple[Array, Array]:
    """Return the coefficients of two ratios in "series", in "parallel" or with "feedback", whose sign may follow."""
    top, bottom, other_top, other_bottom, sign = map(np.ravel, [*polynomials, -1][:5])
    numerator, denominator = np.convolve(top, other_top), np.convolve(bottom, other_bottom)
    if how == "parallel":
        numerator = np.polyadd(np.convolve(top, other_bottom), np.convolve(other_top, bottom))
    elif how == "feedback":
        numerator, denominator = np.convolve(top, other_bottom), np.polysub(denominator, sign * numerator)
    return np.pad(1.0 * numerator, (max(len(denominator) - len(numerator), 0), 0)), 1.0 * denominator


def stepinfo(system: Any) -> dict[str, float]:
    """Return the rise time, the overshoot and the like of a stable, continuous model with one input and output."""
    import control

    rates, final = poles(system), float(np.real(control.dcgain(system)))
    names = ("RiseTime", "TransientTime", "SettlingTime", "SettlingMin", "SettlingMax", "Overshoot", "Undershoot")
    if np.any(rates.real >= -np.spacing(abs(rates).max())):
        return dict.fromkeys(names, np.nan) | {"Peak": np.inf, "PeakTime": np.inf}
    span, decays = np.log(1e6) / min(-rates.real), np.log(100) / -rates.real
    spacing = max(min(*decays / 50, max(decays) / 100, *np.pi / 10 / abs(rates)), span / 2**19)
    t = spacing * np.arange(2 ** (int(np.log2(span / spacing + len(rates) + 1)) + 1))
    y = control.step_response(system, t).outputs

    def crossing(at: int, level: float) -> float:
        return float(t[at] - (y[at] - level) / (y[at] - y[at - 1]) * spacing) if at else 0.0

    def settling(band: float) -> float:
        outside = np.flatnonzero(abs(y - final) > band)
        if not outside.size or outside[-1] == len(y) - 1:
            return np.nan if outside.size else 0.0
        return crossing(outside[-1] + 1, final + np.sign(y[outside[-1]] - final) * band)

    low, high = (int(np.argmax(np.copysign(1, final) * (y - share * final) >= 0)) for share in (0.1, 0.9))
    measures = (
        crossing(high, 0.9 * final) - crossing(low, 0.1 * final),
        settling(0.02 * abs(y - final).max()),
        settling(0.02 * abs(final)),
        y[high:].min(),
        y[high:].max(),
        100 * max(0, (y / final).max() - 1) if final else np.inf,
        100 * abs(min(0, (y / final).min())) if final else np.inf if y.min() < 0 else 0.0,
    )
    return dict(zip(names, measures, strict=True)) | {"Peak": abs(y).max(), "PeakTime": t[abs(y).argmax()]}


def filt(numerator: Array, denominator: Array, period: float = -1) -> Any:
    """Return a discrete model from coefficients of rising powers of 1/z."""
    import control

    length = max(len(numerator), len(denominator))
    padded = (np.pad(each, (0, length - len(each))) for each in (numerator, denominator))
    return control.tf(*padded, period if period > 0 else True)


def _rates(system: Any, points: Array) -> Array:
    """Return poles or zeros as those of a continuous model."""
    return np.asarray(np.log(points[points != 0] + 0j) / system.dt if system.dt else points)


def response(name: str, system: Any, times: Value = None, **options: Any) -> tuple[Value, Array, Value]:
    """`[y, t, x] = step(...)`, or "impulse" or "initial". `times` may be only the last, or left to be chosen."""
    import control

    if np.size(times) < 2:
        points, period = poles(system), float(system.dt)
        rates = _rates(system, points)
        delay, rates = len(rates) * period, rates[abs(rates) > 1e-9]
        is_steady = abs(rates.real) < 1e-6 * abs(rates)
        lasting = [*7 / abs(rates.real[~is_steady]), *20 * np.pi / abs(rates[is_steady]), 10 * period]
        span = 25 / rates.real.max() if any(rates.real[~is_steady] > 0) else max(lasting) or 10
        span = span + delay if times is None else times
        fastest = max([*10 * abs(rates.imag) / np.pi, *10 * abs(rates.real) / np.log(100), 0])
        count = int(np.clip(np.ceil(span * fastest), 200, 5000))
        times = colon(0, period, span) if period else np.linspace(0, span, count + 1)
    outputs, times, states = simulated(getattr(control, f"{name}_response")(system, times, **options))
    return outputs, times, states if hasattr(system, "A") else np.empty(0)


def frequencies(system: Any) -> Array:
    """Return frequencies that span a model's poles and zeros, with more of them at its resonances."""
    points = _rates(system, np.append(zeros_of(system), poles(system)))
    highest = np.pi / system.dt if system.dt else np.inf
    points = points[abs(points) > 1e-7] if any(abs(points) > 1e-7) else np.array([min(1, highest)])
    low = np.floor(np.log10(min(*abs(points), highest)) - 0.999)
    high = np.log10(highest) if system.dt else np.ceil(np.log10(abs(points).max()) + 0.999)
    sharp = points[abs(points.real) < 0.1 * abs(points)]
    widths = np.outer(np.maximum(abs(sharp.real), 1e-6 * abs(sharp)), [0.2, 0.5, 1, 2, 4, 8])
    peaks = abs(sharp.imag)[:, None] + np.hstack([-widths, widths])
    even = np.logspace(low, high, round(50 * (high - low)) + 1)
    return np.union1d(even, peaks[(10**low < peaks) & (peaks < 10**high)])


def residue(numerator: Array, denominator: Array, *, is_discrete: bool = False) -> tuple[Array, Array, Value]:
    """`[r, p, k] = residue(b, a)`, or `residuez`. The largest poles come first."""
    import scipy.signal

    expand = scipy.signal.residuez if is_discrete else scipy.signal.residue
    residues, points, rest = expand(numerator, denominator)
    order = np.lexsort([-points.imag, -points.real.round(9), -abs(points).round(9)])
    return np.real_if_close(residues[order]), np.real_if_close(points[order]), natural(rest)
