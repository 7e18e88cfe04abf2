"""The forward pass that carries shapes through branches and loops."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.mlang.shapes import indexing, operators
from gdport.mlang.shapes import shape as s
from gdport.mlang.shapes.evaluate import Evaluator
from gdport.mlang.shapes.shape import UNKNOWN, Shape
from gdport.mlang.shapes.workspace import Binding, State, Workspace

# These can change any variable: the first wherever they stand, the others as statements of their own.
_EVALUATORS = frozenset({"eval", "evalc", "evalin", "assignin"})
_LOADERS = frozenset({"load", "run", "source", "clear", "clearvars", "syms", "uiimport"})
# A lone name may be a script, which can change any variable too. These are not.
_NOT_SCRIPTS = frozenset({"clc", "clf", "close", "figure", "tic", "toc", "pause", "drawnow", "colorbar", "print_usage"})


def infer(
    file: n.File,
    *,
    parameters: Mapping[n.Declared, Shape] | None = None,
    observed: Mapping[n.Assign, Mapping[str, Shape]] | None = None,
    functions: Iterable[str] = (),
    long_vectors: bool = False,
) -> dict[n.Expr, Shape]:
    """Return the shape of every expression in `file`. A name that is assigned to has the variable's new shape.

    `parameters`, and the variables `observed` after given assignments, are taken on trust. `functions` names the
    user's other files, which hide builtins. `long_vectors` assumes that a vector of unknown length has several
    elements; without it, `max(v)` may be empty, and a column may be a scalar that grows sideways.

    It is assumed that a script starts with no variables, that no operator or builtin is overloaded or hidden by a
    loaded variable, that no callee reaches into its caller, and that the unknown `n` of `1:n` is not text.
    """
    nodes = list(n.walk(file))
    shapes = {node: UNKNOWN for node in nodes if isinstance(node, n.Expr)}
    definitions = [node for node in nodes if isinstance(node, n.Function)]
    hidden = {*functions, *(function.name for function in definitions)}
    shared: dict[n.Node, set[str]] = {}  # a nested function and those around it can change each other's variables
    units: list[n.File | n.Function] = [file, *definitions]
    for scope in units:
        variables = scopes.variables(scope)
        opaque = (hidden - variables) | shared.get(scope, set()) | _untracked(scope)
        if isinstance(scope, n.Function):
            for nested in (stmt for stmt in scopes.statements(scope.body) if isinstance(stmt, n.Function)):
                shared[nested] = variables | shared.get(scope, set())
                opaque |= {name.id for name in scopes.names(nested)}
        workspace = Workspace()
        flow = _Flow(workspace, Evaluator(shapes, workspace.bindings, opaque, long_vectors), variables, observed or {})
        for param in scope.params if isinstance(scope, n.Function) else []:
            flow.bind(param.name, (parameters or {}).get(param, UNKNOWN))
        flow.block(scope.body)
    return shapes


def _expressions(stmt: n.Stmt) -> list[n.Expr]:
    """Return the expressions of a statement itself, without those in its blocks."""
    holders = [stmt, *(child for child in n.children(stmt) if not isinstance(child, n.Expr | n.Stmt))]
    return [child for holder in holders for child in n.children(holder) if isinstance(child, n.Expr)]


def _untracked(scope: n.File | n.Function) -> set[str]:
    """Return the variables that can change without an assignment statement: shared, or set inside an expression."""
    found: set[str] = set()
    for stmt in scopes.statements(scope.body):
        found |= scopes.assigned([stmt] if isinstance(stmt, n.Declare) else _expressions(stmt))
    return found


@dataclass
class _Flow:
    workspace: Workspace
    evaluator: Evaluator
    variables: set[str]
    observed: Mapping[n.Assign, Mapping[str, Shape]]
    reachable: bool = True
    jumps: dict[str, list[State | None]] = field(default_factory=dict)  # the states at each `break` and `continue`
    trail: list[tuple[str, Shape]] = field(default_factory=list)  # every binding made, for a handler to allow for
    widened: dict[n.Stmt, dict[str, Binding]] = field(default_factory=dict)  # by each loop's passes, at its head

    def save(self) -> State | None:
        """Return the present state, or None on a path that is never taken."""
        return self.workspace.state if self.reachable else None

    def resume(self, *paths: State | None) -> None:
        taken = [path for path in paths if path]
        self.reachable = bool(taken)
        if taken:
            self.workspace.merge(taken[0], taken[1:])

    def bind(self, name: str, shape: Shape) -> None:
        self.workspace.bind(name, Binding(shape, True))
        self.trail.append((name, shape))

    def forget(self) -> None:
        for name in self.variables:
            self.bind(name, UNKNOWN)

    def evaluate(self, expr: n.Expr) -> Shape:
        if _evaluates_text(expr):
            self.forget()
        return self.evaluator.evaluate(expr)

    def block(self, body: list[n.Stmt]) -> None:
        for stmt in body:
            if self.reachable:
                self._statement(stmt)

    def _statement(self, stmt: n.Stmt) -> None:
        match stmt:
            case n.Assign():
                self._assign(stmt)
            case n.If() | n.Switch():
                self._branches(stmt)
            case n.For():
                self._for(stmt)
            case n.While() | n.DoUntil():
                self._loop(stmt)
            case n.Try():
                finished = self._interruptible(stmt.body)
                if stmt.error_name:
                    self.bind(stmt.error_name, UNKNOWN)
                self.block(stmt.handler)
                self.resume(finished, self.save())
            case n.UnwindProtect():
                self._interruptible(stmt.body)
                self.block(stmt.cleanup)
                for paths in self.jumps.values():  # a jump out of the body runs the cleanup on its way
                    paths.append(self.save())
            case n.Jump():
                self.jumps.get(stmt.kind, []).append(self.save())
                self.reachable = False
            case n.Function() | n.ClassDef():
                pass
            case _:
                for expr in _expressions(stmt):
                    self.evaluate(expr)
                if self._may_change_anything(stmt):
                    self.forget()

    def _may_change_anything(self, stmt: n.Stmt) -> bool:
        match stmt:
            case n.ExprStmt(value=n.Name(id=name)):
                return name not in self.variables and name not in _NOT_SCRIPTS
            case n.Command(name=name) | n.ExprStmt(value=n.Index(base=n.Name(id=name))):
                return name in _LOADERS or name in _EVALUATORS
        return isinstance(stmt, n.Spmd | n.Arguments)  # an `arguments` block converts classes and turns vectors

    def _assign(self, stmt: n.Assign) -> None:
        if _evaluates_text(stmt.value):
            self.forget()
        match stmt.value:
            case n.Matrix(rows=[], braces=False) | n.String(value=""):
                deletes = stmt.op == "="
            case _:
                deletes = False
        for target, value in zip(stmt.targets, self.evaluator.results(stmt), strict=True):
            if name := scopes.root(target):
                seen = self.observed.get(stmt, {}).get(name)
                self._store(target, seen or self.evaluator.stored(name, target, value, deletes))

    def _store(self, target: n.Expr, shape: Shape) -> None:
        name = next(scopes.names(target))
        self.bind(name.id, shape)
        self.evaluator.shapes[name] = UNKNOWN if name.id in self.evaluator.opaque else shape

    def _branches(self, stmt: n.If | n.Switch) -> None:
        if isinstance(stmt, n.Switch):
            self.evaluate(stmt.subject)
        ends = []
        for branch in stmt.branches:
            if branch.test:
                self.evaluate(branch.test)
            passed_over = self.save()
            self.block(branch.body)
            ends.append(self.save())
            self.resume(passed_over)
        self.resume(*ends, self.save() if all(branch.test for branch in stmt.branches) else None)

    def _for(self, stmt: n.For) -> None:
        items = self.evaluate(stmt.items)
        simple = len(stmt.targets) == 1 and isinstance(stmt.targets[0], n.Name) and items.is_array
        if not s.filled(items.dims):  # a loop of no passes leaves its variable empty
            for name in filter(None, map(scopes.root, stmt.targets)):
                self.bind(name, operators.resized(items, s.TWO_D if items.dims else None) if simple else UNKNOWN)
        column = indexing.read(items, [indexing.COLON, s.constant(1)]) if simple else UNKNOWN
        self._loop(stmt, column, skippable=not s.filled(items.dims))

    def _loop(self, stmt: n.For | n.While | n.DoUntil, item: Shape = UNKNOWN, skippable: bool = False) -> None:
        outer_jumps, skipped = self.jumps, self.save() if skippable else None
        # Starting from what an earlier visit reached keeps nested loops from costing exponentially.
        widened, entry = self.widened.setdefault(stmt, {}), self.workspace.state
        for name, binding in widened.items():
            self.workspace.allow(name, binding)
        while True:
            head, self.jumps = self.workspace.state, {"break": [], "continue": []}
            if isinstance(stmt, n.While):
                self.evaluate(stmt.test)
                skipped = self.save()
            for target in stmt.targets if isinstance(stmt, n.For) else []:
                if scopes.root(target):
                    self._store(target, item)
            self.block(stmt.body)
            self.resume(self.save(), *self.jumps["continue"])
            if isinstance(stmt, n.DoUntil) and self.reachable:
                self.evaluate(stmt.test)
            self.resume(end := self.save(), head)
            if self.workspace.state is head:
                break
        widened.update((name, binding) for name, binding in self.workspace.restore(entry).items() if binding)
        self.resume(skipped, end, *self.jumps["break"])
        self.jumps = outer_jumps

    def _interruptible(self, body: list[n.Stmt]) -> State | None:
        """Follow `body`, and go to a state that holds wherever it may have stopped. Return the state at its end."""
        start, mark = self.save(), len(self.trail)
        self.block(body)
        finished = self.save()
        self.resume(start)
        for name, shape in self.trail[mark:]:
            self.workspace.allow(name, Binding(shape, True))
        return finished


def _evaluates_text(expr: n.Expr) -> bool:
    return any(name.id in _EVALUATORS for name in scopes.names(expr))
