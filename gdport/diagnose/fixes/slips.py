"""Offers the edits that need no lesson, because the reference's own statement shows what should be there."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from gdport.diagnose.fixes.reference_code import Stated, header_of
from gdport.diagnose.fixes.spelling import ELEMENTWISE, OPERATORS, REDUCTIONS, Speller
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.pyedit.edits import Edit, Odds
from gdport.pyedit.patterns import Code, names_in

_FUNCTIONS = ELEMENTWISE | REDUCTIONS
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_MIRRORED = str.maketrans("<>", "><")
_FAMILIES = (("+", "-", "*", "/", "**"), ("&", "|"), ("and", "or"), _COMPARISONS)
_MOST_EXCHANGED = 5
_EXTREMES = (("max", "min"), ("argmax", "argmin"), ("maximum", "minimum"), ("nanmax", "nanmin"), ("fmax", "fmin"))


def word_changes(codes: Sequence[Code], stated: Sequence[n.Node], speller: Speller) -> Iterator[tuple[Code, Edit]]:
    """Yield the edits that put one word of the reference's in a statement of the port, or take one of its own out.

    `codes` are the parts of the port's statement, and `stated` those of the reference's.
    """
    words = [node.id for node in stated if isinstance(node, n.Name)]
    called = Counter(_FUNCTIONS[word] for word in words if word in _FUNCTIONS and word not in speller.variables)
    texts = [node.value for node in stated if isinstance(node, n.String)]
    own_calls = Counter(code.callee for code in codes)
    numbers = Counter(node.value for node in stated if isinstance(node, n.Number))
    own_numbers = Counter(code.node.value for code in codes if _is_number(code))  # type: ignore[attr-defined]
    read = [text for word in words if word in speller.variables for text in speller.names(word)[:1]]
    unread = Counter(filter(str.isidentifier, read)) - Counter(getattr(code.node, "id", "") for code in codes)
    operators = Counter(OPERATORS[node.op][0] for node in stated if isinstance(node, n.Binary) and node.op in OPERATORS)
    own_operators = Counter(old for code in codes for family in _FAMILIES for old in family if _has(code, old))
    for code in codes:
        edits = [*_functions(code, called - own_calls, own_calls - called), *_operators(code, operators, own_operators)]
        if _is_number(code):
            edits += _numbers(code, list(numbers - own_numbers), list(numbers))
        if isinstance(code.node, ast.Constant) and isinstance(flag := code.node.value, bool):
            edits += [code.becomes(str(not flag))] * (str(not flag).lower() in words)
        if isinstance(code.node, ast.Constant) and isinstance(code.node.value, str):
            edits += [code.becomes_text(repr(text)) for text in texts if text != code.node.value]
        if isinstance(code.node, ast.Name) and code.is_value:
            edits += map(code.becomes, unread)
        # Likeliest is a word that the reference lacks, where the port lacks another of the same kind.
        is_spare = (
            (code.callee in (own_calls - called) and code.callee in _FUNCTIONS.values())
            or any(_has(code, old) for old in own_operators - operators if operators - own_operators)
            or (_is_number(code) and code.node.value not in numbers and not _is_subscript(code))  # type: ignore[attr-defined]
        )
        odds = Odds.LIKELY if is_spare else Odds.FAIR
        yield from ((code, replace(edit, odds=max(edit.odds, odds))) for edit in edits)


def _is_number(code: Code) -> bool:
    return isinstance(code.node, ast.Constant) and type(code.node.value) in (int, float)


def _is_subscript(code: Code) -> bool:
    return isinstance(code.within(ast.Subscript | ast.stmt), ast.Subscript)


def _functions(code: Code, missing: Counter[str], spare: Counter[str]) -> Iterator[Edit]:
    for name in missing:
        if code.is_value and name in ELEMENTWISE.values():
            yield code.becomes("abs(A)" if name == "abs" else f"np.{name}(A)", code.node)
        if code.callee in spare and code.callee in _FUNCTIONS.values():
            yield code.renamed(name)
        for largest, least in _EXTREMES if name in ("max", "min") else ():
            if code.callee == (least if name == "max" else largest):
                yield code.renamed(largest if name == "max" else least)
    if code.callee in spare and code.callee in ELEMENTWISE.values():
        yield from code.rewrite(f"{code.callee}(A)", "A")


def _has(code: Code, operator: str) -> bool:
    return isinstance(code.node, ast.BinOp | ast.BoolOp | ast.Compare) and code.fits(f"A {operator} B") is not None


def _operators(code: Code, stated: Counter[str], own: Counter[str]) -> Iterator[Edit]:
    for family in _FAMILIES:
        for old in (old for old in family if _has(code, old)):
            # The port may have turned a comparison round, or negated it.
            is_turned = family is _COMPARISONS and own[old] > stated[old] and not stated.keys().isdisjoint(family)
            wanted = [new for new in family if new != old and (is_turned or stated[new] > own[new])]
            wanted.sort(key=lambda new: (not stated[new], not stated[new.translate(_MIRRORED)]))
            yield from code.rewrite(f"A {old} B", *(f"A {new} B" for new in wanted))


def _numbers(code: Code, missing: Sequence[complex], stated: Sequence[complex]) -> Iterator[Edit]:
    others = [number - 1 for number in stated if _is_subscript(code)]
    for number in dict.fromkeys([*missing, *others]):
        if number != code.node.value:  # type: ignore[attr-defined]
            yield code.becomes(repr(number).removesuffix(".0"))


def restatements(code: Code, stated: Stated, speller: Speller) -> Iterator[Edit]:
    """Yield the edits that replace what a statement of the port computes or tests by what the reference's does."""

    def replaced(node: ast.AST, texts: Sequence[str]) -> Iterator[Edit]:
        return (code.at(node).becomes_text(text, Odds.FAIR) for text in texts if text != ast.unparse(node))

    match code.node, stated:
        case (ast.If(test) | ast.While(test), n.Branch() | n.While()):
            yield from replaced(test, speller.value(header_of(stated)))
        case ast.For(iter=items), n.For():
            yield from replaced(items, speller.passes(stated.items))
        case (ast.Return(ast.expr() as value) | ast.Assign(value=value), n.Assign([_], "=")):
            for part in value.elts if isinstance(value, ast.Tuple) else [value]:
                yield from replaced(part, speller.value(stated.value))
        case ast.AugAssign(value=value), n.Assign([target], "=", n.Binary(_, left, right)):
            if scopes.root(left) == scopes.root(target):
                yield from replaced(value, speller.value(right))
    match getattr(code.node, "value", None), header_of(stated):
        case ast.Call(args=arguments), n.Index(n.Name(name), given) if name not in speller.variables:
            for argument, reference in zip(arguments, given, strict=False):
                yield from replaced(argument, speller.value(reference))
    if isinstance(code.node, ast.Assign | ast.AugAssign):
        yield from replaced(code.node, _assignments(stated, speller))


def exchanges(code: Code) -> Iterator[Edit]:
    """Yield the edits that make two values change places, among those that are returned, unpacked or passed."""
    match code.node, code.parent:
        case (ast.Tuple(items), ast.Return() | ast.Assign()) | (ast.Call(args=items), _):
            spans = [code.source.span(item) for item in items if len(items) <= _MOST_EXCHANGED]
            for one, other in combinations(spans, 2):
                yield code.splice((one[0], other[1]), [other, (one[1], other[0]), one], "exchange", Odds.LONG)


def insertions(code: Code, stated: Stated, tests: Sequence[n.Node], speller: Speller) -> Iterator[Edit]:
    """Yield the edits that put one of the reference's statements before a statement of the port, under these tests."""
    statement, source = code.within(ast.stmt), code.source
    start, spelled = source.span(statement)[0], product(*(speller.value(test)[:2] for test in tests))
    for each, assignment in product(spelled, _assignments(stated, speller)) if _has_own_lines(code) else ():
        step = "\t" if "\t" in source.indentation(statement) else "    "
        lines = [*(f"if {test}:" for test in each), assignment]
        edit = code.becomes_text("\n".join(step * depth + line for depth, line in enumerate(lines)), Odds.FAIR)
        pieces = *edit.changes[0].pieces, source.newline + source.indentation(statement)
        yield replace(code.splice((start, start), pieces, "insertion", Odds.FAIR), imports=edit.imports)


def restated(statement: ast.stmt, stated: Stated, speller: Speller) -> list[str]:
    """Return the ways to write the reference's test or assignment in place of the port's statement."""
    if isinstance(statement, ast.Assign | ast.AugAssign):
        return _assignments(stated, speller)
    return speller.value(header_of(stated))


def removals(code: Code) -> Iterator[Edit]:
    """Yield the edit that removes a statement, if it only changes a variable that has a value already."""
    source, statement = code.source, code.within(ast.stmt)
    match statement:
        case ast.Assign([ast.Name(name)], value) if name not in names_in(value):
            return
        case ast.Assign() | ast.AugAssign() | ast.Expr(ast.Call()):
            start, end = source.whole_lines(statement)
            siblings = (getattr(code.parent, arm, ()) for arm in ("body", "orelse", "finalbody"))
            is_alone = [statement] in siblings
            if is_alone or source.text[start:end].strip() != source.text[slice(*source.span(statement))]:
                yield code.splice(source.span(statement), ["pass"], "removal", Odds.LONG)
            else:
                yield code.splice((start, source.starts[statement.end_lineno or 0]), [], "removal", Odds.LONG)


def _assignments(stated: Stated, speller: Speller) -> list[str]:
    if not isinstance(stated, n.Assign) or len(stated.targets) > 1 or stated.op not in ("=", "+=", "-=", "*=", "/="):
        return []
    values = speller.value(stated.value)
    return [f"{target} {stated.op} {value}" for target in speller.target(stated.targets[0])[:2] for value in values]


def _has_own_lines(code: Code) -> bool:
    statement = code.within(ast.stmt)
    is_elif = code.source.lines[statement.lineno - 1].lstrip().startswith("elif")
    return bool(len(code.source.indentation(statement)) == statement.col_offset) and not is_elif
