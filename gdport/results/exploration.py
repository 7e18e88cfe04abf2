"""The outcome of checking a port on variations of the example input."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gdport.trace.values import Value


@dataclass(frozen=True, eq=False)
class FailingInput:
    """The arguments on which the two sides differ, with each side's value for each name."""

    names: Sequence[str]
    matlab: Sequence[Value]
    python: Sequence[Any]


@dataclass(eq=False)
class Exploration:
    """A tally of the inputs that were tried. If one is `failing`, the result describes the check on that input."""

    seed: int
    settings: Mapping[str, Any]  # the options that a repeat of the check needs, as keywords of `gdport.check`
    agreed: int = 0
    rejected: int = 0  # by the reference
    undecided: int = 0  # rounding could explain the difference
    failing: FailingInput | None = None
    # The two sides as a command would name them.
    reference: str = ""
    port: str = ""
