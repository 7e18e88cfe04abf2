"""Translates `save`, the readers that take options by name, and prompts that are answered with more than a number."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from gdport.compat.files import DELIMITERS
from gdport.translate.ir import expressions as x
from gdport.translate.ir.building import UnsupportedError, constant, op
from gdport.translate.ir.expressions import Expr
from gdport.translate.ir.kinds import COLUMN, UNKNOWN, Kind
from gdport.translate.ir.sites import Seen
from gdport.translate.operations import conversions as to

_READING = {"numheaderlines": "skip", "headerlines": "skip", "delimiter": "delimiter", "sheet": "sheet"}
_OPTIONS = {
    "readmatrix": _READING | {"range": "cells"},
    "readtable": _READING | {"readvariablenames": "has_names", "variablenamingrule": "naming", "texttype": ""},
    "textscan": {"headerlines": "skip", "delimiter": "delimiter"},
}


def call(name: str, args: Sequence[Expr], seen: Seen | None) -> Expr | None:
    if name == "input" and len(args) == 1 and seen and not seen.kind.is_one_number:
        prompt = args[0].kind.value
        reader = "inline" if seen.kind.type == "handle" else "answer"
        return op(f"compat.{reader}(input(x))", x=prompt.replace("\\n", "\n") if isinstance(prompt, str) else args[0])
    if name == "str2num" and len(args) == 1 and args[0].kind.type == "text" and seen and not seen.kind.is_one_number:
        return op("compat.answer(x)", x=args[0])
    if name == "imread" and len(args) == 1 and seen and seen.kind.ndim == 3 and seen.kind.type == "uint8":
        return op("np.array(Image.open(x).convert('RGB'))", x=args[0])  # without any transparency
    if name in ("dlmwrite", "writematrix") and len(args) > 2 and (written := _delimited(name, args)):
        return written
    if name not in _OPTIONS:
        return None
    count = 2 if name == "textscan" else 1
    return with_keywords(f"compat.{name}", args[:count], options(name, args[count:], _OPTIONS[name]))


def _delimited(name: str, args: Sequence[Expr]) -> Expr | None:
    """Translate the writing of a matrix as text, with options that are given by name."""
    file, matrix = args[:2] if name == "dlmwrite" else args[1::-1]
    rest = [arg for arg in args[2:] if arg.kind.value != "-append"]
    if len(rest) % 2:
        return None
    given = options(name, rest, {key: key for key in ("delimiter", "precision", "writemode")} | {"newline": ""})
    precision = given.get("precision", constant(5 if name == "dlmwrite" else 15))
    delimiter = given.get("delimiter", constant(",")).kind.value
    if not isinstance(delimiter, str) or precision.kind.value is None:
        raise UnsupportedError(f"{name} with options that are computed")
    keywords: dict[str, Expr] = {
        "fmt": precision if precision.kind.type == "text" else constant(f"%.{precision.kind.value:g}g"),
        "delimiter": constant(DELIMITERS.get(delimiter, delimiter)),
    }
    appends = len(rest) < len(args) - 2 or given.get("writemode") == constant("append")
    target = op("open(x, 'a')", x=file) if appends else file
    return with_keywords("np.savetxt", [target, to.matrix(to.numeric(matrix))], keywords)


def options(function: str, pairs: Sequence[Expr], known: Mapping[str, str]) -> dict[str, Expr]:
    """Return the values of options that are given by name, under the keywords in `known`. "" drops one."""
    names = [str(each.kind.value).lower() for each in pairs[::2]]
    if unknown := [name for name in names if name not in known] or names[len(pairs) // 2 :]:
        raise UnsupportedError(f"the option {unknown[0]} of {function}")
    return {known[name]: value for name, value in zip(names, pairs[1::2], strict=True) if known[name]}


def with_keywords(function: str, args: Sequence[Expr], keywords: Mapping[str, Expr], kind: Kind = UNKNOWN) -> Expr:
    spelled = ", ".join(["*args", *(f"{key}={key}" for key in keywords)])
    return op(f"{function}({spelled})", kind, args=list(args), **keywords)


def saved(file: Expr, flags: Sequence[str], variables: Sequence[x.Var]) -> Expr:
    """Translate `save`."""
    if "-ascii" in flags and len(variables) == 1 and "-append" not in flags:
        digits = "%.16e" if "-double" in flags else "%.7e"
        return op("np.savetxt(file, x, fmt=digits)", file=file, x=to.matrix(to.numeric(variables[0])), digits=digits)
    if unknown := [flag for flag in flags if flag != "-mat" and not flag.startswith("-v")]:
        raise UnsupportedError(f"save with {unknown[0]}")
    values = [to.floating(each) if each.kind.type == "int" else each for each in variables]
    values = [to.matrix(each) if each.kind.is_number and each.kind.dims == COLUMN else each for each in values]
    named = x.Dict(tuple(constant(each.name) for each in variables), tuple(values))
    is_plain = all(each.kind.is_number or each.kind.type == "text" for each in values)
    if is_plain and isinstance(spelled := file.kind.value, str):
        return op("scipy.io.savemat(file, x)", file=file if PurePath(spelled).suffix else f"{spelled}.mat", x=named)
    return op("compat.save(file, x)", file=file, x=named)
