"""Lists the edits worth trying on a port, likeliest first."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

from gdport.diagnose.fixes.counterparts import Counterparts
from gdport.differences import Difference, catalogue
from gdport.pyedit.edits import Edit, Odds, Source
from gdport.pyedit.f_strings import fields, requoted
from gdport.pyedit.patterns import Code, Counterpart, names_in
from gdport.results.check import Place
from gdport.trace.program import Program

_MOST_STATEMENTS = 120
_MOST_PAIRS = 30  # for each difference


@dataclass(frozen=True, eq=False)
class Candidate:
    difference: Difference
    file: str
    source: Source
    edit: Edit
    cost: float  # the lower, the likelier


def candidates(
    sources: dict[str, Source],
    program: Program,
    suspects: Sequence[Place],
    counterparts: Counterparts,
    hinted: Collection[str],
    is_script: bool = False,
) -> list[Candidate]:
    """Return the edits to try on the suspected statements, likeliest first.

    `program` is the port's, and `hinted` holds the ids of the differences whose signature shows.
    """
    ranks = {(place.file, place.line): rank for rank, place in reversed(list(enumerate(suspects)))}
    statements = [(file, s) for file, source in sources.items() for s in _statements(source, file, program, is_script)]
    statements.sort(key=lambda entry: ranks.get((entry[0], entry[1].lineno), len(suspects)))
    found: dict[tuple[str, str], list[Candidate]] = defaultdict(list)
    for file, statement in statements[:_MOST_STATEMENTS]:
        rank, source = ranks.get((file, statement.lineno)), sources[file]
        distance = 1.3 if rank is None else 1.2 * rank / (rank + 2)
        scope = names_in(Code(statement, source, Counterpart()).within(ast.FunctionDef))
        counterpart = counterparts.of(statement, scope | _bound(source, statement), rank is not None and rank < 4)
        codes = [(Code(node, source, counterpart), quote) for node, quote in _own_nodes(source, statement)]
        for difference in catalogue().values():
            if (repairs := difference.repairs) is None:
                continue
            named = not counterpart.functions.isdisjoint(difference.functions)
            cost = distance - 0.3 * named - 0.4 * (difference.id in hinted)
            for code, quote in codes:
                edits = (requoted(edit, quote) if quote else edit for edit in repairs(code))
                found[file, difference.id] += (Candidate(difference, file, source, e, cost + e.odds) for e in edits)
    everything = (candidate for group in found.values() for candidate in (*group, *_together(group)))
    return sorted(everything, key=lambda candidate: candidate.cost)


def _statements(source: Source, file: str, program: Program, is_script: bool) -> Iterator[ast.stmt]:
    """Yield all of a script's; or those of the traced functions, and the constants on which no other depends."""
    if is_script:
        declarations = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef
        yield from (s for s in ast.walk(source.tree) if isinstance(s, ast.stmt) and not isinstance(s, declarations))
        return
    entries = {s.line for s in program.statements if s.file == file and s.kind == "entry"}
    traced = (node for node in ast.walk(source.tree) if isinstance(node, ast.FunctionDef) and node.lineno in entries)
    yield from dict.fromkeys(node for f in traced for s in f.body for node in ast.walk(s) if isinstance(node, ast.stmt))
    plain = [statement for statement in source.tree.body if not isinstance(statement, ast.FunctionDef)]
    for statement in plain:
        if isinstance(statement, ast.Assign):
            others = {name for other in plain if other is not statement for name in names_in(other)}
            if others.isdisjoint(names_in(statement.targets[0])):
                yield statement


def _bound(source: Source, statement: ast.stmt) -> set[str]:
    """Return the parameters and constants that a statement could use, though its function does not."""
    found, node = set(), source.parents[statement]
    while node is not source.tree:
        if isinstance(node, ast.FunctionDef):
            found |= names_in(node) | {inner.arg for inner in ast.walk(node.args) if isinstance(inner, ast.arg)}
        node = source.parents[node]
    return found.union(*(names_in(s.targets[0]) for s in source.tree.body if isinstance(s, ast.Assign)))


def _own_nodes(source: Source, node: ast.AST, quote: str = "") -> Iterator[tuple[ast.AST, str]]:
    """Yield each node with the quote of any f-string around it. Inner statements, errors and types are left out."""
    if isinstance(node, ast.JoinedStr):
        is_message = isinstance(Code(node, source, Counterpart()).within(ast.stmt), ast.Raise | ast.Assert)
        for value, around in () if quote or is_message else fields(source, node):
            yield from _own_nodes(source, value, around)
        return
    if isinstance(node, ast.expr | ast.stmt):
        yield node, quote
    skipped = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt | ast.arguments | ast.pattern) and child not in skipped:
            yield from _own_nodes(source, child, quote)


def _together(group: list[Candidate]) -> Iterator[Candidate]:
    """Yield edits that make one kind of change in several places, since a misunderstanding is often repeated."""
    group = sorted(group, key=lambda candidate: candidate.cost)
    alike: dict[tuple[str, int | None], list[Candidate]] = defaultdict(list)
    for candidate in group:
        alike[candidate.edit.kind, candidate.edit.line].append(candidate)
        if candidate.edit.odds < Odds.LONG:
            alike[candidate.edit.kind, None].append(candidate)
    yield from (_joined(members, 0.2 if line else 0.8) for (_, line), members in alike.items() if len(members) > 1)
    likely = [candidate for candidate in group if candidate.edit.odds < Odds.LONG][:24]
    pairs = (pair for pair in combinations(likely, 2) if pair[0].edit.changes[0].span != pair[1].edit.changes[0].span)
    joined = (_joined(pair, 0.7 if pair[0].edit.line == pair[1].edit.line else 1.4) for pair in pairs)
    yield from islice(sorted(joined, key=lambda candidate: candidate.cost), _MOST_PAIRS)


def _joined(members: Sequence[Candidate], surcharge: float) -> Candidate:
    edit = sum((member.edit for member in members[1:]), members[0].edit)
    return replace(members[0], edit=edit, cost=members[0].cost + edit.odds - members[0].edit.odds + surcharge)
