"""Finds things that have one another's labels, such as curves, panels, bars or a table's columns."""

import re
from collections.abc import Iterator, Sequence

from gdport.compare.outputs import Leaf

Entry = tuple[str, str, str]  # a path, and its label on each side

_POWER_OF_TEN = re.compile(
    r"(?:(\d)\s*(?:\\times|\\cdot|[x*\N{MULTIPLICATION SIGN}])\s*|(?<![\d.]))10\^\{?([-+]?\d+)\}?"
)
_MOST_LABELS = 200


def plain_label(text: str) -> str:
    """Return a text without TeX's signs, and with each power of ten written as in code."""
    text = _POWER_OF_TEN.sub(lambda found: f"{found[1] or 1}e{found[2]}", text.replace("$", ""))
    return re.sub(r"[\\{}]", "", text).lower()


def swapped_labels(entries: Sequence[Entry]) -> Iterator[Leaf]:
    """Yield a leaf for each thing that has another's label. One side's label may add words to the other's."""
    tokens = {
        path: [set(re.findall(r"[^\W\d_]+|-?[\d.]*\d", plain_label(each))) for each in labels]
        for path, *labels in entries[:_MOST_LABELS]
    }

    def alike(path: str, other: str) -> bool:
        given, wanted = tokens[path][1], tokens[other][0]
        return bool(given and wanted) and (given <= wanted or wanted <= given)

    named = {path: {other for other in tokens if alike(path, other)} for path in tokens if not alike(path, path)}
    # A single label may resemble another's by chance, so only those that lead back to themselves count.
    while True:
        taken = set[str]().union(*named.values())
        kept = {path: others for path, others in named.items() if path in taken and others & named.keys()}
        if len(kept) == len(named):
            break
        named = kept
    for path, label, port_label in entries:
        if path in named:
            yield Leaf(path, problem=f"{label!r} in the reference, {port_label!r} in the port")


def swapped_in_lists(path: str, labels: Sequence[str], port_labels: Sequence[str]) -> Iterator[Leaf]:
    """Do the same for two equally long lists of labels. A label's place, from 1, stands for `#` in `path`."""
    if len(labels) == len(port_labels):
        before, _, after = path.rpartition("#")
        both = enumerate(zip(labels, port_labels, strict=True), 1)
        yield from swapped_labels([(f"{before}{at}{after}", *pair) for at, pair in both])
