"""Compares the messages that the code chooses between, such as "stable" and "unstable".

The port may word its output as it likes. But where both sides' code holds the same messages, each must print the same
ones. A message is a *phrase*: the words of a quoted text, up to any place that a value fills.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from gdport.compare.effects.timed_lines import timed_lines
from gdport.compare.outputs import Leaf
from gdport.trace.printout import Printout
from gdport.trace.program import Program, Statement

Phrase = tuple[str, ...]

_QUOTED = re.compile(r"""(?:(?<![\w)\]}.'])|(?<=\b[fr]))'((?:[^']|'')*)'|"([^"]*)\"""")
_FILLED = re.compile(r"%[-+#\d.*]*[a-zA-Z]|\{[^{}]*\}|\\[nrt]")
_WORD = re.compile(r"[^\W\d_]+")
_LIST = re.compile(r"""\{\s*['"]|\[\s*"[^"]*"[\s,;]*\"""")
_PRINTS = re.compile(r"\b(disp|display|f?printf|f?puts)\b")
_FILLERS = frozenset({"a", "an", "the", "is", "are", "was", "it", "this", "of", "to"})
_NEGATIONS = frozenset({"no", "not", "non", "never", "cannot", "t"})  # the last ends "isn't"
_NUMBER_WORDS = frozenset({"nan", "na", "inf", "true", "false"})
_FEWEST_LETTERS = 2
_SENTENCE_BYTES = 15  # about three words, or five Chinese characters


class _Shown(NamedTuple):
    message: Phrase  # in the reference's words
    line: int  # of the text, from 1
    offset: int  # of that line's start
    text: str


class Messages:
    """The phrases that the reference chooses between, and the port's phrase for each."""

    def __init__(self, reference: Program, port: Program) -> None:
        places, port_places = _phrases(reference), _phrases(port)
        names = {_words(write.variable) for statement in reference.statements for write in statement.writes}
        branching = {
            statement.text for statement in reference.statements if _tests(reference, statement)
        }  # whole lines
        chosen = {
            phrase
            for phrase, statements in places.items()
            # A statement with no semicolon shows its variable's name.
            if phrase not in names and all(s.text in branching or _LIST.search(s.text) for s in statements)
        }
        timed = timed_lines(port) if chosen else set()
        self._partners = {
            own: phrase
            for own, phrase in _partners(chosen, places, port_places).items()
            if not any((test.file, test.line) in timed for s in port_places[own] for test in _tests(port, s))
            and (own == phrase or all(_tests(port, s) or " if " in s.text for s in port_places[own]))
        }
        self._reworded = {phrase for own, phrase in self._partners.items() if own != phrase}
        self._phrases = {*places, *port_places}
        # The port may join a message from pieces. If it prints a long one, that is no chance.
        long = (phrase for phrase in chosen if len(" ".join(phrase).encode()) >= _SENTENCE_BYTES)
        self._sentences = {phrase: phrase for phrase in long if phrase not in port_places}
        self._code = {word for side in (reference, port) for s in side.statements for word in _words(s.text)}
        self._announced = {phrase for phrase in chosen if all(_PRINTS.search(s.text) for s in places[phrase])}

    def side_by_side(self, reference: Printout, port: Printout, title: str, is_file: bool) -> Iterator[Leaf]:
        """Yield a leaf if the two texts show other messages.

        In a file, a word that both sides write and neither's code holds is data, such as a name, and counts too.
        """
        words = set(_words(reference.text)) & set(_words(port.text)) - self._code - _NUMBER_WORDS if is_file else set()
        data: dict[Phrase, Phrase] = {(word,): (word,) for word in words if len(word) >= _FEWEST_LETTERS}
        if not (self._partners or self._sentences or data):
            return
        given = self._shown(port.text, self._sentences | self._partners | data)
        messages = {*self._partners.values(), *data, *(each.message for each in given)}
        wanted = self._shown(reference.text, {message: message for message in messages})
        counts, port_counts = (Counter(each.message for each in side) for side in (wanted, given))
        lacking, extra = counts - port_counts, port_counts - counts
        if lacking and extra:
            wanted, given = ([each for each in side if each.message in lacking + extra] for side in (wanted, given))
        else:  # the port need not show a list of names, nor a text that is assigned, nor repeat a message
            counted = self._announced if lacking or extra else counts
            wanted, given = _without_repeats(wanted, counted), _without_repeats(given, counted)
        at = next((at for at, each in enumerate(wanted) if each.message != _message(given, at)), len(wanted))
        if at == len(wanted) == len(given):
            return
        one, other = (f'"{side[at].text[:80]}"' if at < len(side) else "no such message" for side in (wanted, given))
        leaf = Leaf(f"{title} line {wanted[at].line}, message" if at < len(wanted) else f"{title} messages")
        leaf.origin = port.origin_at(given[at].offset) if at < len(given) else None
        finding = f"{one} in the reference, {other} in the port"
        if lacking and extra and not self._reworded.intersection(lacking + extra):
            leaf.problem = finding
        else:
            leaf.skipped, leaf.unread = f"the two sides may have chosen other messages: {finding}", True
        yield leaf

    def _shown(self, text: str, messages: Mapping[Phrase, Phrase]) -> list[_Shown]:
        """Return the messages in a text. The longest phrase wins, so that "not found" does not count as "found"."""
        starting: dict[str, list[Phrase]] = {}
        for phrase in sorted({*self._phrases, *messages}, key=len, reverse=True):
            starting.setdefault(phrase[0], []).append(phrase)
        found, offset = [], 0
        for number, line in enumerate(text.split("\n"), 1):
            words, at = _words(line), 0
            while at < len(words):
                phrase = next((each for each in starting.get(words[at], ()) if words[at : at + len(each)] == each), ())
                if phrase in messages:
                    found.append(_Shown(messages[phrase], number, offset, line.strip()))
                at += len(phrase) or 1
            offset += len(line) + 1
        return found


def _without_repeats(shown: list[_Shown], counted: Collection[Phrase]) -> list[_Shown]:
    kept = (each for each in shown if each.message in counted)
    return [next(run) for _, run in groupby(kept, lambda each: each.message)]


def _message(shown: list[_Shown], at: int) -> Phrase | None:
    return shown[at].message if at < len(shown) else None


def _words(text: str) -> Phrase:
    return tuple(_WORD.findall(text.lower()))


def _phrases(program: Program) -> dict[Phrase, list[Statement]]:
    """Return each phrase in the code, with the statements that hold it."""
    places: dict[Phrase, list[Statement]] = {}
    for statement in program.statements:
        if statement.kind in ("assign", "other", "return"):
            for quoted in _quoted(statement.text):
                for phrase in map(_words, _FILLED.split(quoted)):
                    if len("".join(phrase)) >= _FEWEST_LETTERS and not _FILLERS.issuperset(phrase):
                        places.setdefault(phrase, []).append(statement)
    return places


def _quoted(code: str) -> Iterator[str]:
    """Yield the quoted texts in a line of either language, and those in the fields of an f-string."""
    for quoted in map("".join, _QUOTED.findall(code)):
        yield quoted
        yield from (inner for field in _FILLED.findall(quoted) for inner in _quoted(field))


def _tests(program: Program, statement: Statement) -> list[Statement]:
    return [outer for outer in program.around(statement) if outer.kind == "branch"]


def _partners(
    chosen: Collection[Phrase], phrases: Collection[Phrase], port_phrases: Collection[Phrase]
) -> dict[Phrase, Phrase]:
    """Return the chosen phrase that each of the port's stands for: itself, or the only one that is like it."""
    partners = {phrase: phrase for phrase in chosen if phrase in port_phrases}
    left, port_left = (
        [p for p in one if p not in other] for one, other in ((phrases, port_phrases), (port_phrases, phrases))
    )
    for phrase in set(chosen) - set(partners):
        alike = [other for other in port_left if _are_alike(phrase, other)]
        if len(alike) == 1 and sum(_are_alike(other, alike[0]) for other in left) == 1:
            partners[alike[0]] = phrase
    return partners


def _are_alike(one: Phrase, other: Phrase) -> bool:
    """Tell whether one phrase only adds words to the other, and no negation."""
    short, long = sorted((set(one) - _FILLERS, set(other) - _FILLERS), key=len)
    return short <= long and _NEGATIONS.isdisjoint(long - short)
