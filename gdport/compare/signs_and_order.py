"""The signs and the order that neither language defines, as in the results of `eig`, `svd` and `qr`.

The port's array is only rearranged toward the reference's: its items are permuted, and multiplied by numbers of
magnitude one. It is then judged like any other, so a poor choice here cannot make a wrong array agree.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import numpy as np

from gdport.compare.outputs import Adjust, side_by_side
from gdport.compare.tolerance import Tolerance, is_single
from gdport.trace.values import Array, Value

FormsAt = Callable[[str], Collection[str]]  # from an output's path to its declared forms

_SIGNS, _ORDERS = ("any-sign", "any-row-sign"), ("any-order", "any-row-order")
_SUGGESTED = (*_SIGNS, *_ORDERS, "any-sign,any-order", "any-row-sign,any-row-order")
_MOST_PAIRS, _MOST_WORK = 4e6, 3e8  # beyond these, items are sorted and not compared each with each


class _Arrangement:
    """How to bring the port's array for one output toward the reference's."""

    def __init__(self, reference: Array, port: Array, forms: Collection[str]) -> None:
        self.reference, self.port = reference, port.reshape(reference.shape)
        self.is_vector = 1 in reference.shape
        self.sign_axis, self.order_axis = (
            1 if of_columns in forms else 0 if of_rows in forms else None for of_columns, of_rows in (_SIGNS, _ORDERS)
        )
        self.order: Array | None = None
        self.signs: Array | None = None
        # The identity holds eigenvectors as readily as eigenvalues, and as a diagonal it would suit any order.
        diagonal = np.diagonal(reference)
        is_identity = bool(((diagonal if self.sign_axis is None else np.abs(diagonal)) == 1).all())
        self.is_diagonal = _is_diagonal(reference) and _is_diagonal(self.port) and not is_identity

    def applied(self, port: Array) -> Array:
        """Return the port's array with the order and the signs that have been chosen so far."""
        port = port.reshape(self.reference.shape)
        if self.order is not None:
            if self.is_vector:
                port = port.ravel()[self.order].reshape(port.shape)
            else:
                port = (
                    port[np.ix_(self.order, self.order)] if self.is_diagonal else port.take(self.order, self.order_axis)
                )
        if self.signs is None or (self.signs == 1).all():
            return port
        # A row of `Vh` or `R` undoes the phase of a column of `U` or `Q`.
        signs = self.signs[np.newaxis] if self.sign_axis else self.signs.conj()[:, np.newaxis]
        with np.errstate(invalid="ignore"):
            return np.where(signs == 1, port, port * (signs if signs.dtype.kind == "c" else signs.astype(np.int8)))

    def items_to_order(self) -> tuple[Array, Array, bool]:
        """Return both sides with a row for each item, and whether each row may have a sign of its own."""
        reference, port = _finite(self.reference, self.port)
        if self.is_vector:
            reference, port = reference.reshape(-1, 1), port.reshape(-1, 1)
            if self.sign_axis is not None:  # one sign for all the elements
                port = min(port, -port, key=lambda side: np.abs(np.sort(side, 0) - np.sort(reference, 0)).sum())
            return reference, port, False
        if self.is_diagonal:
            reference, port = np.diagonal(reference)[:, np.newaxis], np.diagonal(port)[:, np.newaxis]
        elif self.order_axis:
            reference, port = reference.T, port.T
        return reference, port, self.sign_axis is not None

    def overlaps(self) -> Array:
        """Return for each item an inner product of the two sides, whose direction is the sign that it needs."""
        reference, port = _finite(self.reference, self.applied(self.port), nan=0)
        products = reference * port.conj()
        overlaps: Array = products.sum().reshape(1) if self.is_vector else products.sum(0 if self.sign_axis else 1)
        return overlaps if self.sign_axis else overlaps.conj()


def arranging_each(forms_at: FormsAt, convert: Adjust) -> Adjust:
    """Return an adjustment that applies `convert` to an output, and then rearranges it without regard to others."""
    return lambda path, reference, port: _arranged(reference, convert(path, reference, port), forms_at(path))


def arranging_together(
    forms_at: FormsAt, convert: Adjust, reference: Mapping[str, Value], port: Mapping[str, Any]
) -> Adjust:
    """Return an adjustment under which these outputs share one order and one set of signs.

    Each item of a cell or struct array is a problem of its own: `V{2}` shares with `d{2}` and with `s(2).W`.
    """
    groups: dict[tuple[str, ...], dict[str, _Arrangement]] = defaultdict(dict)
    for name in (name for name in reference if name in port):
        for leaf in side_by_side(name, reference[name], port[name], convert):
            forms = forms_at(leaf.path)
            if leaf.reference is not None and leaf.port is not None and _can_arrange(leaf.reference, leaf.port, forms):
                subscripts = tuple(re.findall(r"[({](\d+)[)}]", leaf.path))
                # The outputs in `varargout` belong to one call.
                group = groups[subscripts[leaf.path.startswith("varargout{") :]]
                group[leaf.path] = _Arrangement(leaf.reference, leaf.port, forms)
    chosen: dict[str, _Arrangement] = {}
    for group in groups.values():
        _choose(list(group.values()))
        chosen |= group

    def adjust(path: str, reference: Array, port: Array) -> Array:
        port = convert(path, reference, port)
        fits = path in chosen and chosen[path].reference.shape == reference.shape and _fit(reference, port)
        return chosen[path].applied(port) if fits else port

    return adjust


def reconciling_form(reference: Array, port: Array, tolerance: Tolerance) -> str | None:
    """Return the form, as `--as` takes it, under which two arrays that differ would agree; or None."""

    def agrees(array: Array) -> bool:
        return not tolerance.judge(reference.ravel("F"), array.ravel("F"), is_single(reference)).wrong.size

    # A lone number of the wrong sign, or a mask in another order, is far more likely a fault.
    if not _fit(reference, port) or reference.size == 1 or reference.dtype == bool or agrees(port):
        return None
    return next((form for form in _SUGGESTED if agrees(_arranged(reference, port, form.split(",")))), None)


def _arranged(reference: Array, port: Array, forms: Collection[str]) -> Array:
    if not _can_arrange(reference, port, forms):
        return port
    _choose([arrangement := _Arrangement(reference, port, forms)])
    return arrangement.applied(port)


def _can_arrange(reference: Array, port: Array, forms: Collection[str]) -> bool:
    return any(form in (*_SIGNS, *_ORDERS) for form in forms) and _fit(reference, port)


def _fit(reference: Array, port: Array) -> bool:
    """Say whether the two are vectors or matrices of one size, and not empty."""
    vectors = 1 in reference.shape and reference.size == port.size == max(port.shape, default=1)
    return reference.ndim == 2 and reference.size > 0 and (vectors or reference.shape == port.shape)


def _choose(group: Sequence[_Arrangement]) -> None:
    """Give one order to the outputs that have equally many items, and then one sign to the k-th items of all."""
    by_count = defaultdict(list)
    for member in group:
        if member.order_axis is not None:
            items = member.items_to_order()
            by_count[len(items[0])].append((member, items))
    for members in by_count.values():
        order = _order([items for _, items in members])
        for member, _ in members:
            member.order = order
    overlaps = {member: member.overlaps() for member in group if member.sign_axis is not None}
    longest = max(map(len, overlaps.values()), default=0)
    total = np.sum([np.pad(overlap, (0, longest - len(overlap))) for overlap in overlaps.values()], axis=0)
    for member, overlap in overlaps.items():
        member.signs = _direction(total[: len(overlap)])


def _order(outputs: Sequence[tuple[Array, Array, bool]]) -> Array:
    """Return, for each of the reference's items, the position of the port's item that is most like it."""
    count, width = len(outputs[0][0]), sum(reference.shape[1] for reference, _, _ in outputs)
    if count**2 > _MOST_PAIRS or count**2 * width > _MOST_WORK:
        reference_keys = sum(_key(reference, signed) for reference, _, signed in outputs)
        port_keys = sum(_key(port, signed) for _, port, signed in outputs)
        return np.argsort(port_keys)[np.argsort(np.argsort(reference_keys))]
    from scipy.optimize import linear_sum_assignment  # slow to import

    costs = np.zeros((count, count))
    for reference, port, signed in outputs:
        sizes = np.abs(port).sum(1) + np.finfo(float).tiny
        for at, item in enumerate(reference):
            turned = port * _direction(port.conj() @ item)[:, np.newaxis] if signed else port
            costs[at] += np.abs(turned - item).sum(1) / (sizes + np.abs(item).sum())
    return np.asarray(linear_sum_assignment(costs)[1])


def _key(items: Array, signed: bool) -> Array:
    """Return a number for each item, by which like items sort alike."""
    weights = np.array([1, 1j]) @ np.random.default_rng(items.shape[1]).uniform(1, 2, (2, items.shape[1]))
    return np.asarray(np.abs(items @ weights) if signed else (items @ weights).real)


def _direction(numbers: Array) -> Array:
    """Return each number divided by its magnitude, and 1 for those too small to have a direction."""
    sizes = np.abs(numbers)
    return np.asarray(np.divide(numbers, sizes, out=np.ones_like(numbers), where=sizes > np.finfo(float).tiny))


def _finite(reference: Array, port: Array, nan: float = 3) -> tuple[Array, Array]:
    """Return both arrays scaled down to 1, with numbers just beyond that in place of Inf and NaN."""
    sides = [side.astype(np.result_type(side, float)) for side in (reference, port)]
    scale = max(np.abs(side).max(initial=np.finfo(float).tiny, where=np.isfinite(side)) for side in sides)
    with np.errstate(all="ignore"):
        one, other = (np.nan_to_num(side / scale, nan=nan, posinf=2, neginf=-2) for side in sides)
    return one, other


def _is_diagonal(matrix: Array) -> bool:
    rows, columns = matrix.shape
    return bool(rows == columns and np.count_nonzero(matrix) == np.count_nonzero(np.diagonal(matrix)))
