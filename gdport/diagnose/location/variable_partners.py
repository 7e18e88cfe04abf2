"""Pairs the port's variables with the reference's, by name and by the values that they take."""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from gdport.compare.tolerance import Tolerance, distance, is_single, scale_of
from gdport.diagnose.location.data_flow import Flow, Node, Variable
from gdport.trace.model import RETURNED
from gdport.trace.program import Statement, plain
from gdport.trace.values import Array

NOISE = 1e-13  # of a variable's largest magnitude: what is left of it when it has converged to zero
_MOST_EQUALS = 16


class Side:
    def __init__(self, flow: Flow, rtol: float, atol: float, noise: float) -> None:
        self.flow, self._rtol, self._atol, self._noise = flow, rtol, atol, noise
        self.partners: dict[Variable, Counter[Variable]] = defaultdict(Counter)
        self.equals: dict[Node, list[Node]] = defaultdict(list)  # telling values met on the other side
        self.by_epoch: dict[tuple[Variable, int], list[Node]] = defaultdict(list)
        self.last_in_loop = {node.variable: node.order for node in flow.nodes if node.epoch}
        self._scales: dict[Variable, float] = defaultdict(float)
        self.numbers = functools.cache(self._numbers)
        for node in flow.nodes:
            self.by_epoch[node.variable, node.epoch].append(node)
            self._scales[node.variable] = max(self._scales[node.variable], scale_of(node.flat))

    def slack(self, node: Node) -> Array:
        floor = self._noise * self._scales[node.variable] + self._atol
        return np.where(np.isfinite(node.flat), self._rtol * np.abs(node.flat), 0) + floor

    def equal(self, node: Node, values: Array) -> bool:
        return node.flat.size == values.size and bool((distance(node.flat, values) <= self.slack(node)).all())

    def among(self, node: Node, numbers: Array) -> bool:
        """Return whether all of a node's elements are among some sorted numbers."""
        values, slack = node.flat.real, self.slack(node)
        return bool(
            (np.searchsorted(numbers, values + slack, "right") > np.searchsorted(numbers, values - slack)).all()
        )

    def is_initial(self, node: Node) -> bool:
        """Return whether a loop goes on to assign the variable."""
        return not node.epoch and node.order < self.last_in_loop.get(node.variable, -1) and not node.is_exit

    def _numbers(self, epoch: int) -> Array:
        """Return, sorted, every real number in the arrays of this pass and in those outside any loop."""
        arrays = [node.flat.real for node in self.flow.nodes if node.epoch in (0, epoch) and node.flat.size > 1]
        return np.sort(np.concatenate([np.empty(0), *arrays]))


def pair_variables(
    reference: Flow, port: Flow, tolerance: Tolerance, known: Iterable[tuple[Variable, Variable]], noise: float
) -> tuple[Side, Side]:
    """Return the reference's side and the port's, with the partners of each variable filled in.

    `known` holds the pairs that the comparison has already made. `noise` is a fraction of a variable's largest value.
    """
    rtol = tolerance.relative(any(is_single(node.event.value) for node in reference.nodes))
    reference_side, port_side = Side(reference, rtol, tolerance.atol, noise), Side(port, rtol, tolerance.atol, noise)
    votes = _by_value(reference_side, port_side)
    votes.update(dict.fromkeys((*known, *_by_name(reference, port)), 2))
    for (one, other), count in votes.items():
        reference_side.partners[one][other] = port_side.partners[other][one] = count
    return reference_side, port_side


def _by_value(reference: Side, port: Side) -> Counter[tuple[Variable, Variable]]:
    """Count the passes in which two variables were equal, keeping the pairs that are near the best for both."""
    groups = defaultdict(list)
    for node in port.flow.nodes:
        if not node.is_control:
            groups[node.epoch, node.flat.size].append(node)
    stacked = functools.cache(lambda key: np.array([node.flat for node in groups[key]]))
    meetings: dict[tuple[Variable, Variable], dict[int, Node]] = defaultdict(dict)
    for node in reference.flow.nodes:
        # What one side computes once, the other may compute at every pass.
        for epoch in () if node.is_control else {0, node.epoch or 1} if node.is_telling else {node.epoch}:
            if group := groups.get((epoch, node.flat.size)):
                equal = (distance(node.flat, stacked((epoch, node.flat.size))) <= reference.slack(node)).all(axis=1)
                for other in (group[at] for at in np.flatnonzero(equal)[:_MOST_EQUALS]):
                    if node.is_telling:
                        reference.equals[node].append(other)
                        port.equals[other].append(node)
                    if epoch == node.epoch and not (node.is_parameter or other.is_parameter):
                        meetings[node.variable, other.variable][epoch] = node

    def is_evidence(met: dict[int, Node]) -> bool:
        unbroken = len(met) > 2 and len(met) > 0.7 * (max(met) - min(met))
        return any(node.is_telling for node in met.values()) or (
            unbroken and len({n.flat.tobytes() for n in met.values()}) > 2
        )

    votes = {pair: len(met) for pair, met in meetings.items() if is_evidence(met)}
    most: tuple[Counter[Variable], Counter[Variable]] = Counter(), Counter()
    for pair, count in votes.items():
        for side, variable in zip(most, pair, strict=True):
            side[variable] = max(side[variable], count)
    return Counter({(a, b): count for (a, b), count in votes.items() if 2 * count >= max(most[0][a], most[1][b])})


def _by_name(reference: Flow, port: Flow) -> Iterator[tuple[Variable, Variable]]:
    functions = [{node.function for node in flow.nodes} for flow in (reference, port)]
    kin = {(a.id, b.id) for a in functions[0] for b in functions[1] if are_akin(a, b)}
    with_kin = {a for a, _ in kin}, {b for _, b in kin}
    taken = {name for _, name in reference.by_variable}
    # A helper's parameter holds whatever its caller passes, so its name says little.
    computed = [
        variable for variable, nodes in port.by_variable.items() if not all(n.is_parameter and n.caller for n in nodes)
    ]

    @functools.cache
    def by_last_name(function: int) -> dict[str, list[Variable]]:
        """Return the port's variables that one of this function's may be, by the plain form of their last names."""
        # A function that one side lacks was inlined there, or extracted from it.
        inlined = [other for other in computed if function not in with_kin[0] or other[0] not in with_kin[1]]
        found = defaultdict(list)
        for other in (*(other for other in port.by_variable if (function, other[0]) in kin), *inlined):
            found[plain(other[1].rpartition(".")[2])].append(other)
        return found

    for function, name in (variable for variable in reference.by_variable if not variable[1].startswith("#")):
        last, entry = name.rpartition(".")[2], reference.program[function]
        akin, others = [b for a, b in sorted(kin) if a == function], by_last_name(function).get(plain(last), [])
        exact = [other for other in others if other[1].rpartition(".")[2] == last]
        alike = [other for other in others if other[1] not in taken]
        placed = [(at, other) for at in akin for other in _parameter_in_place_of(entry, name, port.program[at])]
        place = entry.outputs.index(name) if name in entry.outputs else None
        returned = [(at, f"{RETURNED}{place if len(entry.outputs) > 1 else ''}") for at in akin if place is not None]
        for other in filter(port.by_variable.__contains__, (*(exact or alike or placed), *returned)):
            yield (function, name), other


def _parameter_in_place_of(reference: Statement, name: str, port: Statement) -> list[str]:
    """Return the port's parameter in the place of one of the reference's, if the functions take equally many."""
    own, other = ([write.variable for write in function.writes] for function in (reference, port))
    return [other[own.index(name)]] if len(own) == len(other) and name in own else []


def are_akin(reference: Statement, port: Statement) -> bool:
    """Return whether two functions are named so alike that one is the other's port."""
    return are_named_alike(reference.name, port.name)


def are_named_alike(one: str, other: str) -> bool:
    short, long = sorted((plain(one), plain(other)), key=len)
    return short == long or (len(short) > 3 and short in long)
