"""Removes the comments on statements that the translation has no need of, such as a test that the kinds settle."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from gdport.translate.ir import statements as s
from gdport.translate.ir.sites import Site

_MOST_LINES = 2  # a longer comment is about more than the statements under it
_CREDIT = re.compile(r"copyright|\(c\)|licen[cs]|author|written|@|\b\d{4}\b", re.IGNORECASE)


def pruned(definition: s.Definition) -> s.Definition:
    function = definition.function
    if function.is_script:  # whose comments are its story
        return definition
    kept = {stmt.site for stmt in s.code(s.statements(definition.body))}
    blocks = [function.body, *(block for stmt in s.statements(function.body) for block in s.blocks(stmt))]
    stale = {comment for block in blocks for comment in _stale(block, kept)}
    return replace(definition, body=s.rewritten(definition.body, lambda stmt: [] if stmt in stale else [stmt]))


def _stale(block: s.Block, kept: set[Site]) -> Iterator[s.Stmt]:
    def is_gone(statements: s.Block) -> bool:
        code = s.code(s.statements(statements))
        return bool(code) and not any(stmt.site in kept for stmt in code)

    for before, stmt in pairwise(block):
        if isinstance(stmt, s.Comment) and stmt.trails and is_gone([before]):
            yield stmt
    runs = [list(run) for _, run in groupby((each for each in block if not getattr(each, "trails", False)), _sort)]
    for heading, code in pairwise(runs):
        words = [text for each in heading if (text := getattr(each, "words", None) or "").strip()]
        if words and len(words) <= _MOST_LINES and not any(map(_CREDIT.search, words)) and is_gone(code):
            yield from heading


def _sort(stmt: s.Stmt) -> str:
    return "code" if not isinstance(stmt, s.Comment) else "blank" if stmt.words is None else "words"
