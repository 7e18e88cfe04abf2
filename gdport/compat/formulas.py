"""Functions from formulas that are typed at a prompt."""

import ast
import re
from collections.abc import Callable

import numpy as np

from ._types import Value

_SAME = "sin cos tan sinh cosh tanh exp log log10 log2 sqrt abs sign floor ceil pi"
_NAMES = {name: getattr(np, name) for name in _SAME.split()}
_NAMES |= {f"a{name}": getattr(np, f"arc{name}") for name in ("sin", "cos", "tan")}
_SIGNS = {ast.Add: np.add, ast.Sub: np.subtract, ast.Mult: np.multiply, ast.Div: np.divide, ast.Pow: np.power}


def inline(formula: str, *params: str) -> Callable[..., Value]:
    """Return the function for text such as `x^2 - sin(x)` or `@(t, y) -2*y`, which works on each element.

    The text may hold numbers, arithmetic and elementary functions, and is never run as Python.
    """

    def value(node: ast.AST, given: dict[str, Value]) -> Value:
        match node:
            case ast.Constant(int(number) | float(number)):
                return np.float64(number)
            case ast.Name(name) if name in given:
                return given[name]
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                return -value(operand, given) if isinstance(sign, ast.USub) else value(operand, given)
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                return _SIGNS[type(sign)](value(left, given), value(right, given))
            case ast.Call(ast.Name(name), [argument], []) if name in _NAMES:
                return _NAMES[name](value(argument, given))
        raise ValueError(f"{ast.unparse(node)} in {formula!r} is no number, parameter, arithmetic or known function")

    head, _, body = formula.partition(")") if formula.lstrip().startswith("@") else ("", "", formula)
    if re.search(r"\^[-+\s]*([\w.]+|\([^()]*\))\s*\.?\^", body):  # Python would take the last power first
        raise ValueError(f"{formula!r} has a power of a power. Put one of them in brackets.")
    tree = ast.parse(re.sub(r"\.(?=[*/^])", "", body.strip()).replace("^", "**"), mode="eval").body
    free = sorted({node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} - _NAMES.keys())
    names = params or re.findall(r"\w+", head) or free
    return lambda *args: value(tree, _NAMES | dict(zip(names, args, strict=False)))
