"""Setting what the port returned beside the reference's outputs, down to arrays."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from gdport.compare.tolerance import Gap, Judgement, Margin, Tolerance, distance, is_single
from gdport.trace.program import plain
from gdport.trace.thinning import fields_of
from gdport.trace.values import (
    Array,
    Handle,
    Map,
    Opaque,
    StructArray,
    Value,
    describe,
    is_cell,
    is_sparse,
    is_vector,
    matlab_shape,
)

Adjust = Callable[[str, Array, Array], Array]  # a path and both arrays, to the port's array in MATLAB's form
MISSING = object()  # in place of an output that the port did not return
_DENSE = 10_000_000


@dataclass(eq=False)
class Leaf:
    """One array of an output, such as `stats.spread`; or a place where the two sides cannot be set side by side."""

    path: str
    reference: Array | None = None
    port: Array | None = None
    problem: str = ""
    skipped: str = ""
    judgement: Judgement | None = None
    gap: Gap | None = None
    sensitive: bool = False  # rounding could have caused the gap
    certain: bool = False  # it could not
    # Only for what the two sides print, plot or write. Both arrays are flat, in the reference's column order.
    slack: Array | None = None  # how far each element may differ, because few digits were written
    unpaired: Array | None = None  # marks the elements that the port has no counterpart for
    origin: tuple[str, int] | None = None  # the file and line at which the port made it

    @property
    def failed(self) -> bool:
        return bool(self.problem or self.gap)

    def judge(self, tolerance: Tolerance, margin: Margin | None) -> None:
        if self.reference is None or self.port is None or self.problem:
            self.sensitive = bool(self.problem and margin and margin.resized)
            return
        ours, theirs = self.reference.ravel("F"), self.port.ravel("F")
        margin = margin if margin and len(margin.noise) == len(ours) else None
        self.judgement = judgement = tolerance.judge(ours, theirs, is_single(ours), margin)
        if (wrong := judgement.wrong).size:
            self.gap = Gap.of(ours, theirs, wrong, judgement.limit, self.reference.shape)
            if margin:
                gaps = distance(ours[wrong], theirs[wrong])
                self.sensitive, self.certain = margin.explains(wrong, gaps), margin.dwarfed_by(wrong, gaps)


def side_by_side(
    path: str, ours: Value, theirs: Any, adjust: Adjust = lambda path, ours, theirs: theirs
) -> Iterator[Leaf]:
    if theirs is MISSING:
        yield Leaf(path, problem="the port does not return it")
    elif isinstance(ours, Handle | Opaque):
        yield Leaf(path, skipped=f"a {describe(ours).partition(' ')[2]} cannot be compared")
    elif isinstance(ours, str) or getattr(ours, "dtype", np.dtype(float)).kind == "U":
        yield _text(path, ours, theirs)
    elif not isinstance(ours, dict | Map | StructArray) and not is_cell(ours):
        yield _numbers(path, ours, theirs, adjust)
    elif (members := _fields(ours, theirs) if isinstance(ours, dict | Map) else _items(ours, theirs)) is None:
        yield _unlike(path, ours, theirs)
    else:
        for suffix, our, their in members:
            if our is MISSING:
                yield Leaf(path + suffix, skipped="only the port has it")
            else:
                yield from side_by_side(path + suffix, our, their, adjust)
        if not members:
            yield Leaf(path, np.empty((0, 0)), np.empty((0, 0)))


def _unlike(path: str, ours: Value, theirs: Any, both: tuple[Array | None, Array | None] = (None, None)) -> Leaf:
    kind = type(theirs).__name__
    if hasattr(theirs, "shape") and theirs.shape:
        kind = f"shape {theirs.shape}"
    elif isinstance(theirs, list | tuple | dict):
        kind = f"a {kind} of {len(theirs)}"
    return Leaf(
        path, *both, problem=f"{describe(ours)} in the reference, {'None' if theirs is None else kind} in the port"
    )


def _fields(ours: dict[str, Value] | Map, theirs: Any) -> list[tuple[str, Value, Any]] | None:
    match theirs:
        case list([list([only])] | [only]):  # a struct array of one
            theirs = only
    if (given := theirs.entries if isinstance(theirs, Map) else fields_of(theirs)) is None:
        return None
    wanted: Mapping[Any, Value] = ours.entries if isinstance(ours, Map) else ours
    spare, members = [key for key in given if key not in wanted], []
    for name, value in wanted.items():
        alike = [key for key in spare if isinstance(ours, dict) and plain(str(key)) == plain(name)]
        key = spare.pop(spare.index(alike[0])) if name not in given and len(alike) == 1 else name
        members.append((f".{name}" if isinstance(ours, dict) else f"({name!r})", value, given.get(key, MISSING)))
    if spare and isinstance(ours, Map):
        return None
    return members + [(f".{key}", MISSING, None) for key in spare]


def _items(ours: Array | StructArray, theirs: Any) -> list[tuple[str, Value, Any]] | None:
    brackets, items = ("({})", ours.items) if isinstance(ours, StructArray) else ("{{{}}}", ours)
    theirs = theirs.items if isinstance(theirs, StructArray) else theirs
    if is_cell(theirs) and _same_shape(items.shape, matlab_shape(theirs.shape)):
        given = list(theirs.ravel("F"))
    elif not isinstance(theirs, list | tuple | np.ndarray) or getattr(theirs, "ndim", 1) == 0:
        return None
    elif _is_by_rows(items, theirs):
        given = [row[column] for column in range(items.shape[1]) for row in theirs]
    elif is_vector(items.shape) or not items.size:
        given = list(theirs)
    else:
        return None
    if len(given) != items.size:
        return None
    return [(brackets.format(at), *pair) for at, pair in enumerate(zip(items.ravel("F"), given, strict=True), 1)]


def _is_by_rows(items: Array, theirs: Any) -> bool:
    """Whether the port's sequence holds the rows of a cell or struct array, rather than its items."""
    if items.ndim != 2 or len(theirs) != len(items) or any(_length(row) != items.shape[1] for row in theirs):
        return False
    # In a column, a sequence of one may be the item itself: an array with one row, or a cell of one.
    return items.shape[1] != 1 or all(
        isinstance(row, list | tuple) and not (is_cell(item) and item.size == 1)
        for item, row in zip(items.flat, theirs, strict=True)
    )


def _length(row: Any) -> int | None:
    return len(row) if isinstance(row, list | tuple) or getattr(row, "ndim", 0) > 0 else None


def _same_shape(ours: tuple[int, ...], theirs: tuple[int, ...]) -> bool:
    """A row, a column and a 1-D array of one length are the same shape; `[]` is the vector of none."""
    vectors = all(is_vector(shape) or shape == (0, 0) for shape in (ours, theirs))
    return ours == theirs or (vectors and np.prod(ours) == np.prod(theirs))


def _text(path: str, ours: str | Array, theirs: Any) -> Leaf:
    def lines(text: Any) -> list[str] | None:
        if isinstance(text, str | bytes):
            # Octave's characters are bytes, so one past 127 that is not part of UTF-8 stands for itself.
            text = text.decode("utf-8", "surrogateescape") if isinstance(text, bytes) else text
            return [text.translate({0xDC00 + code: code for code in range(128, 256)})]
        rows = np.atleast_1d(text).tolist() if isinstance(text, np.ndarray) else text
        if not isinstance(rows, list | tuple):
            return None
        try:
            joined = ["".join(row) for row in rows]
        except TypeError:
            return None
        return ["".join(joined)] if all(len(row) == 1 for row in joined) else [row.rstrip() for row in joined]

    if (given := lines(theirs)) is None:
        return _unlike(path, ours, theirs)
    if (wanted := lines(ours) or []) == given:
        return Leaf(path, np.ones((1, 1), bool), np.ones((1, 1), bool))
    one, other = "\n".join(wanted), "\n".join(given)
    start = max(
        0,
        next(
            (at for at, pair in enumerate(zip(one, other, strict=False)) if len(set(pair)) > 1),
            min(len(one), len(other)),
        )
        - 30,
    )
    return Leaf(path, problem=f"{one[start:][:70]!r} in the reference, {other[start:][:70]!r} in the port")


def _numbers(path: str, ours: Value, theirs: Any, adjust: Adjust) -> Leaf:
    if is_sparse(ours) and is_sparse(theirs) and ours.shape == theirs.shape and np.prod(ours.shape) > _DENSE:
        filled = (ours.astype(bool) + theirs.astype(bool)).nonzero()
        one, other = (np.asarray(side.tocsr()[filled]).reshape(-1, 1) for side in (ours, theirs))
        return Leaf(f"nonzeros({path})", one, other)
    mine = ours.toarray() if is_sparse(ours) else ours
    if (array := _as_array(theirs)) is None:
        return _unlike(path, ours, theirs)
    array = adjust(path, mine, array)
    if not _same_shape(mine.shape, matlab_shape(array.shape)):
        return _unlike(path, ours, theirs, (mine, array))
    return Leaf(path, mine, array)


def _as_array(value: Any) -> Array | None:
    if value is None:
        return np.empty(0)
    try:
        array = (
            value.toarray()
            if is_sparse(value)
            else np.asarray(np.ma.filled(value.astype(float), np.nan) if np.ma.is_masked(value) else value)
        )
        if array.dtype == object and not any(item is None or isinstance(item, str) for item in array.flat):
            array = array.astype(complex)  # fractions, decimals, integers beyond any class
            array = array if array.imag.any() else array.real
    except (TypeError, ValueError, OverflowError):
        return None
    return array if array.dtype.kind in "biufc" else None
