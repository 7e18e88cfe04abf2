"""The index of the .m library, which has a folder for each topic under `library/`.

`name.m` fills a gap. It comes last on the path, so a function of the user's or of Octave's outranks it.

`matlab_name.m` corrects a function that Octave has. The user's calls of `name` are redirected to it, while Octave's own
code keeps Octave's function. A line such as `% Octave agrees on: max(A); max(float, float)` lists the calls that are
left as they are, so that ordinary loops pay nothing. `rewrites/call_forms.py` says how to read them.
"""

import functools
import re
from pathlib import Path

from gdport.mlang import nodes as n
from gdport.mlang import parse

LIBRARY = Path(__file__).parent / "library"
CORRECTED = "matlab_"


@functools.cache
def corrections() -> dict[str, Path]:
    """Return the file that corrects each function, by that function's name."""
    return {file.stem.removeprefix(CORRECTED): file for file in LIBRARY.glob(f"*/{CORRECTED}*.m")}


@functools.cache
def additions() -> dict[str, Path]:
    """Return the file of each function or class that the library adds to Octave, by its name."""
    files = (*LIBRARY.glob("*/*.m"), *LIBRARY.glob("*/@*"))
    return {file.stem.lstrip("@"): file for file in files if not file.stem.startswith((CORRECTED, "gdp_"))}


@functools.cache
def agreed_calls(name: str) -> list[n.Stmt]:
    """Return the forms of call on which Octave's own function gives MATLAB's answer."""
    lines = re.findall(r"(?m)^% Octave agrees on: (.*)", corrections()[name].read_text(encoding="utf-8"))
    return parse("\n".join(lines)).body
