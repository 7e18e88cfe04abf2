"""How a function uses its variables: which it needs later, changes in place, counts with or divides by."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from gdport.mlang import nodes as n
from gdport.mlang import scopes

SIZED = frozenset({"zeros", "ones", "eye", "cell", "rand", "randn", "true", "false", "nan", "NaN", "inf", "Inf"})
RESIZING = {"reshape": 1, "repmat": 1, "size": 1, "linspace": 2}  # from which argument on they take counts


@dataclass(frozen=True)
class Future:
    """What may yet be done with the values that the variables hold now."""

    read: frozenset[str] = frozenset()
    changed: frozenset[str] = frozenset()  # in place
    changed_inside: frozenset[str] = frozenset()  # a field or item is changed in place

    def __or__(self, other: "Future") -> "Future":
        return Future(self.read | other.read, self.changed | other.changed, self.changed_inside | other.changed_inside)

    def reading(self, *exprs: n.Node | None) -> "Future":
        return self | Future(frozenset(name.id for expr in exprs if expr for name in scopes.names(expr)))

    def assigning(self, targets: Iterable[n.Expr]) -> "Future":
        future = self
        for target in targets:
            name = frozenset(filter(None, [scopes.root(target)]))
            if isinstance(target, n.Name):
                future = Future(future.read - name, future.changed - name, future.changed_inside - name)
            elif isinstance(target, n.Index | n.Field):
                inside = frozenset() if isinstance(target.base, n.Name) else name
                future = future.reading(target) | Future(name, name, inside)
        return future


class Usage:
    def __init__(self, function: n.Function, borrowed: Iterable[str] = ()) -> None:
        self.variables = scopes.variables(function).union(borrowed)
        nested = [stmt for stmt in function.body if isinstance(stmt, n.Function)]
        self._read_by_nested = Future().reading(*nested)  # a nested function may read them at any time
        self.nodes = [node for stmt in function.body if not isinstance(stmt, n.Function) for node in n.walk(stmt)]
        self.lasting = frozenset(d.name for node in self.nodes if isinstance(node, n.Declare) for d in node.names)
        self.after: dict[n.Stmt, Future] = {}
        self.at_head: dict[n.Stmt, Future] = {}
        self._exits = {"return": Future(frozenset(function.outputs) | self.lasting, self.lasting, self.lasting)}
        self.at_entry = self._block(function.body, self._exits["return"])

        assignments = [node for node in self.nodes if isinstance(node, n.Assign)]
        targets = [target for stmt in assignments for target in stmt.targets]
        self.stored_into = {scopes.root(t): t for t in reversed(targets) if isinstance(t, n.Index | n.Field)}
        self.ever_read = self.at_entry.read.union(
            *(self.after[s].read & scopes.assigned([s]) for s in assignments if s in self.after),
            (name.id for name in set(self._names()) - set(targets)),
        )
        indexed = [node for node in self.nodes if isinstance(node, n.Index) and scopes.root(node) in self.variables]
        self.indexed = set(map(scopes.root, indexed))
        self.subscripts = {name for node in indexed for arg in node.args for name in addends(arg)}
        for stmt in reversed(assignments):  # an array of positions, from which a subscript is picked
            if isinstance(stmt.value, n.Index) and scopes.root(stmt.targets[0]) in self.subscripts:
                self.subscripts.update(addends(stmt.value.base))
        self.subscripts.update(
            each for node in indexed for arg in node.args if isinstance(arg, n.Index) for each in addends(arg.base)
        )
        self.counts = self.subscripts | set(self._counts())
        for stmt in reversed(assignments):
            if isinstance(stmt.targets[0], n.Name) and stmt.targets[0].id in self.counts:
                self.counts.update(addends(stmt.value))
        divisors = (node.right for node in self.nodes if isinstance(node, n.Binary) and node.op in ("/", "./"))
        self.divisors = {name.id for divisor in divisors for name in scopes.names(divisor)}

    def named_after(self, stmt: n.Stmt, loops: Sequence[n.Stmt]) -> set[str]:
        """Return the names used by the statements that can follow this one, which is inside these loops."""
        return {name.id for name in self._names() if name.start >= (loops[0].start if loops else stmt.end)}

    def _names(self) -> Iterator[n.Name]:
        return (node for node in self.nodes if isinstance(node, n.Name))

    def _counts(self) -> Iterator[str]:
        for node in self.nodes:
            match node:
                case n.For(items=n.Range(n.Number(), None, last) | n.Paren(n.Range(n.Number(), None, last))):
                    yield from addends(last)
                case n.Range(n.Number(1), None, last):
                    yield from addends(last)
                case n.Index(n.Name(name), args) if name in SIZED or name in RESIZING:
                    for arg in args[RESIZING.get(name, 0) :]:
                        yield from addends(arg)

    def _block(self, body: list[n.Stmt], future: Future) -> Future:
        for stmt in reversed(body):
            self.after[stmt] = future = future | self._read_by_nested
            future = self._before(stmt, future)
        return future

    def _before(self, stmt: n.Stmt, after: Future) -> Future:
        match stmt:
            case n.Assign(targets, op, value):
                return after.assigning(targets).reading(value, *(targets if op != "=" else ()))
            case n.If(branches) | n.Switch(branches=branches):
                future = after if all(branch.test for branch in branches) else Future()
                for branch in branches:
                    future = (future | self._block(branch.body, after)).reading(branch.test)
                return future.reading(stmt.subject if isinstance(stmt, n.Switch) else None)
            case n.For() | n.While() | n.DoUntil():
                return self._loop(stmt, after)
            case n.Try(body, _, handler) | n.UnwindProtect(body, handler):
                rescue = self._block(handler, after)
                return self._block(body, after | rescue) | rescue
            case n.Jump(kind):
                return self._exits.get(kind, after)
            case n.Function():
                return after
        return after.reading(stmt)

    def _loop(self, stmt: n.For | n.While | n.DoUntil, after: Future) -> Future:
        outer, head = self._exits, after.reading(None if isinstance(stmt, n.For) else stmt.test)
        head |= self.at_head.get(stmt, head)
        while True:
            self._exits = {**outer, "break": after, "continue": head}
            entering = self._block(stmt.body, head).assigning(stmt.targets if isinstance(stmt, n.For) else ())
            if head | entering == head:
                break
            head |= entering
        self._exits, self.at_head[stmt] = outer, head
        return head.reading(stmt.items if isinstance(stmt, n.For) else None)


def addends(expr: n.Expr | None) -> Iterator[str]:
    """Yield the variables that must be whole if `expr` is. A field goes by its name after a dot."""
    match expr:
        case n.Name(name):
            yield name
        case n.Field(name=str(name)):
            yield f".{name}"
        case n.Paren(inner) | n.Unary("-", inner) | n.Index(n.Name("min" | "max"), [n.Number(), inner]):
            yield from addends(inner)
        case n.Binary("+" | "-", left, right):
            yield from (*addends(left), *addends(right))
        case n.Range(first, step, last):
            yield from (*addends(first), *addends(step), *addends(last))
