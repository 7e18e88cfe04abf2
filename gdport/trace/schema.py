"""Checks the types in a recording's document, so that a wrong one cannot fail later, far from its cause."""

from typing import Any

# A list stands for any number of its one item, a tuple for one of each, and a dict keyed by `str` for any keys.
# A key that ends in a question mark may be missing, as it is from older files.
_WRITE = {
    "variable": str,
    "reads": [str],
    "form": str,
    "partial": bool,
    "template": str,
    "subscripts": [(str, [str])],
}
_STATEMENT = {
    "kind": str,
    "file": str,
    "line": int,
    "text": str,
    "parent": int | None,
    "arm": int,
    "reads": [str],
    "writes": [_WRITE],
    "name": str,
    "outputs": [str],
}
SUBJECT = {
    "home": str,
    "hashes": {str: str},
    "listings?": {str: [str]},
    "params": [str],
    "outputs": [str],
    "inputs": [int],
    "nargout": int,
    "globals?": {str: int},
    "program": [_STATEMENT],
    "notes": [str],
    "origin": {"test": str, "args": [str], "data": [(str, str)], "path": [str], "follow": [str], "dialect?": str},
}
_SERIES = {"single": bool, "rows": int, "sketched": bool, "passes": int, "sizes": int, "data": int}
TRACE = {
    "outputs": {str: {str: int}},
    "runs": [{"loop": int, "ordinal": int, "trips": int, "thinned": bool, "series": {str: _SERIES}}],
    "run_counts": [(int, int)],
    "events": [(int, str, [int], bool, [int], int)],
    "draws": [(str, int, int, int)],
    "draw_states?": [(int, int)],
    "library_calls?": [(str, int, [int], (float, float))],
    "reached?": [int],
    "globals?": {str: int},
    "files?": {str: int},
    "formats?": ([int], [int], [int]),
    "fractions?": bool,
    "printed?": str,
    "differences?": {str: str},
    "notes": [str],
}


def require_sound(condition: object) -> None:
    if not condition:
        raise ValueError("not a document that gdport could have written")


def fits(entry: Any, schema: Any) -> bool:
    """Return whether a part of a JSON document has the types that a schema gives."""
    match schema:
        case [item] if isinstance(schema, list):
            return isinstance(entry, list) and all(fits(member, item) for member in entry)
        case tuple():
            return isinstance(entry, list) and len(entry) == len(schema) and all(map(fits, entry, schema))
        case dict() if str in schema:
            return isinstance(entry, dict) and all(fits(member, schema[str]) for member in entry.values())
        case dict():
            return isinstance(entry, dict) and all(
                fits(entry[name], schema[key]) if (name := key.rstrip("?")) in entry else name != key for key in schema
            )
    return isinstance(entry, schema) and (not isinstance(entry, int) or abs(entry) <= 2**53)
