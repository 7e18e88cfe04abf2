"""Finds the lesson that a query asks for."""

from difflib import get_close_matches

from gdport.differences import CAUSES, Difference, catalogue, search
from gdport.errors import UsageError
from gdport.lint import ERROR_RULES


def look_up(query: str) -> tuple[Difference | None, list[Difference]]:
    """Return the lesson to show and related ones, or None and the lessons to choose from."""
    query = query.strip().lower()
    if query in ERROR_RULES:
        raise UsageError(
            f"`{query}` is a fault in the MATLAB code itself, so it has no lesson; docs/lint.md describes it"
        )
    found = search(query)
    if not found:
        terms = {*catalogue(), *CAUSES, *(name for entry in catalogue().values() for name in entry.functions)}
        guess = "".join(f"did you mean `{term}`? " for term in get_close_matches(query, terms, 1))
        raise UsageError(f"no lesson mentions {query!r}; {guess}`gdport explain` lists them all")
    # A function's own lesson comes before those that it merely takes part in.
    best = [entry for entry in found if entry.id == query] or [entry for entry in found if entry.functions[0] == query]
    if len(best := best or found) > 1:
        return None, found
    return best[0], [entry for entry in found if entry is not best[0]]
