"""All results of two runs, side by side: outputs or a script's variables, globals, files, printing and plots."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np

from gdport.compare.effects.files import files_side_by_side
from gdport.compare.effects.plots import plots_side_by_side
from gdport.compare.effects.printed import printed_side_by_side
from gdport.compare.outputs import MISSING, Leaf, side_by_side
from gdport.compare.rules import Rules
from gdport.trace.model import Trace
from gdport.trace.values import Value

NO_COUNTERPART = object()  # in place of a variable that the port may hold under another name, or not at all
PRINTED_BY_PORT = "printed by the port"
_NO_RULES = Rules()


def results_side_by_side(reference: Trace, port: Trace, rules: Rules = _NO_RULES) -> list[Leaf]:
    """Return a leaf, not yet judged, for each array among the reference's results."""
    leaves: list[Leaf] = []
    for name, value in reference.outputs.items():
        leaves += _variable(name, value, port.outputs.get(name, MISSING), rules)
    for name, value in reference.globals.items():
        leaves += _variable(name, value, port.globals.get(name, NO_COUNTERPART), rules)
    files = files_side_by_side(reference.written, port.written)
    if not reference.shows:
        return leaves + list(map(_if_both_write, files))
    return [*leaves, *_printed(reference, port), *plots_side_by_side(reference.plots, port.plots), *files]


def _variable(name: str, value: Value, other: Any, rules: Rules) -> Iterator[Leaf]:
    if other is not NO_COUNTERPART:
        yield from side_by_side(name, value, other, rules.adjust)
        return
    for leaf in side_by_side(name, value, value):
        yield leaf if leaf.reference is None else replace(leaf, unpaired=np.ones(leaf.reference.size, bool))


def _if_both_write(leaf: Leaf) -> Leaf:
    """A function that returns its results may also keep a log, which its port need not."""
    is_alone = leaf.unpaired is not None and leaf.unpaired.size and leaf.unpaired.all()
    return Leaf(leaf.path, skipped="only the reference writes it") if is_alone else leaf


def _printed(reference: Trace, port: Trace) -> Iterator[Leaf]:
    lines, extras = printed_side_by_side(reference.printed, port.printed)
    yield from lines
    for (text, origin), group in groupby(extras, lambda extra: (extra.text, extra.origin)):
        numbers = list(group)
        yield Leaf(
            PRINTED_BY_PORT,
            port=np.array([number.value for number in numbers]),
            skipped=text.strip(),
            slack=np.array([number.slack for number in numbers]),
            unpaired=np.array([number.ragged or not (number.label or number.whole) for number in numbers]),
            origin=origin,
        )
