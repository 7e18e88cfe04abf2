"""Writes .m files for a run, in places where Octave will find them."""

import os
import time
from collections.abc import Iterable
from pathlib import Path


def write_file(file: Path, text: str) -> Path:
    """Write a .m file, dated a minute ago.

    Octave 10 rereads a file that was written a moment ago at every call, which resets its persistent variables.
    """
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    os.utime(file, (time.time() - 60,) * 2)
    return file


def _outranking(folder: Path, name: str) -> Path:
    """Return a path at which Octave finds a copy before its original, even one in the current folder.

    The path is that of a class's constructor, which Octave looks for before an ordinary function.
    """
    (home := folder / f"@{name}").mkdir(parents=True, exist_ok=True)
    if (folder / "private").is_dir() and not (home / "private").exists():
        (home / "private").symlink_to(folder / "private")
    return home / f"{name}.m"


def write_stand_ins(folder: Path, names: Iterable[str], body: str) -> None:
    """Write a function of each name, which takes any arguments and runs `body`."""
    for name in names:
        write_file(folder / f"{name}.m", f"function varargout = {name}(varargin)\n{body}\nend\n")


def write_outranking(copy: Path, text: str) -> Path:
    """Write a copy of a user's file where Octave takes it before the original in the current folder."""
    is_found_first = copy.parent.name == "private" or copy.parent.name.startswith("@")
    return write_file(copy if is_found_first else _outranking(copy.parent, copy.stem), text)
