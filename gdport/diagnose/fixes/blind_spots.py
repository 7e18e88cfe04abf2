"""Finds what the inputs of a proof left untried, where that could hide a wrong edit.

An input says nothing about an arm that it does not take, or about a test that always goes one way on it.
"""

import ast
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from gdport.checking.check import Check
from gdport.diagnose.fixes.candidates import Candidate
from gdport.diagnose.fixes.likeness import likeness
from gdport.diagnose.fixes.reference_code import statements_of
from gdport.diagnose.location.variable_partners import are_named_alike
from gdport.mlang import nodes as n
from gdport.pyedit.edits import Source
from gdport.pyedit.patterns import names_in
from gdport.trace.coverage import checkpoints
from gdport.trace.model import Trace
from gdport.trace.program import Program, Statement, overlap

_ALIKE = 0.5  # the least likeness at which one statement may be another's port
_REFUSAL = re.compile(r"(raise|assert)\b")


def reached(trace: Trace) -> set[int]:
    """Return the ids of the statements that a run reached, or none if it did not end."""
    if trace.reached is None or trace.failure:
        return set()
    return {statement for statement, point in checkpoints(trace.program).items() if point in trace.reached}


def blind_spot(candidate: Candidate, checks: Sequence[Check], matches: Callable[[Check, dict[str, str]], bool]) -> str:
    """Return why these checks, on which the edited port matches, do not bear the edit out. The user's own is first.

    `matches` tells whether the port matches on a check if its files have other texts.
    """
    for part in candidate.parts:
        if untried := _untried_original(part, checks):
            return f"no input that was tried reaches `{untried}`, which the line may stand for"
        if user := _untried_user(part, checks[0].reference().program, checks[0].port.program):
            return f"it also changes `{user}`, which was not checked"
        if _is_restatement(part, checks[0].port.program):
            continue
        if _only_refuses(part, checks[0].port.program):
            return "it changes which inputs the port refuses, and those are never compared"
        for text in _with_constant_tests(part, candidate.texts[part.file]):
            if all(matches(check, candidate.texts | {part.file: text}) for check in checks):
                return "on every input that was tried, it does no more than switch a test off"
    return ""


def untried_source(program: Program, edited: Iterable[Statement], ran: Collection[int]) -> Statement | None:
    """Return an assignment that never ran, which is the other arm's way to compute what an edited statement reads."""
    for statement in edited:
        earlier = [s for s in program.inside(program.function_of(statement)) if s.id < statement.id]
        for name in statement.all_reads:
            writers = [s for s in earlier if any(overlap(write.variable, name) for write in s.writes)]
            arms = [s for s in writers if s.parent is not None and program[s.parent].kind == "branch"]
            if any(s.id in ran for s in arms) and (untried := [s for s in arms if s.id not in ran]):
                return untried[0]
    return None


def _untried_original(part: Candidate, checks: Sequence[Check]) -> str:
    """Return the reference's statement that never ran, if the port's is more like it than like any that did.

    The port may then have a right statement in the wrong arm, or lack the test that chooses between the two.
    """
    program, port = checks[0].reference().program, checks[0].port.program
    if part.edit.kind == "insertion" or not (ran := set[int]().union(*(reached(each.reference()) for each in checks))):
        return ""
    lines = {(program[at].file, program[at].line) for at in ran}
    stated = statements_of(program).items()
    assignments = [(text, (file, node.line) in lines) for node, (file, text) in stated if isinstance(node, n.Assign)]
    own = part.source.code_at(part.edit.line)
    # Of two that are as alike, the one that ran wins.
    text, has_run = max(assignments, key=lambda entry: (likeness(own, entry[0]), entry[1]), default=("", True))
    if has_run or likeness(own, text) < _ALIKE or part.source.is_test(part.edit.line):
        return ""
    others = (s.line for s in port.statements if s.file == part.file and s.writes and s.line != part.edit.line)
    is_ported = any(likeness(part.source.code_at(line), text) >= likeness(own, text) for line in others)
    return "" if is_ported else text


def _untried_user(part: Candidate, reference: Program, port: Program) -> str:
    """Return a function outside the check that uses the edited constant or helper, unless the reference has one too.

    What the reference has by the same name is known to be wrong. Anything else may be right for its other users.
    """
    top = part.source.tree.body
    holder = next(s for s in top if (s.end_lineno or 0) >= part.edit.line)
    names = {holder.name} if isinstance(holder, ast.FunctionDef) else _constants(holder)
    written = (write.variable for statement in reference.statements for write in statement.writes)
    known = {port[0].name, *written, *(statement.name for statement in reference.statements)} - {""}
    if any(are_named_alike(name, other) for name in names for other in known):
        return ""
    checked = {statement.name for statement in port.statements}
    functions = (s for s in top if isinstance(s, ast.FunctionDef) and s.name not in checked)
    return next((function.name for function in functions if names & names_in(function)), "")


def _constants(statement: ast.stmt) -> set[str]:
    return names_in(statement.targets[0]) if isinstance(statement, ast.Assign) else set()


def _is_restatement(part: Candidate, port: Program) -> bool:
    """Return whether the edited statement is the reference's own, in the port's names, and no copy of another line."""
    if part.edit.kind in ("insertion", "removal"):
        return part.edit.kind == "insertion"
    edited = Source(part.source.excerpts(part.edit)[1]).code_at(part.edit.line)
    others = (part.source.code_at(s.line) for s in port.statements if s.file == part.file and s.kind == "branch")
    return all(likeness(edited, other) < 1 for other in others) and any(
        likeness(edited, text) == 1 for text in part.restated()
    )


def _only_refuses(part: Candidate, program: Program) -> bool:
    """Return whether the edited statement does nothing but decide whether the port raises an error of its own."""
    pending = [s for s in program.statements if (s.file, s.line) == (part.file, part.edit.line)][:1]
    refuses = False
    for statement in pending:
        arms = (program.block(statement, arm) for arm in (0, 1))
        if _REFUSAL.match(statement.text) or any(arm and _REFUSAL.match(arm[-1].text) for arm in arms):
            # Where a test chooses between some work and a last `else: raise`, the work shows whether it is right.
            if program.block(statement, 1) and statement.kind == "branch":
                return False
            refuses = True
        elif statement.kind == "assign" and not any(write.partial for write in statement.writes):
            later = (s for s in program.inside(program.function_of(statement)) if s not in pending)
            names = [write.variable for write in statement.writes]
            pending += [s for s in later if any(overlap(read, name) for read in s.all_reads for name in names)]
        else:
            return False
    return refuses


def _with_constant_tests(part: Candidate, edited: str) -> Iterator[str]:
    """Yield the edited text with each test that the edit changes made always false, and always true."""
    if part.edit.kind == "removal":
        return
    source = Source(edited)
    old = {ast.dump(test) for test, _ in _tests(part.source, {part.edit.line})}
    lines = {line for line, was in part.source.old_lines(edited).items() if was == part.edit.line}
    for test, templates in _tests(source, lines):
        start, end = source.span(test)
        for template in () if ast.dump(test) in old else templates:
            yield edited[:start] + template.format(edited[start:end]) + edited[end:]


def _tests(source: Source, lines: Collection[int]) -> Iterator[tuple[ast.expr, tuple[str, str]]]:
    """Yield the tests and comparisons of the statements on these lines, each with how to make it constant."""
    for statement in (statement for line in lines for statement in source.statements_at(line)):
        if isinstance(statement, ast.If):
            yield statement.test, ("False", "True")
        elif not hasattr(statement, "body"):  # a loop's test shows in its number of passes
            comparisons = (node for node in ast.walk(statement) if isinstance(node, ast.Compare))
            yield from ((node, ("(({}) & False)", "(({}) | True)")) for node in comparisons)
