"""Translates calls of MATLAB's own functions."""

import ast
import contextlib
from collections.abc import Sequence
from dataclasses import replace

from gdport.translate.builtins import comma_lists, packing, printing, sized_arrays, type_queries
from gdport.translate.builtins.entries import entries
from gdport.translate.kinds import FLAG, MATRIX, SCALAR, UNKNOWN, Kind, describe, outputs, widest
from gdport.translate.lowering import brackets, operators
from gdport.translate.lowering import conversions as to
from gdport.translate.terms import Term, UnsupportedError, constant, node, py, shared

_HANDLERS = sized_arrays.HANDLERS | type_queries.HANDLERS
_BINARY = {"plus": "+", "minus": "-", "times": ".*", "rdivide": "./", "ldivide": ".\\", "power": ".^", "mtimes": "*"}
_BINARY |= {"mrdivide": "/", "mldivide": "\\", "mpower": "^", "and": "&", "or": "|"}
_BINARY |= {"eq": "==", "ne": "~=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_UNARY = {"not": "~", "uminus": "-", "transpose": ".'", "ctranspose": "'"}
_UNCERTAIN = {"min", "max", "sqrt", "log", "reshape", "repmat", "permute", "ipermute", "squeeze", "cat", "cell2mat"}
_UNCERTAIN |= {"zeros", "ones", "nan", "NaN", "true", "false", "rand", "randn"}
# The methods of `inputParser` that add an input: its sort, and how many arguments come before the validator.
ADDING = {"addRequired": ("required", 1), "addOptional": ("optional", 2)}
ADDING |= dict.fromkeys(["addParameter", "addParamValue"], ("parameter", 2))
# These move elements about, whatever they are.
_REARRANGING = frozenset({"flip", "flipdim", "fliplr", "flipud", "circshift", "rot90", "permute", "squeeze", "repelem"})


def is_known(name: str) -> bool:
    return any(name in table for table in (_HANDLERS, _BINARY, _UNARY, entries()))


def uncertain() -> set[str]:
    """Return the builtins whose results may be of another kind than inference says, or of one that it cannot tell."""
    unsure = {"any", "unknown"}
    listed = {name for name, rows in entries().items() if any(unsure & {*row.results[0].split()} for row in rows)}
    return listed | _UNCERTAIN


def arity(name: str) -> int:
    """Return how many arguments a handle to the builtin is likely to get."""
    return (
        2
        if name in _BINARY or (all(len(entry.params) > 1 for entry in entries().get(name) or ()) and name in entries())
        else 1
    )


def call(name: str, args: Sequence[Term], nargout: int, in_loop: bool = False) -> Term:
    if is_known(name) and any(map(comma_lists.is_spread, args)) and not _takes_lists(name, args, nargout):
        return comma_lists.as_counted(name, args, lambda counted: call(name, counted, nargout, in_loop))
    moves_packed = name in _REARRANGING and bool(args) and nargout < 2 and packing.is_packed(args[0].kind)
    if moves_packed and (args[0].kind.ndim or 0) > 1:  # the entries are for one row or column of items
        return _on_unpacked(name, args)
    if special := _special(name, args, nargout, in_loop):
        return special
    if name in _HANDLERS:
        try:
            return _HANDLERS[name](name, args, nargout)
        except IndexError:
            raise UnsupportedError(f"{name} with {len(args)} arguments") from None
    if name not in entries():
        raise UnsupportedError(f"{name}, which is no variable, file or builtin that has a translation")
    for entry in entries()[name]:
        if entry.accepts(args, nargout):
            return _bounded(name, args, entry.apply(args, nargout))
    if moves_packed:
        return _on_unpacked(name, args)
    if chosen := _by_option(name, args, nargout):
        return chosen
    given = ", ".join(repr(arg.kind.value) if isinstance(arg.kind.value, str) else describe(arg.kind) for arg in args)
    raise UnsupportedError(f"{name}({given})" + (f" with {nargout} outputs" if nargout > 1 else ""))


def _on_unpacked(name: str, args: Sequence[Term]) -> Term:
    return packing.rearranged(args[0], lambda array: call(name, [array, *args[1:]], 1))


def _by_option(name: str, args: Sequence[Term], nargout: int) -> Term | None:
    """Translate a call whose last argument is an option known only at run time, as a choice among the entries."""
    if not args or args[-1].kind.type not in ("text", "unknown") or args[-1].kind.value is not None:
        return None
    words = (entry.params[-1] for entry in entries()[name] if len(entry.params) == len(args))
    calls = {}
    for option in dict.fromkeys(word.strip("'") for word in words if word.startswith("'")):
        with contextlib.suppress(UnsupportedError):
            calls[option] = call(name, [*args[:-1], constant(option)], nargout)
    if len({each.kind for each in calls.values()}) != 1:
        return None
    code = py("compat.untranslated(message)", message=f"{name} with this option")
    for option, each in calls.items():
        code = py("call if x.lower() == option else other", call=each, x=args[-1], option=option, other=code)
    return replace(each, code=code)


def _takes_lists(name: str, args: Sequence[Term], nargout: int) -> bool:
    if name in ("blkdiag", "struct", "deal", "isequal"):
        return len(args) == 1 or name in ("deal", "isequal")
    if name in ("reshape", "repmat"):
        return not comma_lists.is_spread(args[0])
    return name in sized_arrays.TAKE_LISTS or any(entry.accepts(args, nargout) for entry in entries().get(name, ()))


def _special(name: str, args: Sequence[Term], nargout: int, in_loop: bool) -> Term | None:
    """Translate a call that is an operator in disguise, or that has a neater or quicker form than the table's."""
    match name, args:
        case _, [left, right] if name in _BINARY:
            return operators.binary(_BINARY[name], left, right)
        case _, [operand] if name in _UNARY:
            return operators.unary(_UNARY[name], operand)
        case "strcmpi", [Term(_, Kind("text")) as text, Term(ast.Constant(str(word)))]:
            return Term(py("x.lower() == word", x=text, word=word.lower()), FLAG)
        case "strcmpi", [Term(ast.Constant(str())), Term(_, Kind("text"))]:
            return call(name, args[::-1], 1)
        case "max" | "min", [Term(ast.Constant(int(one))), Term(ast.Constant(int(other)))]:
            return constant(max(one, other) if name == "max" else min(one, other))
        case "double", [value]:
            value = to.numeric(value)
            return value if value.kind.type in ("int", "complex") else to.cast(value, "float")
        case "cast", [value, cls] if isinstance(cls.kind.value, str):
            return call(cls.kind.value, [value], 1)
        case "cast", [value, Term(_, Kind(value="like")), model]:
            return call("cast", [value, call("class", [model], 1)], 1)
        case "blkdiag", [Term(ast.Starred(), kind) as blocks]:
            code = py("scipy.linalg.block_diag(*x)", x=[brackets.as_matrix(to.numeric(blocks))])
            return Term(code, Kind(widest([kind.type]), MATRIX, thin=True))
        case "isequal", [Term(ast.Starred()), *_]:
            return Term(py("compat.isequal(*args)", args=list(args)), FLAG)
        case "struct", [Term(ast.Starred(pairs), _, shares)]:
            return Term(py("dict(zip(x[::2], x[1::2], strict=True))", x=pairs), Kind("struct", SCALAR), shares)
        case "inputParser", []:
            return Term(py("compat.input_parser()"), Kind("struct", SCALAR))
        case "parse", [Term(_, Kind("struct" | "unknown")), *_]:
            return Term(py("compat.parse_inputs(*args)", args=list(args)), UNKNOWN)
        case _, [parser, *given] if name in ADDING:
            return Term(py("compat.add_input(x, sort, *args)", x=parser, sort=ADDING[name][0], args=given), UNKNOWN)
        case "deal", [Term(ast.Starred(items), kind, shares)]:
            return Term(items, outputs([kind] * nargout), shares)
        case "deal", [_, *_]:
            values = [replace(arg, kind=replace(arg.kind, position=False)) for arg in args] * (
                max(nargout, 1) if len(args) == 1 else 1
            )
            return (
                Term(node(values), outputs([each.kind for each in values]), shared(args)) if nargout > 1 else values[0]
            )
        case "warning", [Term(ast.Starred()), *_]:
            return Term(py("warnings.warn(' '.join(map(str, [*args])), stacklevel=2)", args=list(args)), UNKNOWN)
        case "warning", [_, *_]:
            return Term(py("warnings.warn(message, stacklevel=2)", message=printing.message(args)), UNKNOWN)
        case "floor", [Term(code, kind)] if (
            kind.is_scalar and isinstance(code, ast.BinOp) and isinstance(code.op, ast.Div)
        ):
            if kind.quotient:
                return Term(ast.BinOp(code.left, ast.FloorDiv(), code.right), replace(kind, type="int", quotient=False))
        case "sqrt" | "log", [Term(_, kind) as value] if (
            in_loop and kind.is_scalar and kind.type == "float" and kind.least < 0
        ):
            return Term(
                py(f"compat.{name}(x)", x=value), replace(kind.general(), whole=False, native=False)
            )  # np.emath is slow
        case ("fprintf" | "printf", [Term(_, Kind("text")), *_] as listed) | (
            "fprintf",
            [Term(_, Kind(value=1)), *listed],
        ):
            return printing.printed(listed)
        case "isfield", [holder, key] if (
            holder.kind.type == "struct" and holder.kind.is_scalar and key.kind.type == "text"
        ):
            return Term(py("key in x", key=key, x=holder), FLAG)
    return None


def _bounded(name: str, args: Sequence[Term], result: Term) -> Term:
    if name in ("max", "min") and len(args) == 1 and result.kind.is_scalar and args[0].kind.position:
        return result.having(loose=True)  # `find` may have found nothing
    is_pair = name == "max" and len(args) == 2 and result.kind.type in ("int", "float")
    return result.having(least=max(arg.kind.least for arg in args)) if is_pair else result
