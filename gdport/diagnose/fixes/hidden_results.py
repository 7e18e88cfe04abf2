"""Detects an edit that matches only because fewer of the port's results are then compared."""

from gdport.compare.comparison import Comparison
from gdport.compare.outputs import Leaf


def hides_results(before: Comparison, after: Comparison) -> bool:
    """Return whether a result is compared in fewer elements after an edit, or one that differed to fewer digits."""
    by_path = {leaf.path: leaf for leaf in after.outputs if not leaf.skipped}
    for old in before.outputs:
        new = by_path.get(old.path)
        if old.problem:  # it could not be set beside the reference's, and now it or its parts must be
            parts = [leaf for path, leaf in by_path.items() if path.startswith(old.path)]
            if not any(leaf.paired for leaf in parts):
                return True
        elif old.paired and (new is None or new.paired < old.paired or _is_coarser(old, new)):
            return True
    return False


def _is_coarser(old: Leaf, new: Leaf) -> bool:
    if not (old.gap and old.judgement) or new.slack is None:
        return False
    wrong = old.judgement.wrong
    return bool((new.slack[wrong] > (0 if old.slack is None else 2 * old.slack[wrong])).any())
