"""Comments that switch rules off: `% gdport: ignore RULES` and `% gdport: ignore-file RULES`."""

from collections.abc import Iterable, Iterator

from gdport.lint.findings import Remark
from gdport.mlang import nodes as n


def unsilenced(remarks: Iterable[Remark], file: n.File) -> list[Remark]:
    silenced = set(_silenced(file))
    return [
        remark
        for remark in remarks
        if not any((line, rule) in silenced for line in (remark.line, None) for rule in (remark.rule, None))
    ]


def _silenced(file: n.File) -> Iterator[tuple[int | None, str | None]]:
    """Yield a line and a rule for each rule that a comment switches off. None stands for all lines or all rules."""
    for comment in file.comments:
        match comment.text.partition("gdport:")[2].replace(",", " ").split():
            case ["ignore-file", *rules]:
                line = None
            case ["ignore", *rules]:
                stands_alone = not file.source[: comment.start].rpartition("\n")[2].strip()
                line = comment.line + stands_alone
            case _:
                continue
        yield from [(line, rule) for rule in rules] if rules else [(line, None)]
