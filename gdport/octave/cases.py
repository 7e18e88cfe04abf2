"""What one run of a reference is asked to do."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from gdport.trace.model import Focus
from gdport.trace.thinning import LIMITS
from gdport.trace.values import Value


@dataclass(frozen=True)
class Nudge:
    """A nudge is a change of a few rounding errors, made to measure how much rounding matters.

    It moves the inputs, and in the mode `jitter` every computed result too.
    """

    ulps: int = 0
    seed: int = 0
    whole: bool = False  # arrays of whole numbers too
    seconds: float = 0.0  # in the mode `timer`, how far timers are shifted


@dataclass(frozen=True)
class Case:
    inputs: Sequence[Value]
    nargout: int
    focus: Sequence[Focus] = ()
    nudge: Nudge = field(default_factory=Nudge)
    most_passes: float = 1e300
    well_posed: bool = False  # solving with a singular matrix is an error, not a warning
    earlier: Sequence[Sequence[Value]] = ()  # the inputs of calls to make first, whose state this one inherits
    cut: Sequence[int] = ()  # loops to stop early. All cases of one call share those of the first.
    cut_after: int = 0  # passes

    @property
    def limits(self) -> dict[str, Value]:
        """Return the limits on how much of each loop and array the .m runtime records."""
        return {**LIMITS, "cut": np.array([self.cut], float), "cut_after": self.cut_after}
