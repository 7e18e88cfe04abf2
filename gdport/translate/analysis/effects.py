"""Finds whether evaluating an expression does more than give a value."""

from gdport.translate.ir import expressions as x

_STATEFUL = ("random", "input(", "print(", "time", "file", "compat.fget", "compat.fscan", "compat.fread")


def has_effect(expr: x.Expr) -> bool:
    """Return whether it may run the user's code, change something, or give another value the second time."""
    return any(isinstance(each, x.Call | x.Gap) or _acts(each) for each in x.walk(expr))


def _acts(expr: x.Expr) -> bool:
    if not isinstance(expr, x.Primitive):
        return False
    has_state = any(each.kind.type in ("file", "handle") for each in expr.operands) or "rand" in expr.role
    return bool(expr.changes) or expr.role == "invoke" or has_state or any(w in expr.template for w in _STATEFUL)
