"""Writes a translation's files. An existing file is replaced only if the user asks for that."""

import hashlib
import os
from pathlib import Path

from gdport.errors import UsageError
from gdport.file_kinds import PYTHON_CODE


def require_free(file: Path, force: bool) -> None:
    if file.suffix not in PYTHON_CODE:
        raise UsageError(f"{file} is not the name of a Python file. End it in .py, or for a notebook in .ipynb.")
    if os.path.lexists(file) and not force:
        raise UsageError(f"{file} exists already. Name another file with -o, or replace it with --force.")


def digest(file: Path) -> str:
    """Return what tells whether the user has edited a file since it was written."""
    return hashlib.sha256(file.read_bytes()).hexdigest()


def write(file: Path, text: str, force: bool) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("w" if force else "x", encoding="utf-8") as stream:
            stream.write(text)
    except OSError as error:
        raise UsageError(f"Cannot write {file}: {error.strerror}. Name another file with -o.") from None
