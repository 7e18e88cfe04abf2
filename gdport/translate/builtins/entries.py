"""Reads the tables of builtins, which say what arguments each entry accepts and the kinds of its results."""

import ast
import functools
import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gdport.mlang.shapes.shape import INTEGERS, MANY, Dims, with_dim
from gdport.translate.kinds import (
    CHARS,
    COLUMN,
    EMPTY,
    MATRIX,
    ROW,
    SCALAR,
    TEXT,
    UNKNOWN,
    Kind,
    generic,
    outputs,
    spread,
    widest,
)
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering import offsets
from gdport.translate.lowering.operators import aligned
from gdport.translate.tables import ROWS, UNFIT
from gdport.translate.terms import Term, py, shared


def _as_is(term: Term) -> Term:
    return term


def _number(kind: Kind) -> bool:
    return kind.is_number or kind.type in ("text", "chars", "unknown", "missing")


def _are_texts(kind: Kind) -> bool:
    """Return whether it is a row or column cell that may hold text only."""
    return (
        kind.type == "cell" and kind.ndim == 1 and not (kind.item and kind.item.is_number and kind.item.dims != EMPTY)
    )


def _array(term: Term) -> Term:
    return to.firm(to.numeric(term))


def _vector(term: Term) -> Term:
    term = to.numeric(term)
    return to.firm(term) if term.kind.ndim == 1 else to.flat(term)


def _sizes(term: Term) -> Term:
    return replace(term, code=to.sizes(term)[0])


# For each word of a signature, the kinds that it accepts and the form that the expression gets them in.
PARAMETERS: dict[str, tuple[Callable[[Kind], bool], Callable[[Term], Term]]] = {
    "any": (lambda kind: True, _as_is),
    "array": (_number, to.numeric),
    "number": (_number, to.countable),
    "float": (_number, to.floating),
    "logical": (_number, to.logical),
    "complex": (lambda kind: kind.type in ("complex", "unknown"), to.numeric),
    "sized": (lambda kind: kind.type in INTEGERS, _as_is),
    "unsigned": (lambda kind: kind.type.startswith("uint"), _as_is),
    "bool": (lambda kind: kind.type == "bool", _as_is),
    "positive": (lambda kind: kind.is_number and kind.least >= 0, to.countable),
    "whole": (lambda kind: kind.is_number and kind.is_whole, to.countable),
    "int": (lambda kind: kind.type == "int" and kind.is_scalar and not kind.loose, _as_is),
    "natural": (lambda kind: kind.is_number and kind.is_whole and kind.least >= 1, _as_is),
    "scalar": (lambda kind: kind.is_number and kind.is_scalar, _as_is),
    "value": (_number, to.scalar),
    "count": (lambda kind: _number(kind) and kind.type != "text", to.count),
    "axis": (
        lambda kind: _number(kind) and kind.type != "text",
        lambda term: Term(to.zero_based(to.scalar(term)), term.kind),
    ),
    "position": (_number, lambda term: Term(to.zero_based(term), term.kind)),
    "indices": (lambda kind: kind.type == "int" and kind.ndim == 1, _array),
    "sizes": (_number, _sizes),
    "flags": (lambda kind: kind.type == "bool" and kind.ndim == 1, _as_is),
    "integers": (_number, to.integer),
    "row": (lambda kind: _number(kind) and kind.dims == ROW, _array),
    "column": (lambda kind: _number(kind) and kind.dims == COLUMN, _array),
    "vector": (lambda kind: _number(kind) and kind.ndim in (0, 1), _vector),
    "flat": (_number, _vector),
    "thin": (lambda kind: kind.is_number and kind.dims == MATRIX and kind.thin, _array),
    "matrix": (lambda kind: kind.is_number and kind.dims == MATRIX, _array),
    "2d": (_number, lambda term: to.matrix(to.numeric(term))),
    "plane": (_number, to.plane),
    "3d": (lambda kind: kind.is_number and kind.ndim == 3, _array),
    "slim": (lambda kind: kind.is_number and kind.ndim == 3 and 1 in (kind.dims or ()), _array),
    "text": (lambda kind: kind.type in ("text", "unknown"), _as_is),
    "chars": (lambda kind: kind.type == "chars", _as_is),
    "character": (lambda kind: isinstance(kind.value, str) and len(kind.value) == 1, _as_is),
    "string": (lambda kind: kind.type == "text", _as_is),
    "verbatim": (lambda kind: isinstance(kind.value, str) and "\\" not in kind.value, _as_is),
    "cell": (lambda kind: kind.type == "cell", _as_is),
    "texts": (_are_texts, _as_is),
    "text-row": (lambda kind: _are_texts(kind) and kind.dims == ROW, _as_is),
    "list-row": (lambda kind: kind.is_list and kind.dims == ROW, _as_is),
    "list-column": (lambda kind: kind.is_list and kind.dims == COLUMN, _as_is),
    "structs": (lambda kind: kind.type == "struct" and kind.ndim == 1, _as_is),
    "list": (lambda kind: kind.is_list, _as_is),
    "struct": (lambda kind: kind.type in ("struct", "unknown") and not kind.is_list, _as_is),
    "map": (lambda kind: kind.type == "map", _as_is),
    "handle": (lambda kind: kind.type in ("handle", "unknown"), _as_is),
    "[]": (lambda kind: kind.dims == EMPTY, _as_is),
}
_LAYOUTS: dict[str, Dims] = {"scalar": SCALAR, "row": ROW, "column": COLUMN, "matrix": MATRIX, "any": None}
_LAYOUTS |= {"3d": spread(3), "4d": spread(4)}
_WHOLE_KINDS = {
    "text": TEXT,
    "chars": CHARS,
    "table": Kind("cell", MATRIX, item=Kind("float", SCALAR, native=True)),
    "unknown": UNKNOWN,
    "handle": Kind("handle", SCALAR),
    "map": Kind("map", SCALAR),
    "struct": Kind("struct", SCALAR),
}


@dataclass(frozen=True)
class Entry:
    name: str
    params: tuple[str, ...]  # words of PARAMETERS, numbers and quoted text; `...` repeats any number of arguments
    template: str
    results: tuple[str, ...]

    def accepts(self, args: Sequence[Term], nargout: int) -> bool:
        fixed = [word for word in self.params if word != "..."]
        is_spread = any(isinstance(arg.code, ast.Starred) for arg in args[: len(fixed)])
        fits = len(args) == len(fixed) or (len(args) > len(fixed) and "..." in self.params)
        if any(self._is_unfit(word, arg.kind) for word, arg in zip(fixed, args, strict=False)):
            return False
        return fits and not is_spread and nargout <= len(self.results) and all(map(_accepts, fixed, args))

    def _is_unfit(self, word: str, kind: Kind) -> bool:
        takes_numbers = word in PARAMETERS and PARAMETERS[word][1] is not _as_is
        return takes_numbers and self.name in UNFIT.get(
            "sized" if kind.type in INTEGERS else kind.type.replace("chars", "text"), ()
        )

    def apply(self, args: Sequence[Term], nargout: int) -> Term:
        fixed = [word for word in self.params if word != "..."]
        given = [
            PARAMETERS[word][1](arg) if word in PARAMETERS else arg for word, arg in zip(fixed, args, strict=False)
        ]
        data = [at for at, word in enumerate(fixed) if word in PARAMETERS and word not in ("count", "axis", "[]")]
        data = [at for at in data if given[at].kind.is_number]
        if "floated" in self.results[0] or ("counted" in self.results[0] and given[0].kind.type == "bool"):
            given = [_floated(term) if at in data else term for at, term in enumerate(given)]
        if "doubled" in self.results[0] and given[0].kind.type in INTEGERS:
            given[0] = to.floating(given[0])
        broadcast = Kind()
        if "all" in self.results[0].split():
            lifted, broadcast = aligned([given[at] for at in data])
            given = [lifted[data.index(at)] if at in data else term for at, term in enumerate(given)]
        kinds = [_result(words.split(), args, [given[at].kind for at in data], broadcast) for words in self.results]
        saturates = kinds[0].type in INTEGERS and not {"same", kinds[0].type} & set(self.results[0].split())
        if saturates:
            given = [to.floating(term) if at in data else term for at, term in enumerate(given)]
        code = py(
            self.template, rest=list(args[len(fixed) :]), **dict(zip(string.ascii_lowercase, given, strict=False))
        )
        shares = shared(args) if "view" in self.results[0] or any(code is term.code for term in given) else frozenset()
        if nargout > 1:
            return Term(code, outputs(kinds), shares)
        if len(kinds) > 1:
            code = code.elts[0] if isinstance(code, ast.Tuple) else py("x[0]", x=code)
        if saturates:
            return to.cast(Term(code, replace(kinds[0], type="float")), kinds[0].type)
        return Term(offsets.plus(code, 1) if kinds[0].position else code, kinds[0], shares)


def _floated(term: Term) -> Term:
    return to.floating(term) if term.kind.type in ("bool", "int") and not term.kind.is_scalar else term


def _accepts(word: str, arg: Term) -> bool:
    if word in PARAMETERS:
        return PARAMETERS[word][0](arg.kind)
    value = arg.kind.value
    return bool(ast.literal_eval(word) == (value.lower() if isinstance(value, str) else value))


def _result(words: list[str], args: Sequence[Term], data: Sequence[Kind], broadcast: Kind) -> Kind:
    """Return the kind of a result, from the words that a table's entry has for it.

    The first word is a layout, an argument whose layout it has, or `all` for the arguments' layouts broadcast.

    `full` is the layout that the first argument is given in, and `without-2` that with a dimension reduced.
    The elements are floating-point unless a later word names a type: `same` is that of the arguments, and with `own`
    that of the first alone, `real` is never complex, `index` is a 0-based position, and
    `floated`, `counted` and `doubled` have arguments converted to floats first: integers and logicals, logicals only,
    and the integer classes. `view` shares memory with an argument. The rest are facts that `Kind` records.
    """
    layout, *facts = words
    if layout in _WHOLE_KINDS:
        return _WHOLE_KINDS[layout]
    if layout in ("texts", "items", "cells"):
        return _cell(layout, [fact for fact in facts if fact != "view"], args)
    kind = Kind(widest(["float", *(each.type for each in data)]), thin=any(each.thin for each in data))
    if layout in _LAYOUTS:
        kind = replace(kind, dims=_LAYOUTS[layout])
    elif layout.startswith("without-") and (dims := data[0].dims):
        axis = dims.index(MANY) if layout == "without-first" else int(layout[-1]) - 1
        kind = replace(kind, dims=generic(with_dim(dims, axis, 1)))
    elif layout == "full":
        kind = replace(kind, dims=data[0].dims)
    else:
        like = broadcast if layout == "all" else args[string.ascii_lowercase.index(layout)].kind
        like = to.numeric(Term(py("x"), like)).kind if like.type in ("text", "chars") and "same" not in facts else like
        kind = replace(kind, dims=like.dims, loose=like.loose, thin=like.thin)
        if "same" in facts and not like.is_number:
            return like.sized(like.dims)
    for fact in facts:
        match fact:
            case "same":
                whole, least = all(each.is_whole for each in data), min((each.least for each in data), default=0)
                kind = replace(kind, type=widest(each.type for each in data), whole=whole, least=least)
            case "own":
                kind = replace(kind, type=data[0].type)
            case "counted":
                kind = replace(kind, type="int" if data[0].type == "int" else kind.type, whole=data[0].is_whole)
            case "real":
                kind = replace(kind, type="single" if kind.type == "single" else "float")
            case "index":
                kind = replace(kind, type="int", position=True, least=1)
            case "positive":
                kind = replace(kind, least=0)
            case "signed":
                kind = replace(kind, least=Kind().least)
            case "keeps-sign":
                kind = replace(kind, least=0 if all(each.least >= 0 for each in data) else kind.least)
            case "whole" | "loose" | "thin" | "native":
                flag: dict[str, Any] = {fact: True}
                kind = replace(kind, **flag)
            case "view" | "floated" | "doubled":
                pass
            case _:
                kind = replace(kind, type=fact)
    return kind


def _cell(holding: str, layouts: list[str], args: Sequence[Term]) -> Kind:
    """Return the kind of a cell of `texts`, of the first argument's `items`, or of `cells` of numbers of its type.

    It is a row unless a layout follows. After that, `cells` has the layout of each item.
    """
    own, *inner = (
        _LAYOUTS[word] if word in _LAYOUTS else args[string.ascii_lowercase.index(word)].kind.dims
        for word in layouts or ["row"]
    )
    item = TEXT if holding == "texts" else args[0].kind.item
    if holding == "cells":
        item = Kind(widest([args[0].kind.type]), inner[0])
    return Kind("cell", ROW if own in (SCALAR, EMPTY) else own, item=item)


@functools.cache
def entries() -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for signature, template, results in ROWS:
        names, _, params = signature.removesuffix(")").partition("(")
        for name in names.split("|"):
            entry = Entry(
                name, tuple(filter(None, params.split(", "))), template.replace("{}", name), tuple(results.split(", "))
            )
            found.setdefault(name, []).append(entry)
    return found
