"""Where a missing `end` most likely belongs.

Each `end` closes the innermost block, so the parser runs short at the outermost one, often far from the fault.
"""

from typing import NamedTuple

from gdport.mlang import nodes as n
from gdport.mlang.lexer import Lexer, Mark, ParseError


class Block(NamedTuple):
    opener: Mark
    body: list[n.Stmt]
    closer: Mark


def missing_end(lexer: Lexer, opener: Mark, blocks: list[Block]) -> ParseError:
    """Return the error for an `opener` that nothing closed, placed by the indentation of the `blocks` read since."""

    def indent(position: int) -> int:
        before = lexer.source[lexer.line_start(position) : position].expandtabs(4)
        return len(before) - len(before.lstrip())

    blocks = [block for block in blocks if block.opener.start >= opener.start]
    for block in blocks:
        for stmt in block.body if block.opener.text != "function" else []:
            word = next((node.id for node in n.walk(stmt) if isinstance(node, n.Name) and node.start == stmt.start), "")
            if word.startswith("end") and indent(stmt.start) <= indent(block.opener.start):
                return lexer.error(
                    f"the `{block.opener.text}` on line {block.opener.line} is never closed: `{word}` looks like "
                    f"`end` fused with `{word[3:]}`; put `end` on a line of its own",
                    stmt.start,
                )
    for inner, _, closer in blocks:
        if inner != opener and closer.text.startswith("end") and indent(closer.start) < indent(inner.start):
            return lexer.error(
                f"this `{inner.text}` seems to lack its `end`: by its indentation, the `{closer.text}` on line "
                f"{closer.line} belongs to an outer block",
                inner.start,
            )
    closer_word = "until" if opener.text == "do" else "end"
    return lexer.error(f"this `{opener.text}` is never closed; add its `{closer_word}`", opener.start)
