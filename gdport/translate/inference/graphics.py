"""Infers the statements that draw, and those that hold or use a handle of a graphics object."""

import functools
from collections.abc import Sequence

from gdport.translate.analysis.usage import Usage
from gdport.translate.builtins import plots
from gdport.translate.builtins.plots.figures import COLOUR_MAPS
from gdport.translate.builtins.plots.requests import AXES, LOST, PANEL, TWIN, handle, sort_of, word_of
from gdport.translate.builtins.plots.series import real
from gdport.translate.inference.assignments import Assignment
from gdport.translate.inference.values import Values
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s
from gdport.translate.ir.building import NONE, UnsupportedError, constant, has_role
from gdport.translate.ir.expressions import Expr
from gdport.translate.ir.kinds import UNKNOWN

_SAMPLES = 1025  # of a function that is plotted: as in a run of the original, so that a parametric curve can be checked
_GRID_SAMPLES = 60  # and along each side for one of two variables
_FUNCTION_PLOTS = {"fplot": "plot", "ezplot": "plot", "fsurf": "surf", "fmesh": "mesh", "fcontour": "contour"}
_FUNCTION_PLOTS |= {"ezsurf": "surf", "ezmesh": "mesh", "ezcontour": "contour", "fimplicit": "contour"}
_FUNCTION_PLOTS |= {"ezsurfc": "surfc", "ezmeshc": "meshc", "ezcontourf": "contourf"}
_FUNCTION_PLOTS |= {"fplot3": "plot3", "ezplot3": "plot3", "ezpolar": "polarplot"}


def left_out(text: str, what: str = "Styling") -> s.Stmt:
    return s.Comment(f" {what} left out: {' '.join(text.split())}")


def graphical(values: Values, stmt: s.Stmt) -> s.Block | None:
    """Return the translation of a statement about graphics, or None for any other statement."""
    return _Statement(values, stmt).inferred() if isinstance(stmt, s.Do | s.Assign) else None


def gets_handles(usage: Usage, array: Expr) -> bool:
    """Return whether all that is stored into an array are handles, which are numbers to a run of the original."""
    stores = (stmt for stmt in usage.statements if isinstance(stmt, s.Assign))
    values = [each.value for each in stores if isinstance(each.target, x.Index) and each.target.base == array]
    return bool(values) and all(isinstance(each, x.Builtin) and plots.gives_handle(each) for each in values)


class _Statement:
    def __init__(self, values: Values, stmt: s.Do | s.Assign) -> None:
        self.values, self.scope, self.stmt = values, values.scope, stmt
        self.lines: s.Block = []

    def inferred(self) -> s.Block | None:
        stmt, value = self.stmt, self._as_call(self.stmt.value)
        targets, name = s.targets(stmt), value.name if isinstance(value, x.Builtin) else ""
        if any(isinstance(each, x.Builtin) and each.name in plots.RECORDING for each in x.walk(value)):
            return self._lost(targets, "Recording")
        match targets:
            case [x.Field(owner, key)] if self._sort(x.root(owner)) or self._is_kept_handle(owner):
                return self._drawn(x.Builtin("set", (owner, key, value)), [])
            case [x.Index(x.Field(owner, key))] if self._sort(x.root(owner)):
                if word_of(key) not in ("xdata", "ydata", "zdata"):
                    return [left_out(stmt.text)]
        if not isinstance(value, x.Builtin):
            return self._lost(targets) if targets and self._rests_on_styling(value) else None
        if name == "echo" and self._sort(x.root(value.args[1])):
            return []
        if name == "close" and not self._follows_a_plot():
            return []
        if name in ("open", "close", "imwrite") and any(self._sort(x.root(arg)) == "lost" for arg in value.args):
            return self._lost([], "Recording")
        if name in plots.STYLING and not (targets and name in ("gca", "gcf")):
            return self._lost(targets)
        if targets and (
            name == "gobjects" or (name in ("zeros", "nan", "NaN") and gets_handles(self.scope.usage, targets[0]))
        ):
            return self._empty_handles(value)
        if name in _FUNCTION_PLOTS and len(targets) < 2:
            return self._drawn(self._sampled(value), targets)
        if plots.gives_handle(value) if targets else plots.is_known(name):
            return self._drawn(value, targets)
        return self._lost(targets) if targets and self._rests_on_styling(value) else None

    def _as_call(self, value: Expr) -> Expr:
        """Return a call of a graphics function whose name a later statement gives to a variable, as that call."""
        match value:
            case x.Var(name) | x.Index(x.Var(name), _, False) if plots.is_known(name) and not self.scope.has(name):
                return x.Builtin(name, getattr(value, "args", ()))
        return value

    def _sort(self, variable: str | None) -> str:
        kind = self.scope.variable(variable).kind if variable and self.scope.has(variable) else UNKNOWN
        return sort_of(x.Var("", kind=kind.item or kind if kind.type == "cell" else kind))

    def _is_kept_handle(self, owner: Expr) -> bool:
        """Return whether an expression is a struct's field that holds a graphics object."""
        match owner:
            case x.Field(x.Var(name), key) if self.scope.has(name):
                return (self.scope.variable(name).kind.member(str(key.kind.value)) or UNKNOWN).type == "graphics"
        return False

    def _follows_a_plot(self) -> bool:
        earlier = self.scope.usage.statements[: self.scope.usage.statements.index(self.stmt)]
        calls = (each for stmt in earlier for expr in s.expressions(stmt) for each in x.walk(expr))
        drawing = (each.name for each in calls if isinstance(each, x.Builtin) and plots.is_known(each.name))
        return bool(self.scope.loops) or bool({*drawing} - {"close", "clf", "set"}) or not self.scope.function.is_script

    def _rests_on_styling(self, value: Expr) -> bool:
        """Return whether a value has no translation because it reads the looks of a figure or of the screen."""
        parts = list(x.walk(value))
        reads = any(isinstance(each, x.Builtin) and each.name in ("get", *COLOUR_MAPS) for each in parts)
        if not reads and not any(self._sort(name) for name in x.names(value)):
            return False
        words = (str(each.value).lower() for each in parts if isinstance(each, x.Const))
        if any(word.endswith("data") or word in ("values", "bincounts", "binedges") for word in words):
            return False
        found = self._argument(value)
        return not any(isinstance(each, x.Call) for each in parts) and (isinstance(found, x.Gap) or found.kind == LOST)

    def _lost(self, targets: Sequence[Expr], what: str = "Styling") -> s.Block:
        """Leave the statement out. Its variables can then serve only other styling."""
        lines = [left_out(self.stmt.text, what)]
        for variable in filter(None, map(x.root, targets)):
            held = self.scope.workspace.get(variable, UNKNOWN)
            if x.Var(variable) not in targets and held.type == "struct" and what == "Styling":
                continue  # its other fields stand
            self.scope.bind(variable, LOST)
            passed = (arg for each in self.scope.usage.exprs if isinstance(each, x.Call) for arg in each.args)
            if variable in (*self.scope.function.outputs, *x.names(*passed)):
                lines.append(s.Assign(x.Var(variable), NONE))
        return lines

    def _empty_handles(self, call: x.Builtin) -> s.Block:
        assert isinstance(self.stmt, s.Assign)
        assignment = Assignment(self.values, self.stmt)
        assignment.put(self.stmt.target, self.values.of(x.Builtin("cell", call.args)))
        return assignment.lines

    def _sampled(self, call: x.Builtin) -> x.Builtin:
        """Return the plot of a function as a plot of its values, and add the statements that choose the points."""
        name = call.name
        count = next(
            (at for at, arg in enumerate(call.args) if self._argument(arg).kind.type != "handle"), len(call.args)
        )
        functions, rest = call.args[:count], list(call.args[count:])
        if not functions or (count > 1 and "plot" not in name):
            raise UnsupportedError(f"{name} of something other than one function handle")
        is_implicit = name == "ezplot" and len(getattr(functions[0], "params", "x")) == 2
        name, is_parametric = "fimplicit" if is_implicit else name, count > 1 or name == "ezpolar"
        width = constant(5) if call.name[0] == "f" else x.Operator("*", (constant(2), x.Builtin("pi", ())))
        start = constant(0) if is_parametric and name[0] == "e" else x.Operator("-", (width,))
        has_limits = bool(rest) and self._argument(rest[0]).kind.is_number
        limits = rest.pop(0) if has_limits else x.Brackets(((start, width),))
        rest = rest[1:] if rest and self._argument(rest[0]).kind.is_number else rest  # the number of points
        is_curve = _FUNCTION_PLOTS[name] in ("plot", "plot3", "polarplot")

        def points(variable: str, *places: int) -> Expr:
            spelled = limits.rows[0] if isinstance(limits, x.Brackets) and len(limits.rows) == 1 else ()
            ends = [x.Operator("+", (x.End(), constant(at + 1))) if at < 0 else constant(at + 1) for at in places]
            given = [spelled[at] for at in places] if len(spelled) > 1 else [x.Index(limits, (end,)) for end in ends]
            samples = constant(_SAMPLES if is_curve else _GRID_SAMPLES)
            return self._named(variable, self.values.of(x.Builtin("linspace", (*given, samples))))

        across = points("@x_plotted", 0, 1)
        if is_curve:
            curves = [x.Builtin("arrayfun", (function, across)) for function in functions]
            return x.Builtin(_FUNCTION_PLOTS[name], (*[across] * (count == 1), *curves, *rest))
        up, grid = points("@y_plotted", -2, -1), [x.Var("@x_grid"), x.Var("@y_grid")]
        kind = self.values.of(meshes := x.Builtin("meshgrid", (across, up))).kind
        self.lines.append(s.Assign(x.Tuple(tuple(grid)), self.values.of(meshes, 2)))
        for each in grid:
            self.scope.bind(each.name, kind)
        levels = [x.Brackets(((constant(0), constant(0)),))] * (name == "fimplicit")
        return x.Builtin(_FUNCTION_PLOTS[name], (*grid, x.Builtin("arrayfun", (*functions, *grid)), *levels, *rest))

    def _named(self, variable: str, value: Expr) -> Expr:
        self.scope.bind(variable, value.kind)
        self.lines.append(s.Assign(named := x.Var(variable, kind=value.kind), value))
        return named

    def _argument(self, arg: Expr) -> Expr:
        """Infer an argument. One with no translation becomes a gap, which does no harm if it is only styling."""
        try:
            value = self.values.each([arg])[0]
        except UnsupportedError as error:
            is_styling = any(self._sort(name) for name in x.names(arg)) or any(
                isinstance(each, x.Builtin) and (each.name in ("get", "groot") or each.name in plots.STYLING)
                for each in x.walk(arg)
            )
            return x.Var("_", kind=LOST) if is_styling else self.scope.gap(str(error))
        if value.kind.type == "complex" and self._was_real(arg):  # as what `ifft` gives often is
            return real(value)
        is_one_handle = isinstance(value, x.List) and len(value.items) == 1 and isinstance(arg, x.Index)
        return only if is_one_handle and sort_of(only := x.parts(value)[0]) else value

    def _was_real(self, arg: Expr) -> bool:
        if isinstance(arg, x.Var):
            return (seen := self.scope.usage.seen(arg.name)) is not None and seen.type == "float"
        return "" in arg.site.seen and arg.site.seen[""].kind.type == "float"

    def _drawn(self, call: x.Builtin, targets: Sequence[Expr]) -> s.Block:
        name, neighbours = call.name, _neighbours(self.scope.usage)
        given = [_map_name(arg) if name == "colormap" else arg for arg in call.args]
        given = list(map(self._argument, given))
        parts = [each for made in plots.call(name, given, neighbours)[0] or () for each in x.walk(made)]
        for at, arg in enumerate(given):
            is_repeated = parts.count(arg) > given.count(arg) and arg.kind.is_number and arg.kind.ndim != 0
            if is_repeated and not isinstance(arg, x.Var):
                given[at] = self._named(f"@plotted{at or ''}", arg)
        calls, dropped = plots.call(name, given, neighbours)
        if calls is None:
            return self._lost(targets)
        self.lines += [left_out(", ".join(dropped))] * bool(dropped)
        lines: s.Block = [s.Do(each) for each in calls]
        needed = self.scope.usage.live.after[self.stmt].read
        target = targets[0 if name == "plotyy" else -1] if targets and calls else None
        for other in targets:  # a handle that nothing reads, or the matrix of a contour's lines
            if isinstance(other, x.Var):
                self.scope.bind(other.name, LOST)
        if target is None or (isinstance(target, x.Var) and target.name not in needed):
            return [*self.lines, *lines]
        return [*self.lines, *self._kept(target, calls)]

    def _kept(self, target: Expr, calls: list[Expr]) -> s.Block:
        """Return the calls, with what the first draws assigned to the target."""
        first, rest, root = calls[0], [s.Do(each) for each in calls[1:]], x.root(target) or ""
        sort = sort_of(first)
        is_several = any(sort_of(each).startswith("line") for each in calls[1:])
        is_numeric = self.scope.has(root) and self.scope.variable(root).kind.is_number and target != x.Var(root)
        if not sort or is_several or (is_numeric and self.scope.variable(root).kind.dims != (0, 0)):
            self.scope.bind(root, LOST)
            return [s.Do(first), *rest]
        own = x.Var(target.name if isinstance(target, x.Var) else "@drawn", kind=handle(sort))
        lines: s.Block = [s.Assign(x.Tuple((own,)) if sort in ("line", "line 3-D") else own, first), *rest]
        if has_role(first, PANEL, TWIN):
            lines = [s.Do(first), *[s.Assign(own, AXES)] * isinstance(target, x.Var)]
            own = own if isinstance(target, x.Var) else AXES
        if isinstance(target, x.Var):
            self.scope.bind(target.name, own.kind)
            return lines
        assert isinstance(self.stmt, s.Assign)
        assignment = Assignment(self.values, self.stmt)  # an array of handles becomes a list
        assignment.put(x.Index(target.base, target.args, True) if isinstance(target, x.Index) else target, own)
        return [*lines, *assignment.lines]


@functools.lru_cache(maxsize=16)
def _neighbours(usage: Usage) -> frozenset[str]:
    """Return the builtins that a function uses, and the words in it that tell what it does with its plots."""
    calls = [each for each in usage.exprs if isinstance(each, x.Builtin)]
    words = {word_of(each) for each in usage.exprs if isinstance(each, x.Const)} & {"zdata"}
    is_solid = any(each.name == "addpoints" and len(each.args) == 4 for each in calls)
    return frozenset({*(each.name for each in calls), *words, *["addpoints in 3-D"] * is_solid})


def _map_name(arg: Expr) -> Expr:
    match arg:
        case x.Builtin(name) if name in COLOUR_MAPS:
            return constant(name)
        case x.Builtin("flipud" | "flip", [x.Builtin(name)]) if name in COLOUR_MAPS:
            return constant(f"{name}_r")
    return arg
