"""Stand-ins for files that the code names but that are not loaded. Calling one stops the run and leaves a mark."""

from collections.abc import Iterable
from pathlib import Path

from gdport.mlang.edits import quoted

TRIPPED = "gdport:tripped"


def tripwire(file: Path, folder: Path, number: int) -> str:
    """Return the text of a stand-in for `file`, which leaves a mark and raises an error.

    The mark is a file in the call's folder, since the user's code may catch the error.
    """
    mark = quoted(str(_mark(folder, number)))
    # Through `builtin`, since a toolbox may have a function of any of these names.
    return (
        f"function varargout = {file.stem}(varargin)\n"
        f"builtin('fclose', builtin('fopen', {mark}, 'w'));\n"
        f"builtin('error', '{TRIPPED}', 'gdport has not gathered {file.stem} yet');\n"
        "end\n"
    )


def tripped(files: Iterable[Path], folder: Path) -> list[Path]:
    return [file for number, file in enumerate(files) if _mark(folder, number).exists()]


def _mark(folder: Path, number: int) -> Path:
    return folder / f"tripped{number}"
