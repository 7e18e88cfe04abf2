"""gdport demo"""

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from typer import Exit

from gdport.cli import options
from gdport.cli.output import ALL_WELL, FINDINGS, print_json
from gdport.octave.session.session import DEFAULT_TIMEOUT, warm_up

if TYPE_CHECKING:
    from gdport.demo import Story


def demo(
    html: options.Html = None,
    as_json: options.Json = False,
    timeout: options.Timeout = DEFAULT_TIMEOUT,
    octave: options.Octave = None,
) -> None:
    """Check two tutorial articles' gradient descents against their Python ports."""
    warm_up(octave)
    from gdport.demo import ALPHA, folders, tell
    from gdport.report.html import require_replaceable, save

    if html:
        require_replaceable(html)
    story = tell(octave=octave, timeout=timeout)
    if html:
        from gdport.report.html.story import story_page

        save(story_page(story.chapters, folders(), story.theta, ALPHA), html)
    if as_json:
        print_json(_document(story))
    else:
        print("\n".join(_lines(story)))
    raise Exit(ALL_WELL if story.as_told else FINDINGS)


def _document(story: "Story") -> dict[str, Any]:
    from gdport.report.check import as_json
    from gdport.results.check import Result

    parts = {
        name: as_json(part) if isinstance(part, Result) else part
        for name, part in vars(story).items()
        if "log" not in name
    }
    return as_json(story.mended) | parts


def _lines(story: "Story") -> Iterator[str]:
    from gdport.demo import folders
    from gdport.report.check import as_text

    for number, (title, parts) in enumerate(story.chapters.items(), 1):
        yield "\n" * (number > 1) + f"{number}. {title}"
        for part in parts:
            text = part if isinstance(part, str) else as_text(part).replace("\n\n", "\n")
            for folder in folders():
                text = text.replace(folder, "")
            yield textwrap.indent(text, "   ")
