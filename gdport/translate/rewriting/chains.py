"""Rewrites Octave's `a = b = value` as one assignment after another."""

import copy

from gdport.mlang import nodes as n
from gdport.translate.rewriting.copying import place


def unchained(stmt: n.Stmt) -> list[n.Stmt] | None:
    match stmt:
        case n.Assign([outer], "=", n.InlineAssign([inner], "=", value)):
            first = n.Assign([inner], "=", value, True, **place(stmt.value))
            return [*(unchained(first) or [first]), n.Assign([outer], "=", copy.deepcopy(inner), True, **place(stmt))]
    return None
