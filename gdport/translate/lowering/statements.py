"""Translates statements and control flow. Where paths meet, each variable is converted to one kind."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import dropwhile

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.translate.emission.comments import Comments, comment, is_blank, is_remark, suite
from gdport.translate.kinds import FLAG, MISSING, NOTHING, SCALAR, TEXT, UNKNOWN, Kind, join
from gdport.translate.lowering import commands, operators
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering.assignments import EMPTIES, Assignment, form_needed
from gdport.translate.lowering.expressions import Expressions
from gdport.translate.lowering.iteration import counts_from_one, iterated, read_before_written
from gdport.translate.lowering.joins import after_branches, merged
from gdport.translate.lowering.outputs import Outputs
from gdport.translate.lowering.scope import Scope, Workspace, filled, last_assignment
from gdport.translate.terms import Term, UndefinedError, UnsupportedError, assign, called, name, py, statement

_MOST_ROUNDS = 12


@dataclass
class _Loop:
    head: Workspace
    arrivals: list[Workspace] = field(default_factory=list)  # at the end of a pass, a `continue` or a `break`


class Statements:
    def __init__(self, scope: Scope, skipped: Sequence[n.Stmt]) -> None:
        self.scope, self.expressions, self.skipped = scope, Expressions(scope), skipped
        self.comments = Comments.of(scope.function, scope.source.tree)
        self.returns: dict[n.Stmt, tuple[ast.Return, list[Term]]] = {}
        self.declarations: list[ast.stmt] = []
        self.reachable = True
        self._loops: list[_Loop] = []

    def body(self) -> list[ast.stmt]:
        """Translate the whole function. MATLAB makes a variable when a part of it is assigned, and Python cannot."""
        usage, lines = self.scope.usage, list[ast.stmt]()
        unborn = {v: t for v, t in usage.stored_into.items() if v in usage.at_entry.read and v not in usage.lasting}
        for stmt in self.scope.function.body:
            mentioned = {each.id for each in scopes.names(stmt)} if scopes.blocks(stmt) else set()
            for variable in sorted(mentioned & unborn.keys() - self.scope.workspace.keys()):
                empty = EMPTIES[form_needed(unborn[variable])]
                lines.append(assign(self.scope.spelled(variable), empty))
                self.scope.bind(variable, empty.kind)
            self._extend(lines, stmt)
        if self.reachable and self.scope.function.outputs and self.scope.nargout:
            lines.append(self._return(self.scope.function))
        return list(dropwhile(is_blank, [*lines, *self.comments.closing]))

    def _block(self, body: list[n.Stmt]) -> list[ast.stmt]:
        lines: list[ast.stmt] = []
        for stmt in body:
            self._extend(lines, stmt)
        return lines

    def _extend(self, lines: list[ast.stmt], stmt: n.Stmt) -> None:
        if not self.reachable or stmt in self.skipped:
            return
        before, depth = dict(self.scope.workspace), len(self._loops)
        outer_reached, self.scope.reached = self.scope.reached, stmt in self.scope.evidence.ran
        self.scope.gaps = {
            node: why for node, why in self.scope.gaps.items() if not stmt.start <= node.start < stmt.end
        }
        try:
            added = self._statement(stmt, lines)
            lines += self.comments.around(stmt, added[_folded(lines, added) :])
        except UnsupportedError as error:
            del self._loops[depth:], self.scope.loops[depth:]
            raises = isinstance(error, UndefinedError)  # as the original does
            self.scope.workspace, self.reachable = before, not raises
            added = [statement("raise NameError(x)", x=str(error))] if raises else self._refused(stmt, str(error))
            lines += self.comments.around(stmt, added)
        self.scope.reached = outer_reached

    def _refused(self, stmt: n.Stmt, what: str) -> list[ast.stmt]:
        """Return a marked line that raises. What follows is translated as if the statement had run."""
        scope, inner = self.scope, list(scopes.statements([stmt]))
        text = scope.source.tree.source[stmt.start : stmt.end]
        failure = scope.gap(stmt, what)
        variables = sorted(scopes.assigned([stmt]) & scope.usage.after[stmt].read)
        for variable in scopes.assigned([stmt]):
            scope.bind(variable, scope.evidence.throughout(inner, variable) or UNKNOWN)
        targets: list[ast.expr] = [scope.spelled(variable) for variable in variables]
        quoted = [
            line
            for at, each in enumerate(text.split("\n"))
            for line in comment(f"{'' if at else 'TODO: translate '}{each}")
        ]
        return [*quoted, ast.Assign(targets, failure) if targets else ast.Expr(failure)]

    def _statement(self, stmt: n.Stmt, before: list[ast.stmt]) -> list[ast.stmt]:
        match stmt:
            case n.Assign(targets):
                is_bracketed = len(targets) > 1 or stmt.start < targets[0].start
                return (Outputs if is_bracketed else Assignment)(self.expressions, stmt).translated()
            case n.ExprStmt(value):
                lines = commands.effect(self.expressions, value)
                self.reachable = not any(isinstance(line, ast.Raise) for line in lines)
                return lines
            case n.If(branches):
                # Only the first test is sure to be evaluated.
                readers = [self.expressions.condition, *[self.expressions.optional_condition] * (len(branches) - 1)]
                tests = [read(each.test) if each.test else None for read, each in zip(readers, branches, strict=True)]
                return self._branches(stmt, list(zip(branches, tests, strict=True)))
            case n.Switch(subject, branches):
                chosen = self.expressions.term(subject)
                return self._branches(
                    stmt, [(each, self._case(chosen, each.test) if each.test else None) for each in branches]
                )
            case n.For() | n.While() | n.DoUntil():
                return self._loop(stmt, before)
            case n.Try() | n.UnwindProtect():
                return self._guarded(stmt)
            case n.Jump("break" | "continue" as jump) if self._loops:
                if jump == "continue" and isinstance(self.scope.loops[-1], n.DoUntil):
                    raise UnsupportedError("continue in a do-until loop")
                lines = self._arrive([])
                self.reachable = False
                return [*lines, ast.Break() if jump == "break" else ast.Continue()]
            case n.Jump():
                self.reachable = False
                return [self._return(stmt)]
            case n.Declare():
                return self._declare(stmt)
            case n.Command():
                return commands.command(self.expressions, stmt)
            case n.Function():
                return []
            case n.Arguments(entries=entries) if not any("." in entry.name for entry in entries):
                return [line for entry in entries for line in commands.validated(self.expressions, entry)]
        raise UnsupportedError("this kind of statement")

    def _declare(self, stmt: n.Declare) -> list[ast.stmt]:
        scope = self.scope
        for declared in stmt.names:
            initial = self.expressions.term(declared.default) if declared.default else EMPTIES["array"]
            owner = scope.function if stmt.kind == "persistent" else None
            scope.lasting[declared.name] = scope.callees.lasting(declared.name, owner, initial.code)
            nodes = scope.usage.nodes if owner else [node for node, _ in scope.evidence.kinds]
            seen = scope.evidence.throughout(nodes, declared.name) or (initial.kind if declared.default else UNKNOWN)
            scope.bind(declared.name, join(seen, initial.kind if owner else NOTHING) if seen != UNKNOWN else seen)
        self.declarations.append(ast.Global([scope.lasting[declared.name] for declared in stmt.names]))
        return []

    def _return(self, stmt: n.Stmt) -> ast.Return:
        """Translate a `return`. Its value is filled in once the kinds at every return are known."""
        scope, line = self.scope, ast.Return(None)
        absent = Term(py("None"), MISSING)
        self.returns[stmt] = (
            line,
            [scope.variable(v) if v in scope.workspace else absent for v in scope.function.outputs],
        )
        return line

    def _case(self, subject: Term, test: n.Expr) -> Term:
        listed = [each for row in test.rows for each in row] if isinstance(test, n.Matrix) and test.braces else [test]
        options = self.expressions.terms(listed)
        if subject.kind.is_number and len(options) == 1 and options[0].kind.is_number:
            return to.truth(operators.binary("==", subject, options[0]))
        if len(options) == 1 and options[0].kind.type != "cell":
            return Term(py("x == option", x=subject, option=options[0]), FLAG)
        return Term(py("x in options", x=subject, options=options if len(options) > 1 else options[0]), FLAG)

    def _branches(self, stmt: n.Stmt, tested: Sequence[tuple[n.Branch, Term | None]]) -> list[ast.stmt]:
        scope, entry = self.scope, self.scope.workspace
        arms: list[tuple[ast.expr | None, list[ast.stmt]]] = []
        ends: list[tuple[bool, Workspace, list[ast.stmt]]] = []
        is_settled = False  # an earlier test surely holds
        for branch, test in [*tested, (None, None)]:
            if test and isinstance(test.code, ast.Constant):
                if not test.code.value:
                    continue  # the kinds rule it out
                test = None
            asked = branch.test if branch and isinstance(stmt, n.If) else None
            scope.workspace, self.reachable = filled(entry, _nonempty(asked, holds=True)), True
            entry = filled(entry, _nonempty(asked, holds=False))
            lines = self._block(branch.body) if branch else []
            if self.reachable and not is_settled and not (test and test.kind.value is False):
                ends.append((not branch or branch in scope.evidence.ran, scope.workspace, lines))
            arms.append((test.code if test else None, lines))
            if test is None:
                break
            is_settled |= test.kind.value is True
        self._meet(stmt, ends, entry)
        if all(all(map(is_remark, lines)) and not (code and _calls(code)) for code, lines in arms):
            return []  # as when it only turns a row into a column
        chain: list[ast.stmt] = []
        for code, lines in reversed(arms):
            chain = (
                lines if code is None else [ast.If(code, suite(lines), chain if not all(map(is_remark, chain)) else [])]
            )
        return chain

    def _meet(self, stmt: n.Stmt, ends: list[tuple[bool, Workspace, list[ast.stmt]]], entry: Workspace) -> None:
        ends.sort(key=lambda end: not end[0])
        needed, tried = self.scope.usage.after[stmt].read, sum(ran for ran, _, _ in ends)
        state = after_branches(self.scope, stmt, [workspace for _, workspace, _ in ends], tried)
        for _, workspace, lines in ends:
            self.scope.convert(lines, workspace, {v: binding for v, binding in state.items() if v in needed})
        self.scope.workspace, self.reachable = state if ends else entry, bool(ends)

    def _guarded(self, stmt: n.Try | n.UnwindProtect) -> list[ast.stmt]:
        scope, entry = self.scope, dict(self.scope.workspace)
        body = self._block(stmt.body)
        if isinstance(stmt, n.UnwindProtect):
            reachable, self.reachable = self.reachable, True
            cleanup = self._block(stmt.cleanup)
            self.reachable &= reachable
            return [ast.Try(suite(body), [], [], suite(cleanup))]
        ends = [(True, scope.workspace, body)] if self.reachable else []
        scope.workspace, self.reachable = {**scope.workspace, **entry}, True
        handler: list[ast.stmt] = []
        caught = scope.names.of("caught") if stmt.error_name in scope.usage.ever_read else None
        if caught and stmt.error_name:
            handler.append(
                assign(scope.spelled(stmt.error_name), py("{'message': str(x), 'identifier': ''}", x=name(caught)))
            )
            scope.bind(stmt.error_name, Kind("struct", SCALAR, members=(("identifier", TEXT), ("message", TEXT))))
        handler += self._block(stmt.handler)
        self._meet(stmt, ends + ([(False, scope.workspace, handler)] if self.reachable else []), entry)
        return [ast.Try(suite(body), [ast.ExceptHandler(name("Exception"), caught, suite(handler))], [], [])]

    def _arrive(self, lines: list[ast.stmt]) -> list[ast.stmt]:
        loop, needed = self._loops[-1], self.scope.usage.at_head[self.scope.loops[-1]].read
        loop.arrivals.append(dict(self.scope.workspace))
        self.scope.convert(lines, self.scope.workspace, {v: b for v, b in loop.head.items() if v in needed})
        return lines

    def _loop(self, stmt: n.For | n.While | n.DoUntil, before: list[ast.stmt]) -> list[ast.stmt]:
        """Translate a loop, repeating that until the kinds at its head hold for every pass."""
        scope, entry, needed = self.scope, self.scope.workspace, self.scope.usage.at_head[stmt].read
        items, item = iterated(self.expressions, stmt) if isinstance(stmt, n.For) else (None, None)
        loop = _Loop(dict(entry))
        self._loops.append(loop)
        scope.loops.append(stmt)
        for _ in range(_MOST_ROUNDS):
            scope.workspace, self.reachable, loop.arrivals = dict(loop.head), True, []
            scope.fitting.difference_update(scopes.statements(stmt.body))
            test = self.expressions.condition(stmt.test).code if isinstance(stmt, n.While) else py("True")
            if item and isinstance(stmt, n.For):
                scope.workspace[scopes.root(stmt.targets[0]) or ""] = item
            body = self._block(stmt.body)
            if self.reachable:
                if isinstance(stmt, n.DoUntil):
                    self._arrive(body)
                    scope.workspace = {**scope.workspace, **{v: b for v, b in loop.head.items() if v in needed}}
                    body.append(ast.If(self.expressions.condition(stmt.test).code, [ast.Break()], []))
                else:
                    self._arrive(body)
            head = merged([*loop.arrivals, loop.head], needed)
            settled = all(head[v] == loop.head.get(v) for v in needed & head.keys())
            loop.head = head if settled else {v: b for v, b in head.items() if v in needed or v in entry}
            if settled:
                break
        else:
            raise UnsupportedError("a loop in which the kinds of the variables keep changing")
        del self._loops[-1], scope.loops[-1]
        # Linters take these for undefined, and ruff would remove what assigns them.
        early = sorted(read_before_written(stmt) & loop.head.keys() - entry.keys() - scope.usage.lasting)
        before += (assign(scope.spelled(variable), None) for variable in early)
        setup: list[ast.stmt] = []
        is_read = {each.id for each in scopes.names(stmt.items)} if isinstance(stmt, n.For) else set()
        scope.convert(before, entry, {v: b for v, b in loop.head.items() if v in needed - is_read})
        if items and isinstance(stmt, n.For):
            scope.convert(setup, entry, {v: b for v, b in loop.head.items() if v in needed & is_read})
            if setup:
                setup, items = [assign(scope.spelled("loop_items"), items), *setup], scope.spelled("loop_items")
        scope.workspace, self.reachable = loop.head, True
        if not (items and isinstance(stmt, n.For)):
            return [ast.While(test, suite(body), [])]
        variable = scopes.root(stmt.targets[0]) or ""
        own = scope.spelled(variable)
        if variable in scope.usage.after[stmt].read - entry.keys() and not counts_from_one(stmt.items):
            setup.append(assign(own, EMPTIES["array"]))  # as a loop of no passes leaves it
        is_used = variable in scope.usage.after[stmt].read or any(
            getattr(node, "id", "") == own.id for line in body for node in ast.walk(line)
        )
        if not is_used and all(map(is_remark, body)) and called(items, "range"):
            return setup
        return [*setup, ast.For(own if is_used else name("_"), items, suite(body), [])]


def _calls(code: ast.expr) -> bool:
    """Return whether it may have an effect."""
    calls = (node.func for node in ast.walk(code) if isinstance(node, ast.Call))
    return any(ast.unparse(function).partition(".")[0] not in ("np", "len") for function in calls)


def _nonempty(test: n.Expr | None, holds: bool) -> list[str]:
    """Return the variables that are not empty where `test` holds, or where it does not."""
    match test:
        case n.Index(n.Name("isempty"), [n.Name(variable)]) if not holds:
            return [variable]
        case n.Paren(inner):
            return _nonempty(inner, holds)
        case n.Unary("~", inner):
            return _nonempty(inner, not holds)
        case n.Binary(op, left, right) if op in (("&&", "&") if holds else ("||", "|")):
            return _nonempty(left, holds) + _nonempty(right, holds)
    return []


def _folded(lines: list[ast.stmt], added: list[ast.stmt]) -> bool:
    """Return whether `added` starts with `x = x.astype(...)`, which was merged into the earlier `np.zeros` call."""
    match added:
        case [ast.Assign([ast.Name(variable)], ast.Call(ast.Attribute(ast.Name(source), "astype"), [dtype])), _, *_]:
            made = last_assignment(lines, variable) if source == variable else None
            if made and isinstance(made.value, ast.Call) and called(made.value, "np.zeros", "np.ones", "np.eye"):
                made.value = ast.Call(made.value.func, made.value.args, [ast.keyword("dtype", dtype)])
                return True
    return False
