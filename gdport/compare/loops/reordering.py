"""Whether two loops that end alike do the same work in another order, so that only their exits can agree.

A sum, a fill or a running best keeps every error to the end, so its exit is a fair test. An iteration that feeds on
itself can converge and forget an error, so its exit is not.
"""

import itertools
from collections.abc import Iterator

import numpy as np

from gdport.compare.loops.alignment import Alignment
from gdport.compare.loops.tracks import Track
from gdport.compare.tolerance import close, distance, scale_of
from gdport.trace.model import ITEM
from gdport.trace.values import Array


def is_reordered(reference: Track, port: Track, alignment: Alignment, rtol: float) -> bool:
    if any(itertools.starmap(_is_permutation, itertools.product(_items(reference), _items(port)))):
        return True
    sides = (reference, port), (port, reference)
    if any(one.role.feeds_back and (other.role.feeds_back or one.settles) for one, other in sides):
        return False
    if alignment.by_trips:  # the same path, cut short
        return alignment.compared < 2
    if reference.rows is None or port.rows is None or reference.rows.shape != port.rows.shape:
        return not omits_first_items(reference, port, rtol)  # else it is grouped another way
    is_nested = reference.is_nested or port.is_nested
    if not any(track.role.accumulates or track.role.feeds_back for track in (reference, port)):
        return _is_running_best(reference) or is_nested
    # From another start, each has its own share of the work left, as when two loops are fused.
    if not close(reference.rows[0], port.rows[0], rtol) or _has_same_terms(reference.rows, port.rows, rtol):
        return True
    is_plain_sum = reference.role.accumulates and port.role.accumulates and not is_nested
    return not is_plain_sum and _meet_only_at_the_end(reference.rows, port.rows, rtol)


def omits_first_items(reference: Track, port: Track, rtol: float) -> bool:
    """Tell whether a running best leaves out the first items, and is right only because the best came later."""
    short, full = sorted((reference, port), key=lambda track: track.run.trips)
    if short.run.trips == full.run.trips or short.rows is None or full.rows is None:
        return False
    # In a nest, it is sound to leave out what symmetry repeats.
    if any(t.is_nested or t.program.loop_of(t.loop) or not _is_running_best(t) for t in (short, full)):
        return False
    if short.run.trips + 1 == full.run.trips and not close(short.rows[0], full.rows[0], rtol):
        return False  # it starts from the item that it leaves out
    indices = ([items for items in _items(track) if (np.diff(items) == 1).all()] for track in (short, full))
    if any(abs(one[-1] - other[-1]) <= 1 and one[0] > other[0] for one, other in itertools.product(*indices)):
        return True
    states = short.rows[1:]
    return short.changes.sum() > 1 and close(states.ravel(), full.rows[-len(states) :].ravel(), rtol)


def _has_same_terms(reference: Array, port: Array, rtol: float) -> bool:
    """Tell whether two sums have the same terms, or two products the same factors, in any order."""

    def agree_sorted(one: Array, other: Array, scale: float) -> bool:
        return bool(distance(np.sort(one, axis=0), np.sort(other, axis=0)).max(initial=0) <= rtol * scale)

    with np.errstate(all="ignore"):
        terms = np.diff(reference, axis=0), np.diff(port, axis=0)
        factors = reference[1:] / reference[:-1], port[1:] / port[:-1]
    return agree_sorted(*terms, scale_of(reference)) or (
        bool(reference.all()) and agree_sorted(*factors, scale_of(factors[0]))
    )


def _meet_only_at_the_end(reference: Array, port: Array, rtol: float) -> bool:
    """Tell work by rows against work by columns from a fault that heals, where most passes agree."""
    with np.errstate(all="ignore"):
        steps = distance(np.diff(reference, axis=0), np.diff(port, axis=0)).max(1)
    alike = np.minimum(steps, distance(reference[1:], port[1:]).max(1)) <= rtol * scale_of(reference)
    return bool(alike[:-1].sum() < max(1, len(alike) // 2 - 1))


def _is_running_best(track: Track) -> bool:
    assert track.rows is not None
    before, after = track.rows[:-1].real, track.rows[1:].real
    return track.role.selects and bool((after >= before).all() or (after <= before).all())


def _items(track: Track) -> Iterator[Array]:
    """Yield the sequences of scalars that a loop steps through and makes use of."""
    body = list(track.program.inside(track.loop))
    for name, series in track.run.series.items():
        variable = name.removeprefix(ITEM)
        own = [write for statement in body for write in statement.writes if write.variable == variable]
        used = any(variable in write.reads for statement in body for write in statement.writes if write not in own)
        if used and all(write.form == "count" for write in own) and not track.run.thinned and (series.sizes == 1).all():
            yield series.data[series.passes < track.run.trips].real


def _is_permutation(reference: Array, port: Array) -> bool:
    if len(reference) != len(port) or len(reference) < 2:
        return False
    reference, port = reference - reference.min(), port - port.min()
    return not np.allclose(reference, port, atol=0) and np.allclose(np.sort(reference), np.sort(port), atol=0)
