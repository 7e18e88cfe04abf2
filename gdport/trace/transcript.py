"""Defines the record of a script's run, in either language."""

from dataclasses import dataclass, field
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
