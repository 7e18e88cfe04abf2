"""Translates writing and deleting by subscript, as in `x(i) = v` and `x(i) = []`."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from gdport.mlang.shapes.shape import INTEGERS
from gdport.translate.builtins import packing
from gdport.translate.kinds import (
    CHARS,
    COLUMN,
    EMPTY,
    MATRIX,
    ROW,
    SCALAR,
    TEXT,
    UNKNOWN,
    Kind,
    join,
    join_held,
    spread,
    widest,
)
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering.subscripts import Subscript, fitted, is_block, item, key
from gdport.translate.terms import Term, UnsupportedError, assign, node, py, same, statement

Stored = tuple[list[ast.stmt], Kind]  # the statements, and the kind of the variable after them


def store(base: Term, subscripts: Sequence[Subscript], value: Term, grew: bool | None) -> Stored:
    """Translate `base(subscripts) = value` for an array or text. `base.code` can be assigned to."""
    if base.kind.type in ("text", "chars") or (base.kind.dims == EMPTY and value.kind.type in ("text", "chars")):
        if len(subscripts) > 1 or base.kind.type == "chars":
            codes = to.numeric(base.having(type="chars"))
            code = py("compat.assign(x, index, value)", x=codes, index=_index(subscripts), value=to.numeric(value))
            return [assign(base, packing.repacked(replace(codes, code=code), CHARS))], CHARS
        code = py("compat.assign_text(x, index, value)", x=base, index=subscripts[0].portable, value=value)
        return [assign(base, code)], TEXT
    base, value = to.numeric(base), to.numeric(value)
    old = base.kind
    kind = replace(
        old.general(),
        type=value.kind.type
        if old.dims == EMPTY and value.kind.type in INTEGERS
        else widest([old.type, value.kind.type]),
        whole=old.is_whole and value.kind.is_whole,
        native=False,
    )
    if old.type == "bool" and (value.kind.value in (0, 1) or not (old.is_scalar or old.loose)):
        kind = replace(kind, type="bool")
    elif kind.type in ("bool", "int") and old.type != value.kind.type != "bool":
        kind = replace(kind, type="float")
    if old.is_scalar and len(subscripts) == 1 and (flag := subscripts[0].flag) and not old.loose:
        return [ast.If(flag, [assign(base, to.scalar(value))], [])], replace(kind, native=True)
    if (
        _may_grow(old, grew)
        or old.loose
        or old.dims in (EMPTY, None, SCALAR)
        or any(each.beyond for each in subscripts)
    ):
        return _growing(base, subscripts, value, kind)
    ready, listed = fitted(to.cast(base, kind.type), subscripts, storing=True)
    if ready.kind.ndim != old.ndim:
        return _growing(base, subscripts, value, kind)
    lines = [] if same(ready.code, base.code) else [assign(base, ready)]
    value = to.cast(value, kind.type) if kind.type in INTEGERS else value
    return [*lines, _in_place(base, listed, value)], kind


def _may_grow(kind: Kind, grew: bool | None) -> bool:
    """Return whether a store must allow for growth.

    `grew` is whether the statement may enlarge its target, or None if that is not known.
    """
    return kind.grown if grew is None else grew


def _in_place(base: Term, subscripts: Sequence[Subscript], value: Term) -> ast.stmt:
    first, is_scalar = subscripts[0], value.kind.is_scalar
    if all(each.sort == "scalar" for each in subscripts):
        value = to.scalar(value)
    if len(subscripts) == 1:
        value = value if value.kind.ndim in (0, 1) else to.flat(value)
        if base.kind.ndim == 1:
            is_flat = not first.is_fancy or first.kind.ndim == 1
            return assign(py("x[key]", x=base, key=first.code if is_flat else first.positions), value)
        if first.sort == "mask" and first.kind.dims == base.kind.dims:
            return assign(py("x[mask]" if is_scalar else "x.T[mask.T]", x=base, mask=first.code), value)
        index = py("np.flatnonzero(x)", x=first.positions) if first.sort == "mask" else first.positions
        return assign(py("x.T.flat[key]", x=base, key=index if first.is_fancy else first.code), value)
    target = py("x[key]", x=base, key=key(subscripts))
    ndim = len(subscripts) if is_block(subscripts) else sum(each.sort != "scalar" for each in subscripts)
    if not value.kind.is_scalar and (value.kind.ndim != ndim or ndim > 2):
        code = py("np.ravel(x)", x=value) if ndim == 1 else py("compat.fit(x, target.shape)", x=value, target=target)
        return assign(target, code)
    return assign(target, value)


def _appends(subscripts: Sequence[Subscript]) -> bool:
    """Return whether they are exactly `end + 1`."""
    first = subscripts[0]
    return len(subscripts) == 1 and first.beyond and first.sort == "scalar" and isinstance(first.code, ast.Call)


def _growing(base: Term, subscripts: Sequence[Subscript], value: Term, kind: Kind) -> Stored:
    old, listed = base.kind, list(subscripts)
    is_thin = old.thin or old.loose or old.grown or old.dims != MATRIX
    if old.dims == EMPTY or old.is_scalar:
        dims = ROW if len(listed) == 1 else spread(len(listed))
        if len(listed) == 2 and 1 in (ones := [each.kind.value for each in listed]):
            dims, listed = (COLUMN, listed[:1]) if ones[1] == 1 else (ROW, listed[1:])
            if listed[0].sort == "all" and old.dims == EMPTY:
                return [assign(base, to.copied(to.flat(value)))], value.kind.sized(dims)
        ready = to.floating(base) if old.type == "int" else base
        kind = replace(kind, dims=dims, type=widest([kind.type, "float"]))
    elif (old.loose and (old.ndim or 0) > 1) or 1 < len(listed) < (old.ndim or 0):
        ready, kind = base, replace(kind, dims=spread(max(len(listed), old.ndim or 0)))
    else:
        ready, listed = fitted(base, listed, storing=True)
        kind = replace(kind, dims=ready.kind.dims)
    if kind.type != old.type:
        ready = to.cast(ready, kind.type)
    if _appends(listed) and kind.type not in INTEGERS:
        kind = replace(kind, loose=False, grown=True, type=widest([kind.type, "float"]) if old.loose else kind.type)
        return [assign(base, py("np.append(x, value)", x=ready, value=value))], kind
    if value.kind.ndim == 1 and sum(each.sort == "all" for each in listed) > 1:  # it may have to give them its size
        value = to.matrix(value)
    code = py("compat.assign(x, index, value)", x=ready, index=_index(listed), value=value)
    if old.loose and kind.type in ("bool", "int"):
        code, kind = py("x.astype(float)", x=code), replace(kind, type="float")
    return [assign(base, code)], replace(kind, loose=False, grown=True, thin=kind.ndim != 1 and is_thin)


def _index(subscripts: Sequence[Subscript]) -> ast.expr:
    """Return the subscripts in the form that `compat.assign` takes."""
    if len(subscripts) == 1:
        return subscripts[0].portable
    index = node([each.code for each in subscripts])
    return py("np.s_[key]", key=index) if any(isinstance(each.code, ast.Slice) for each in subscripts) else index


def store_listed(base: Term, subscripts: Sequence[Term], value: Term) -> Stored:
    """Translate `base(subscripts{:}) = value`."""
    base, value = to.numeric(base), to.numeric(value)
    full = to.matrix(to.floating(base)) if base.kind.dims else base
    code = py("compat.natural(compat.assign(x, compat.key(*at), value))", x=full, at=list(subscripts), value=value)
    kind = replace(full.kind.general(), type=widest([full.kind.type, value.kind.type]), whole=False)
    return [assign(base, code)], kind.sized(None)


def store_item(base: Term, subscripts: Sequence[Subscript], value: Term, grew: bool | None) -> Stored:
    """Translate `base{subscripts} = value` for a cell, or `base(subscripts) = value` for a struct array."""
    lines, base, listed = room(base, subscripts, grew)
    held = base.kind.item
    if held and held.is_number and held.dims == MATRIX and held.thin and value.kind.is_number and value.kind.ndim == 1:
        value = to.matrix(value)  # as the other items may be
    kind = holding(base.kind, value.kind)
    if kind.item and kind.item.dims is None and value.kind.is_number and value.kind.dims == MATRIX and value.kind.thin:
        value = value.becomes("compat.natural(x)")  # as any value of no known size is held
    if len(lines) == 1 and _appends(listed):
        return [statement("x.append(value)", x=base, value=value)], kind
    return [*lines, assign(item(base, after_growth(listed)), value)], kind


def store_items(base: Term, subscripts: Sequence[Subscript], values: Term) -> Stored:
    """Translate `base(subscripts) = values` for several items of a cell or struct array."""
    kind = holding(
        base.kind, values.kind.sized(SCALAR) if values.kind.type == "struct" else values.kind.item or UNKNOWN
    )
    listing = values if values.kind.is_list else values.becomes("[x]")
    is_row = [each.sort for each in subscripts] == ["scalar", "all"] and isinstance(listing.code, ast.List)
    if base.kind.dims in (MATRIX, EMPTY) and is_row and len(values.kind.members) > 1 and values.kind.type == "cell":
        row = py("x[at]", x=base, at=after_growth(subscripts)[0].code)
        lines = [
            statement("compat.extend(x, at)", x=base, at=subscripts[0].code),
            assign(row, py("list(x)", x=listing)),
        ]
        return lines, replace(kind, dims=MATRIX)
    ones = [each.kind.value == 1 for each in subscripts]
    if base.kind.dims == EMPTY and len(ones) == 2 and any(ones):
        base = base.having(dims=ROW if ones[0] else COLUMN)
        kind = replace(kind, dims=base.kind.dims)
    _, listed = fitted(base, subscripts, storing=True)
    if listed[0].sort == "all" and len(listed) == 1 < len(subscripts) and (base.kind.grown or base.kind.loose):
        return [
            assign(base, py("compat.assign_items(x, range(max(len(x), len(values))), values)", x=base, values=listing))
        ], kind
    if len(listed) > 1 or (base.kind.ndim or 0) > 1:
        table = _with_objects(base, subscripts, packing.unpacked(values), kind)
        return [assign(base, table)], table.kind
    code = py("compat.assign_items(x, index, values)", x=base, index=listed[0].positions, values=listing)
    return [assign(base, code)], replace(kind, dims=ROW if kind.dims == EMPTY else kind.dims)


def _with_objects(base: Term, subscripts: Sequence[Subscript], values: Term, kind: Kind) -> Term:
    array = to.with_ndim(packing.unpacked(base), len(subscripts))
    template = "compat.assign_objects(x, index, values" + (", filler)" if kind.type == "struct" else ")")
    code = py(template, x=array, index=_index(subscripts), values=values, filler=_filler(kind))
    return packing.repacked(Term(code, replace(array.kind, thin=True)), kind)


def _filler(structs: Kind) -> ast.expr:
    return py("dict.fromkeys(names, np.empty(0))", names=[key for key, _ in structs.members])


def room(
    base: Term, subscripts: Sequence[Subscript], grew: bool | None
) -> tuple[list[ast.stmt], Term, list[Subscript]]:
    """Return statements that make a list long enough, the list after them, and the subscripts that apply to it."""
    kind = base.kind
    lines = [statement("x = list(x)", x=base)] if kind.loose else []
    if kind.dims == EMPTY:
        ones = [each.kind.value == 1 for each in subscripts]
        base = base.having(dims=ROW if len(ones) == 1 else COLUMN if ones[1] else ROW if ones[0] else MATRIX)
    _, listed = fitted(base, subscripts, storing=True)
    if len(listed) > 2 and (len(listed) > (kind.ndim or 0) or kind.loose or kind.grown):
        raise UnsupportedError("growing a cell or struct array into a third dimension")
    if len(listed) > (base.kind.ndim or 0):
        lines.append(assign(base, table := to.as_table(base)))
        base, grew = replace(base, kind=table.kind), True
    if grew or kind.loose or kind.grown or any(each.beyond for each in listed):
        args = [*(each.code for each in listed), *[_filler(kind)] * (kind.type == "struct")]
        if len(listed) == base.kind.ndim in (1, 2):
            template = "compat.extend(x, *args)" if len(listed) == 1 else "compat.extend_table(x, *args)"
            lines.append(statement(template, x=base, args=args))
    return lines, base, listed


def after_growth(subscripts: Sequence[Subscript]) -> list[Subscript]:
    """Return the subscripts to use once there is room, when what was past the end has become the last."""
    return [replace(each, code=node(-1)) if each.beyond else each for each in subscripts]


def holding(container: Kind, item: Kind) -> Kind:
    """Return the kind of a cell, map or struct array once it has this item too."""
    if container.type == "struct":
        return replace(join(item.sized(container.dims), container), loose=False)
    item = item.general()
    return replace(container, item=join_held(item, container.item) if container.item else item, members=(), loose=False)


def delete(base: Term, subscripts: Sequence[Subscript]) -> Stored:
    """Translate `base(subscripts) = []`."""
    kind, (_, subscript) = base.kind, _cut(subscripts)
    if not packing.is_packed(kind):
        rest = _without(base, subscripts)
    elif (kind.ndim or 0) > 1:
        rest = packing.rearranged(base, lambda array: _without(array, subscripts))
    elif subscript.sort == "scalar" and kind.is_list:
        return [statement("del x[at]", x=base, at=subscript.code)], kind.sized(kind.dims)
    else:
        items = base if kind.is_list or kind.type == "text" else base.becomes("[x]")
        code = py("compat.pick(x, np.delete(np.arange(len(x)), index))", x=items, index=subscript.portable)
        rest = Term(code, kind.sized(ROW if kind.is_scalar else kind.dims))
    return [assign(base, rest)], rest.kind


def _cut(subscripts: Sequence[Subscript]) -> tuple[int, Subscript]:
    """Return the subscript that says what goes, and its axis."""
    return next(((axis, each) for axis, each in enumerate(subscripts) if each.sort != "all"), (0, subscripts[0]))


def _without(base: Term, subscripts: Sequence[Subscript]) -> Term:
    kind, (axis, subscript) = base.kind, _cut(subscripts)
    if len(subscripts) == 1 and kind.ndim != 1:
        return Term(py("compat.delete(x, index)", x=base, index=subscript.portable), kind.sized(ROW))
    index = subscript.positions if subscript.is_fancy else subscript.portable
    if kind.ndim == 1 and (len(subscripts) == 1 or kind.dims == (ROW if axis else COLUMN)):
        return Term(py("np.delete(x, index)", x=base, index=index), kind.sized(kind.dims))
    full = to.matrix(base)
    code = py("np.delete(x, index, axis=axis)", x=full, index=index, axis=axis)
    return Term(code, replace(full.kind.sized(full.kind.dims), thin=True))
