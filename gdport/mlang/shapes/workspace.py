"""The variables' shapes at one point of a function, and the way back to earlier points.

A state is the last of a chain of changes. So saving one is free, and merging several costs only what differs between
them, however many variables there are.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from gdport.mlang.shapes.shape import Shape, either


class Binding(NamedTuple):
    shape: Shape
    certain: bool  # assigned on every path to here


@dataclass(eq=False, slots=True)
class State:
    earlier: "State | None" = None
    depth: int = 0
    name: str = ""
    old: Binding | None = None
    new: Binding | None = None


class Workspace:
    def __init__(self) -> None:
        self.bindings: dict[str, Binding] = {}  # a name that is absent has not been assigned on any path
        self.state = State()

    def bind(self, name: str, binding: Binding | None) -> None:
        if binding != (old := self.bindings.get(name)):
            self.state = State(self.state, self.state.depth + 1, name, old, binding)
            self._put(name, binding)

    def allow(self, name: str, binding: Binding | None) -> None:
        """Widen a variable's shape, so that it also covers the shape that it has on another path."""
        self.bind(name, _either(self.bindings.get(name), binding))

    def restore(self, target: State) -> dict[str, Binding | None]:
        """Go to a saved state, and return the former binding of each variable that may have changed."""
        undone, redone = list[State](), list[State]()
        here, there = self.state, target
        while here is not there:
            if here.depth > there.depth:
                undone.append(here)
                here = here.earlier or here
            else:
                redone.append(there)
                there = there.earlier or there
        before = {change.name: self.bindings.get(change.name) for change in (*undone, *redone)}
        for change in undone:
            self._put(change.name, change.old)
        for change in reversed(redone):
            self._put(change.name, change.new)
        self.state = target
        return before

    def merge(self, first: State, others: Iterable[State]) -> None:
        """Go to a state that covers all these paths. That is the last path's own state, if it covers the rest."""
        self.restore(first)
        seen: dict[str, Binding | None] = {}
        for state in others:
            for name, binding in self.restore(state).items():
                seen[name] = _either(seen.get(name, binding), binding)
        for name, binding in seen.items():
            self.allow(name, binding)

    def _put(self, name: str, binding: Binding | None) -> None:
        if binding:
            self.bindings[name] = binding
        else:
            del self.bindings[name]


def _either(one: Binding | None, other: Binding | None) -> Binding | None:
    if one and other:
        return Binding(either(one.shape, other.shape), one.certain and other.certain)
    return Binding(only.shape, False) if (only := one or other) else None
