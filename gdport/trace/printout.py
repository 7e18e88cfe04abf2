"""The text that one side printed, with what is known about how it was printed."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

Origin = tuple[str, int]  # a file and a line

_CONVERSION = re.compile(r"[%:][-+ #<>^=,_\d]*\.(\d{0,2})l?([feEgGF%}])")
_ROUNDING = re.compile(r"(?:(?<![a-z])a?round\w*|precision|decimals|floatfmt)\b(.*)")
_SHORTENING = re.compile(r"(?:num2str|mat2str|precision)\b(.*)")
_DIGITS_ARGUMENT = re.compile(r"[,=(]\s*([1-9]\d?)\s*[,)]|=\s*([1-9]\d?)\s*$")
_COMPUTED = re.compile(r"%[-+ \d*]*\.\*|:[^{}\n]*\.\{|round\(.*,\s*[a-z_]\w*\)")


@dataclass(frozen=True)
class Formats:
    """The precisions that some code asks for. They tell a `0.5` that was rounded from one that lost its zeros."""

    decimals: frozenset[int] = frozenset()
    significant: frozenset[int] = frozenset()
    rounded: frozenset[int] = frozenset()  # the decimals that apply before a number is formatted, as in round(x, 4)
    fractions: bool = False  # it asks for `format rat`

    @classmethod
    def of(cls, source: str) -> "Formats":
        """Return the precisions that MATLAB or Python source text may print with."""
        rounded, significant = _digit_arguments(_ROUNDING, source), _digit_arguments(_SHORTENING, source)
        decimals = set(rounded)
        for digits, conversion in _CONVERSION.findall(source):
            if conversion in "fF%":
                decimals.add(int(digits or 0))
            elif digits:
                significant.add(max(1, int(digits) + (conversion in "eE")))
        if re.search(r"format\W+bank", source):
            decimals.add(2)
        if _COMPUTED.search(source):
            decimals |= ANY_FORMATS.decimals
        fractions = bool(re.search(r"\bformat\W+rat", source))
        return cls(frozenset(decimals), frozenset(significant), frozenset(rounded), fractions)


ANY_FORMATS = Formats(decimals=frozenset({1, 2, 3}))  # for code that is not at hand


def _digit_arguments(call: re.Pattern[str], source: str) -> set[int]:
    return {int("".join(found)) for rest in call.findall(source) for found in _DIGITS_ARGUMENT.findall(rest)}


@dataclass(frozen=True)
class Printout:
    text: str = ""
    origins: Sequence[tuple[int, Origin | None]] = ()  # by rising offset; each holds until the next
    formats: Formats | None = None  # None takes every number to be rounded at its last decimal

    def origin_at(self, offset: int) -> Origin | None:
        """Return the file and line that printed the character at this offset, if they are known."""
        at = bisect_right(self.origins, offset, key=lambda entry: entry[0])
        return self.origins[at - 1][1] if at else None
