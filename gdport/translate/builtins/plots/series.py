"""Translates the plots of series: lines, points, bars and histograms."""

from collections.abc import Sequence
from dataclasses import replace

from gdport.translate.builtins.plots import styles
from gdport.translate.builtins.plots.requests import (
    ADD,
    ADD_3D,
    DECORATE,
    DRAW,
    DRAW_3D,
    Plotted,
    Request,
    by_name,
    called,
    handle,
    word_of,
)
from gdport.translate.ir import expressions as x
from gdport.translate.ir.building import Part, UnsupportedError, constant, item, marked, op
from gdport.translate.ir.expressions import Expr
from gdport.translate.ir.kinds import CATEGORIES, COLUMN, EMPTY, MATRIX, ROW, Kind
from gdport.translate.operations import conversions as to
from gdport.translate.operations.ranges import Span

_NO_DATA = x.List((), kind=Kind("float", COLUMN))
_METHODS = {"stairs": "step", "semilogx": "semilogx", "semilogy": "semilogy", "loglog": "loglog"}


def counted(values: Expr, axis: int = 0) -> Expr:
    """Return 1, 2, 3 and so on, against which MATLAB plots values that come alone."""
    if values.kind.dims is None:
        return op("np.arange(1, len(np.atleast_1d(x)) + 1)", values.kind.sized(COLUMN).but(type="int"), x=values)
    length = to.extent(values, axis) if (values.kind.ndim or 0) > 1 else to.extent(values, 0, of=1)
    return Span(constant(1), constant(1), length).array()


def real(values: Expr) -> Expr:
    values = to.countable(values)
    return op("np.real(x)", values.kind.but(type="float"), x=values) if values.kind.type == "complex" else values


def _curves(data: Sequence[Expr]) -> tuple[list[Expr], str]:
    """Return the coordinates of the curves that MATLAB makes of these arrays, and "line" or "lines"."""
    if len(data) == 1 and data[0].kind.type == "complex":
        data = [real(data[0]), op("np.imag(x)", real(data[0]).kind, x=data[0])]
    elif len(data) == 1:
        values = to.natural(real(data[0]))
        return [counted(values), values], "line" if values.kind.ndim in (0, 1) else "lines"
    data = list(map(real, data))
    ranks = {each.kind.ndim for each in data}
    if ranks in ({0}, {1}):
        return list(data), "line"
    is_plain = len(data) == 2 and data[1].kind.dims == MATRIX and data[0].kind.dims in (COLUMN, MATRIX)
    is_plain &= not (data[0].kind.thin and ranks == {2})
    return list(data) if is_plain else [x.Spread(op("compat.curves(*data)", data=data))], "lines"


def _lines(request: Request) -> Plotted:
    name, (pending, properties) = request.name, request.split(int(request.name != "line"))
    if name == "line" and not pending:
        pending = [properties.pop(key) for key in ("xdata", "ydata", "zdata") if key in properties] or [_NO_DATA] * 2
    keywords = request.keywords(styles.LINE, properties)
    is_solid = name.endswith("3") or (name == "line" and len(pending) == 3)
    first, later = (DRAW_3D, ADD_3D) if is_solid else (DRAW, ADD)
    keywords |= {"where": constant("post")} if name == "stairs" else {}
    calls, width = list[Expr](), 2 + is_solid
    while pending:
        count = next((at for at, arg in enumerate(pending[:width]) if not _is_data(arg)), min(width, len(pending)))
        if not count:
            raise UnsupportedError(f"{name} of something other than numbers")
        (data, sort), pending = _curves(pending[:count]), pending[count:]
        if pending and pending[0].kind.type == "text":
            data.append(styles.line_format(pending.pop(0)))
        role = later if calls or name == "line" else first
        if is_solid and sort == "lines":
            calls.append(called("compat.plot3", role, "lines", request.axes, *data, **keywords))
        else:
            calls.append(request.method(_METHODS.get(name, "plot"), role, sort + " 3-D" * is_solid, *data, **keywords))
    return calls


def _is_data(arg: Expr) -> bool:
    return arg.kind.type not in ("text", "cell")


def _polar(request: Request) -> Plotted:
    (pending, _), keywords, calls = request.split(), request.keywords(styles.LINE), list[Expr]()
    if request.name == "polarscatter":
        pending = [*pending[:2], constant("o")]
    elif len(request.data) == 1:
        values, is_complex = pending[0], pending[0].kind.type == "complex"
        angles = op("np.angle(x)" if is_complex else "np.linspace(0, 2 * np.pi, len(x))", real(values).kind, x=values)
        pending[:1] = [angles, op("np.abs(x)", angles.kind, x=values) if is_complex else values]
    while pending:
        (data, sort), pending = _curves(pending[:2]), pending[2:]
        formats = [styles.line_format(pending.pop(0))] if pending and not _is_data(pending[0]) else []
        calls.append(
            called("compat.polarplot", ADD if calls else DRAW, sort, request.axes, *data, *formats, **keywords)
        )
    return calls


def _two_scales(request: Request) -> Plotted:
    if not {*request.words[4:]} <= {"plot", "semilogx", "semilogy", "loglog"}:
        raise UnsupportedError("plotyy of other than lines")
    return [called("compat.plotyy", DRAW, "both axes", request.axes, *map(real, request.args[:4]), *request.words[4:])]


def _animated(request: Request) -> Plotted:
    data, properties = request.split(0)
    is_solid = len(data) == 3 or "addpoints in 3-D" in request.neighbours
    role, sort = (ADD_3D, "line 3-D") if is_solid else (ADD, "line")
    data = data or [_NO_DATA] * (2 + is_solid)
    return [request.method("plot", role, sort, *data, **request.keywords(styles.LINE, properties))]


def _placed(request: Request) -> tuple[Expr, Expr]:
    """Return the places and the heights of bars or stems. A single number after the heights is a width."""
    data = list(map(real, request.data))
    if len(data) > 1 and (data[0].kind.is_scalar or not data[1].kind.is_scalar):
        return data[0], data[1]
    return counted(heights := to.natural(data[0])), heights


def _stem(request: Request) -> Plotted:
    places, heights = _placed(request)
    keywords: dict[str, Part] = {"basefmt": "k", **request.keywords({"displayname": "label"})}
    keywords |= request.colour("linefmt")
    keywords |= {"markerfmt": request.specified["marker"]} if "marker" in request.specified else {}
    if heights.kind.ndim in (0, 1) and places.kind.ndim in (0, 1):
        return [request.method("stem", DRAW, "stems", to.flat(places), to.flat(heights), **keywords)]
    return [called("compat.stems", DRAW, "several", request.axes, places, heights)]


def _solid_stem(request: Request) -> Plotted:
    *places, heights = map(real, request.data)
    places = places or [counted(heights := to.matrix(heights), 1), counted(heights)]
    if heights.kind.ndim == 2:
        places = [item(op("compat.grid(*x)", x=places), at, heights.kind) for at in (0, 1)]
    return [request.method("stem", DRAW_3D, "marks", *map(to.flat, [*places, heights]), basefmt=" ")]


def _bar(request: Request) -> Plotted:
    data, args = request.data, request.args
    keywords: dict[str, Part] = {**request.colour(), **request.keywords(styles.FILLED)}
    if args[0].kind == CATEGORIES:
        bars = _bar(replace(request, args=[op("x.codes + 1.0", Kind("float", ROW), x=args[0]), *args[1:]]))
        axis = op("ax.yaxis" if request.name == "barh" else "ax.xaxis", ax=request.axes)
        return [*(bars or ()), called("compat.tick_labels", DECORATE, "", axis, op("x.categories", x=args[0]))]
    if args[0].kind.is_list and data and data[0].kind.ndim == 1:
        return [request.method(request.name, DRAW, "marks", args[0], real(data[0]), **keywords)]
    places, heights = _placed(request)
    if len(data) > 1 + data[0].kind.is_scalar and data[-1].kind.is_one_number:
        keywords["width"] = data[-1]
    is_plain = heights.kind.ndim in (0, 1) and places.kind.ndim in (0, 1) and "width" not in keywords
    if is_plain and places.kind.type == "int":
        return [request.method(request.name, DRAW, "marks", places, heights, **keywords)]
    keywords |= {"stacked": True} if "stacked" in request.words else {}
    keywords |= {"horizontal": True} if request.name == "barh" else {}
    return [called("compat.bars", DRAW, "several", request.axes, places, heights, **keywords)]


def _area(request: Request) -> Plotted:
    places, heights = _placed(request)
    if heights.kind.ndim == 1:
        return [request.method("fill_between", DRAW, "marks", places, heights, **request.keywords(styles.FILLED))]
    return [request.method("stackplot", DRAW, "several", places, op("np.transpose(x)", x=heights))]


def _scatter(request: Request) -> Plotted:
    is_solid, (given, _) = request.name == "scatter3", request.split()
    data, (sizes, colours, *_) = given[: 2 + is_solid], [*given[2 + is_solid :], constant(None), constant(None)]
    keywords = {name: part for name, part in request.specified.items() if name != "linestyle"}
    if sizes.kind.is_number and sizes.kind.dims != EMPTY:
        keywords["s"] = sizes if sizes.kind.ndim in (0, 1) else to.flat(sizes)
    is_rgb = isinstance(colours, x.Literal) and len(colours.items) == 3 and colours.kind.ndim == 1
    if is_rgb or (colours.kind.type == "text" and not word_of(colours)):
        keywords["color"] = styles.setting("color", colours) or colours
    elif colours.kind.is_number and colours.kind.dims != EMPTY:
        keywords["c"] = real(colours)
    if "c" in keywords:
        keywords.pop("color", None)
    keywords |= request.keywords(styles.POINTS)
    points = [each if each.kind.ndim in (0, 1) else to.flat(each) for each in map(real, data)]
    if {each.kind.ndim for each in data} == {1, 2}:  # a vector serves each column of a matrix
        points = [x.Spread(op("map(np.ravel, compat.curves(*x))", x=list(map(real, data))))]
    elif {each.kind.ndim for each in points} == {0, 1}:
        points = [x.Spread(op("np.broadcast_arrays(*x)", x=points))]
    sort = "shaded points" if "c" in keywords else "points"
    return [request.method("scatter", DRAW_3D if is_solid else DRAW, sort, *points, **keywords)]


def _hist(request: Request) -> Plotted:
    values, *bins = map(real, request.data)
    if values.kind.ndim == 1 and all(each.kind.is_scalar for each in bins):
        return [request.method("hist", DRAW, "marks", values, *map(to.count, bins), edgecolor="k")]
    counts = op("compat.hist(*x)[::-1]", x=[values, *bins])
    return [called("compat.bars", DRAW, "several", request.axes, x.Spread(counts), width=1)]


def _histogram(request: Request) -> Plotted:
    given, properties = request.split(int(word_of(request.args[0]) not in ("binedges", "bincounts")))
    if "bincounts" in properties:
        return [request.method("stairs", DRAW, "marks", properties["bincounts"], properties["binedges"], fill=True)]
    values, bins = (
        to.flat(real(given[0])),
        [*given[1:], properties.pop("numbins", None) or properties.pop("binedges", None)],
    )
    keywords: dict[str, Part] = {"bins": op("compat.bin_edges(x)", x=values), "edgecolor": "k"}
    if width := properties.pop("binwidth", None):
        keywords["bins"] = op("np.arange(np.nanmin(x) // w, np.ceil(np.nanmax(x) / w) + 1) * w", x=values, w=width)
    elif bins[0]:
        counted_edges = op("compat.bin_edges(x, n)", x=values, n=to.count(bins[0]))
        keywords["bins"] = counted_edges if bins[0].kind.is_scalar else bins[0]
    if limits := properties.pop("binlimits", None):
        is_counted = bins[0] and bins[0].kind.is_scalar
        keywords["bins"] = to.count(bins[0]) if bins[0] and is_counted else bins[0] or "auto"
        keywords["bins"] = op(
            "np.histogram_bin_edges(x, b, r)", x=values, b=keywords["bins"], r=op("tuple(x)", x=limits)
        )
        if width:
            keywords["bins"] = op("np.append(np.arange(*x, w), x[1])", x=limits, w=width)
    scaling = word_of(properties.pop("normalization", constant("count")))
    if scaling not in ("count", "pdf", "cdf", "cumcount", "probability"):
        raise UnsupportedError("this normalization of a histogram")
    keywords |= {"density": True} if scaling in ("pdf", "cdf") else {}
    keywords |= {"cumulative": True} if scaling in ("cdf", "cumcount") else {}
    if scaling == "probability":
        keywords["weights"] = op("np.full(len(x), 1 / len(x))", x=values)
    return [request.method("hist", DRAW, "histogram", values, **keywords | request.keywords(styles.FILLED, properties))]


def _errorbar(request: Request) -> Plotted:
    data = [to.flat(each) if each.kind.is_scalar else each for each in map(real, request.data)]
    if any(each.kind.ndim != 1 for each in data):
        if len(data) not in (2, 3):
            raise UnsupportedError("errorbar of a matrix, with errors on each side")
        data = [counted(to.natural(data[0])), *data][-3:]
        template = "[ax.errorbar(*each) for each in zip(*map(np.transpose, compat.curves(*x)), strict=True)]"
        return [marked(op(template, handle("several"), ax=request.axes, x=data), role=DRAW)]
    across, up, *errors = [counted(data[0]), *data] if len(data) == 2 else data
    sizes = [op("np.abs(x)", x=each) if each.kind.least < 0 else each for each in errors]
    pairs = [sizes[0] if len(sizes) == 1 else x.List(tuple(sizes[at : at + 2])) for at in range(0, len(sizes), 2)]
    names = ["xerr"] if "horizontal" in request.words else ["yerr", "xerr"]
    keywords: dict[str, Part] = dict(zip(names, pairs * (1 + ("both" in request.words)), strict=False))
    keywords |= (
        {"fmt": "".join(str(part.kind.value) for part in request.specified.values())} if request.specified else {}
    )
    return [request.method("errorbar", DRAW, "marks", across, up, **keywords, **request.keywords(styles.LINE))]


def _pie(request: Request) -> Plotted:
    labels = [arg for arg in request.args[1:] if arg.kind.is_list]
    keywords: dict[str, Part] = {"labels": labels[0]} if labels else {"autopct": "%.0f%%"}
    return [request.method("pie", DRAW, "several", to.flat(real(request.args[0])), startangle=90, **keywords)]


def _boxplot(request: Request) -> Plotted:
    if len(request.split()[0]) > 1:
        values, groups = (to.flat(each) for each in request.split()[0][:2])
        if request.name == "boxchart" or not groups.kind.is_number:
            raise UnsupportedError(f"{request.name} with these groups")
        boxes = op("[x[groups == each] for each in np.unique(groups)]", x=values, groups=groups)
        return [request.method("boxplot", DRAW, "several", boxes)]
    request.keywords({})
    return [request.method("boxplot", DRAW, "several", to.natural(real(request.args[0])))]


def _rule(request: Request) -> Plotted:
    name, place, keywords = request.name, request.args[0], {"color": constant("k"), **request.specified}
    texts = [arg for arg in request.args[1:3] if arg.kind.type != "text" or not styles.parts_of(arg)]
    has_label = len(request.args) % 2 == 1 and len(request.args) > 2 and request.args[2] in texts and len(texts) == 1
    keywords |= request.keywords(styles.LINE, request.split(3 if has_label else 1)[1])
    keywords.pop("marker", None)
    method = "axvline" if name == "xline" else "axhline"
    if not place.kind.is_one_number:
        template = f"[ax.{method}(each, **keywords) for each in np.ravel(x)]"
        style = x.Dict(tuple(map(constant, keywords)), tuple(keywords.values()))
        return [op(template, ax=request.axes, x=place, keywords=style)]
    calls = [request.method(method, ADD, "marks", place, **keywords)]
    if has_label:
        where, axis = ([place, constant(0.95)], "x") if name == "xline" else ([constant(0.02), place], "y")
        scale = op(f"ax.get_{axis}axis_transform()", ax=request.axes)
        calls.append(request.method("text", DECORATE, "text", *where, styles.label(texts[0]), transform=scale))
    return calls


def _arrows(request: Request) -> Plotted:
    data, width = list(map(real, request.data)), 6 if request.name == "quiver3" else 4
    keywords: dict[str, Part] = {**request.colour(), **request.keywords({"color": "color", "displayname": "label"})}
    if width == 6:
        return [request.method("quiver", DRAW_3D, "marks", *data[:width], **keywords)]
    if len(data) < width:
        data = [counted(data[0], 1), counted(data[0]), *data]
    if "off" in request.words or any(each.kind.value == 0 for each in data[width:]) or data[2].kind.is_scalar:
        keywords |= {"scale_units": "xy", "scale": 1}
    return [request.method("quiver", DRAW, "arrows", *data[:width], angles="xy", **keywords)]


def _groups(request: Request) -> Plotted:
    across, up, groups = request.args[:3]
    return [called("compat.gscatter", DRAW, "several", request.axes, to.flat(across), to.flat(up), groups)]


def _distribution(request: Request) -> Plotted:
    values = to.flat(real(request.args[0]))
    return [request.method("plot", DRAW, "line", x.Spread(op("compat.cumulative_steps(x)", x=values)))]


def _angles(request: Request) -> Plotted:
    angles, *bins = request.data
    edges = [to.count(each) if each.kind.is_scalar else each for each in bins]
    return [called("compat.rose", DRAW, "several", request.axes, to.flat(angles), *edges)]


def _compass(request: Request) -> Plotted:
    first, *rest = map(to.flat, request.data)
    tips = op("a + 1j * b", a=first, b=rest[0]) if rest else first
    curves = [op("np.angle(x) * [[1], [1]]", x=tips), op("np.abs(x) * [[0], [1]]", x=tips)]
    return [called("compat.polarplot", DRAW, "lines", request.axes, *curves, marker="o", markevery=(1, 1))]


def _solid_bars(request: Request) -> Plotted:
    heights = next(each for each in request.data[::-1] if not each.kind.is_scalar)
    return [called("compat.bar3", DRAW_3D, "several", request.axes, to.matrix(real(heights)))]


def _spy(request: Request) -> Plotted:
    return [request.method("spy", DRAW, "marks", request.args[0], markersize=3)]


HANDLERS = by_name(
    [
        ("plot plot3 semilogx semilogy loglog line stairs comet comet3", _lines),
        ("polar polarplot polarscatter", _polar),
        ("animatedline", _animated),
        ("stem", _stem),
        ("stem3", _solid_stem),
        ("bar barh", _bar),
        ("area", _area),
        ("scatter scatter3", _scatter),
        ("hist", _hist),
        ("histogram", _histogram),
        ("errorbar", _errorbar),
        ("pie pie3", _pie),
        ("boxplot boxchart", _boxplot),
        ("plotyy", _two_scales),
        ("xline yline", _rule),
        ("quiver quiver3", _arrows),
        ("spy", _spy),
        ("gscatter", _groups),
        ("cdfplot", _distribution),
        ("rose polarhistogram", _angles),
        ("compass", _compass),
        ("bar3", _solid_bars),
    ]
)
