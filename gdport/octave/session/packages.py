"""Finds the installed Forge packages, without starting Octave, and decides which of them a run loads."""

import functools
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gdport.errors import OctaveError
from gdport.matlab.functions import additions
from gdport.matlab.toolboxes import CORE, listed_functions, package_needed_by
from gdport.mlang import nodes as n
from gdport.mlang.files import Source
from gdport.octave.session.executable import find_octave

# Where `pkg` keeps its lists, under Octave's prefix and under the user's folders. They moved between versions.
_SHARED_LISTS = ("share/octave/octave_packages", "share/octave/site/api-v*/octave_packages")
_OWN_LISTS = (".octave_packages", "octave/api-v*/octave_packages")
_FIELD = re.compile(r"# name: (name|dir|archprefix)\n(?:#.*\n)+(.*)")

# Loading this one changes the answers of Octave's `optimset` for good.
LASTING_PACKAGES = frozenset({"optim"})


def installed_packages(octave: str | None = None) -> dict[str, frozenset[str]]:
    """Return the functions of each package that this Octave has. There are none if there is no Octave."""
    try:
        executable = find_octave(octave)
    except OctaveError:
        return {}
    # Homebrew keeps packages under the prefix of the link, and the program itself under another.
    prefixes = dict.fromkeys((executable.resolve().parent.parent, executable.parent.parent))
    homes = (Path.home(), Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"))
    lists = [file for prefix in prefixes for pattern in _SHARED_LISTS for file in prefix.glob(pattern)]
    lists += [file for home in homes for pattern in _OWN_LISTS for file in home.glob(pattern)]
    found: dict[str, frozenset[str]] = {}
    for file in lists:
        with suppress(OSError):
            found |= _packages_listed_in(file, next(iter(prefixes)), file.stat().st_mtime_ns)
    return found


@functools.cache
def _packages_listed_in(file: Path, prefix: Path, version: int) -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    package = ""
    for field, value in _FIELD.findall(file.read_text(errors="replace")):
        if field == "name":
            package = value
        elif names := functions_under(Path(value.replace("__OH__", str(prefix)))):
            found[package] = found.get(package, frozenset()) | names
    return found


def functions_under(top: Path) -> frozenset[str]:
    """Return the functions, classes and methods that a folder of Octave's or of a package's provides."""
    names = set()
    for folder, folders, files in os.walk(top):
        names |= {inner[1:] for inner in folders if inner.startswith(("@", "+"))}
        folders[:] = [inner for inner in folders if inner not in ("private", "packinfo") and inner[0] != "+"]
        names |= {file.partition(".")[0] for file in files if file.endswith((".m", ".oct", ".mex"))}
        if "PKG_ADD" in files:
            names.update(re.findall(r'autoload \("(\w+)"', Path(folder, "PKG_ADD").read_text(errors="replace")))
    return frozenset(name for name in names if not name.startswith("_"))


def package_for(name: str, installed: dict[str, frozenset[str]]) -> str | None:
    """Return the package to load for a call of this function. It may be one that is not installed."""
    if name in additions() or name in listed_functions()[CORE]:
        return package_needed_by(name)
    return next((package for package, names in installed.items() if name in names), package_needed_by(name))


def packages_named_in(sources: Iterable[Source], octave: str | None) -> list[str]:
    """Return the packages whose functions the files name. MATLAB's toolboxes need no loading, so nobody asks."""
    installed = installed_packages(octave)
    return sorted(
        {
            package
            for source in sources
            for word in source.words
            if word.isidentifier() and (package := package_for(word, installed)) and _may_call(source, word)
        }
    )


def _may_call(source: Source, name: str) -> bool:
    """Return whether this name means a package's function somewhere in the file, as in `kaiser = kaiser(n)`."""
    if name not in source.own_names:
        return True
    if name in source.user_functions or any(function.name == name for function in source.functions):
        return False
    return any(isinstance(node, n.Name) and node.id == name and not source.is_variable(node) for node in source.nodes)


def add_wanted_package(message: str, loaded: list[str], octave: str | None = None) -> bool:
    """Add to `loaded` the package of a function that Octave found undefined, and return whether there was one.

    This serves the names that no file spells out: those in a handle, or in text that is put together for `eval`.
    """
    undefined = re.search(r"'(\w+)' undefined", message)
    package = undefined and package_for(undefined[1], installed_packages(octave))
    if not package or package in loaded:
        return False
    loaded.append(package)
    return True
