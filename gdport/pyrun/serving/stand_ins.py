"""Replaces a library's functions by stand-ins, wherever a port can find them."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from types import FunctionType, ModuleType
from typing import Any


@contextlib.contextmanager
def patched(
    swapped: Callable[[Any], Any], modules: Sequence[ModuleType], functions: Sequence[FunctionType]
) -> Iterator[None]:
    """Replace each value by `swapped(value)` in the modules, and in the globals and defaults of the functions."""
    spaces = [*map(vars, modules), *(s for f in functions for s in (f.__globals__, f.__kwdefaults__) if s)]
    with contextlib.ExitStack() as undo:
        for space in {id(space): space for space in spaces}.values():
            for name, value in list(space.items()):
                if (other := swapped(value)) is not value:
                    undo.callback(space.__setitem__, name, value)
                    space[name] = other
        for function in functions:
            undo.callback(setattr, function, "__defaults__", function.__defaults__)
            function.__defaults__ = function.__defaults__ and tuple(map(swapped, function.__defaults__))
        yield
