"""The display of structs and cells, which gives a large part by its size alone."""

from collections.abc import Container

import numpy as np

from ._types import Value

_LONGEST = 38  # of the vectors that are shown in full


def summary(value: Value, columns: Container[str | int] = ()) -> str:
    """Return a dict with a line for each field, or a list with a line for each of its rows.

    `columns` has the names or places of the vectors that are columns, which MATLAB does not show in full.
    """

    def brief(key: str | int, part: Value) -> str:
        is_column = key in columns and np.size(part) > 1
        return f"[{len(part)}x1 array]" if is_column else _brief(part, is_field=isinstance(key, str))

    if isinstance(value, dict):
        return "\n".join(f"    {name}: {brief(name, part)}" for name, part in value.items())
    if not isinstance(value, list):
        return str(value)
    if value and all(isinstance(item, dict) for item in value):
        return f"1x{len(value)} struct array with the fields {', '.join(value[0])}"
    rows = value if value and all(isinstance(item, list) for item in value) else [value]
    return "\n".join("    ".join(f"{{{brief(at, item)}}}" for at, item in enumerate(row)) for row in rows)


def _brief(part: Value, is_field: bool = False) -> str:
    if isinstance(part, str):
        return f"'{part}'"
    if isinstance(part, list):
        is_short = is_field and len(part) <= _LONGEST
        return f"{{{'  '.join(map(_brief, part))}}}" if is_short else f"[1x{len(part)} cell]"
    if isinstance(part, dict) or not isinstance(part, int | float | complex | np.generic | np.ndarray):
        return "[1x1 struct]" if isinstance(part, dict) else type(part).__name__
    if np.ndim(part) > 1 or np.size(part) > _LONGEST:
        return f"[{'x'.join(map(str, np.atleast_2d(part).shape))} array]"
    numbers = " ".join(f"{number:.15g}" for number in np.ravel(part) + 0)
    return numbers if is_field and np.ndim(part) == 0 else f"[{numbers}]"
