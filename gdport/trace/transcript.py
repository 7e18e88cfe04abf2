"""What a script leaves behind, in either language."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

MOST_PRINTED = 64 * 2**20
TOO_MUCH_PRINTED = f"printed more than {MOST_PRINTED >> 20} MB. Look for a loop that never ends, or print less."


@dataclass(eq=False)
class Transcript:
    file: str
    printed: str = ""  # with each prompt and its answer
    variables: dict[str, Any] = field(default_factory=dict)
    figures: list[bytes] = field(default_factory=list, repr=False)  # PNG files
    files: dict[str, bytes] = field(default_factory=dict, repr=False)  # what its first run wrote, if that was confined

    def first_other_number(self, other: "Transcript") -> tuple[str, str] | None:
        """Where two sides print as many numbers, the first that differ by more than the digits shown."""
        ours, theirs = (re.findall(r"-?\d+\.?\d*(?:e[-+]?\d{1,3})?", side.printed) for side in (self, other))
        for pair in zip(ours, theirs, strict=True) if len(ours) == len(theirs) else ():
            one, another = map(Decimal, pair)
            last_digit = Decimal(1).scaleb(max(int(number.as_tuple().exponent) for number in (one, another)))
            if abs(one - another) > max(last_digit, abs(one) / 10**9):
                return pair
        return None
