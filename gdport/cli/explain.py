"""gdport explain"""

import shutil
from typing import Annotated

from typer import Argument

from gdport.cli import options
from gdport.cli.output import print_json

_WORDS = "A lesson's name, a cause from a report, a MATLAB function, or words to search for."


def explain(
    words: Annotated[list[str] | None, Argument(metavar="[ID]", help=_WORDS)] = None,
    octave: options.Octave = None,
    as_json: options.Json = False,
) -> None:
    """List the differences between MATLAB and NumPy, or show one of them with an example."""
    from gdport.explain import available_octave, look_up, run
    from gdport.report import lesson as render

    lesson, others = look_up(" ".join(words or ()))
    summaries = [render.summary(other) for other in others]
    if lesson is None:
        if as_json:
            print_json({"lesson": None, "lessons": summaries})
        else:
            print(render.listing(others))
        return
    results = run(lesson, available_octave(octave))
    if as_json:
        print_json({"lesson": render.as_json(lesson, results), "lessons": summaries})
    else:
        print(render.as_text(lesson, results, others, shutil.get_terminal_size((120, 24)).columns))
