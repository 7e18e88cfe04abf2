"""Translates one function, for arguments of given kinds."""

import ast
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gdport.mlang import nodes as n
from gdport.mlang.shapes.shape import INTEGERS
from gdport.translate.emission.comments import comment, is_remark, printable, suite
from gdport.translate.kinds import EMPTY, MISSING, UNKNOWN, Kind, describe, join, join_all, listing
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering import nargin
from gdport.translate.lowering.expressions import Expressions
from gdport.translate.lowering.scope import Binding, Scope
from gdport.translate.lowering.statements import Statements
from gdport.translate.terms import Term, assign, name, node, py, statement

_HINTS = {"text": "str", "chars": "list[str]", "handle": "Callable", "map": "dict", "struct": "dict", "single": "float"}


@dataclass(frozen=True)
class Definition:
    code: ast.FunctionDef
    outputs: list[Kind]  # one for each item of the tuple that it returns
    borrows: bool  # an output may share memory with an argument
    unsupported: dict[n.Node, str]


def define(blank: Scope, spelling: str, kinds: Sequence[Kind], borrowed: dict[str, Kind]) -> Definition:
    """Translate a function's definition. `blank` is a scope in which nothing has been translated yet."""
    params = nargin.named(blank.function)
    given = dict(zip(params, kinds, strict=False))
    defaults = {
        param: found
        for param, found in nargin.defaults(blank.function).items()
        if given.get(param, MISSING).dims != EMPTY and not given.get(param, MISSING).loose
    }
    writer = _Writer(blank, kinds, borrowed, defaults)
    if defaults and writer.scope.counts_arguments:  # a default would hide that the argument was left out
        writer = _Writer(blank, kinds, borrowed, {})
    return writer.definition(spelling)


class _Writer:
    def __init__(
        self,
        blank: Scope,
        kinds: Sequence[Kind],
        borrowed: dict[str, Kind],
        defaults: dict[str, tuple[n.Stmt, n.Expr]],
    ) -> None:
        self.scope = scope = replace(blank, workspace={}, loops=[], lasting={}, fitting=set(), gaps={})
        self.params = nargin.named(scope.function)
        self.defaults = {param: Expressions(scope).term(value) for param, (_, value) in defaults.items()}
        self.kinds = dict(zip(self.params, [*kinds, *[MISSING] * len(self.params)], strict=False))
        self.opening: list[ast.stmt] = []
        self.borrowed = borrowed
        for variable, kind in borrowed.items():
            scope.bind(variable, kind)
        for at, param in enumerate(self.params):
            if param in self.defaults:
                default = replace(self.defaults[param].kind, value=None)
                if default.type == "int" and param not in scope.usage.counts:  # a default of 1 does not rule out 0.5
                    default = replace(default, type="float")
                self.kinds[param] = join(self.kinds[param], default)
            self._receive(param, optional=at >= scope.required and param not in self.defaults)
        if len(self.params) < len(scope.function.params):
            scope.bind("varargin", listing(list(kinds[len(self.params) :])))
            if "varargin" in scope.usage.stored_into:
                self.opening.append(statement("varargin = copy.deepcopy(list(varargin))"))
        self.statements = Statements(scope, [stmt for stmt, _ in defaults.values()])
        self.body = self.statements.body()

    def _receive(self, param: str, optional: bool) -> None:
        scope, kind = self.scope, self.kinds[param]
        term, future = Term(scope.spelled(param), kind), scope.usage.at_entry
        if kind.sparse:
            term = to.dense(term)
        elif kind.type in INTEGERS and kind.is_scalar and self.scope.is_main:
            term = Term(py("t(x)", t=to.dtype(kind.type), x=term), kind)
        elif (
            kind.type == "float"
            and kind.is_scalar
            and kind.native
            and param in scope.usage.divisors
            and self.scope.is_main
        ):
            term = Term(py("np.float64(x)", x=term), replace(kind, native=False))
            if not any(map(is_remark, self.opening)):
                self.opening += comment("NumPy's floats give inf or NaN on division by zero, where Python's raise.")
        elif kind.loose and kind.ndim == 1 and param in scope.usage.indexed and param not in future.changed:
            term = to.firm(term)
        elif param in future.changed and kind.is_mutable:
            is_plain = kind.type == "float" and kind.dims and self.scope.is_main
            term = (
                Term(py("np.array(x, dtype=float)", x=term), kind)
                if is_plain
                else to.copied(term, param in future.changed_inside)
            )
        if not isinstance(term.code, ast.Name):
            line = assign(scope.spelled(param), term)
            self.opening.append(ast.If(py("x is not None", x=scope.spelled(param)), [line], []) if optional else line)
        scope.workspace[param] = Binding(term.kind, optional=optional)

    def definition(self, spelling: str) -> Definition:
        scope = self.scope
        outputs, borrows = self._fill_returns()
        counting = [assign(name("nargin"), nargin.counting(scope))] if scope.counts_arguments else []
        # A caller that takes only the first outputs does not mind the others being unassigned.
        unset = [
            v
            for v in scope.function.outputs[1 : len(outputs)]
            if v in scope.usage.at_entry.read - {*self.params, *scope.usage.stored_into}
        ]
        placeholders = (
            [ast.Assign([scope.spelled(v) for v in unset], py("None"))] if unset and not self.scope.is_main else []
        )
        body = [*self._docstring(), *self.statements.declarations, *counting, *self.opening, *placeholders, *self.body]
        hints = [_hint(kind) for kind in outputs]
        returns = py("tuple[items]", items=hints) if len(hints) > 1 else hints[0] if hints else py("None")
        code = ast.FunctionDef(spelling, self._signature(), suite(body), [], returns)
        return Definition(code, outputs, borrows, scope.gaps)

    def _fill_returns(self) -> tuple[list[Kind], bool]:
        scope, returns = self.scope, list(self.statements.returns.values())
        names = scope.function.outputs
        count = scope.nargout if "varargout" in names else min(scope.nargout, len(names))
        rows = [_spread(terms, count) if "varargout" in names else terms[:count] for _, terms in returns]
        kinds = [(join_all(row[at].kind for row in rows) or UNKNOWN).general() for at in range(count)]
        for (line, _), row in zip(returns, rows, strict=True):
            values = [to.widened(term, kind) for term, kind in zip(row, kinds, strict=True)]
            line.value = node(values) if count > 1 else values[0].code if values else None
        is_copy = (
            isinstance(each, n.Assign) and isinstance(each.value, n.Name | n.Index | n.Field | n.Postfix | n.Matrix)
            for each in scope.usage.nodes
        )
        return kinds, bool({*names} & {*self.params}) or any(is_copy)

    def _signature(self) -> ast.arguments:
        args, values = [], []
        for at, param in enumerate(self.params):
            hint = _hint(self.kinds[param])
            if at >= self.scope.required:
                values.append(self.defaults[param].code if param in self.defaults else py("None"))
                hint = hint if param in self.defaults or self.kinds[param] == MISSING else py("x | None", x=hint)
            args.append(ast.arg(f"_unused_{at + 1}" if param == "~" else self.scope.spelled(param).id, hint))
        rest = ast.arg("varargin", py("Any")) if len(self.params) < len(self.scope.function.params) else None
        keywords = [ast.arg(self.scope.spelled(v).id, _hint(kind)) for v, kind in self.borrowed.items()]
        return ast.arguments([], args, rest, keywords, [None] * len(keywords), None, values)

    def _docstring(self) -> list[ast.stmt]:
        first, *rest = [printable(line) for line in self.statements.comments.help if line.strip()][:1] or [""]
        lines = [printable(line) for line in self.statements.comments.help]
        rest = lines[lines.index(first) + 1 :] if first else []
        word, _, summary = first.strip().partition(" ")
        first = (
            summary.lstrip(" -:")
            if word.lower().rstrip(":") == self.scope.function.name.lower() and summary
            else first.strip()
        )
        kinds = [
            f"{self.scope.spelled(p).id}: {describe(kind)}"
            for p, kind in self.kinds.items()
            if kind != MISSING and p != "~"
        ]
        assumed = f"Assumes {'; '.join(kinds)}." if kinds else ""
        if any(kind.is_number and kind.ndim == 1 for kind in self.kinds.values()) and self.scope.is_main:
            assumed += " Rows and columns are 1-D arrays."
        if self.scope.is_main and (
            absent := [self.scope.spelled(p).id for p, kind in self.kinds.items() if kind == MISSING]
        ):
            assumed += f" The example did not give {', '.join(absent)}."
        paragraphs = [first, textwrap.dedent("\n".join(rest)).strip("\n"), assumed]
        wrapped = [
            "\n".join(part for line in text.split("\n") for part in textwrap.wrap(line, 108) or [""])
            for text in paragraphs
            if text
        ]
        text = textwrap.indent("\n\n".join(wrapped), "    ").lstrip()
        return [ast.Expr(ast.Constant(f"{text}\n    " if "\n" in text else text))] if text else []


def _spread(terms: list[Term], count: int) -> list[Term]:
    """Return the outputs, with `varargout` taken apart."""
    *named, rest = terms
    items = [
        rest.becomes("x[at]", rest.kind.member(at) or rest.kind.item or UNKNOWN, at=at)
        for at in range(count - len(named))
    ]
    return [*named, *items][:count]


def _hint(kind: Kind) -> ast.expr:
    if kind.is_list:
        return py("list")
    if kind.type in _HINTS and (kind.is_scalar or not kind.is_number):
        return py(_HINTS[kind.type])
    if not kind.is_number or kind.dims is None:
        return py("Any")
    if not kind.is_scalar:
        return py("np.ndarray")
    return py(("int" if kind.type in INTEGERS else kind.type) + " | np.ndarray" * kind.loose)
