"""Classes each recorded value as right, wrong, or without a counterpart to compare it with."""

import bisect
import re
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from gdport.compare.tolerance import close
from gdport.diagnose.location.data_flow import Node
from gdport.diagnose.location.variable_partners import Side
from gdport.thresholds import SENTINEL
from gdport.trace.thinning import LIMITS

_MEMORY = 8  # how many of a statement's earlier values count as evidence
_MANY, _NEIGHBOURS = 64, 3  # values of one variable outside loops, which are too many to try each against each


class Status(Enum):
    RIGHT = auto()
    WRONG = auto()
    UNKNOWN = auto()
    CONVENTION = auto()  # always off by one, or always transposed: the port's own way, or else the fault itself


@dataclass(frozen=True)
class Match:
    status: Status
    other: Node | None = None  # on the other side


class Matcher:
    """Judges the values of one side against the other's."""

    def __init__(self, side: Side, opposite: Side, is_reference: bool) -> None:
        self.side, self.opposite, self.flow, self._is_reference = side, opposite, side.flow, is_reference
        self._matches: dict[Node, Match] = {}

    def __getitem__(self, node: Node) -> Match:
        if node not in self._matches:
            # Earlier values first: what a variable has done so far is evidence for what it does now.
            for earlier in self.flow.by_variable[node.variable]:
                if earlier.order <= node.order and earlier not in self._matches:
                    self._matches[earlier] = self._match(earlier)
        return self._matches[node]

    def __setitem__(self, node: Node, match: Match) -> None:
        self._matches[node] = match

    def is_right(self, node: Node) -> bool:
        return self[node].status is Status.RIGHT

    def is_wrong(self, node: Node) -> bool:
        return self[node].status is Status.WRONG

    def history(self, node: Node) -> list[Match]:
        """Return the matches of the latest values that the same statement gave this variable."""
        nodes = self.flow.same_statement(node)
        at = bisect.bisect_left(nodes, node.order, key=lambda other: other.order)
        return [self[earlier] for earlier in nodes[max(0, at - _MEMORY) : at]]

    def _match(self, node: Node) -> Match:
        for source in node.sources if node.is_parameter else ():
            if source.equals(node):  # passed on, so no better or worse than it was
                return (
                    (self._as_other_argument(node) or self[source]) if self.is_right(source) else Match(Status.UNKNOWN)
                )
        candidates, history = self._candidates(node), self.history(node)
        if same := [
            other for other in candidates if self.side.equal(node, other.flat) and self._is_timely(other, node)
        ]:
            return Match(Status.RIGHT, same[-1] if node.is_exit else same[0])
        partners = self.side.partners[node.variable]
        agreed = any(
            match.status is Status.RIGHT and match.other and match.other.variable in partners for match in history
        )
        rivals = [other for other in candidates if self._can_contradict(other, node)]
        sized = [other for other in rivals if other.flat.size == node.flat.size]
        # A value met under another name is right, unless it is only a stale or an early one of a known partner's.
        contradicted = bool(sized) and (agreed or not (node.epoch or self.side.is_initial(node)))
        # Among very many values of one variable, a wrong one may meet its like by chance.
        is_crowded = not node.epoch and len(self.side.by_epoch[node.variable, 0]) > _MANY
        for equal in () if is_crowded and node.previous and self.is_wrong(node.previous) else self.side.equals[node]:
            if equal.epoch == node.epoch or not contradicted:
                return Match(Status.RIGHT, equal)
        if (
            not contradicted
            and not any(_are_namesakes(node, other) for other in rivals)
            and node.flat.size == 1
            and node.is_telling
            and self.side.among(node, self.opposite.numbers(node.epoch))
        ):
            return Match(Status.RIGHT)
        if not agreed and (twin := next((other for other in candidates if self._by_convention(node, other)), None)):
            return Match(Status.CONVENTION, twin)
        erratic = not node.is_telling and len({match.status for match in history} - {Status.WRONG}) > 1
        if node.is_control or (node.is_item and node.is_whole) or erratic or is_placeholder(node):
            return Match(Status.UNKNOWN)
        if not sized and not agreed and any(self._vectorised(node, other) for other in rivals):
            return Match(Status.UNKNOWN)
        return Match(Status.WRONG, self._likeliest(node, sized or rivals)) if rivals else self._unanswered(node)

    def _is_timely(self, other: Node, node: Node) -> bool:
        """Return whether two equal values can be one. A common number after a loop is not the one before it."""
        has_loops = node.variable in self.side.last_in_loop and other.variable in self.opposite.last_in_loop
        is_apart = has_loops and not node.epoch and self.side.is_initial(node) != self.opposite.is_initial(other)
        return node.is_telling or node.is_exit or not is_apart

    def _as_other_argument(self, node: Node) -> Match | None:
        """Judge a right value as wrong if the other side's function is never given it: the call names the wrong one."""
        given = [other for other in self._candidates(node) if other.is_parameter and other.caller]
        if not (given and node.caller) or any(
            self.side.equal(node, o.flat) or self._by_convention(node, o) for o in given
        ):
            return None
        return Match(Status.WRONG, self._likeliest(node, given))

    def _candidates(self, node: Node) -> list[Node]:
        """Return the values that the variable's partners take at the same time."""
        partners, found = [variable for variable, _ in self.side.partners[node.variable].most_common()], []
        hoisted = node.epoch and not any(variable in self.opposite.last_in_loop for variable in partners)
        for variable in partners:
            if hoisted:  # computed once, or for all passes at once
                values = self.flow.same_statement(node)
                constant = np.array_equal(values[0].flat, values[-1].flat)
                once = self.opposite.by_epoch.get((variable, 0), [])[-1:]
                found += [other for other in once if constant or node.event.part or other.flat.size > node.flat.size]
                continue
            others = self.opposite.by_epoch.get((variable, node.epoch), [])
            if not node.epoch and len(others) > _MANY:
                others = self._about_as_far(node, others)
            # Small whole numbers recur from one inner pass to the next.
            at_once = [other for other in others if other.event.iteration[1:] == node.event.iteration[1:]]
            found += at_once if at_once and len(node.event.iteration) > 1 and not node.is_telling else others
        return found

    def _about_as_far(self, node: Node, others: list[Node]) -> list[Node]:
        """Return the few values that are as far through their variable's history as this one is through its own."""
        count = len(self.side.by_epoch[node.variable, node.epoch])
        at = (count - 1 - _writes_left(self.side, node)) * len(others) // count
        return others[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1]

    def _can_contradict(self, other: Node, node: Node) -> bool:
        if (other.is_item and other.is_whole) or is_placeholder(other) or other.is_parameter > node.is_parameter:
            return False
        # A running total is no rival to the total that the other side computes at once.
        deeper, shallower = sorted((node, other), key=lambda side: -len(side.event.iteration))
        step = deeper.following
        unfinished = step and not step.is_exit and deeper in step.sources and step.statement is deeper.statement
        if unfinished and not deeper.event.part and len(deeper.event.iteration) > len(shallower.event.iteration):
            return False
        return bool(node.epoch) or self.side.is_initial(node) == self.opposite.is_initial(other)

    def _by_convention(self, node: Node, other: Node) -> bool:
        reference, port = (node, other) if self._is_reference else (other, node)
        if reference.flat.size and reference.is_whole and np.array_equal(reference.flat, port.flat + 1):
            return _may_count_from_zero(port) or _may_count_from_zero(reference)
        shape = reference.event.value.shape
        return shape != shape[::-1] == port.event.value.shape and close(
            reference.flat, port.event.value.ravel("C"), 1e-9
        )

    def _vectorised(self, node: Node, other: Node) -> bool:
        """Return whether one is a piece of the other, because one side loops where the other does not."""
        small, large = sorted((node, other), key=lambda side: side.flat.size)
        if self._is_stored_smaller(small, large):
            return True
        if not (small.flat.size == 1 or small.event.part or len(small.event.iteration) > len(large.event.iteration)):
            return False
        numbers = np.sort(large.flat.real)
        return node is large or other.event.part or any(self.side.among(node, numbers + offset) for offset in (0, 1))

    def _is_stored_smaller(self, small: Node, large: Node) -> bool:
        """Return whether `small` is the diagonal of `large`, or the part in use of a buffer."""
        value = large.event.value
        if (
            value.ndim == 2
            and close(np.diagonal(value), small.flat, 1e-9)
            and np.count_nonzero(value) <= small.flat.size
        ):
            return True
        return large.is_exit and close(large.flat[: small.flat.size], small.flat, 1e-9)

    def _likeliest(self, node: Node, rivals: list[Node]) -> Node:
        usual = {
            match.other.statement.id for match in self.history(node) if match.other and match.status is not Status.WRONG
        }
        votes, left = self.side.partners[node.variable], _writes_left(self.side, node)
        return max(
            rivals,
            key=lambda other: (
                other.is_exit == node.is_exit,
                other.event.iteration[1:] == node.event.iteration[1:],
                other.statement.id in usual,
                not other.event.aliased,
                votes[other.variable],
                self.flow.is_guarded(node.statement) == self.opposite.flow.is_guarded(other.statement),
                not self.opposite.equals[other],
                -abs(left - _writes_left(self.opposite, other)),
            ),
        )

    def _unanswered(self, node: Node) -> Match:
        """Judge a variable that changes in a pass in which its partner, recorded throughout, is not assigned."""
        if not (node.epoch and node.previous and self.is_right(node.previous)):
            return Match(Status.UNKNOWN)
        for variable, _ in self.side.partners[node.variable].most_common():
            others = self.opposite.flow.by_variable.get(variable, [])
            earlier = [other for other in others if 0 < other.epoch < node.epoch or self.opposite.is_initial(other)]
            exits = [other for other in others if other.is_exit]
            if held := next(reversed(earlier), None) or (exits[0].previous if exits else None):
                recorded = all(len(self.opposite.flow.same_statement(other)) < LIMITS["notes"] for other in others)
                if (recorded or held.epoch == node.epoch - 1) and self.side.equal(node.previous, held.flat):
                    return Match(Status.UNKNOWN if self.side.equal(node, held.flat) else Status.WRONG, held)
        return Match(Status.UNKNOWN)


def _are_namesakes(one: Node, other: Node) -> bool:
    """Return whether two values are given to variables of one name, in the same way and the same pass."""
    return all(getattr(one.event, fact) == getattr(other.event, fact) for fact in ("variable", "iteration", "part"))


def _may_count_from_zero(node: Node) -> bool:
    """Return whether a value could be an index: it comes from a 0 or 1, a loop, a search or another whole number."""
    if node.statement.kind != "assign" or re.search(r"(?<![\w.])[01](?![\w.])", node.statement.text):
        return True
    return (
        any(source.flat.size > 1 or (source.is_whole and not source.is_parameter) for source in node.sources)
        or not node.sources
    )


def _writes_left(side: Side, node: Node) -> int:
    """Return how many more times the node's variable is written in the same pass."""
    nodes = side.by_epoch[node.variable, node.epoch]
    return len(nodes) - bisect.bisect_right(nodes, node.order, key=lambda other: other.order)


def is_placeholder(node: Node) -> bool:
    """Return whether a value is only room for results to come, or stands for "none yet"."""
    if node.is_exit or node.event.part or node.is_parameter or node.following is None:
        return False
    if node.flat.size == 1:
        return not node.epoch and not abs(node.flat[0]) < SENTINEL
    blank = not node.flat.any() or np.isnan(node.flat).all() or "empty" in node.statement.text
    return not node.flat.size or (bool(blank) and any(write.partial for write in node.following.statement.writes))
