"""The passes over a function whose operations are already Python's. Each takes a definition and returns another."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

from gdport.translate.ir.printing import Printer
from gdport.translate.ir.statements import Definition
from gdport.translate.passes import (
    axes,
    bounds,
    copies,
    idioms,
    index_base,
    leftovers,
    literals,
    messages,
    placeholders,
    remarks,
    repeats,
    room,
    tidying,
    triangles,
    untried,
)

Pass = Callable[[Definition], Definition]

# These go by the kinds of single values, in which instances that came out alike may still differ.
_BY_KINDS = (idioms.used, triangles.solved, bounds.trusted)


def finished(
    definition: Definition, alike: Sequence[Definition], changed_elsewhere: frozenset[str], is_caught: bool
) -> Definition:
    """Run every pass, for a definition that also stands for those that are `alike`.

    `changed_elsewhere` are its shared variables that some function changes in place. If it `is_caught`, a `try` may
    take what it raises for an error of the original's.
    """
    by_kinds: Sequence[Pass] = _BY_KINDS if is_caught else (untried.plain, *_BY_KINDS)
    if len(alike) > 1 and len({Printer(kinds=False).block(_run(by_kinds, each).body) for each in alike}) > 1:
        by_kinds = ()
    early = (leftovers.removed, remarks.pruned, messages.formatted, *by_kinds)
    middle = (repeats.named, axes.assigned, index_base.chosen, room.trimmed)
    copying = partial(copies.inserted, changed_elsewhere=changed_elsewhere)
    return _run((*early, *middle, copying, literals.gathered, placeholders.declared, tidying.tidied), definition)


def _run(steps: Sequence[Pass], definition: Definition) -> Definition:
    return reduce(lambda result, step: step(result), steps, definition)
