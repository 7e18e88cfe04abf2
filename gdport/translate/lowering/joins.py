"""Chooses one kind for each variable where paths of control meet, as after an `if`."""

from collections.abc import Sequence
from dataclasses import replace

from gdport.mlang import nodes as n
from gdport.mlang.shapes.shape import INTEGERS
from gdport.translate.kinds import COLUMN, EMPTY, MATRIX, ROW, UNKNOWN, Kind, join, join_all
from gdport.translate.lowering.scope import Binding, Scope, Workspace


def merged(paths: Sequence[Workspace], needed: frozenset[str], tried: int = 0) -> Workspace:
    """Return the variables' kinds where several paths meet.

    The original took the first `tried` paths, so the rest make no known kind unknown.
    """
    result: Workspace = {}
    for at, path in enumerate(paths):
        for variable, binding in path.items():
            if variable not in result:
                result[variable] = binding
            elif variable in needed and (held := result[variable]) != binding:
                kind = join(held.kind, binding.kind)
                if kind.dims is None and at >= tried > 0 and held.kind.dims not in (None, EMPTY):
                    type_name = "float" if kind.type == "float" else held.kind.type
                    kind = replace(held.kind.general(), type=type_name, whole=kind.whole)
                result[variable] = Binding(
                    kind, held.zero_based and binding.zero_based, held.optional and binding.optional
                )
    return result


def after_branches(scope: Scope, stmt: n.Stmt, paths: Sequence[Workspace], tried: int) -> Workspace:
    needed = scope.usage.after[stmt].read
    state = merged(paths, needed, tried)
    # The main function's caller takes a row and a column alike.
    returned = set() if scope.is_main else {*scope.function.outputs}
    used = scope.usage.named_after(stmt, scope.loops) | returned
    orients = scope.evidence.wary or not _tests_sizes(scope, stmt)
    for variable in needed & state.keys():
        kind, kinds = state[variable].kind, [path[variable].kind for path in paths if variable in path]
        arrays = {each.type == "bool" for each in kinds if each.is_number and each.ndim and each.dims != EMPTY}
        is_subscript = variable in scope.usage.subscripts or variable in returned
        if len(arrays) > 1 and is_subscript:  # a mask on one path and positions on another
            kind = UNKNOWN
        elif kind.type in ("single", *INTEGERS) and _was_double(scope, variable):
            kind = replace(kind, type="float")  # a class that no run showed would round every number that they did
        elif orients and variable in used:
            kind = _oriented(kind, kinds)
        state[variable] = replace(state[variable], kind=kind)
    return state


def _oriented(joined: Kind, kinds: Sequence[Kind]) -> Kind:
    """Return the joined kind, made a matrix if it is a row on one path and a column on another.

    The same goes for a field, and for what a handle returns.
    """
    if joined.is_number and joined.ndim == 1 and {each.dims for each in kinds} >= {ROW, COLUMN}:
        return replace(joined.sized(MATRIX), thin=True, loose=joined.loose)
    if joined.type == "handle":
        return replace(joined, item=_common([each.item for each in kinds]) or joined.item)
    if joined.type == "struct" and all(each.type == "struct" and each.is_scalar for each in kinds):
        members = ((key, _common([each.member(key) for each in kinds]) or own) for key, own in joined.members)
        return replace(joined, members=tuple(members))
    return joined


def _common(parts: Sequence[Kind | None]) -> Kind | None:
    numbers = [part for part in parts if part and part.is_number and part.dims]
    joined = join_all(numbers) if len(numbers) == len(parts) else None
    return joined and _oriented(joined, numbers)


def _was_double(scope: Scope, variable: str) -> bool:
    seen = scope.evidence.throughout([scope.function, *scope.usage.nodes], variable)
    return bool(seen and seen.type == "float")


def _tests_sizes(scope: Scope, stmt: n.Stmt) -> bool:
    """Return whether a statement tests sizes.

    Such a test that turns a vector is there to make every vector a row, or every one a column.
    """
    tests = [branch.test for branch in stmt.branches if branch.test] if isinstance(stmt, n.If) else []
    return bool(tests) and all(map(scope.growth.rests_on_sizes, tests))
