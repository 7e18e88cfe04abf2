"""Names and hashes for a recording's files, which survive a moved checkout and converted line endings."""

import codecs
import hashlib
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from gdport.trace.program import Program


def digest(file: Path) -> str:
    data = file.read_bytes()
    if b"\0" not in data:  # text
        data = b"\n".join(data.removeprefix(codecs.BOM_UTF8).splitlines())
    return hashlib.sha256(data).hexdigest()


def relative(file: Path, folder: Path) -> str:
    return Path(os.path.relpath(file, folder)).as_posix()


def with_files(program: Program, rename: Callable[[str], str]) -> Program:
    return Program(tuple(replace(statement, file=rename(statement.file)) for statement in program.statements))
