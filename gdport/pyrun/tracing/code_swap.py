"""Replaces the code of the user's functions for the length of a run.

Swapping a function's code leaves its decorators, closures, defaults and callers as they are, and needs no
`sys.settrace`, which debuggers and coverage.py want for themselves.
"""

import ast
import contextlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from types import CodeType, FunctionType
from typing import Any

from gdport.pyrun.tracing.reachable_functions import codes_in

Key = tuple[str, int]  # a qualified name, and how many of that name came before it in the file
Addition = tuple[CodeType, dict[str, Any]]  # statements that the new code needs, and the globals to run them in


def codes_by_key(source: ast.Module | str, file: str) -> dict[Key, CodeType]:
    module = compile(source, file, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    seen: Counter[str] = Counter()
    codes = {}
    for code in codes_in(module):
        codes[code.co_qualname, seen[code.co_qualname]] = code
        seen[code.co_qualname] += 1
    return codes


@contextlib.contextmanager
def swapped_code(
    codes: Mapping[FunctionType, CodeType], additions: Iterable[Addition], **names: object
) -> Iterator[None]:
    """Give the functions other code, and `names` as globals, and put everything back after the block."""
    with contextlib.ExitStack() as undo:

        def remember(space: dict[str, Any], changing: Iterable[str]) -> None:
            for name in changing:
                if name in space:
                    undo.callback(space.__setitem__, name, space[name])
                else:
                    undo.callback(space.pop, name, None)

        for statements, space in additions:
            remember(space, statements.co_names)
            exec(statements, space)
        for function, code in codes.items():
            undo.callback(setattr, function, "__code__", function.__code__)
            function.__code__ = code
            remember(function.__globals__, names)
            function.__globals__.update(names)
        yield
