"""Translates calls of a function by its name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gdport.mlang import nodes as n
from gdport.translate.builtins import builtin_calls, sized_arrays
from gdport.translate.kinds import FLAG, SCALAR, Kind
from gdport.translate.lowering import nargin
from gdport.translate.terms import Term, UndefinedError, constant, py

if TYPE_CHECKING:
    from gdport.translate.lowering.expressions import Expressions

STOPWATCH = "tic_time"  # the variable that a bare `tic` sets


class Calls:
    def __init__(self, expressions: "Expressions") -> None:
        self.expressions, self.scope = expressions, expressions.scope

    def call(self, expr: n.Expr, name: str, args: Sequence[n.Expr], nargout: int) -> Term:
        """Translate a call, including builtins that need their arguments' syntax or the state of their caller."""
        scope, handles = self.scope, self.expressions.handles
        if not scope.callees.find(name, scope.source):
            match name, args:
                case "nargin", []:
                    return nargin.count(scope)
                case "nargout", []:
                    return constant(scope.nargout)
                case "exist", [n.String(variable), *_] if variable in nargin.named(scope.function):
                    return nargin.exists(scope, variable)
                case "exist", [n.String(other), *_] if other not in scope.usage.variables:
                    return constant(
                        2 if scope.callees.find(other, scope.source) or builtin_calls.is_known(other) else 0
                    )
                case "exist", [n.String(variable), *_] if variable not in scope.workspace and not scope.loops:
                    return constant(False)
                case "exist", [n.String(variable), *_]:
                    return Term(py("name in locals()", name=scope.spelled(variable).id), FLAG)
                case "toc", []:
                    return builtin_calls.call(name, [Term(scope.spelled(STOPWATCH), Kind("float", SCALAR))], 1)
                case "mfilename", []:
                    return constant(scope.source.file.stem)
                case "feval", [function, *rest] if not isinstance(function, n.String):
                    return handles.invoked(expr, self.expressions.term(function), self.expressions.terms(rest), nargout)
                case "feval" | "bsxfun", [n.String(inner) | n.Handle(inner), *rest]:
                    return self.named(inner, self.expressions.terms(rest), nargout)
                case "bsxfun", [function, *rest]:
                    return handles.applied(function, self.expressions.terms(rest))
                case _, [_, *_] if name in builtin_calls.ADDING:
                    args = args[: 1 + builtin_calls.ADDING[name][1]]
                case "inline", [n.String(formula), *params] if all(isinstance(each, n.String) for each in params):
                    return handles.inline(formula, [getattr(each, "value", "") for each in params])
                case "str2func", [n.String(inner)] if inner.isidentifier():
                    return handles.named(inner)
                case "arrayfun" | "cellfun" | "structfun", [function, *rest]:
                    return handles.mapped(name, function, rest, nargout)
            if name in scope.usage.variables and not builtin_calls.is_known(name):
                raise UndefinedError(f"{name} is undefined")
        terms = self.expressions.terms(args)
        if scope.evidence.wary and scope.is_builtin(name):
            terms = sized_arrays.with_lengths_guarded(name, terms)
        result = self.named(name, terms, nargout)
        if scope.evidence.wary and name in ("min", "max") and len(args) == 1 and result.kind.is_scalar:
            result = result.having(loose=True)
        return scope.evidence.settled(result, expr) if nargout == 1 else result

    def named(self, name: str, args: Sequence[Term], nargout: int) -> Term:
        """Translate a call of the user's function of this name, or else of the builtin."""
        if function := self.scope.callees.find(name, self.scope.source):
            borrowed = {
                v: self.scope.variable(v) for v in self.scope.callees.borrowed(function) if v in self.scope.workspace
            }
            return self.scope.callees.call(function, args, nargout, borrowed, self.scope.reached)
        return builtin_calls.call(name, args, nargout, in_loop=bool(self.scope.loops))
