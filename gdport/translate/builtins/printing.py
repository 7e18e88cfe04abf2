"""Translates `fprintf`, `error`, `warning` and `assert`."""

import ast
import re
from collections.abc import Sequence

from gdport.translate.kinds import TEXT, UNKNOWN
from gdport.translate.lowering import conversions as to
from gdport.translate.terms import Term, UnsupportedError, constant, py, statement

_CONVERSION = re.compile(r"(%[^a-zA-Z%]*[a-zA-Z%])")
_NUMBER = re.compile(r"%\+?\d*(\.\d+)?[feg]")


def _formatted(args: Sequence[Term]) -> ast.expr:
    """Return formatted text, as an f-string if possible.

    That needs each conversion to have one argument that Python formats alike, but for `nan` and `inf`.
    """
    template, pending = args[0].kind.value, list(args[1:])
    general = py("compat.sprintf(*args)", args=list(args))
    if not isinstance(template, str) or any(isinstance(arg.code, ast.Starred) for arg in args):
        return general
    pieces: list[ast.expr] = []
    for at, piece in enumerate(_CONVERSION.split(template.replace("\\n", "\n").replace("\\t", "\t"))):
        if "\\" in piece:
            return general
        if at % 2 == 0 or piece == "%%":
            pieces.append(ast.Constant(piece.replace("%%", "%")))
            continue
        spec = _specification(piece, arg := pending.pop(0)) if pending else None
        if spec is None or {"'", '"', "\\"} & set(ast.unparse(arg.code)):
            return general
        pieces.append(ast.FormattedValue(arg.code, -1, ast.JoinedStr([ast.Constant(spec)]) if spec else None))
    if pending:
        return general
    return ast.JoinedStr(pieces) if args[1:] else ast.Constant("".join(ast.literal_eval(piece) for piece in pieces))


def _specification(conversion: str, arg: Term) -> str | None:
    kind = arg.kind
    if kind.type == "text":
        return "" if conversion == "%s" else None
    if not kind.is_scalar or kind.loose or kind.type not in ("int", "float"):
        return None
    if kind.type == "int" and conversion in ("%d", "%i"):
        return ""
    return conversion[1:] if _NUMBER.fullmatch(conversion) else None


def printed(args: Sequence[Term]) -> Term:
    """Translate an `fprintf` to the screen."""
    if args[0].kind.value == "%s\\n" and [arg.kind.type for arg in args[1:]] == ["text"]:
        return Term(py("print(x)", x=args[1]), UNKNOWN)
    text = _formatted(args)
    last = text.values[-1] if isinstance(text, ast.JoinedStr) else text
    if isinstance(last, ast.Constant) and isinstance(last.value, str) and last.value.endswith("\n"):
        last.value = last.value[:-1]
        return Term(py("print(x)", x=text), UNKNOWN)
    return Term(py("print(x, end='')", x=text), UNKNOWN)


def message(args: Sequence[Term]) -> Term:
    """Return the message of a call of `error` or `warning`, without any identifier."""
    first = args[0].kind.value
    if len(args) > 1 and isinstance(first, str) and ":" in first and not {" ", "%"} & set(first):
        args = args[1:]
    is_plain = len(args) == 1 and (args[0].kind.value is None or "%" in str(args[0].kind.value).replace("%%", ""))
    return args[0] if is_plain else Term(_formatted(args), TEXT)


def raising(name: str, args: Sequence[Term]) -> list[ast.stmt]:
    """Translate a statement that calls `error`, `print_usage`, `rethrow` or `assert`."""
    if name == "assert" and args:
        if len(args) > 1 and args[1].kind.type != "text":
            raise UnsupportedError("assert that compares two values")
        test = to.truth(args[0]).code
        if isinstance(test, ast.Constant):  # the kinds settle it
            return [] if test.value else raising("error", args[1:])
        return [ast.Assert(test, message(args[1:]).code if args[1:] else None)]
    if name == "rethrow":
        return [statement("raise")]
    line = statement("raise ValueError(text)", text=message(args) if args else constant("invalid call"))
    if len(args) == 1 and not args[0].kind.value and isinstance(args[0].code, ast.Name | ast.Subscript):
        return [ast.If(py("len(x)", x=args[0]), [line], [])]  # an empty message is no error
    return [line]
