"""Tidying and formatting by ruff."""

import functools
import subprocess
import sys
from pathlib import Path

from gdport.errors import UsageError

# Import order, unused names, and the simplifications that cannot change what NumPy computes.
_RULES = "I,F401,F541,F841,B007,E713,E714,C4,UP034,PLR5501,PIE790,RUF005,RUF021,RUF059"
_RULES += ",SIM102,SIM103,SIM108,SIM114,SIM118,SIM208,RET505,RET506,RET507,RET508"
# Formulas and matrices read best unbroken. The preview style keeps the brackets of `np.array([` together.
_OWN_STYLE = ("--line-length", "120", "--preview")


@functools.lru_cache(8)
def polished(text: str, destination: Path) -> str:
    """Return the text formatted by the settings that hold where the file will be, so that it suits its project."""
    fixes = ["--select", _RULES, "--fix-only", "--unsafe-fixes", "--isolated", "--target-version", "py311"]
    style = () if _has_settings(destination) else _OWN_STYLE
    return _ruff(_ruff(text, destination, "check", *fixes), destination, "format", *style)


def _has_settings(destination: Path) -> bool:
    folders = destination.absolute().parents
    projects = (file for folder in folders if (file := folder / "pyproject.toml").is_file())
    has_file = any((folder / name).is_file() for folder in folders for name in ("ruff.toml", ".ruff.toml"))
    return has_file or any(b"[tool.ruff" in file.read_bytes() for file in projects)


def _ruff(text: str, destination: Path, *args: str) -> str:
    file = destination.absolute().with_suffix(".py")  # or ruff would take the text for a notebook's JSON
    command = [sys.executable, "-P", "-m", "ruff", *args, "--quiet", "--no-cache", "--stdin-filename", str(file)]
    folder = next(parent for parent in file.parents if parent.is_dir())
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", cwd=folder, check=False)
    if done.returncode:
        raise UsageError(
            f"ruff could not format the translation: {done.stderr.strip()}. Check that it is installed, and that "
            "its settings are valid."
        )
    return done.stdout
