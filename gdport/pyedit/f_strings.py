"""Makes edits inside f-strings, keeping to the syntax that Python 3.11 can read."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from gdport.pyedit.edits import Edit, Source

_OPENING = re.compile(r"""(?<![\w%.])(?:fr?|rf)(["'])""", re.IGNORECASE)


def fields(source: Source, string: ast.JoinedStr) -> Iterator[tuple[ast.expr, str]]:
    """Yield each expression that can be edited, with the quote around it. The wording and the formats cannot be."""
    for part in string.values:
        if isinstance(part, ast.FormattedValue) and _is_where_it_says(source, part.value):
            start, end = source.span(part.value)
            quotes = _OPENING.findall(source.text, source.span(string)[0], start)
            if quotes and not source.text[end:].lstrip(" )").startswith("="):  # `{x=}` is its own label
                yield part.value, quotes[-1]


def requoted(edit: Edit, quote: str) -> Edit:
    """Return the edit with the other kind of quote in its new text, since this kind would end the string."""
    other = "'" if quote == '"' else '"'
    changes = (
        replace(change, pieces=tuple(p.replace(quote, other) if isinstance(p, str) else p for p in change.pieces))
        for change in edit.changes
    )
    return replace(edit, changes=tuple(changes))


def _is_where_it_says(source: Source, node: ast.expr) -> bool:
    """Return whether a node's position is right. Python 3.11 misplaces some in a string of several lines."""
    try:
        start, end = source.span(node)
        return ast.dump(ast.parse(f"({source.text[start:end]})", mode="eval").body) == ast.dump(node)
    except (SyntaxError, ValueError, IndexError):
        return False
