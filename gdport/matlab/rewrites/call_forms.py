"""Matches a call against the forms on which Octave agrees with MATLAB, such as `max(float, float)`."""

import math
from collections.abc import Sequence

from gdport.matlab.traits import CODE, FRACTIONAL, HUGE, INTEGER, LOGICAL, TEXT, UNSEEN, traits_in
from gdport.mlang import nodes as n
from gdport.mlang.files import Source

# In a form, each of these names stands for a value that has none of these traits. Any other stands for any value.
_LACKING = {
    "looped": 0,
    "number": TEXT | LOGICAL,
    "float": TEXT | INTEGER,
    "whole": TEXT | FRACTIONAL,
    "modest": TEXT | LOGICAL | HUGE,
    "known": UNSEEN,
    "byte": FRACTIONAL | CODE,
}


def is_of_form(source: Source, form: n.Stmt, arguments: Sequence[n.Expr], outputs: int | None) -> bool:
    """Return whether a call has this form. One written without outputs stands for any number of them."""
    assert isinstance(form, n.Assign | n.ExprStmt) and isinstance(form.value, n.Index)
    if isinstance(form, n.Assign) and (outputs is None or outputs > len(form.targets)):
        return False
    patterns = form.value.args
    return len(arguments) == len(patterns) and all(
        _is_like(source, *pair) for pair in zip(arguments, patterns, strict=True)
    )


def _is_like(source: Source, argument: n.Expr, pattern: n.Expr) -> bool:
    """Return whether an argument fits a name, a number (any that is written out), `[]` or a text."""
    match pattern:
        case n.Number():
            return isinstance(argument, n.Number)
        case n.Matrix():
            return isinstance(argument, n.Matrix) and not argument.rows and not argument.braces
        case n.String(text):
            return isinstance(argument, n.String) and argument.value == text and not argument.double_quoted
        case n.Name("two"):
            return isinstance(argument, n.Number) and argument.value == 2
        case n.Name("power_of_two"):
            return _is_power_of_two(argument)
        case n.Name(kind) if kind in _LACKING:
            # Outside loops a call costs nothing that matters, so there nothing is taken on trust.
            if source.runs_once(argument) or traits_in(source)[argument] & _LACKING[kind]:
                return False
    is_text = isinstance(argument, n.String | n.InlineAssign)  # an option, which a name never stands for
    return not is_text and not may_be_a_list(argument)


def _is_power_of_two(expr: n.Expr) -> bool:
    match expr:
        case n.Number(float() as value):
            return math.frexp(value)[0] == 0.5
        case n.Binary("^", n.Number(2), n.Number(float() as exponent)):
            return exponent.is_integer()
    return False


def may_be_a_list(expr: n.Expr) -> bool:
    """Return whether this is like `c{:}` or `c{2:end}`, which stands for any number of values."""
    return isinstance(expr, n.Index) and expr.braces and any(isinstance(at, n.Colon | n.Range) for at in expr.args)
