"""Finds the assignments that may reach past the end of their array on inputs other than those that were run.

An array is taken to have room where its size and the subscript derive from the same inputs, as in
`y = zeros(1, n); for k = 1:n, y(k) = ...`. That keeps the usual store a plain `y[k] = ...`.
"""

import math
from collections import defaultdict
from collections.abc import Iterable

from gdport.translate.analysis.usage import MEASURING, RESIZING, SIZED, Usage, addends
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s
from gdport.translate.ir.kinds import SCALAR

Origins = frozenset[str]  # parameters, by name for their values and as `size(name)` for their sizes
_NONE: Origins = frozenset()
_UNBOUNDED: Origins = frozenset({"counting"})
_MEASURING = MEASURING | {"find"}
_LAYOUTS = frozenset({"isrow", "iscolumn", "isvector", "isscalar", "ndims"})
_MASKING = ("<", "<=", "==", "~=", ">=", ">", "&", "|", "&&", "||", "~")


class Growth:
    def __init__(self, function: s.Function, usage: Usage) -> None:
        self._usage, self._params = usage, {*function.params}
        looped = [(stmt.variable.name, stmt.items) for stmt in usage.statements if isinstance(stmt, s.For)]
        self._flows = [*usage.flows, *((name, x.Index(of, ())) for name, of in looped if not isinstance(of, x.Range))]
        self._bounds: dict[str, Origins] = defaultdict(frozenset, {p: frozenset([p]) for p in function.params})
        self._sizes: dict[str, Origins] = defaultdict(
            frozenset, {p: frozenset([f"size({p})"]) for p in function.params}
        )
        loops = [stmt for stmt in usage.statements if isinstance(stmt, s.For | s.While)]
        self._repeated = {stmt for loop in loops for stmt in s.statements(loop.body)}
        self._occasional = set(s.statements(stmt for stmt in self._repeated if isinstance(stmt, s.If)))
        self._reads: list[x.Index] = []
        self._reads_until: dict[s.Stmt, int] = {}
        for stmt in usage.statements:
            written = {id(each) for target in s.targets(stmt) for each in _spine(target)}
            found = (each for expr in s.expressions(stmt) for each in x.walk(expr) if id(each) not in written)
            self._reads += (each for each in found if isinstance(each, x.Index))
            self._reads_until[stmt] = len(self._reads)
        self._counters = {name for name, _ in looped}
        self._last_made = dict(_last_values(function.body, {}))
        known = None
        while known != (known := (dict(self._bounds), dict(self._sizes))):
            for stmt in usage.statements:
                if isinstance(stmt, s.Assign | s.For):
                    self._learn(stmt)

    def is_possible(self, stmt: s.Assign, target: x.Index) -> bool:
        """Return whether the statement may enlarge its target."""
        earlier = [read.args for read in self._reads[: self._reads_until[stmt]] if read.base == target.base]
        is_updated = isinstance(stmt.value, x.Operator) and stmt.value.operands[0] == target
        for axis, arg in enumerate(target.args):
            was_read = any(len(args) == len(target.args) and args[axis] == arg for args in earlier)
            if is_updated or was_read or self._is_listed(arg, target) or self._is_within(axis, target):
                continue
            # A run shows that an offset fits only if it got as far as the last pass.
            is_untried = not stmt.site.ran or stmt in self._occasional
            is_block = not stmt.site.ran and isinstance(arg, x.Range) and isinstance(arg.last, x.Operator)
            is_block &= not (self._is_made(target.base) and x.names(arg) & self._counters)
            is_found = self._is_room(stmt, target)
            is_unrelated = not is_found and self._bound(arg) - self._size(target.base)
            if is_block or is_unrelated or (is_untried and self._reaches_on(arg, target)):
                return True
        return False

    def _is_room(self, stmt: s.Assign, target: x.Index) -> bool:
        """Return whether the array was made at a size that the inputs decide, and NumPy would refuse to pass its end.

        It would not refuse one number for a slice, but cut the slice short.
        """
        layouts = (self._usage.layouts(term.name) for term in _terms(stmt.value) if isinstance(term, x.Var))
        is_array = any(each - {SCALAR} for each in layouts)
        return self._is_made(target.base) and (is_array or not any(isinstance(arg, x.Range) for arg in target.args))

    def _is_made(self, array: x.Expr) -> bool:
        made = (term for name, value in self._usage.flows if x.Var(name) == array for term in _terms(value))
        is_whole = any(_is_full_size(term) for term in made)
        return is_whole and bool(self._size(array))

    def _is_within(self, axis: int, target: x.Index) -> bool:
        """Return whether a constant subscript fits the constant size at which its array was last made."""
        match target.args[axis], self._last_made.get(id(target)):
            case x.Const(int(at)), x.Builtin(name, args) if name in SIZED and args:
                lengths = [arg.value if isinstance(arg, x.Const) and isinstance(arg.value, int) else 0 for arg in args]
                lengths = [*lengths * (2 if len(args) == 1 else 1), *[1] * axis]
                return at <= (math.prod(lengths) if len(target.args) == 1 else lengths[axis])
        return False

    def _is_listed(self, arg: x.Expr, target: x.Index) -> bool:
        """Return whether the positions come from a table, as a mesh's do, and the array's size from the inputs."""
        is_table = isinstance(arg, x.Index) or (
            isinstance(arg, x.Var) and any(n == arg.name and isinstance(v, x.Index | x.Call) for n, v in self._flows)
        )
        return is_table and bool(self._size(target.base))

    def rests_on_sizes(self, test: x.Expr) -> bool:
        """Return whether any part of it asks for a size."""
        asks = any(isinstance(each, x.Builtin) and each.name in _MEASURING | _LAYOUTS for each in x.walk(test))
        return asks or any(origin.startswith("size(") for name in x.names(test) for origin in self._bounds[name])

    def _reaches_on(self, arg: x.Expr, target: x.Index) -> bool:
        if isinstance(arg, x.Const):
            return arg.value not in (1, ":") and len(target.args) == 1 and not self._size(target.base)
        last = arg.last if isinstance(arg, x.Range) else arg
        if not (isinstance(last, x.Operator) and last.op == "+"):
            return False
        return not self._is_made(target.base) or x.names(last) <= self._counters

    def _learn(self, stmt: s.Assign | s.For) -> None:
        value = stmt.items if isinstance(stmt, s.For) else stmt.value
        for at, target in enumerate(s.targets(stmt)):
            if variable := x.root(target):
                # The later outputs of `size`, `sort`, `max` and the like are lengths or positions.
                is_call = isinstance(value, x.Builtin | x.Call)
                self._bounds[variable] |= self._size(value) if at and is_call else self._bound(value)
                adds = isinstance(value, x.Operator) and value.op == "+" and variable in addends(value)
                if adds and stmt in self._repeated and isinstance(target, x.Var):
                    self._bounds[variable] |= _UNBOUNDED
                if isinstance(stmt, s.Assign) and not any(isinstance(each, x.Index) for each in _spine(target)):
                    self._sizes[variable] |= self._size(value)
                elif isinstance(target, x.Index) and stmt.site.grew and stmt not in self._occasional:
                    self._sizes[variable] |= _union(map(self._bound, target.args)) - _UNBOUNDED

    def _bound(self, expr: x.Expr) -> Origins:
        """Return what decides how large the elements of an expression can be."""
        match expr:
            case x.Var(name):
                return self._bounds[name]
            case x.Operator(op) if op in _MASKING:
                return _NONE
            case x.Range(first, x.Operator("-")) | x.Operator("-", [first, _]) | x.Range(_, x.Const(), first):
                return self._bound(first)
            case x.Builtin(name, [first, *rest]):
                if name in _MEASURING:
                    return self._size(first)
                if name in SIZED or name.startswith(("is", "strcmp", "any", "all")):
                    return _NONE
                if name in ("mod", "rem", "min") and rest:
                    return min(map(self._bound, [first, *rest] if name == "min" else rest), key=len)
            case x.Index(base):
                return self._bound(base)
        return _union(map(self._bound, x.parts(expr)))

    def _size(self, expr: x.Expr) -> Origins:
        """Return what decides how many elements an expression has."""
        match expr:
            case x.Var(name):
                return self._sizes[name]
            case x.Builtin("struct") | x.Lambda():
                return _NONE
            case x.Range():
                return _union(map(self._bound, x.parts(expr)))
            case x.Builtin(_, args) | x.Call(_, args) if (called := getattr(expr, "name", "")) not in _MEASURING:
                return _union([*map(self._size, args), *map(self._bound, args[RESIZING.get(called, 0) :])])
        return _union(map(self._size, x.parts(expr)))


def _is_full_size(value: x.Expr) -> bool:
    """Return whether it makes an array by its size, or is a mask, which is as large as what was tested."""
    return (isinstance(value, x.Builtin) and value.name in SIZED) or getattr(value, "op", "") in _MASKING


def _terms(expr: x.Expr) -> Iterable[x.Expr]:
    """Yield the operands of elementwise arithmetic, at any depth. A product with a number counts as that."""
    match expr:
        case x.Operator("*", [x.Const() | x.Builtin(_, []), inner] | [inner, x.Const() | x.Builtin(_, [])]):
            yield from _terms(inner)
        case x.Operator("*", [x.Var(), x.Builtin() as inner]) if inner.name in SIZED:
            yield from _terms(inner)
        case x.Operator("+" | "-" | ".*" | "./" | "'", operands):
            yield from (term for each in operands for term in _terms(each))
        case _:
            yield expr


def _spine(target: x.Expr) -> Iterable[x.Expr]:
    while isinstance(target, x.Index | x.Field):
        yield target
        target = target.base


def _last_values(block: s.Block, known: dict[str, x.Expr]) -> Iterable[tuple[int, x.Expr]]:
    """Yield the identity of each target that is a part, with the value that its variable was surely last given."""
    for stmt in block:
        whole = {x.root(each) for inner in s.statements([stmt]) for each in s.targets(inner) if _replaces(inner, each)}
        known = {name: value for name, value in known.items() if name not in whole}
        yield from ((id(each), known[name]) for each in s.targets(stmt) if (name := x.root(each)) in known)
        yield from (pair for inner in s.blocks(stmt) for pair in _last_values(inner, known))
        if isinstance(stmt, s.Assign) and isinstance(stmt.target, x.Var):
            known[stmt.target.name] = stmt.value


def _replaces(stmt: s.Stmt, target: x.Expr) -> bool:
    return isinstance(target, x.Var) or getattr(stmt, "value", None) == x.Brackets(())


def _union(origins: Iterable[Origins]) -> Origins:
    return _NONE.union(*origins)


def unborn(body: s.Block) -> dict[str, x.Expr]:
    """Return the variables that a store into a part may have to make, each with such a target."""
    found: dict[str, x.Expr] = {}

    def visit(block: s.Block, made: set[str]) -> set[str]:
        for stmt in block:
            for target in s.targets(stmt):
                if isinstance(target, x.Var):
                    made = made | {target.name}
                elif (name := x.root(target)) and (name not in made or stmt.site.grew or isinstance(target, x.Field)):
                    found.setdefault(name, target)
            made = made.union(*(visit(inner, made) for inner in s.blocks(stmt)))
        return made

    visit(body, set())
    return found
