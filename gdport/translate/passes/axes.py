"""Gives plots their axes, and clears those where MATLAB would, which is before each plot unless `hold` is on.

For a statement that a run reached, that run showed whether it erases anything. For the others it is worked out.
"""

from dataclasses import dataclass, replace

from gdport.translate.builtins.plots import requests as r
from gdport.translate.builtins.plots.requests import AXES, SHADED, callee, remade, sort_of
from gdport.translate.inference.graphics import left_out
from gdport.translate.inference.program import reachable
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s
from gdport.translate.ir.building import NONE, constant, has_role, op
from gdport.translate.passes import plot_tidying

_DRAWING, _SOLID = (r.DRAW, r.DRAW_3D), (r.DRAW_3D, r.ADD_3D)
_ROLES = {r.FIGURE, r.PANEL, r.TWIN, r.HOLD, r.RELEASE, r.LEGEND, r.PAUSE, r.ADD, r.DECORATE, r.DECORATE_3D}
_ROLES |= {*_DRAWING, *_SOLID}
_UPSET_BY_A_LAYOUT = ("plt.pause", "plt.axes", "compat.bode_plot")
_POLAR = ("compat.polarplot", "compat.rose")  # these replace the axes
_NEW_FIGURE = r.called("plt.figure", r.FIGURE, "figure")


@dataclass(frozen=True)
class _State:
    is_bound: bool = False  # the variable holds the current axes
    is_blank: bool = False  # the current figure has no axes yet
    is_solid: bool | None = None  # the axes have three dimensions
    is_shaded: bool = False  # they hold a plot that has a colour map
    may_be_twin: bool = False
    may_hold: bool = False
    may_be_drawn: bool = False

    def __or__(self, other: "_State") -> "_State":
        return _State(
            self.is_bound and other.is_bound,
            self.is_blank and other.is_blank,
            self.is_solid if self.is_solid == other.is_solid else None,
            self.is_shaded or other.is_shaded,
            self.may_be_twin or other.may_be_twin,
            self.may_hold or other.may_hold,
            self.may_be_drawn or other.may_be_drawn,
        )


def assigned(definition: s.Definition) -> s.Definition:
    if not any(map(_role, s.statements(definition.body))):
        return definition
    body, _ = _Axes(definition).block(definition.body, _State(is_blank=definition.function.is_script), [], False)
    callees = {callee(each) for each in s.everything(body) if getattr(each, "role", "")}
    if definition.function.is_script and "plt.subplot" in callees and callees.isdisjoint(_UPSET_BY_A_LAYOUT):
        body = [s.Do(op("plt.rc('figure', autolayout=True)")), *body]  # or the labels of subplots overlap
    return replace(definition, body=plot_tidying.tidied(body))


def _role(stmt: s.Stmt) -> str:
    value = stmt.value if isinstance(stmt, s.Do | s.Assign) else None
    if isinstance(value, x.Primitive) and value.role in _ROLES:
        return value.role
    return r.DECORATE if {AXES.name, SHADED.name} & x.names(*s.expressions(stmt)) else ""


def draws(body: s.Block) -> bool:
    """Return whether a body draws anything itself."""
    values = (stmt.value for stmt in s.statements(body) if isinstance(stmt, s.Do | s.Assign))
    return any(sort_of(value) == "several" for value in values) or AXES.name in s.mentioned(body)


def _calls_drawing(body: s.Block) -> bool:
    return any(each.definition and draws(each.definition.body) for each in reachable(body))


def _has_erased(stmt: s.Stmt) -> bool:
    return "erased" in stmt.site.seen


class _Axes:
    def __init__(self, definition: s.Definition) -> None:
        roles = {_role(stmt) for stmt in s.statements(definition.body)}
        self._is_script, self._draws = definition.function.is_script, draws(definition.body)
        self._has_panels = r.PANEL in roles
        self._has_solids = False  # among the plots so far
        self._has_colours = SHADED.name in s.mentioned(definition.body)
        self._colour_map: x.Expr | None = None  # of the current figure, whose later plots take it too
        self._opened: dict[object, s.Stmt] = {}  # the figures that have a number, each with where it was first named

    def block(self, body: s.Block, state: _State, later: s.Block, repeats: bool) -> tuple[s.Block, _State]:
        lines: s.Block = []
        for at, stmt in enumerate(body):
            rest = [*body[at + 1 :], *later]
            if s.blocks(stmt) or not _role(stmt):
                state = self._through(stmt, state, rest, lines, repeats)
            elif _role(stmt) == r.PAUSE:  # only an animation waits
                lines += [stmt] * (repeats and self._draws)
            else:
                before, state = len(lines), self._plot(stmt, state, rest, lines, repeats)
                lines[before:] = [replace(line, site=stmt.site, text=stmt.text) for line in lines[before:]]
                self._has_solids |= _role(stmt) in _SOLID
        return lines, state

    def _through(self, stmt: s.Stmt, state: _State, rest: s.Block, lines: s.Block, repeats: bool) -> _State:
        inner = [role for each in s.statements([stmt]) if (role := _role(each))]
        stays = AXES.name in s.mentioned([stmt]) and not {r.FIGURE, r.PANEL} & {*inner}
        is_loop = isinstance(stmt, s.For | s.While)
        if not state.is_bound and (_role(stmt) or (stays and is_loop and not _calls_drawing([stmt]))):
            state = self._bound(state, _is_solid([stmt, *rest]), lines)
        if _calls_drawing([s.Do(each) for each in s.expressions(stmt)]):
            state = _State(may_hold=True)
        if isinstance(stmt, s.For | s.While):
            state |= self.block(stmt.body, state, rest, True)[1]
        ends = [state]

        def inside(block: s.Block) -> s.Block:
            inner_lines, end = self.block(block, state, rest, repeats or is_loop)
            ends.append(end)
            return inner_lines

        lines.append(s.with_blocks(stmt, inside))
        for end in ends:
            ends[0] |= end
        return ends[0]

    def _plot(self, stmt: s.Stmt, state: _State, rest: s.Block, lines: s.Block, repeats: bool) -> _State:
        role, value = _role(stmt), getattr(stmt, "value", None)
        if role in (r.HOLD, r.RELEASE):
            return replace(state, may_hold=role == r.HOLD)
        if role in (r.FIGURE, r.PANEL):
            assert isinstance(value, x.Primitive)
            if role == r.PANEL:
                return self._panel(stmt, value, rest, lines)
            lines.append(stmt)
            self._colour_map = None
            is_new = value == _NEW_FIGURE or callee(value) == "plt.clf"
            if callee(value) == "plt.figure" and self._is_script and not repeats and not x.names(value):
                is_new |= self._opened.setdefault(value, stmt) is stmt and not any(map(_has_erased, _next_plot(rest)))
            return _State(is_blank=is_new, may_hold=not is_new)
        mentioned = x.names(*s.expressions(stmt))
        if SHADED.name in mentioned:
            is_map = has_role(value or NONE, r.COLOUR_MAP)
            if is_map and isinstance(value, x.Primitive):
                self._colour_map = value.operand("x")
            lines += [stmt] if state.is_shaded else [] if is_map and _next_plot(rest) else [left_out(stmt.text)]
            return state
        if AXES.name not in mentioned:  # it names its own axes
            return self._on_named_axes(stmt, state, lines)
        is_solid = _is_solid([stmt, *rest])
        erases = _has_erased(stmt) if stmt.site.ran else state.may_be_drawn and not state.may_hold
        if role in _DRAWING and erases:
            state = self._erased(state, is_solid, lines)
        elif not state.is_bound or (role in _SOLID and not state.is_solid):
            state = self._bound(state, is_solid, lines)
        return self._added(stmt, state, lines)

    def _added(self, stmt: s.Stmt, state: _State, lines: s.Block) -> _State:
        role, value = _role(stmt), getattr(stmt, "value", None)
        if role == r.DECORATE_3D and not state.is_solid:
            lines.append(left_out(stmt.text))
        elif not isinstance(value, x.Primitive) or not isinstance(stmt, s.Do | s.Assign):
            lines.append(stmt)
        elif role == r.TWIN:
            is_first = not state.may_be_twin
            if not is_first or value.operand("args") == x.Tuple((AXES, constant("right"))):
                lines.append(s.Assign(AXES, op("ax.twinx()", AXES.kind, ax=AXES) if is_first else value))
                return replace(state, may_be_twin=True)
        elif callee(value) in _POLAR:
            lines.append(stmt)
            return _State(may_hold=state.may_hold)
        elif sort_of(value).startswith("shaded") and self._has_colours:
            own = stmt.target if isinstance(stmt, s.Assign) else SHADED
            takes_map = self._colour_map and "colors" not in value.names
            value = remade(value, cmap=self._colour_map) if takes_map else value
            lines += [s.Assign(own, value, site=stmt.site, text=stmt.text), *[s.Assign(SHADED, own)] * (own != SHADED)]
            state = replace(state, is_shaded=True)
        else:
            lines.append(replace(stmt, value=_suited(value, state)))
        return replace(state, may_be_drawn=state.may_be_drawn or role in r.PLOTS)

    def _on_named_axes(self, stmt: s.Stmt, state: _State, lines: s.Block) -> _State:
        role, value = _role(stmt), getattr(stmt, "value", None)
        if role in _DRAWING and _has_erased(stmt) and isinstance(value, x.Primitive) and "ax" in value.names:
            lines.append(s.Do(op("ax.clear()", ax=value.operand("ax"))))
        lines.append(left_out(stmt.text) if role == r.DECORATE_3D and not self._has_solids else stmt)
        return state

    def _panel(self, stmt: s.Stmt, call: x.Primitive, rest: s.Block, lines: s.Block) -> _State:
        is_solid = _is_solid(rest)
        call = remade(call, "compat.subplot") if _has_erased(stmt) and callee(call) == "plt.subplot" else call
        call = remade(call, projection="3d") if is_solid else call
        lines.append(s.Assign(AXES, call, site=stmt.site, text=stmt.text))
        is_revisited = any(map(_has_erased, _next_plot(rest))) or not any(map(_is_plot, _next_plot(rest)))
        return _State(is_bound=True, is_solid=None if is_revisited and not is_solid and self._has_solids else is_solid)

    def _bound(self, state: _State, is_solid: bool, lines: s.Block) -> _State:
        """Add the statement that gets the current axes, joined with one that has just opened a figure."""
        last = next(iter(s.code(lines)[::-1]), None)
        if isinstance(last, s.Do | s.Assign) and last.value == _NEW_FIGURE:
            made = op("plt.subplots(subplot_kw={'projection': '3d'})" if is_solid else "plt.subplots()", AXES.kind)
            figure = last.target if isinstance(last, s.Assign) else x.Var("_")
            lines[lines.index(last)] = s.Assign(x.Tuple((figure, AXES)), made, site=last.site, text=last.text)
        else:
            solid = "plt.subplot(projection='3d')" if state.is_blank else "compat.solid_axes()"
            lines.append(s.Assign(AXES, op(solid if is_solid else "plt.gca()", AXES.kind)))
        is_known = state.is_blank or is_solid or not self._has_solids
        return replace(state, is_bound=True, is_blank=False, is_solid=is_solid if is_known else None)

    def _erased(self, state: _State, is_solid: bool, lines: s.Block) -> _State:
        """Add what erases the current axes. New ones are needed for another number of dimensions or a colour bar."""
        is_alike = state.is_solid == is_solid or not (self._has_solids or is_solid)
        if is_alike and not (self._has_colours and (state.is_shaded or not state.is_bound)):
            state = state if state.is_bound else self._bound(state, is_solid, lines)
            lines.append(s.Do(op("ax.clear()", ax=AXES)))
            return state
        if self._is_script and not self._has_panels:
            lines.append(s.Do(op("plt.clf()")))
            made = "plt.subplot(projection='3d')" if is_solid else "plt.gca()"
        else:
            made = "compat.new_axes('3d')" if is_solid else "compat.new_axes()"
        lines.append(s.Assign(AXES, op(made, AXES.kind)))
        return _State(is_bound=True, is_solid=is_solid)


def _suited(call: x.Primitive, state: _State) -> x.Primitive:
    """Return a call as it must be for twin axes, or for those with three dimensions."""
    if call.role == r.LEGEND and state.may_be_twin:
        return replace(remade(call, "compat.legend", args=[AXES, *x.parts(call.operand("args"))]), role=r.DECORATE)
    args = call.operand("args") if callee(call) == "ax.text" else None
    if isinstance(args, x.Tuple) and len(args.items) != (count := 4 if state.is_solid else 3):
        place = [*args.items[:-1], constant(0)][: count - 1]
        return replace(call, operands=(AXES, x.Tuple((*place, args.items[-1])), *call.operands[2:]))
    return call


def _is_plot(stmt: s.Stmt) -> bool:
    return _role(stmt) in r.PLOTS


def _plots_on_these_axes(coming: s.Block) -> s.Block:
    """Return the plots up to where other axes become current, or these are erased again."""
    found: s.Block = []
    for stmt in s.statements(coming):
        if _role(stmt) in (r.FIGURE, r.PANEL) or (found and _role(stmt) in _DRAWING and _has_erased(stmt)):
            break
        found += [stmt] * _is_plot(stmt)
    return found


def _next_plot(coming: s.Block) -> s.Block:
    return _plots_on_these_axes(coming)[:1]


def _is_solid(coming: s.Block) -> bool:
    return any(_role(stmt) in _SOLID for stmt in _plots_on_these_axes(coming))
