"""When two numbers are the same."""

from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from gdport import thresholds
from gdport.compare.excuses import Reason
from gdport.trace.blocks import BLOCK, blocks_of
from gdport.trace.values import Array


def eps_of(single: bool) -> float:
    return float(np.finfo(np.float32 if single else np.float64).eps)


def is_single(array: Array) -> bool:
    return array.dtype in (np.float32, np.complex64)


def scale_of(array: Array) -> float:
    """Return the largest magnitude that is not a sentinel."""
    if array.size > BLOCK:
        flat = array.ravel("K")
        return max(scale_of(flat[block]) for block in blocks_of(flat))
    magnitudes = np.abs(array if array.dtype.kind in "fc" else array.astype(float))
    return float(magnitudes.max(initial=0, where=magnitudes < thresholds.SENTINEL))


def distance(reference: Array, port: Array) -> Array:
    """Return how far apart each two elements are. NaN is infinitely far from a number, and no distance from NaN."""
    with np.errstate(all="ignore"):
        gaps: Array = np.abs(np.subtract(reference, port, dtype=np.result_type(reference, port, float)))
    if (odd := ~np.isfinite(gaps)).any():
        same = _same(np.real(reference), np.real(port)) & _same(np.imag(reference), np.imag(port))
        gaps[odd] = np.where(same, 0, np.inf)[odd]
    return gaps


def _same(reference: Array, port: Array) -> Array:
    return np.asarray((reference == port) | (np.isnan(reference) & np.isnan(port)))


def close(reference: Array, port: Array, rtol: float) -> bool:
    """Tell whether two arrays agree relative to the largest element. This finds partners; it does not judge them."""
    return reference.size == port.size and bool(distance(reference, port).max(initial=0) <= rtol * scale_of(reference))


@dataclass(frozen=True, eq=False)
class Noise:
    """What rounding and timers do to one array of the reference, element by element."""

    moves: Array  # how far rounding moves each element
    at_zero: Array  # the rounding of the array's largest element, where an element is zero; elsewhere 0
    timed: Array  # marks the elements that come from a timer
    turns: Array  # a whole turn, where an element is an angle of half a turn; elsewhere 0
    scale: float  # the array's largest magnitude
    ceiling: float  # the largest difference that noise may excuse in a match
    resized: bool = False  # rounding changes its size
    throughout: bool = False  # every assigned result was nudged, so an element that did not move has no noise

    def __getitem__(self, where: Array | slice) -> "Noise":
        moves, at_zero, timed, turns = (each[where] for each in (self.moves, self.at_zero, self.timed, self.turns))
        return replace(self, moves=moves, at_zero=at_zero, timed=timed, turns=turns)

    def explains(self, gaps: Array) -> bool:
        """Tell whether rounding could have caused all of these gaps, though they are too large to excuse."""
        reach = thresholds.FARTHEST * (self.scale + self.moves)
        return bool(np.all(gaps < np.minimum(thresholds.EXPLAINED * self.moves, reach)))

    def is_dwarfed_by(self, gaps: Array) -> bool:
        """Tell whether a gap is so far beyond the noise that measuring it further could not change the verdict."""
        share = thresholds.PLAIN_TO_SEE if self.throughout else thresholds.GROSS
        beyond = gaps > np.maximum(thresholds.CERTAIN * self.moves, share * self.scale)
        return bool(np.any(beyond & ((self.moves > 0) | self.throughout)))


@dataclass(frozen=True, eq=False)
class Judgement:
    wrong: Array  # the positions that differ
    worst: float  # the largest relative error within the limit
    limit: float
    excused: Counter[Reason] = field(default_factory=Counter)  # elements that are beyond the limit, by reason
    sensitive: bool = False  # rounding could have caused what is wrong
    certain: bool = False  # it could not, whatever further runs might measure


@dataclass(frozen=True)
class Tolerance:
    rtol: float | None = None  # the user's own limit
    atol: float = 0.0
    double_limit: float = thresholds.DOUBLE_LIMIT

    def relative(self, single: bool) -> float:
        return self.rtol if self.rtol is not None else thresholds.SINGLE_LIMIT if single else self.double_limit

    def judge(
        self, reference: Array, port: Array, single: bool, noise: Noise | None = None, slack: Array | None = None
    ) -> Judgement:
        """Compare two flat arrays of one length. `slack` is a further allowance for each element."""
        exact = reference.dtype.kind in "biu"
        wrong, worst = (_unequal(reference, port), 0.0) if exact else self._beyond_limit(reference, port, single)
        if slack is not None:
            wrong = wrong[distance(reference[wrong], port[wrong]) > slack[wrong]]
        judgement = Judgement(wrong, worst, 0.0 if exact else self.relative(single))
        if noise is None or not wrong.size:
            return judgement
        gaps = distance(reference[wrong], port[wrong])
        if slack is not None:
            gaps -= slack[wrong]
        if noise.ceiling > thresholds.PLAIN_TO_SEE * noise.scale:
            # The logarithm of a number that is all noise may be that of zero on one side.
            both = reference[wrong].real, port[wrong].real
            is_deep = np.isneginf(np.minimum(*both)) & (np.maximum(*both) < -thresholds.WILDEST * noise.scale)
            gaps[is_deep & (noise.moves[wrong] > thresholds.PLAIN_TO_SEE * noise.scale)] = 0
        return _with_excuses(judgement, gaps, noise[wrong], exact)

    def _beyond_limit(self, reference: Array, port: Array, single: bool) -> tuple[Array, float]:
        wrong, worst, limit = [np.empty(0, int)], 0.0, self.relative(single)
        for block in blocks_of(reference):
            expected, found = reference[block], port[block]
            if (expected == found).all():
                continue
            gaps, sizes = distance(expected, found), np.abs(expected)
            with np.errstate(all="ignore"):
                errors = gaps / sizes
                beyond = gaps > limit * sizes
                if self.rtol is None and not single and (apart := ~beyond & (gaps >= 1)).any():
                    beyond |= apart & _is_count(expected) & _is_count(found)
            worst = max(worst, float(errors.max(initial=0, where=errors <= limit)))
            wrong.append(block.start + np.flatnonzero((beyond & (gaps > self.atol)) | (gaps == np.inf)))
        return np.concatenate(wrong), worst


def _unequal(reference: Array, port: Array) -> Array:
    differs = reference != port
    if reference.itemsize == 8 and port.dtype.kind == "f":  # NumPy would round the integer to compare them
        differs |= reference.astype(object) != port.astype(object)
    return np.flatnonzero(differs)


def _is_count(array: Array) -> Array:
    return np.asarray((array == np.round(array)) & (np.abs(array) < thresholds.LARGEST_COUNT))


def _with_excuses(judgement: Judgement, gaps: Array, noise: Noise, exact: bool) -> Judgement:
    """Excuse what measurements allow. `gaps` and `noise` are those of the wrong elements alone."""
    excuses = {Reason.TIMER: noise.timed}
    if not exact:
        excuses[Reason.NOISE] = gaps <= np.minimum(thresholds.EXCUSED * noise.moves, noise.ceiling)
        excuses[Reason.ZERO] = gaps <= thresholds.EXCUSED * noise.at_zero
        excuses[Reason.TURN] = np.abs(gaps - noise.turns) < thresholds.SAME_ANGLE * noise.turns
    left, excused = np.ones(len(gaps), bool), Counter[Reason]()
    for reason, applies in excuses.items():
        excused[reason] = int((left & applies).sum())
        left &= ~applies
    return replace(
        judgement,
        wrong=judgement.wrong[left],
        excused=+excused,
        sensitive=noise[left].explains(gaps[left]),
        certain=noise[left].is_dwarfed_by(gaps[left]),
    )


@dataclass(frozen=True)
class Gap:
    """The first element that differs."""

    index: tuple[int, ...]  # 0-based: empty for a scalar, one number for a vector
    reference: complex
    port: complex
    limit: float
    wrong: int
    size: int

    @property
    def error(self) -> float:
        return abs(self.reference - self.port) / abs(self.reference) if self.reference else float("inf")

    @staticmethod
    def of(reference: Array, port: Array, wrong: Array, limit: float, shape: tuple[int, ...]) -> "Gap":
        """Describe the first wrong element. `reference` and `port` are flat, and `shape` is the reference's."""
        at = int(wrong[0])
        index = (
            () if reference.size == 1 else (at,) if reference.size in shape else np.unravel_index(at, shape, order="F")
        )
        return Gap(tuple(map(int, index)), reference[at].item(), port[at].item(), limit, len(wrong), reference.size)
