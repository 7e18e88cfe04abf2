"""Loads the lessons, and searches them."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from gdport.differences import lessons
from gdport.differences.difference import Difference


@cache
def catalogue() -> Mapping[str, Difference]:
    """Return every difference by its id, in alphabetical order."""
    names = sorted(module.name for module in pkgutil.iter_modules(lessons.__path__))
    found = (importlib.import_module(f"{lessons.__name__}.{name}").DIFFERENCE for name in names)
    return {difference.id: difference for difference in found}


def search(query: str) -> list[Difference]:
    """Return the differences with that id, cause or function, or else those that mention all the words."""
    query = query.strip().lower()
    everything = catalogue().values()
    named = [entry for entry in everything if query in (entry.id, entry.cause, *map(str.lower, entry.functions))]
    return named or [entry for entry in everything if all(word in _text(entry) for word in query.split())]


def _text(entry: Difference) -> str:
    return " ".join([entry.id, entry.title, entry.why, entry.naive, entry.right]).lower()
