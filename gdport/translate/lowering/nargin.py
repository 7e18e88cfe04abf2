"""Translates optional parameters, turning tests of `nargin` into None and keyword defaults."""

from collections.abc import Iterator

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.translate.kinds import COUNT, FLAG
from gdport.translate.lowering import operators
from gdport.translate.lowering.scope import Scope
from gdport.translate.terms import Term, constant, name, py


def named(function: n.Function) -> list[str]:
    return [param.name for param in function.params if param.name != "varargin"]


def compared(expr: n.Node) -> tuple[str, int] | None:
    """Return the operator and number of a test such as `nargin < 3`."""
    match expr:
        case n.Binary(op, n.Name("nargin") | n.Index(n.Name("nargin"), []), n.Number(float(count))):
            return (op, int(count)) if op in operators.COMPARISONS and count.is_integer() else None
    return None


def required(function: n.Function) -> int:
    """Return how many parameters the function cannot do without."""
    return max(0, min([len(named(function)), *_may_stop_at(function)]))


def _may_stop_at(function: n.Function) -> Iterator[int]:
    params, explained = named(function), set[n.Node]()
    for node in n.walk(function):
        match node:
            case n.Branch(test, [n.ExprStmt(refusal)]) if test and scopes.root(refusal) in ("error", "print_usage"):
                explained.update(n.walk(test))
            case n.Index(n.Name("nargchk" | "narginchk"), [n.Number(float(fewest)), *_]):
                explained.update(n.walk(node))
                yield int(fewest)
            case n.Index(n.Name("exist"), [n.String(variable), *_]) if variable in params:
                yield params.index(variable)
            case n.Declared(variable, n.Expr()) | n.Validated(variable, default=n.Expr()) if variable in params:
                yield params.index(variable)
            case n.Binary() if node not in explained and (found := compared(node)):
                explained.update(n.walk(node))
                op, count = found
                yield count - 1 if op in ("<", ">=") or (op in ("==", "~=") and count >= len(params)) else count
            case n.Name("nargin") if node not in explained:
                yield 1


def count(scope: Scope) -> Term:
    if scope.required == len(scope.function.params):
        return constant(scope.required)
    scope.counts_arguments = True
    return Term(name("nargin"), COUNT)


def counting(scope: Scope) -> Term:
    """Return the value of `nargin`, on entry."""
    optional = [scope.spelled(param) for param in named(scope.function)[scope.required :]]
    parts = [constant(scope.required).code] if scope.required else []
    parts += [py("sum(each is not None for each in optional)", optional=optional)] if optional else []
    parts += [py("len(varargin)")] if len(named(scope.function)) < len(scope.function.params) else []
    total = parts[0]
    for part in parts[1:]:
        total = py("a + b", a=total, b=part)
    return Term(total, COUNT)


def at_least(scope: Scope, given: int) -> Term:
    params = [param.name for param in scope.function.params]
    if given <= scope.required or (given > len(params) and "varargin" not in params):
        return constant(given <= scope.required)
    if (binding := scope.workspace.get(params[min(given, len(params)) - 1])) and binding.optional:
        return Term(py("x is not None", x=scope.spelled(params[given - 1])), FLAG)
    return operators.binary(">=", count(scope), constant(given))


def exists(scope: Scope, param: str) -> Term:
    """Return whether it was given, or has been assigned since."""
    if named(scope.function).index(param) < scope.required:
        return constant(True)
    return Term(py("x is not None", x=scope.spelled(param)), FLAG)


def test(scope: Scope, op: str, number: int) -> Term:
    if op in ("<", "<=", "~="):
        return operators.unary("~", test(scope, {"<": ">=", "<=": ">", "~=": "=="}[op], number))
    if op == "==":
        return operators.binary("&&", at_least(scope, number), test(scope, "<=", number))
    return at_least(scope, number + (op == ">"))


def defaults(function: n.Function) -> dict[str, tuple[n.Stmt, n.Expr]]:
    """Return each parameter that an `if` merely gives a constant default, with that statement and constant."""
    params, seen = named(function), set[str]()
    found: dict[str, tuple[n.Stmt, n.Expr]] = {}
    for stmt in function.body:
        match stmt:
            case n.If([n.Branch(n.Expr() as asked, [n.Assign([n.Name(param)], "=", value)])]) if param in params:
                is_absent = _asks_if_absent(asked, param, params.index(param), required(function))
                if is_absent and _is_constant(value) and param not in seen:
                    found[param] = stmt, value
        seen.update(name.id for name in scopes.names(stmt))
    return found


def _asks_if_absent(asked: n.Expr, param: str, at: int, fewest: int) -> bool:
    match asked:
        case n.Paren(inner):
            return _asks_if_absent(inner, param, at, fewest)
        case n.Binary("||" | "|", left, n.Index(n.Name("isempty"), [n.Name(other)])) if other == param:
            return _asks_if_absent(left, param, at, fewest)
        case n.Unary("~", n.Index(n.Name("exist"), [n.String(other), *_])):
            return other == param
        case n.Binary("~=" | "==" as op, n.Index(n.Name("exist"), [n.String(other), *_]), n.Number(answer)):
            return other == param and answer == (op == "~=")
    return compared(asked) in (("<", at + 1), ("<=", at), ("==", at if at == fewest else -1))


def _is_constant(value: n.Expr) -> bool:
    match value:
        case n.Unary("-", inner):
            return _is_constant(inner)
        case n.Name(constant_name):
            return constant_name in ("true", "false", "Inf", "inf", "pi")
    return isinstance(value, n.Number | n.String)
