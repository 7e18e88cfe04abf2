"""Finds the state that a port keeps between calls, where MATLAB has persistent and global variables."""

import dis
from collections.abc import Collection, Iterator, Mapping
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from gdport.pyrun.loading import is_library
from gdport.pyrun.tracing.reachable_functions import codes_in
from gdport.trace.program import plain
from gdport.trace.thinning import fields_of


def keeps_state(functions: Collection[FunctionType]) -> bool:
    """Tell whether the code assigns a global, or has a default argument that a call could change."""
    codes = (code for function in functions for code in codes_in(function.__code__))
    defaults = (value for f in functions for value in (*(f.__defaults__ or ()), *(f.__kwdefaults__ or {}).values()))
    stores = any(dis.opmap["STORE_GLOBAL"] in code.co_code[::2] for code in codes)
    return stores or any(isinstance(value, list | dict | set | np.ndarray) for value in defaults)


def globals_named(names: Collection[str], functions: Collection[FunctionType]) -> dict[str, Any]:
    """Find the reference's globals in the port: in a module, or as members of something that a module holds."""
    spaces = list(_spaces(functions)) if names else []
    found = {}
    for name in names:
        alike = [(key, value) for space in spaces for key, value in space.items() if plain(str(key)) == plain(name)]
        if data := [entry for entry in alike if not callable(entry[1]) and not isinstance(entry[1], ModuleType)]:
            found[name] = max(data, key=lambda entry: entry[0] == name)[1]
    return found


def _spaces(functions: Collection[FunctionType]) -> Iterator[Mapping[Any, Any]]:
    yield from (function.__globals__ for function in functions)
    for function in functions:
        used = {name for code in codes_in(function.__code__) for name in code.co_names}
        for holder in (function.__globals__[name] for name in sorted(used & function.__globals__.keys())):
            if isinstance(holder, ModuleType):
                yield {} if is_library(getattr(holder, "__file__", None) or "<frozen") else vars(holder)
            else:
                yield vars(holder) if isinstance(holder, type | FunctionType) else fields_of(holder) or {}
