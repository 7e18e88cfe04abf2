"""Detects an edit that can match only within some range of inputs, since the reference's text speaks against it.

Two smooth formulas that agree on a few random inputs are one formula. With `max`, `abs` or `round` in them, they may
agree on every input that is tried and on no other, as `-min(-x, 5)` does with `max(x, 5)` while `x` is above 5.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from gdport.diagnose.fixes.candidates import Candidate
from gdport.diagnose.fixes.reference_code import Stated, header_of, trees_of
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.pyedit.edits import Source
from gdport.trace.model import Trace
from gdport.trace.program import Program

# The functions with a kink or a jump, each with the words of either language that do its job.
_PIECEWISE = {
    "max": "max maximum fmax amax nanmax clip",
    "min": "min minimum fmin amin nanmin clip",
    "abs": "abs absolute fabs",
    "sign": "sign copysign",
    "round": "round around rint",
    "floor": "floor // floor_divide idivide",
    "ceil": "ceil",
    "fix": "fix trunc idivide",
    "mod": "mod % remainder",
    "rem": "rem fmod",
}
_WORD = re.compile(r"\w+|//|\*\*|[-*/%]")
_STAND_IN = re.compile(r"[<>]|where|int\(|astype|norm|sort|argm|conj|ptp")  # other ways to do such a job
_SIGNS = ("-", "*", "/")


class Contrivances:
    def __init__(self, reference: Trace, port: Program, sources: Mapping[str, Source], is_strict: bool) -> None:
        """`reference` is a detailed trace. `is_strict` is for a port that can be tried only near its own data."""
        trees = trees_of(reference.program).values()
        stated = (node for tree in trees for node in n.walk(tree) if isinstance(node, Stated))
        parts = ([header_of(node), *getattr(node, "targets", ())] for node in stated if header_of(node) is not node)
        self._wanted = _uses({name.id for part in each for name in scopes.names(part)} for each in parts)
        # MATLAB's integer classes round without a word.
        self._wanted["round"] += any(event.value.dtype.kind in "iu" for event in reference.events)
        self._has_source, self._sources, self._is_strict = bool(trees), sources, is_strict
        self._before = self._port_uses(port, sources)

    def include(self, candidate: Candidate, edited: Program) -> bool:
        """Return whether an edit adds such a function that the reference lacks, or works around one that it has."""
        sources = {**self._sources, **{file: Source(text) for file, text in candidate.texts.items()}}
        before, after = self._before, self._port_uses(edited, sources)
        guesses = [part for part in candidate.parts if part.is_guess]
        return self._has_source and (
            any(not self._wanted[name] for name in after - before)
            or (bool(guesses) and any(after[name] < self._wanted[name] for name in before - after))
            or any(_adds_a_sign(part) for part in guesses if part.difference)
            or (self._is_strict and any(self._leaves_one_out(part, after) for part in candidate.parts))
        )

    def _leaves_one_out(self, part: Candidate, after: Counter[str]) -> bool:
        """Return whether the faulty statement still lacks such a function of the reference's, and any stand-in."""
        stated = _uses(_WORD.findall(text) for text in part.stated[: not part.rank])
        is_lacking = any(after[name] < self._wanted[name] for name in stated)
        return is_lacking and not _STAND_IN.search(part.source.code_at(part.edit.line)) and part.edit.kind != "removal"

    @staticmethod
    def _port_uses(program: Program, sources: Mapping[str, Source]) -> Counter[str]:
        lines = {(s.file, s.line) for s in program.statements if s.kind != "entry"}
        return _uses(_WORD.findall(sources[file].code_at(line)) for file, line in lines)


def _adds_a_sign(part: Candidate) -> bool:
    """Return whether a piecewise statement gets a minus, a product or a quotient that the reference's lacks."""
    source, own = part.source, part.source.code_at(part.edit.line)
    added = _signs(source.edited(part.edit)) - _signs(source.text)
    is_lacking = (added - (_signs(text) - _signs(own)) for text in part.stated)
    return bool(added and _uses([_WORD.findall(own)]) and all(is_lacking))


def _uses(statements: Iterable[Iterable[str]]) -> Counter[str]:
    """Count the statements that use each piecewise function, given the words of each."""
    found = map(set, statements)
    return Counter(name for words in found for name, ways in _PIECEWISE.items() if not words.isdisjoint(ways.split()))


def _signs(text: str) -> Counter[str]:
    return Counter(word for word in _WORD.findall(text) if word in _SIGNS)
