"""Works out the shapes of expressions, and of variables after an assignment, from the shapes before it."""

from collections.abc import Container, Mapping, Sequence

from gdport.mlang import literals, scopes
from gdport.mlang import nodes as n
from gdport.mlang.shapes import builtins, indexing, operators
from gdport.mlang.shapes import shape as s
from gdport.mlang.shapes.shape import MANY, SCALAR, UNKNOWN, Shape
from gdport.mlang.shapes.workspace import Binding


class Evaluator:
    """Fills in `shapes` for each expression. Nothing is assumed about the names in `opaque`."""

    def __init__(
        self, shapes: dict[n.Expr, Shape], workspace: Mapping[str, Binding], opaque: Container[str], long_vectors: bool
    ) -> None:
        self.shapes = shapes
        self.opaque = opaque
        self.long_vectors = long_vectors
        self.workspace = workspace

    def evaluate(self, expr: n.Expr) -> Shape:
        nodes = list(n.walk(expr))
        free = set(scopes.names(expr)) if any(isinstance(node, n.Lambda) for node in nodes) else None
        for node in reversed(nodes):  # children first, with no recursion down a long chain of operators
            assert isinstance(node, n.Expr)
            name = node.base if isinstance(node, n.Index) else node
            is_parameter = free is not None and isinstance(name, n.Name) and name not in free
            self.shapes[node] = UNKNOWN if is_parameter else self._assume(self._shape(node))
        return self.shapes[expr]

    def _assume(self, shape: Shape) -> Shape:
        if self.long_vectors and shape.dims in ((1, None), (None, 1)):
            return operators.resized(shape, (1, MANY) if shape.kind == "row" else (MANY, 1))
        return shape

    def _shape(self, node: n.Expr) -> Shape:
        shapes = self.shapes
        match node:
            case n.Name():
                return self._named(node.id, None)
            case n.Number():
                return _number(node)
            case n.String():
                return _text(node)
            case n.Binary():
                return operators.binary(node.op, shapes[node.left], shapes[node.right])
            case n.Index(braces=False):
                return self._indexed(node)
            case n.Paren():
                return shapes[node.inner]
            case n.Unary() | n.Postfix():
                return operators.unary(node.op, shapes[node.operand])
            case n.Range():
                step = shapes[node.step] if node.step else s.constant(1)
                return operators.colon(shapes[node.first], step, shapes[node.last])
            case n.Matrix(braces=False):
                return operators.concatenate(
                    [operators.concatenate([shapes[x] for x in row], 1) for row in node.rows], 0
                )
            case n.Matrix():
                # Octave and MATLAB differ on cells within cells.
                lengths = {len(row) for row in node.rows} or {0}
                regular = all(shapes[x].cls in s.PLAIN for row in node.rows for x in row) and len(lengths) == 1
                return Shape("cell", (len(node.rows), lengths.pop()) if regular else s.TWO_D)
            case n.Colon():
                return indexing.COLON
            case n.End():
                return s.counted(None)
            case n.Handle() | n.Lambda():
                return Shape("function_handle")
        return UNKNOWN

    def _named(self, name: str, args: Sequence[Shape] | None) -> Shape:
        """Return the shape of a variable, or else of what the builtin of that name returns."""
        if name in self.opaque:
            return UNKNOWN
        binding = self.workspace.get(name)
        if binding is None:
            return builtins.call(name, args or [])
        shape = binding.shape if args is None else indexing.read(self._assume(binding.shape), args)
        if binding.certain or name not in builtins.RULES:
            return shape
        return s.either(shape, builtins.call(name, args or []))

    def _indexed(self, node: n.Index) -> Shape:
        args = self._arguments(node)
        if not isinstance(node.base, n.Name):
            return UNKNOWN if args is None else indexing.read(self.shapes[node.base], args)
        if node.base.id not in self.workspace:
            self.shapes[node.base] = UNKNOWN
        return UNKNOWN if args is None else self._named(node.base.id, args)

    def _arguments(self, node: n.Index) -> list[Shape] | None:
        """Return the shapes of the arguments, or None if their number is unknown."""
        return None if any(map(self._may_be_list, node.args)) else [self.shapes[arg] for arg in node.args]

    def _may_be_list(self, node: n.Expr) -> bool:
        while isinstance(node, n.Paren):
            node = node.inner
        if isinstance(node, n.Field):
            return self.shapes[node.base].dims != SCALAR
        if isinstance(node, n.Index) and node.braces:
            return any(self.shapes[arg].dims != SCALAR or self.shapes[arg].cls not in s.NUMBERS for arg in node.args)
        return False

    def results(self, stmt: n.Assign) -> list[Shape]:
        """Return the shape of the value that each target is given."""
        value, count = self.evaluate(stmt.value), len(stmt.targets)
        before = [self.evaluate(target) for target in stmt.targets]
        if count == 1:
            return [value if stmt.op == "=" else operators.binary(stmt.op[:-1], before[0], value)]
        match stmt.value:
            case n.Index(base=n.Name(id=name), braces=False) as call if name not in self.workspace:
                args = self._arguments(call)
                if args is not None and name not in self.opaque and not any(map(_may_take_several, stmt.targets)):
                    return builtins.outputs(name, args, count)
        return [UNKNOWN] * count

    def stored(self, name: str, target: n.Expr, value: Shape, deletes: bool) -> Shape:
        """Return the shape of the variable `name` once `value` is put into `target`, which has been evaluated."""
        if isinstance(target, n.Name):
            return value
        binding = self.workspace.get(name)
        if binding is None:
            return self._updated(None, target, value, deletes)
        shape = self._updated(self._assume(binding.shape), target, value, deletes)
        return shape if binding.certain else s.either(shape, self._updated(None, target, value, deletes))

    def _updated(self, old: Shape | None, target: n.Expr, value: Shape, deletes: bool) -> Shape:
        # Only the step next to the variable bears on it: to `s`, `s(2).a(5) = 1` stores a struct in `s(2)`.
        while isinstance(target, n.Index | n.Field) and not isinstance(target.base, n.Name):
            value, deletes = Shape("struct") if isinstance(target, n.Field) else UNKNOWN, False
            target = target.base
        if not isinstance(target, n.Index):
            return Shape("struct", SCALAR) if old is None or (old.cls, old.dims) == ("struct", SCALAR) else UNKNOWN
        subscripts = self._arguments(target)
        if subscripts is None:
            return UNKNOWN
        if deletes and not target.braces:
            return indexing.delete(old or UNKNOWN, subscripts)
        return indexing.write(old, subscripts, Shape("cell") if target.braces else value)


def _may_take_several(target: n.Expr) -> bool:
    """Return whether one target may take several outputs, as `c{1:2}` does in `[c{1:2}, k] = f()`."""
    return isinstance(target, n.Field) or (isinstance(target, n.Index) and target.braces)


def _number(node: n.Number) -> Shape:
    if isinstance(node.value, complex):
        return Shape("double", SCALAR, complex=True)
    if integer := literals.integer_type(node.text):
        signed, bits = integer
        return s.constant(node.value, f"{'' if signed else 'u'}int{bits}")
    return s.constant(node.value)


def _text(node: n.String) -> Shape:
    """Return the shape of a text literal. As in Octave, "text" is char.

    Outside ASCII, Octave counts bytes and MATLAB counts characters.
    """
    length = len(node.value) if node.value.isascii() else None
    return Shape("char", (1, length) if node.value else (0, 0), value=node.value)
