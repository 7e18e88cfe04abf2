"""Finds the calls of text functions that Octave gets right, as their written arguments show.

Loops print and search a great deal, and these calls need not pay for the library's corrections.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from gdport.matlab.traits import READ, WIDE, traits_in
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.mlang.files import Source

_CONVERSION = r"%[-+ #0]*\d*(?:\.\d*)?([difeEgGs])"
_PLAIN_FORMAT = re.compile(rf"(?:[^%\\]|%%|\\[abfnrtv\\]|{_CONVERSION})*")
_GROUP_OR_STRAY = re.compile(r"[()]|^[*+?]|\[(?!.*\])")
_GIVE_TEXT = {"sprintf", "num2str", "int2str", "mat2str", "datestr", "func2str", "class"}
_GIVE_COUNTS = {"numel", "length", "size", "nnz", "ndims"}


def is_plain_text_call(source: Source, name: str, arguments: Sequence[n.Expr]) -> bool:
    """Return whether Octave's own function does as MATLAB's does with these arguments."""
    match name, arguments:
        case "sprintf" | "fprintf", [n.String(text, False), *values]:
            return _is_plain_format(source, text, values)
        case "fprintf", [n.Name() | n.Number(), n.String(text, False), *values]:
            return _is_plain_format(source, text, values)
        case "disp", [value]:
            return _is_text(source, value)
        case "regexprep", [_, n.String(pattern, False), n.String(replacement, False)]:
            return not _GROUP_OR_STRAY.search(pattern) and "$" not in replacement
        case "sscanf" | "fscanf", [_, n.String(text, False), *_]:
            return "l" not in text
    return False


def _is_plain_format(source: Source, text: str, values: Sequence[n.Expr]) -> bool:
    """Return whether the format is valid, and surely gets a whole number for each %d and a text for each %s."""
    if not _PLAIN_FORMAT.fullmatch(text):
        return False
    if re.search(r"%[-.\d]+s", text) and any(traits_in(source)[value] & (WIDE | READ) for value in values):
        return False  # Octave would count bytes
    kinds = re.findall(_CONVERSION, text.replace("%%", ""))
    if set(kinds) <= set("feEgG"):
        return True
    return len(kinds) == len(values) and all(
        _is_text(source, value) if kind == "s" else kind not in "di" or _is_whole(source, value, _counters(source))
        for kind, value in zip(kinds, values, strict=True)
    )


def _is_text(source: Source, value: n.Expr) -> bool:
    match value:
        case n.String(_, False):
            return True
        case n.Matrix([row], False):
            return any(_is_text(source, item) for item in row) and not any(isinstance(x, n.Matrix) for x in row)
        case n.Index(n.Name(name), _, False):
            return name in _GIVE_TEXT - source.own_names
    return False


def _is_whole(source: Source, value: n.Node | None, counters: Collection[str]) -> bool:
    match value:
        case n.Number(number):
            return number.imag == 0 and number.real % 1 == 0 and abs(number) < 2**53
        case n.Name(name):
            return name in counters
        case n.Paren(inner) | n.Unary("-", inner):
            return _is_whole(source, inner, counters)
        case n.Binary("+" | "-", left, n.Number() as right):
            return _is_whole(source, left, counters) and _is_whole(source, right, counters)
        case n.Range(first, step, _):
            return _is_whole(source, first, counters) and (step is None or _is_whole(source, step, counters))
        case n.Index(n.Name(name), _, False):
            return name in _GIVE_COUNTS - source.own_names
    return False


@functools.lru_cache(8)
def _counters(source: Source) -> frozenset[str]:
    """Return the variables that this file only ever sets to whole numbers, such as the counter of `for k = 1:n`."""
    given: dict[str | None, list[n.Node | None]] = defaultdict(list)
    for node in source.nodes:
        match node:
            case n.Assign([n.Name(name)], "=", value) | n.For([n.Name(name)], value):
                given[name].append(value)
            case n.Assign(targets) | n.For(targets):
                for target in targets:
                    given[scopes.root(target)].append(None)
            case n.Declared(name):
                given[name].append(None)
    # A variable that is only stepped, as by `k = k + 1`, got its first value somewhere else.
    counters = {name for name, values in given.items() if name and any(_is_whole(source, x, ()) for x in values)}
    while doubted := {name for name in counters if not all(_is_whole(source, x, counters) for x in given[name])}:
        counters -= doubted
    return frozenset(counters)
