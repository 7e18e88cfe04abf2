"""Compares the messages that the code chooses between, such as "stable" and "unstable".

The port may word its output as it likes. But where both sides' code holds the same messages, each must print the same
ones.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gdport.compare.effects.phrases import FEWEST_LETTERS, Phrase, Phrases, words_in
from gdport.compare.outputs import Leaf
from gdport.trace.printout import Printout

_NUMBER_WORDS = frozenset({"nan", "na", "inf", "true", "false"})


class _Shown(NamedTuple):
    message: Phrase  # in the reference's words
    line: int  # of the text, from 1
    offset: int  # of that line's start
    text: str


def messages_side_by_side(
    phrases: Phrases, reference: Printout, port: Printout, title: str, is_file: bool
) -> Iterator[Leaf]:
    """Yield a leaf for the messages of two texts, if they show any."""
    data = _words_of_data(phrases, reference, port) if is_file else set()
    if not (known := {phrase: phrase for phrase in phrases.sentences | data} | phrases.partners):
        return
    if words_in(reference.text) == words_in(port.text):  # however the port joins its words
        port, known = replace(port, text=reference.text), {message: message for message in known.values()}
    given = _shown(port.text, known, phrases.all)
    messages = {*phrases.partners.values(), *data, *(each.message for each in given)}
    wanted = _shown(reference.text, {message: message for message in messages}, phrases.all)

    counts, port_counts = (Counter(each.message for each in side) for side in (wanted, given))
    lacking, extra = counts - port_counts, port_counts - counts
    unequal = set(lacking + extra)
    if lacking and extra:
        counted = unequal
    else:  # the port need not show a list of names, and may show a text that the reference only assigns
        counted = phrases.printed | (lacking.keys() - phrases.listed - data) if unequal else set(counts)
    wanted, given = ([each for each in side if each.message in counted] for side in (wanted, given))
    at = next((at for at, each in enumerate(wanted) if each.message != _message(given, at)), len(wanted))
    if at == len(wanted) == len(given):
        yield from [Leaf(f"{title} messages", np.ones(1, bool), np.ones(1, bool))] if wanted else []
        return

    one, other = (f'"{side[at].text[:80]}"' if at < len(side) else "no such message" for side in (wanted, given))
    finding = f"{one} in the reference, {other} in the port"
    path = f"{title} line {wanted[at].line}, message" if at < len(wanted) else f"{title} messages"
    origin = port.origin_at(given[at].offset) if at < len(given) else None
    if lacking and extra and phrases.reworded.isdisjoint(unequal):
        yield Leaf(path, problem=finding, origin=origin)
    else:
        yield Leaf(path, skipped=f"the two may have chosen other messages: {finding}", unread=True, origin=origin)


def _words_of_data(phrases: Phrases, reference: Printout, port: Printout) -> set[Phrase]:
    """Return the words that both sides write and neither's code holds, such as a column of names."""
    words = set(words_in(reference.text)).intersection(words_in(port.text)) - phrases.words_of_code - _NUMBER_WORDS
    return {(word,) for word in words if len(word) >= FEWEST_LETTERS}


def _shown(text: str, messages: Mapping[Phrase, Phrase], others: Collection[Phrase]) -> list[_Shown]:
    """Return the messages in a text. The longest phrase wins, so that "not found" does not count as "found"."""
    starting: dict[str, list[Phrase]] = {}
    for phrase in sorted({*messages, *others}, key=len, reverse=True):
        starting.setdefault(phrase[0], []).append(phrase)
    found, offset = [], 0
    for number, line in enumerate(text.split("\n"), 1):
        words, at = words_in(line), 0
        while at < len(words):
            phrase = next((each for each in starting.get(words[at], ()) if words[at : at + len(each)] == each), ())
            if phrase in messages:
                found.append(_Shown(messages[phrase], number, offset, line.strip()))
            at += len(phrase) or 1
        offset += len(line) + 1
    return found


def _message(shown: list[_Shown], at: int) -> Phrase | None:
    return shown[at].message if at < len(shown) else None
