"""Chooses a Python name for each MATLAB name."""

import keyword
import re
import sys
from collections.abc import Iterable

# What a translation may import, by the name that it goes by.
IMPORTS = {
    **{
        module: f"import {module}"
        for module in ("copy", "io", "itertools", "math", "operator", "os", "re", "sys", "time", "timeit", "warnings")
    },
    "Callable": "from collections.abc import Callable",
    "Path": "from pathlib import Path",
    "Any": "from typing import Any",
    "np": "import numpy as np",
    "scipy": "import scipy",
    "control": "import control",
    "Image": "from PIL import Image",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    "compat": "from gdport import compat",
}
_BUILTINS = "abs all any bool callable chr complex dict enumerate float format int isinstance len list map max min next"
_BUILTINS += " ord print range reversed set sorted str sum tuple zip each input open Exception"
_RESERVED = frozenset({*keyword.kwlist, *IMPORTS, *_BUILTINS.split()})
_SHORT_WORDS = frozenset({"At", "By", "Id", "If", "In", "Is", "No", "Of", "On", "Or", "To", "Up"})
# Modules whose names are as often a variable's. A function that does not use one may hide it.
EVERYDAY = frozenset({"control", "io", "operator", "os", "re", "sys", "time", "Path", "Image"})
_RENAMED = {"l": "ell", "I": "I_", "O": "O_", "len": "length", "varargin": "args"}
_HUMP = re.compile(r"(?<=[a-z0-9][a-z0-9])(?=[A-Z])|(?<=[a-z])(?=[A-Z][a-z])|(?<=[A-Z][A-Z])(?=[A-Z][a-z][a-z])")
_NEW_WORD = re.compile(rf"[a-z0-9_][A-Z][a-z][a-z]|[a-z][a-z]({'|'.join(sorted(_SHORT_WORDS))})")
_WORD = re.compile(
    r"(?<=[a-z])(?=[A-Z]|\dD(?![a-z]))|(?<=[A-Z0-9])(?<!^[A-Z])(?=[A-Z][a-z])|(?<=\d)(?=[A-CE-Z][A-Za-z])"
)
# Capitals that run into a word, as in VARmodel and SHrot. Their last cannot begin that word, since no word begins so.
_ACRONYM = re.compile(
    r"(?<=[A-Z]{2})(?:(?<![AEIOUS])[bcdfgjkmnpqstvxz]|(?<=[HJLMNQRVXZ])[lrw])(?=[a-z]*[aeiouy])",
)


def _capitalised(letter: re.Match[str]) -> str:
    return letter[0].upper()


def snake_case(name: str) -> str:
    """Return a name in snake case. Mathematical symbols, such as `A`, `detJ` and `J_history`, keep theirs."""
    first, *rest = _HUMP.sub("_", name).split("_")
    if not (rest and any(_NEW_WORD.finditer(name))):
        return name.lower() if re.fullmatch("[A-Z][a-z]{4,}", name) else name
    return "_".join(word if _is_symbol(word) else word.lower() for word in [first, *rest])


def _is_symbol(word: str) -> bool:
    return word not in _SHORT_WORDS and bool(len(word) < 3 or re.fullmatch("([A-Z]+[a-z])+[A-Z]+", word))


def function_name(name: str) -> str:
    plain = re.sub(r"\W", "_", _WORD.sub("_", _ACRONYM.sub(_capitalised, name)).lower(), flags=re.ASCII)
    return plain if plain.isidentifier() else f"function_{plain}"


def module_name(name: str) -> str:
    """Return a module name that can be imported, and hides no module of Python's own or that a translation needs."""
    plain = function_name(name)
    return plain + "_" * (keyword.iskeyword(plain) or plain in {*sys.stdlib_module_names, "numpy", "scipy", "gdport"})


class Names:
    """Gives each name a Python spelling that no other has."""

    def __init__(self, taken: Iterable[str] = (), first: Iterable[str] = (), free: Iterable[str] = ()) -> None:
        self._taken = {*_RESERVED.difference(free), *taken}
        self._given: dict[str, str] = {}
        for name in sorted(first, key=lambda name: (snake_case(name) != name or name in _RENAMED, name)):
            self.of(name)

    def of(self, name: str) -> str:
        if name not in self._given:
            own = name.lstrip("@")
            self._given[name] = self.fresh(*[_RENAMED[name]] if name in _RENAMED else [snake_case(own), own])
        return self._given[name]

    def fresh(self, *choices: str) -> str:
        """Return the first of these spellings that is free, or else the last with underscores added."""
        wanted = next((each for each in choices if each not in self._taken), choices[-1])
        while wanted in self._taken:
            wanted += "_"
        self._taken.add(wanted)
        return wanted
