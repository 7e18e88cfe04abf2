"""Writes plots as a person would: with labels on the curves, and with one name for the current axes."""

from dataclasses import replace

from gdport.translate.builtins.plots import requests as r
from gdport.translate.builtins.plots.requests import AXES, SHADED, sort_of
from gdport.translate.ir import expressions as x
from gdport.translate.ir import statements as s
from gdport.translate.ir.building import has_role

# Each of these has one entry in a legend.
_SINGLE = ("line", "line 3-D", "marks", "points", "shaded points", "polygons", "stems", "histogram", "arrows")


def tidied(body: s.Block) -> s.Block:
    return _block(body, list(s.statements(body)))


def _block(body: s.Block, whole: s.Block) -> s.Block:
    lines: s.Block = []
    pending = list(body)
    while pending:
        stmt = pending.pop(0)
        if (rest := _without_alias(stmt, pending, whole)) is not None:
            pending = rest
            continue
        if isinstance(stmt, s.Assign) and stmt.target == SHADED and not _is_read_next(stmt, whole):
            stmt = s.Do(stmt.value, site=stmt.site, text=stmt.text)
        lines.append(s.with_blocks(stmt, lambda block: _block(block, whole)))
        if isinstance(stmt, s.Do | s.Assign) and has_role(stmt.value, r.LEGEND):
            _label_curves(lines)
    return lines


def _is_read_next(made: s.Assign, whole: s.Block) -> bool:
    uses = [stmt for stmt in whole if SHADED.name in x.names(*s.expressions(stmt))]
    following = [stmt for stmt in uses if stmt.site.start > made.site.start]
    return not made.text or (bool(following) and SHADED not in s.targets(following[0]))


def _without_alias(alias: s.Stmt, following: s.Block, whole: s.Block) -> s.Block | None:
    """Return what follows `a = gca` without that name, if it is only used while those axes are current."""
    if not (isinstance(alias, s.Assign) and alias.value == AXES and isinstance(alias.target, x.Var)):
        return None
    name = alias.target.name
    count = next((at for at, stmt in enumerate(following) if s.assigned([stmt]) & {name, AXES.name}), len(following))
    inside = {stmt.site for stmt in s.statements(following[:count])}
    later = (stmt for stmt in whole if stmt.site.start > alias.site.start and stmt.site not in inside)
    next_use = next((stmt for stmt in later if name in x.names(*s.expressions(stmt))), None)
    if next_use and alias.target not in s.targets(next_use):
        return None

    def renamed(stmt: s.Stmt) -> s.Block:
        return [s.with_expressions(stmt, lambda expr: x.substituted(expr, {name: lambda use: AXES}))]

    return [*s.rewritten(following[:count], renamed), *following[count:]]


def _label_curves(lines: s.Block) -> None:
    """Move the labels of the legend on the last line to the plots that they name, if those are plain to see."""
    legend = lines[-1]
    assert isinstance(legend, s.Do | s.Assign) and isinstance(legend.value, x.Primitive)
    match legend.value.operands:
        case [x.Var(AXES.name), x.Tuple([x.List(labels)]), *keywords] if not x.names(*labels):
            plots = _plots_before(lines[:-1])
        case _:
            return
    if len(plots) != len(labels):
        return
    for (at, call), label in zip(plots.items(), labels, strict=True):
        lines[at] = replace(lines[at], value=r.remade(call, label=label))  # type: ignore[call-arg]
    lines[-1] = replace(legend, value=replace(legend.value, operands=(AXES, x.Tuple(()), *keywords)))


def _plots_before(lines: s.Block) -> dict[int, x.Primitive]:
    """Return the plots since the axes were assigned or erased, by their line. Return none unless each has one entry."""
    found: dict[int, x.Primitive] = {}
    for at, stmt in reversed(list(enumerate(lines))):
        value = getattr(stmt, "value", None)
        if AXES in s.targets(stmt) or r.callee(value) == "ax.clear":
            return dict(reversed(found.items()))
        if isinstance(value, x.Primitive) and value.role in r.PLOTS:
            if sort_of(value) not in _SINGLE or "label" in value.names or AXES.name not in x.names(value):
                break
            found[at] = value
        elif any(has_role(each, *r.PLOTS, r.LEGEND) for each in s.everything([stmt])):
            break
    return {}
