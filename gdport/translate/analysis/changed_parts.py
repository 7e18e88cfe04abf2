"""Finds which fields and items of a function's structs and cells are ever changed in place."""

from collections import defaultdict
from collections.abc import Iterator

from gdport.translate.analysis.aliasing import holders, keeps_memory
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s

Keys = tuple[str | None, ...]  # the way from a variable to a part: the name of each field, and None for any other step


class ChangedParts:
    def __init__(self, definition: s.Definition) -> None:
        self._changed: dict[str | None, set[Keys]] = defaultdict(set)
        # The parts of these may go by other ways too.
        self._unknown = {None, *definition.function.shared}
        for stmt in s.statements(definition.body):
            self._unknown |= keeps_memory(stmt)
            for holder in holders(stmt):
                self._changed[x.root(holder)].add(tuple(_way_to(holder)))
                steps = (each for each in x.walk(holder) if isinstance(each, x.Primitive) and each.views)
                if any(not each.operand(each.views[0]).kind.is_number for each in steps):
                    self._unknown.add(x.root(holder))

    def includes(self, part: x.Expr, inner: Keys = ()) -> bool:
        """Return whether a change may reach a variable's part, or with `inner` what lies that way inside the part."""
        if (root := x.root(part)) in self._unknown:
            return True
        while not _is_plain(part):  # it is a view of its base
            part, inner = next(each for each in x.parts(part) if x.root(each) == root), ()
        own = (*_way_to(part), *inner)
        return any(len(keys) >= len(own) and all(map(_may_agree, keys, own)) for keys in self._changed[root])


def _way_to(part: x.Expr) -> Iterator[str | None]:
    match part:
        case x.Item(base, x.Slice()) if not base.kind.is_number:  # which stands for every item
            yield from (*_way_to(base), None)
        case x.Item(base, key):
            yield from (*_way_to(base), key.value if isinstance(key, x.Const) and isinstance(key.value, str) else None)
        case x.Attribute(base):
            yield from (*_way_to(base), None)
        case x.Primitive(views=[viewed, *_]):
            yield from _way_to(part.operand(viewed))


def _is_plain(part: x.Expr) -> bool:
    """Return whether each step to a part takes one field of a struct or one item of a list."""
    if isinstance(part, x.Item) and not isinstance(part.key, x.Slice):
        return part.base.kind.type in ("struct", "cell") and _is_plain(part.base)
    return isinstance(part, x.Var)


def _may_agree(one: str | None, other: str | None) -> bool:
    return one == other or None in (one, other)
