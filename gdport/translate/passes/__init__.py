"""The passes over a function whose operations are already Python's. Each takes a definition and returns another."""

from functools import partial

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


def finished(definition: Definition, changed_elsewhere: frozenset[str]) -> Definition:
    """Run every pass. `changed_elsewhere` are its shared variables that some function changes in place."""
    for step in (
        leftovers.removed,
        remarks.pruned,
        messages.formatted,
        untried.plain,
        idioms.used,
        triangles.solved,
        bounds.trusted,
        repeats.named,
        axes.assigned,
        index_base.chosen,
        room.trimmed,
        partial(copies.inserted, changed_elsewhere=changed_elsewhere),
        literals.gathered,
        placeholders.declared,
        tidying.tidied,
    ):
        definition = step(definition)
    return definition
