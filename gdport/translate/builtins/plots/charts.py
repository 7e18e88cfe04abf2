"""Translates the charts of the toolboxes and of the solvers, which are their functions called with no output."""

from dataclasses import replace

from gdport.translate.builtins import calls
from gdport.translate.builtins.plots import styles
from gdport.translate.builtins.plots.requests import (
    ADD,
    DECORATE,
    DRAW,
    FIGURE,
    Plotted,
    Request,
    by_name,
    called,
    is_usable,
)
from gdport.translate.ir import expressions as x
from gdport.translate.ir.building import Part, UnsupportedError, op
from gdport.translate.ir.expressions import Expr
from gdport.translate.operations import conversions as to

_RESPONSES = ("step", "impulse", "initial", "lsim")


def _systems(request: Request) -> tuple[list[tuple[Expr, list[Expr]]], list[Expr]]:
    """Return each system with its line's format, if it has one, and the arguments that follow them."""
    args, found = list(request.args), list[tuple[Expr, list[Expr]]]()
    if len(args) > 3 + (request.name == "lsim") and all(arg.kind.is_number for arg in args[:4]):
        args[:4] = [calls.call("ss", args[:4], 1)]
        del args[1 : 2 if request.name in ("step", "impulse") else 1]  # the input's number
    elif len(args) > 1 and args[0].kind.is_number:
        args[:2] = [op("control.tf(a, b)", args[0].kind.but(type="system"), a=args[0], b=args[1])]
    while args and (args[0].kind.type == "system" or (found and args[0].kind.type == "text")):
        if (arg := args.pop(0)).kind.type == "system":
            found.append((arg, []))
        else:
            found[-1][1].append(styles.line_format(arg))
    args = [arg for arg in args if is_usable(arg) or isinstance(arg, x.Gap)]  # without those of `bodeoptions`
    if not found or not all(arg.kind.is_number or isinstance(arg, x.List) for arg in args):
        raise UnsupportedError(f"{request.name} with these arguments")
    return found, args


def _response(request: Request) -> Plotted:
    (systems, rest), name, lines = _systems(request), request.name, list[Expr]()
    keywords = {"initial_state": rest.pop(0)} if name == "initial" else {}
    keywords |= {"times": rest[0]} if rest else {}
    for system, formats in systems:
        role = ADD if lines else DRAW
        if name == "lsim":
            data = x.Spread(op("compat.response_curves(x)", x=called("compat.lsim", "", "", system, *rest)))
            lines.append(request.method("plot", role, "lines", data, *formats))
        else:
            lines.append(
                called("compat.response_plot", role, "several", request.axes, name, system, *formats, **keywords)
            )
    if name == "lsim" and rest[0].kind.ndim == 1:
        lines.append(request.method("plot", ADD, "line", rest[1], rest[0], color="0.6"))
    title = {"lsim": "Linear Simulation Results", "initial": "Response to Initial Conditions"}
    labels = {"title": title.get(name, f"{name.title()} Response"), "xlabel": "Time (seconds)", "ylabel": "Amplitude"}
    return [*lines, request.method("set", DECORATE, "", **labels)]


def _frequencies(request: Request) -> Plotted:
    systems, rest = _systems(request)
    given = systems[0][0] if len(systems) == 1 else x.List(tuple(system for system, _ in systems))
    if request.name in ("nyquist", "nichols"):
        return [called(f"control.{request.name}_plot", DRAW, "several", given, *rest, ax=request.axes)]
    if any(not arg.kind.is_number for arg in rest):  # the ends of a range
        rest = [op("np.geomspace(*np.maximum(x, 1e-6), 500)", x=rest[0])]
    keywords: dict[str, Part] = {"with_phase": False} if request.name == "bodemag" else {}
    keywords |= {"with_margins": True} if request.name == "margin" else {}
    keywords |= {"frequencies": rest[0]} if rest else {}
    return [
        called("compat.bode_plot", ADD if at else DRAW, "several", request.axes, system, *formats, **keywords)
        for at, (system, formats) in enumerate(systems)
    ]


def _locus(request: Request) -> Plotted:
    systems, rest = _systems(request)
    return [
        called("control.root_locus_plot", ADD if at else DRAW, "several", system, *rest, grid=False, ax=request.axes)
        for at, (system, _) in enumerate(systems)
    ]


def _poles(request: Request) -> Plotted:
    if request.name == "zplane":
        given = [to.matrix(to.numeric(arg)) for arg in request.args]
        return [called("compat.zplane", DRAW, "several", request.axes, *given)]
    return [
        called(
            "compat.pzmap",
            ADD if at else DRAW,
            "several",
            request.axes,
            op("x.poles()", x=each),
            op("x.zeros()", x=each),
        )
        for at, (each, _) in enumerate(_systems(request)[0])
    ]


def _filter(request: Request) -> Plotted:
    """Translate the chart of a filter or of a spectrum, from the values that the same call gives with outputs."""
    name, args = request.name, request.args
    both = calls.call(name, args, 2)
    if name == "freqz" and isinstance(both, x.Primitive):
        has_rate = len(args) > 3 and args[-1].kind.is_number
        data = replace(both, template=both.template.removesuffix("[::-1]"))
        return [
            called("compat.freqz_plot", FIGURE, "several", x.Spread(data), **{"is_in_hertz": True} if has_rate else {})
        ]
    if name in ("impz", "stepz"):
        return [request.method("stem", DRAW, "marks", x.Spread(op("x[::-1]", x=both)), basefmt="k")]
    curve = op("compat.in_decibels(*x)", x=both)
    return [
        request.method("plot", DRAW, "line", x.Spread(curve)),
        request.method("set_ylabel", DECORATE, "", "Power (dB)"),
    ]


def _spectrogram(request: Request) -> Plotted:
    parts = calls.call("spectrogram", request.args, 4)
    upright = {"is_upright": True} if "yaxis" in request.words else {}
    return [
        called("compat.spectrogram_plot", DRAW, "shaded image", request.axes, x.Spread(op("x[1:]", x=parts)), **upright)
    ]


def _solution(request: Request) -> Plotted:
    return [request.method("plot", DRAW, "lines", x.Spread(calls.call(request.name, request.args, 2)), "-o")]


def _levels(request: Request) -> Plotted:
    levels = calls.call("imhist", request.args, 2)
    return [request.method("stem", DRAW, "marks", x.Spread(op("x[::-1]", x=levels)), markerfmt=" ", basefmt=" ")]


HANDLERS = by_name(
    [
        (" ".join(_RESPONSES), _response),
        ("bode bodemag margin nyquist nichols", _frequencies),
        ("freqz impz stepz periodogram pwelch", _filter),
        ("imhist", _levels),
        ("spectrogram", _spectrogram),
        ("ode45 ode23", _solution),
        ("rlocus", _locus),
        ("pzmap zplane", _poles),
    ]
)
# These draw the same, and return a handle.
PLOTS = {f"{name}plot": name for name in [*_RESPONSES, "bode", "nyquist", "nichols", "rlocus"]} | {"pzplot": "pzmap"}
