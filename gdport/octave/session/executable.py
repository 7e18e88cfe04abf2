"""Finding Octave."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from gdport.errors import OctaveError


def find_octave(named: str | None = None) -> Path:
    """The Octave that the user named, by option or by OCTAVE_EXECUTABLE, or else the one on the PATH."""
    named = named or os.environ.get("OCTAVE_EXECUTABLE")
    for candidate in [named] if named else ["octave-cli", "octave"]:
        if found := shutil.which(candidate):
            return Path(found).absolute()
    problem = f"Octave was not found at {named}" if named else "Octave was not found"
    raise OctaveError(
        f"{problem}: install it (apt install octave, brew install octave, or conda install -c conda-forge octave), "
        "or name it with --octave or OCTAVE_EXECUTABLE."
    )


def describe_octave() -> str:
    """Which Octave would be used, in one line."""
    try:
        executable = find_octave()
        answer = subprocess.run(
            [executable, "--version"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=environment_for(executable),
            timeout=30,
        )
    except OctaveError as error:
        return error.message
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"Octave does not start: {error}"
    if not (version := re.search(rb"Octave.* version (\S+)", answer.stdout)):
        return f"{executable} does not answer as Octave. Name a working one with OCTAVE_EXECUTABLE."
    return f"Octave {version[1].decode()} at {executable}"


def environment_for(executable: Path) -> dict[str, str]:
    """The environment in which `executable` can find its own library."""
    prefix = executable.resolve().parent.parent
    # conda's Octave relies on its activation script for this.
    return {**os.environ, "OCTAVE_HOME": str(prefix)} if (prefix / "conda-meta").is_dir() else dict(os.environ)
