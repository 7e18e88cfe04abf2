"""Makes a translation raise an error where the original would turn complex or give NaN, if it cannot do the same."""

import ast

from gdport.translate.emission.comments import comment
from gdport.translate.terms import py

_REAL = {f"np.emath.{name}": name for name in ("sqrt", "log", "log2", "log10")}
_REAL |= {"compat.sqrt": "sqrt", "compat.log": "log", "compat.power": "float_power"}
_REAL |= {f"compat.a{name}": f"arc{name}" for name in ("sin", "cos", "cosh", "tanh")}
_REMARK = "This raises FloatingPointError where the original goes on with complex numbers or NaN."


def kept_real(definitions: list[ast.FunctionDef]) -> list[ast.stmt]:
    """Return the definitions, guarded to raise on a complex or NaN result. The first is the main function."""
    for node in (node for definition in definitions for node in ast.walk(definition)):
        if isinstance(node, ast.Attribute) and (real := _REAL.get(ast.unparse(node))):
            node.value, node.attr = py("np"), real
    definitions[0].decorator_list = [py("np.errstate(invalid='raise')")]
    return [*comment(_REMARK), *definitions]
