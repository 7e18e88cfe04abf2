"""What exploring found."""

from dataclasses import dataclass

from gdport.checking.arguments.both_sides import Arguments
from gdport.checking.options import Options


@dataclass(eq=False)
class Exploration:
    """Where there is a `failing` input, the result that holds this describes the check on that input."""

    options: Options
    agreed: int = 0
    rejected: int = 0  # by the reference
    undecided: int = 0  # rounding could explain the difference
    failing: Arguments | None = None
    # The two sides as a command would name them.
    reference: str = ""
    port: str = ""
