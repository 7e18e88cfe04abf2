"""Translates what makes, labels, adjusts and saves figures and axes."""

import math
import re
from pathlib import PurePath

from gdport.matlab.function_families import GRAPHICS
from gdport.translate.builtins.plots import styles
from gdport.translate.builtins.plots.requests import (
    AXES,
    COLOUR_MAP,
    DECORATE,
    DECORATE_3D,
    FIGURE,
    HOLD,
    LEGEND,
    PANEL,
    PAUSE,
    RELEASE,
    SHADED,
    TWIN,
    Plotted,
    Request,
    by_name,
    called,
    is_usable,
    method,
    sort_of,
    word_of,
)
from gdport.translate.ir import expressions as x
from gdport.translate.ir.building import NONE, Part, UnsupportedError, constant, marked, number_in, op
from gdport.translate.ir.expressions import Expr
from gdport.translate.operations import conversions as to
from gdport.translate.operations import operators

_COMPASS = {"north": "upper", "south": "lower", "east": "right", "west": "left"}
_LEGEND_PROPERTIES = "location interpreter fontsize orientation numcolumns box position autoupdate fontname fontweight"
COLOUR_MAPS = {name: name for name in GRAPHICS["colour_maps"]} | {"parula": "viridis", "default": "viridis"}
_DEVICES = {"-dpng": ".png", "-djpeg": ".jpg", "-dpdf": ".pdf", "-dsvg": ".svg", "-dtiff": ".tif"}
_DEVICES |= dict.fromkeys(["-deps", "-depsc", "-deps2", "-depsc2"], ".eps")


def _figure(request: Request) -> Plotted:
    given, properties = request.split(0)
    request.keywords({}, properties)
    which = [arg if sort_of(arg) else to.count(arg) for arg in given[:1] if is_usable(arg)]
    return [called("plt.figure", FIGURE, "figure", *which)]


def _close(request: Request) -> Plotted:
    first = request.args[0] if request.args else NONE
    if not is_usable(first):
        return None
    which = (
        ["all"] if word_of(first) or first.kind.ndim else [first] if sort_of(first) else [*map(to.count, request.args)]
    )
    return [called("plt.close", FIGURE, "", *which)]


def _clear(request: Request) -> Plotted:
    if request.name == "cla":
        return [request.method("clear", DECORATE, "")]
    chosen = [called("plt.figure", FIGURE, "", arg) for arg in request.args if sort_of(arg) == "figure"]
    return [*chosen, called("plt.clf", FIGURE, "")]


def _subplot(request: Request) -> Plotted:
    def place(arg: Expr) -> Part:
        if arg.kind.is_scalar:
            return to.count(arg)
        ends = [number_in(each) or 0 for each in to.elements(arg)]
        return [min(ends), max(ends)] if ends and all(ends) else op("(int(np.min(x)), int(np.max(x)))", x=arg)

    given, properties = request.split(0)
    if position := properties.pop("position", None) if not given else None:
        return [called("plt.axes", PANEL, "axes", op("tuple(x)", x=position))]
    request.keywords({}, properties)
    if request.axes != AXES:
        return [called("plt.sca", FIGURE, "", request.axes)]
    if request.name != "subplot":
        return [called("plt.axes", PANEL, "axes", **{"polar": True} if request.name == "polaraxes" else {})]
    if given[0].kind.type == "text":  # as in `subplot 211`
        return [called("plt.subplot", PANEL, "axes", int(word_of(given[0])))]
    return [called("plt.subplot", PANEL, "axes", *map(place, request.data[:3]))]


def _tiles(request: Request) -> Plotted:
    sizes = [to.count(arg) for arg in request.split(0)[0] if arg.kind.is_number and arg.kind.is_scalar]
    if request.name == "tiledlayout":
        request.keywords({}, request.split(0)[1])
        return [called("compat.tiledlayout", FIGURE, "layout", *sizes)]
    if not all(arg.kind.is_number for arg in request.args):
        raise UnsupportedError("a tile at a side of the layout")
    span = dict(zip(["span"], (arg for arg in request.args if not arg.kind.is_scalar), strict=False))
    return [called("compat.nexttile", PANEL, "axes", *map(to.zero_based, sizes), **span)]


def _side(request: Request) -> Plotted:
    return [called("compat.yyaxis", TWIN, "axes", request.axes, request.args[0])]


def _hold(request: Request) -> Plotted:
    return [marked(op("None"), role=RELEASE if "off" in request.words else HOLD)]


def _pause(request: Request) -> Plotted:
    seconds = request.args[0] if request.args and request.args[0].kind.is_one_number else constant(0.001)
    return [called("plt.pause", PAUSE, "", seconds)] if request.name == "drawnow" or request.args else []


def _label(request: Request) -> Plotted:
    (text, *more), properties = request.split()
    interpreter = word_of(properties.get("interpreter", NONE))
    text = styles.label(x.List((text, *more)) if more else text, interpreter)
    keywords = request.keywords({name: name for name in ("fontsize", "fontweight", "color")})
    if request.name in ("sgtitle", "suptitle") or sort_of(request.axes) == "layout":
        return [called("plt.suptitle", "", "text", text, **keywords)] if "title" in request.name else None
    if request.name == "subtitle":
        return [op("ax.set_title(ax.get_title() + '\\n' + x)", ax=request.axes, x=text)]
    role = DECORATE_3D if request.name == "zlabel" else DECORATE
    return [request.method(f"set_{request.name}", role, "text", text, **keywords)]


def _text(request: Request) -> Plotted:
    texts = (at for at, arg in enumerate(request.args) if not arg.kind.is_number and is_usable(arg))
    count = next(texts, len(request.args) - 1)
    place, properties = request.args[:count], request.split(count + 1)[1]
    if not is_usable(*place):
        return None
    text, keywords = (
        request.args[count],
        request.keywords(styles.FONT, {k: v for k, v in properties.items() if k != "units"}),
    )
    if word_of(properties.get("units", NONE)).startswith("norm"):
        keywords["transform"] = op("ax.transAxes", ax=request.axes)
    if not all(each.kind.is_one_number for each in place):
        return [called("compat.texts", DECORATE, "several", request.axes, place[0], place[1], text, **keywords)]
    text = styles.label(text, word_of(properties.get("interpreter", NONE)))
    return [request.method("text", DECORATE, "text", *place, text, **keywords)]


def _legend(request: Request) -> Plotted:
    words, args = request.words, request.args
    at = next((at for at in range(len(args) - 1) if words[at] in _LEGEND_PROPERTIES.split()), len(args))
    properties = dict(zip(words[at::2], args[at + 1 :: 2], strict=False))
    given = [arg for arg in args[:at] if not (arg.kind.is_number and arg.kind.is_scalar)]  # once a legend's corner
    if words in (["off"], ["hide"], ["boxoff"], ["boxon"]) or not is_usable(*given):
        return None
    marks = [arg for arg in given[:1] if sort_of(arg) or (arg.kind.item and arg.kind.item.type == "graphics")]
    marks = [x.List((each,)) if sort_of(each) not in ("", "lines") else each for each in marks]
    texts = [] if words[:1] == ["show"] else given[len(marks) :]
    if any(arg.kind.type not in ("text", "cell", "chars") for arg in texts):
        return None
    interpreter = word_of(properties.get("interpreter", NONE))
    labels = [each for arg in texts for each in _entries(arg, interpreter)]
    where = word_of(properties.pop("location", NONE))
    place = " ".join(word for compass, word in _COMPASS.items() if compass in where)
    keywords: dict[str, Part] = {**request.keywords({"fontsize": "fontsize", "numcolumns": "ncols"}, properties)}
    keywords |= {"loc": place} if " " in place else {}
    if marks and not labels:
        return [request.method("legend", DECORATE, "legend", handles=marks[0], **keywords)]
    is_one_list = len(labels) == 1 and isinstance(labels[0], x.Spread)
    listed = (
        [labels[0].items if is_one_list and isinstance(labels[0], x.Spread) else x.List(tuple(labels))]
        if labels
        else []
    )
    return [request.method("legend", DECORATE if marks else LEGEND, "legend", *marks, *listed, **keywords)]


def _entries(arg: Expr, interpreter: str) -> list[Expr]:
    if isinstance(arg, x.List) and arg.kind.ndim == 1:
        return [each for item in arg.items for each in _entries(item, interpreter)]
    if isinstance(arg, x.Spread):
        return [arg]
    return [styles.label(arg, interpreter) if arg.kind.type == "text" else x.Spread(arg)]


def _grid(request: Request) -> Plotted:
    keywords = {"which": "both"} if "minor" in request.words else {}
    return [request.method("grid", DECORATE, "", "off" not in request.words, **keywords)]


def limits(request: Request, axis: str, bounds: Expr) -> Plotted:
    """Return the call that sets one axis's limits. An infinite limit is left to Matplotlib."""
    if not is_usable(bounds) or not bounds.kind.is_number:
        return None
    given = [NONE if math.isinf(number_in(each) or 0) else each for each in to.elements(bounds)] or [bounds]
    return [request.method(f"set_{axis}lim", DECORATE_3D if axis == "z" else DECORATE, "", *given)]


def ticks(request: Request, axis: str, places: Expr) -> Plotted:
    if not is_usable(places) or not places.kind.is_number:
        return None
    given = x.List(places.items) if isinstance(places, x.Literal) and places.kind.ndim == 1 else to.flat(places)
    return [request.method(f"set_{axis}ticks", DECORATE_3D if axis == "z" else DECORATE, "", given)]


def tick_labels(request: Request, axis: str, labels: Expr) -> Plotted:
    if not is_usable(labels) or labels.kind.type == "text" or axis == "z":
        return None
    given = x.List(tuple(_entries(labels, ""))) if isinstance(labels, x.List) else labels
    return [called("compat.tick_labels", DECORATE, "", op(f"ax.{axis}axis", ax=request.axes), given)]


def _of_one_axis(request: Request) -> Plotted:
    axis, what = request.name[0], request.name[1:]
    if not request.args:
        return None
    if what == "tickangle":
        return [request.method("tick_params", DECORATE, "", axis, labelrotation=request.args[0])]
    if what == "scale":
        return [request.method(f"set_{axis}scale", DECORATE, "", request.args[0])]
    return {"lim": limits, "ticks": ticks, "ticklabels": tick_labels}[what](request, axis, request.args[0])


def _axis(request: Request) -> Plotted:
    calls = list[Expr]()
    for arg, word in zip(request.args, request.words, strict=True):
        bounds = to.elements(arg) if is_usable(arg) else []
        for axis, low, high in zip("xyz", bounds[::2], bounds[1::2], strict=False):
            calls += limits(request, axis, x.Literal((low, high), "", kind=arg.kind)) or ()
        if not bounds and arg.kind.is_number and is_usable(arg):
            calls.append(op("ax.set(xlim=x[:2], ylim=x[2:4])", ax=request.axes, x=arg))
        elif word in _AXIS_MODES:
            calls.append(op(_AXIS_MODES[word], ax=request.axes))
        elif word:
            request.dropped.append(word)
    return calls or None


_AXIS_MODES = dict.fromkeys(["equal", "image"], "ax.set_aspect('equal')")
_AXIS_MODES |= {"tight": "ax.margins(0)", "off": "ax.set_axis_off()", "on": "ax.set_axis_on()"}
_AXIS_MODES |= {"ij": "ax.yaxis.set_inverted(True)", "xy": "ax.yaxis.set_inverted(False)"}


def _view(request: Request) -> Plotted:
    given = (to.elements(request.args[0]) if len(request.args) == 1 else []) or request.args
    given = [constant(0), constant(90)] if given == [constant(2)] else given
    given = [constant(-37.5), constant(30)] if given == [constant(3)] else given
    if len(given) != 2 or not all(each.kind.is_one_number for each in given):
        return None
    azimuth = operators.binary("-", given[0], constant(90))  # MATLAB measures it from the negative y axis
    return [request.method("view_init", DECORATE_3D, "", elev=given[1], azim=azimuth)]


def _colours(request: Request) -> Plotted:
    if request.name == "colorbar":
        request.keywords({}, request.split(0)[1])
        return None if "off" in request.words else [called("plt.colorbar", DECORATE, "colorbar", SHADED)]
    given = request.args[-1] if request.args else NONE
    if not is_usable(given):
        return None
    if request.name != "colormap":
        return (
            [op("shaded.set_clim(*x)", shaded=SHADED, x=to.elements(given) or given)] if given.kind.is_number else None
        )
    if given.kind.is_number and given.kind.ndim == 2:
        return [op("shaded.set_cmap(plt.cm.colors.ListedColormap(x))", shaded=SHADED, x=given)]
    plain, mark, _ = word_of(given).partition("_r")
    name = plain in COLOUR_MAPS and COLOUR_MAPS[plain] + mark
    return [marked(op("shaded.set_cmap(x)", shaded=SHADED, x=name), role=COLOUR_MAP)] if name else None


def _message(request: Request) -> Plotted:
    return [op("print(x)", x=styles.label(request.args[0], "none"))]


def _save(request: Request) -> Plotted:
    words, owners = request.words, [arg for arg in request.args if sort_of(arg) == "figure"]
    texts = [arg for arg in request.args if arg.kind.type == "text" and not word_of(arg).startswith("-")]
    if not texts:
        return None
    name, ending = texts[0], next((_DEVICES[word] for word in words if word in _DEVICES), "")
    if request.name == "saveas" and len(texts) > 1:
        ending = _DEVICES.get(f"-d{word_of(texts[1])}", f".{word_of(texts[1])}")
    if isinstance(spelled := name.kind.value, str):
        name = constant(spelled if PurePath(spelled).suffix else spelled + (ending or ".fig"))
        if word_of(name).endswith((".fig", ".emf", ".m")):
            return None
    elif ending:
        name = op("x if Path(x).suffix else x + ending", x=name, ending=ending)
    resolutions = [int(word[2:]) for word in words if re.fullmatch(r"-r[1-9]\d*", word)]
    keywords = {"dpi": resolutions[0]} if resolutions else {}
    if owners and not isinstance(owners[0], x.Primitive):
        return [method(owners[0], "savefig", "", "", name, **keywords)]
    return [called("plt.savefig", "", "", name, **keywords)]


HANDLERS = by_name(
    [
        ("figure", _figure),
        ("close", _close),
        ("clf cla", _clear),
        ("subplot axes polaraxes", _subplot),
        ("tiledlayout nexttile", _tiles),
        ("yyaxis", _side),
        ("hold", _hold),
        ("pause drawnow", _pause),
        ("title subtitle sgtitle suptitle xlabel ylabel zlabel", _label),
        ("text", _text),
        ("legend", _legend),
        ("grid", _grid),
        ("axis", _axis),
        ("xlim ylim zlim xticks yticks zticks xticklabels yticklabels xtickangle ytickangle", _of_one_axis),
        ("xscale yscale", _of_one_axis),
        ("view", _view),
        ("msgbox warndlg errordlg helpdlg", _message),
        ("colorbar colormap caxis clim", _colours),
        ("saveas print exportgraphics export_fig", _save),
    ]
)
