"""Holds what was observed while running the original, such as the kinds of its values."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gdport.mlang import nodes as n
from gdport.mlang.shapes.shape import Dims
from gdport.octave.probes.kinds import Observation
from gdport.translate.kinds import COLUMN, EMPTY, MATRIX, ROW, Kind, join, join_all, join_held, kind_of
from gdport.translate.lowering import conversions as to
from gdport.translate.terms import Term

Place = tuple[n.Node, str]  # a variable at a node, or with "" the value of an expression


@dataclass
class Evidence:
    kinds: dict[Place, Kind] = field(default_factory=dict)
    layouts: dict[Place, set[Dims]] = field(default_factory=dict)  # each that the value had
    masked: set[Place] = field(default_factory=set)  # it was now logical and now of numbers
    ran: set[n.Node] = field(default_factory=set)
    grew: set[n.Node] = field(default_factory=set)
    # Take a value that was always a scalar, a vector or a matrix for one, where inference allows it more dimensions.
    narrows: bool = False
    # Guard against what plain code leaves to chance: a field that only some structs are given, a mask that is shorter
    # than its array, the least of no elements, a negative length, and a vector that is a row on one path and a column
    # on another.
    wary: bool = False

    @staticmethod
    def of(observations: Iterable[Observation]) -> "Evidence":
        evidence = Evidence()
        for observation in observations:
            evidence.ran |= observation.ran
            evidence.grew |= observation.grew
            for node, name, sample in observation.samples:
                kind = kind_of(sample)
                known = evidence.kinds.get((node, name), kind)
                evidence.kinds[node, name] = join(known, kind)
                if (
                    known.ndim
                    and kind.ndim
                    and {known.type, kind.type} == {"bool", "float"}
                    and EMPTY not in (known.dims, kind.dims)
                ):
                    evidence.masked.add((node, name))
                evidence.layouts.setdefault((node, name), set()).add(kind.dims)
        return evidence

    def share(self, node: n.Node, copy: n.Node) -> None:
        """Let what holds of a node hold of its copy."""
        for marked in (self.ran, self.grew):
            marked.update([copy] * (node in marked))
        self.kinds |= {(copy, name): kind for (at, name), kind in self.kinds.items() if at is node}
        self.layouts |= {(copy, name): seen for (at, name), seen in self.layouts.items() if at is node}

    def is_realer_than(self, other: "Evidence") -> bool:
        """Return whether a value that was real here was complex there."""
        turned = (place for place, kind in other.kinds.items() if kind.type == "complex")
        return any(self.kinds[place].type != "complex" for place in turned if place in self.kinds)

    def throughout(self, nodes: Iterable[n.Node], name: str) -> Kind | None:
        return join_all(self.kinds[node, name] for node in nodes if (node, name) in self.kinds)

    def settled(self, term: Term, node: n.Node, name: str = "") -> Term:
        """Return the term, with what inference left open filled in from the values that it had."""
        seen, kind = self.kinds.get((node, name)), term.kind
        if seen is None:
            return term
        seen = replace(seen, sparse=False)
        if kind.type in ("unknown", "missing") or (kind.dims is None and kind.type != "outputs"):
            if (node, name) in self.masked and kind.type == "unknown":
                return term
            keeps_type = kind.type in ("int", "bool") and seen.is_number
            return _as_seen(
                term, replace(seen, type=kind.type) if keeps_type else seen, self.layouts.get((node, name), set())
            )
        if kind.type == seen.type == "cell" and (kind.item is None or kind.item.dims is None):
            return term.having(item=seen.item, members=seen.members)
        if kind.type == seen.type == "struct":
            return replace(term, kind=with_fields_seen(kind, seen))
        if not (kind.is_number and seen.is_number):
            return term
        if seen.type == "complex" and kind.type == "float":
            term = term.having(type="complex")
        if kind.is_scalar and not seen.is_scalar:  # as the largest of no elements is
            return term.having(loose=True)
        if self.narrows and not seen.loose and seen.dims == MATRIX and (kind.ndim or 0) > 2:
            return to.plane(term)
        if self.narrows and not seen.loose and seen.ndim in (0, 1) and seen.ndim < (kind.ndim or 0):
            return to.scalar(term) if seen.is_scalar else term.becomes("compat.vector(x)", term.kind.sized(seen.dims))
        return term


def with_fields_seen(struct: Kind, seen: Kind) -> Kind:
    """Return a struct's kind, corrected by the fields that the runs showed.

    A field that is set by a name known only at run time may not be what inference took it for.
    """
    for key, member in seen.members if seen.type == "struct" else ():
        own = struct.member(key)
        if own is None or (member.dims != EMPTY and not _can_be(own, member)):
            struct = struct.with_member(
                key, join_held(member, own) if own and own.is_number == member.is_number else member
            )
    return struct


def _can_be(kind: Kind, seen: Kind) -> bool:
    if kind.is_number != seen.is_number or not kind.is_number:
        return kind.type in (seen.type, "unknown")
    return kind.dims != EMPTY and (kind.ndim is None or kind.ndim >= (seen.ndim or 0))


def _as_seen(term: Term, seen: Kind, layouts: set[Dims]) -> Term:
    """Return the term in the layout that the runs showed.

    A value of any size is 1-D when it is a vector, so one that is not always must be given all its dimensions.
    """
    ndim = max(seen.ndim or 0, 2 * (layouts >= {ROW, COLUMN}))
    if not seen.is_number or ndim < 2:
        return replace(term, kind=seen)
    if full := to.at_rank(term, ndim):
        return full.having(type=seen.type)
    if (seen.ndim or 0) < 2 or all(len(dims or ()) == ndim and dims not in (ROW, COLUMN) for dims in layouts):
        return replace(term, kind=seen)
    template = (
        "np.atleast_2d(x)" if ndim == 2 and ROW in layouts and COLUMN not in layouts else "compat.with_ndim(x, n)"
    )
    return term.becomes(template, replace(seen, thin=True), n=ndim)
