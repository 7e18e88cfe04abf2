"""Converts the document of a recording from an earlier format to the current one."""

from itertools import zip_longest
from typing import Any


def upgraded(document: dict[str, Any], version: int) -> dict[str, Any]:
    return _from_version_1(document) if version == 1 else document


def _from_version_1(document: dict[str, Any]) -> dict[str, Any]:
    """Convert from version 1, which kept the nudged runs in three stages instead of in pairs."""
    by_inputs, near, far = document["nudged"]
    pairs = zip_longest(near or by_inputs, far)
    nudged = [*([run] for run in by_inputs if near), *([run for run in both if run] for both in pairs if both[0])]
    reruns = {"nudged": nudged, "timed": [], "throughout": bool(near)}
    return {**document, "reruns": reruns, "further": {}}
