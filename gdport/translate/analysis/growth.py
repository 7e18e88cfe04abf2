"""Finds the assignments that may reach past the end of their array on inputs other than those that were run.

An array is taken to have room where its size and the subscript derive from the same inputs, as in
`y = zeros(1, n); for k = 1:n, y(k) = ...`. That keeps the usual store a plain `y[k] = ...`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.translate.analysis.usage import RESIZING, SIZED, Usage, addends

Origins = frozenset[str]  # parameters, by name for their values and as `size(name)` for their sizes
_NONE: Origins = frozenset()
_UNBOUNDED: Origins = frozenset({"counting"})
_MEASURING = frozenset({"size", "length", "numel", "rows", "columns", "find"})
_LAYOUTS = frozenset({"isrow", "iscolumn", "isvector", "isscalar", "ndims"})
_MASKING = ("<", "<=", "==", "~=", ">=", ">", "&", "|", "&&", "||")


class Growth:
    def __init__(self, function: n.Function, usage: Usage, source: str) -> None:
        self._usage, self._source = usage, source
        self._bounds: dict[str, Origins] = defaultdict(
            frozenset, {p.name: frozenset([p.name]) for p in function.params}
        )
        self._sizes: dict[str, Origins] = defaultdict(frozenset)
        self._sizes.update({p.name: frozenset([f"size({p.name})"]) for p in function.params})
        loops = [node for node in usage.nodes if isinstance(node, n.For | n.While | n.DoUntil)]
        self._repeated = {stmt for loop in loops for stmt in scopes.statements(loop.body)}
        tests = (stmt for stmt in self._repeated if isinstance(stmt, n.If | n.Switch))
        self._occasional = set(scopes.statements(list(tests)))
        blocks = [function.body, *(block for stmt in scopes.statements(function.body) for block in scopes.blocks(stmt))]
        self._blocks = {stmt: block for block in blocks for stmt in block}
        assignments = [node for node in usage.nodes if isinstance(node, n.Assign | n.For)]
        targets = (target for stmt in assignments for target in stmt.targets)
        written = {node for target in targets for node in n.walk(target) if node.start == target.start}
        self._reads = [node for node in usage.nodes if isinstance(node, n.Index) and node not in written]
        known = None
        while known != (known := (dict(self._bounds), dict(self._sizes))):
            for stmt in assignments:
                self._learn(stmt)

    def is_possible(self, stmt: n.Assign, target: n.Index, ran: bool) -> bool:
        """Return whether the statement may enlarge its target. `ran` is whether it was seen to run."""

        def text(node: n.Node) -> str:
            return "".join(self._source[node.start : node.end].split())

        earlier = [read.args for read in self._reads if read.start < stmt.end and text(read.base) == text(target.base)]
        for axis, arg in enumerate(target.args):
            was_read = any(len(args) == len(target.args) and text(args[axis]) == text(arg) for args in earlier)
            if was_read or (stmt.op != "=" and target in stmt.targets):
                continue
            # A run shows that an offset fits only if it got as far as the last pass.
            is_untried = not ran or stmt in self._occasional
            is_block = not ran and isinstance(arg, n.Range) and isinstance(arg.last, n.Binary)
            if is_block or self._bound(arg) - self._size(target.base) or (is_untried and self._reaches_on(arg, target)):
                return True
        return False

    def spelled_out(self, first: n.Assign) -> dict[n.Stmt, tuple[int, ...]]:
        """Return the stores, as in `y(1) = a; y(2) = b`, that go on to fill a new array before its size is read."""
        variable, places = scopes.root(first.targets[0]), dict[n.Stmt, tuple[int, ...]]()
        block = self._blocks[first]
        for stmt in block[block.index(first) :]:
            if not isinstance(stmt, n.Assign):
                break
            elements = {
                node.base: place for node in n.walk(stmt) if isinstance(node, n.Index) and (place := _place(node))
            }
            if any(name.id == variable and name not in elements for name in scopes.names(stmt)):
                break
            match stmt.targets:
                case [n.Index(n.Name(name) as base)] if name == variable:
                    if isinstance(stmt.value, n.Matrix | n.String) or len(elements[base]) != len(
                        places.get(first, elements[base])
                    ):
                        break
                    places[stmt] = elements[base]
        return places

    def rests_on_sizes(self, test: n.Expr) -> bool:
        """Return whether any part of it asks for a size."""
        names = {each.id for each in scopes.names(test)}
        origins = _union(self._bounds[name] for name in names & self._usage.variables)
        asks = any(name in _MEASURING or name in _LAYOUTS for name in names - self._usage.variables)
        return asks or any(origin.startswith("size(") for origin in origins)

    def _reaches_on(self, arg: n.Expr, target: n.Index) -> bool:
        if isinstance(arg, n.Number):
            return arg.value != 1 and len(target.args) == 1 and not self._size(target.base)
        last = arg.last if isinstance(arg, n.Range) else arg
        return isinstance(last, n.Binary) and last.op == "+"

    def _learn(self, stmt: n.Assign | n.For) -> None:
        value = stmt.items if isinstance(stmt, n.For) else stmt.value
        for at, target in enumerate(stmt.targets):
            if variable := scopes.root(target):
                # The later outputs of `size`, `sort`, `max` and the like are lengths or positions.
                self._bounds[variable] |= self._size(value) if at and self._is_call(value) else self._bound(value)
                if isinstance(stmt, n.Assign) and stmt in self._repeated and _counts_up(stmt, variable):
                    self._bounds[variable] |= _UNBOUNDED
                if isinstance(stmt, n.Assign) and not any(isinstance(node, n.Index) for node in n.walk(target)):
                    self._sizes[variable] |= self._size(value)

    def _is_call(self, expr: n.Expr) -> bool:
        return isinstance(expr, n.Index) and scopes.root(expr) not in self._usage.variables

    def _bound(self, expr: n.Expr) -> Origins:
        """Return what decides how large the elements of an expression can be."""
        match expr:
            case n.Name(name):
                return self._bounds[name]
            case n.Binary(op) | n.Unary(op) if op in (*_MASKING, "~"):
                return _NONE
            case n.Binary("-", first) | n.Range(first, n.Unary("-")) | n.Range(_, None | n.Number(), first):
                return self._bound(first)
            case n.Index(n.Name(name), [first, *rest]) if self._is_call(expr):
                if name in _MEASURING:
                    return self._size(first)
                if name in SIZED or name.startswith(("is", "strcmp", "any", "all")):
                    return _NONE
                if name in ("mod", "rem", "min") and rest:
                    return min(map(self._bound, [first, *rest] if name == "min" else rest), key=len)
            case n.Index(base):
                return self._bound(base)
        return _union(map(self._bound, _operands(expr)))

    def _size(self, expr: n.Expr) -> Origins:
        """Return what decides how many elements an expression has."""
        match expr:
            case n.Name(name):
                return self._sizes[name]
            case n.Index(n.Name("struct")):
                return _NONE
            case n.Range():
                return _union(map(self._bound, _operands(expr)))
            case n.Index(n.Name(name), args) if self._is_call(expr) and name not in _MEASURING:
                return _union([*map(self._size, args), *map(self._bound, args[RESIZING.get(name, 0) :])])
        return _union(map(self._size, _operands(expr)))


def _place(element: n.Index) -> tuple[int, ...]:
    """Return an element's subscripts, if they are all numbers."""
    numbers = tuple(
        int(arg.value) for arg in element.args if isinstance(arg, n.Number) and isinstance(arg.value, float)
    )
    return numbers if len(numbers) == len(element.args) and not element.braces else ()


def _counts_up(stmt: n.Assign, variable: str) -> bool:
    adds = isinstance(stmt.value, n.Binary) and stmt.value.op == "+" and variable in addends(stmt.value)
    return isinstance(stmt.targets[0], n.Name) and (adds or stmt.op == "+=")


def _operands(expr: n.Expr) -> Iterator[n.Expr]:
    match expr:
        case n.Paren(inner) | n.Unary(_, inner) | n.Postfix(_, inner) | n.Field(inner):
            yield inner
        case n.Binary(_, left, right):
            yield from (left, right)
        case n.Range(first, step, last):
            yield from filter(None, (first, step, last))
        case n.Index(base, args):
            yield from (base, *args)
        case n.Matrix(rows):
            yield from (each for row in rows for each in row)


def _union(origins: Iterable[Origins]) -> Origins:
    return _NONE.union(*origins)
