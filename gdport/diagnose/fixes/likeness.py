"""Measures how alike two statements read, in either language."""

import functools
import re
from collections import Counter

from gdport.trace.program import plain

_TOKEN = re.compile(r"(\d*\.?\d+(?:[eE][-+]?\d+)?)|\w+|[<>=!~]=|\*\*|&&|\|\||[-+*/^<>&|@~]")
_SAME = {"**": "^", "@": "*", "!=": "~=", "and": "&", "&&": "&", "or": "|", "||": "|", "not": "~"}
_SAME |= {"maximum": "max", "minimum": "min"}
_SILENT = ("np", "numpy", "math", "compat", "if", "elseif", "for", "while")


@functools.lru_cache(8192)
def _tokens(code: str) -> tuple[str, ...]:
    """Return the names, numbers and operators in some code, spelled so that the two languages agree."""
    found = (repr(float(match[1])) if match[1] else match[0] for match in _TOKEN.finditer(code))
    return tuple(_SAME.get(token, plain(token)) for token in found if token not in _SILENT)


def likeness(one: str, other: str) -> float:
    """Return, from 0 to 1, the share of their tokens that two pieces of code have in common."""
    first, second = Counter(_tokens(one)), Counter(_tokens(other))
    return (first & second).total() / max(1, (first | second).total())
