"""Finds the messages that the reference's code chooses between, and the port's wording of each.

A message is a *phrase*: the words of a quoted text, up to any place that a value fills.
"""

import re
from collections.abc import Collection, Iterator

from gdport.compare.effects.timed_lines import timed_lines
from gdport.trace.program import Program, Statement

Phrase = tuple[str, ...]
FEWEST_LETTERS = 2

_QUOTED = re.compile(r"""(?:(?<![\w)\]}.'])|(?<=\b[fr]))'((?:[^']|'')*)'|"([^"]*)\"""")
_FILLED = re.compile(r"%[-+#\d.*]*[a-zA-Z]|\{[^{}]*\}|\\[nrt]")
_WORD = re.compile(r"[^\W\d_]+")
_LIST = re.compile(r"""\{\s*['"]|\[\s*"[^"]*"[\s,;]*\"""")
_PRINTS = re.compile(r"\b(disp|display|f?printf|f?puts)\b")
_FILLERS = frozenset({"a", "an", "the", "is", "are", "was", "it", "this", "of", "to"})
_NEGATIONS = frozenset({"no", "not", "non", "never", "cannot", "t"})  # the last ends "isn't"
_SENTENCE_BYTES = 15  # about three words, or five Chinese characters


class Phrases:
    """The phrases of two programs. Those of the reference that stand in a branch or in a list of texts are *chosen*."""

    def __init__(self, reference: Program, port: Program) -> None:
        places, port_places = _places(reference), _places(port)
        chosen, timed = _chosen(reference, places), timed_lines(port)
        self.all = {*places, *port_places}
        self.words_of_code = {word for side in (reference, port) for s in side.statements for word in words_in(s.text)}
        # The chosen phrase that each of the port's stands for. A race between timers may go either way.
        self.partners = {
            own: phrase
            for own, phrase in _partners(chosen, places, port_places).items()
            if not any((test.file, test.line) in timed for s in port_places[own] for test in _tests(port, s))
            and (own == phrase or all(_tests(port, s) or " if " in s.text for s in port_places[own]))
        }
        self.reworded = {phrase for own, phrase in self.partners.items() if own != phrase}
        # The port may join a message from pieces. If it prints a long one, that is no chance.
        self.sentences = {p for p in chosen - set(port_places) if len(" ".join(p).encode()) >= _SENTENCE_BYTES}
        self.printed = {phrase for phrase in chosen if all(_PRINTS.search(s.text) for s in places[phrase])}
        self.listed = {phrase for phrase in chosen if any(_LIST.search(s.text) for s in places[phrase])}
        # The reference's variables that decide which of the port's messages, too, is printed.
        shared = (s for phrase in self.printed.intersection(self.partners.values()) for s in places[phrase])
        self.deciding = {name for s in shared for test in _tests(reference, s) for name in test.reads}


def words_in(text: str) -> Phrase:
    return tuple(_WORD.findall(text.lower()))


def quoted_texts(code: str) -> Iterator[str]:
    """Yield the quoted texts in a line of either language, and those in the fields of an f-string."""
    for quoted in map("".join, _QUOTED.findall(code)):
        yield quoted
        yield from (inner for field in _FILLED.findall(quoted) for inner in quoted_texts(field))


def fixed_texts(code: str) -> Iterator[str]:
    """Yield the stretches of a line's quoted texts that no value fills."""
    return (piece for quoted in quoted_texts(code) for piece in _FILLED.split(quoted))


def _places(program: Program) -> dict[Phrase, list[Statement]]:
    """Return each phrase in the code, with the statements that hold it."""
    places: dict[Phrase, list[Statement]] = {}
    for statement in program.statements:
        for phrase in map(words_in, fixed_texts(statement.text)):
            is_telling = len("".join(phrase)) >= FEWEST_LETTERS and not _FILLERS.issuperset(phrase)
            if is_telling and statement.kind in ("assign", "other", "return"):
                places.setdefault(phrase, []).append(statement)
    return places


def _chosen(program: Program, places: dict[Phrase, list[Statement]]) -> set[Phrase]:
    # A statement with no semicolon shows its variable's name, which is no message.
    names = {words_in(write.variable) for statement in program.statements for write in statement.writes}
    branching_lines = {statement.text for statement in program.statements if _tests(program, statement)}
    return {
        phrase
        for phrase in places.keys() - names
        if all(statement.text in branching_lines or _LIST.search(statement.text) for statement in places[phrase])
    }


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
