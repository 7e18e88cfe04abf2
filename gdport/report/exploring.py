"""What exploring found, with a failing input as a command and as a test."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from gdport.report.literals import matlab_literal, python_literal
from gdport.report.terminal import count, short
from gdport.results.exploration import Exploration, FailingInput
from gdport.trace.values import Value, is_numeric

_LONGEST = 4000  # characters worth pasting


def exploration_json(found: Exploration) -> dict[str, Any]:
    failing = found.failing
    return {
        "seed": found.seed,
        "agreed": found.agreed,
        "rejected": found.rejected,
        "undecided": found.undecided,
        "inputs": failing and dict(zip(failing.names, map(matlab_literal, failing.matlab), strict=True)),
        "command": failing and _command(found, failing),
        "test": failing and "\n".join(_test(found, failing)),
    }


def exploration_lines(found: Exploration) -> Iterator[str]:
    tally = [f"{found.agreed:,} agreed"]
    tally += [f"the reference rejected {found.rejected:,}"] * bool(found.rejected)
    tally += [f"rounding left {found.undecided:,} undecided"] * bool(found.undecided)
    tried = found.agreed + found.rejected + found.undecided + bool(found.failing)
    yield from ("", f"Explored {count(tried, 'other input')} with seed {found.seed}: {', '.join(tally)}.")
    if not found.failing:
        why = "Use --vary to try other kinds of value." if tried else "It has no numbers that gdport can vary."
        yield from [f"Only the example was compared. {why}"] * (not found.agreed)
        return
    yield "They agree on your example. This report is about another input, the smallest found on which they do not."
    if len(command := _command(found, found.failing)) > _LONGEST:
        yield "That input is too long to print. Use --json to get it."
        return
    yield from ("", "To see it again", f"  {command}", "", "To keep it as a test")
    yield from (f"  {line}" for line in _test(found, found.failing))


def _command(found: Exploration, failing: FailingInput) -> str:
    settings, words = _settings(found), ["gdport", "check", short(found.reference), short(found.port)]
    forms, extra = dict(settings.pop("forms", {})), []
    for name, value, python in zip(failing.names, failing.matlab, failing.python, strict=True):
        if name.startswith("varargin{"):
            extra.append(matlab_literal(value))
        elif name != "~":
            words += ["--arg", f"{name}={matlab_literal(value)}"]
            if form := _form_to_keep(value, python):
                forms.setdefault(name, form)
    words += ["--arg", f"varargin={{{', '.join(extra)}}}"] * bool(extra)
    for name, form in forms.items():
        words += ["--as", f"{name}={form}"]
    for name, twin in settings.pop("follow", {}).items():
        words += ["--follow", f"{name}={twin}"]
    for name in ("ignore", "path"):
        for value in settings.pop(name, ()):
            words += [f"--{name}", value]
    for name, number in settings.items():
        words += [f"--{name}", str(number)]
    return shlex.join(words)


def _form_to_keep(value: Value, python: Any) -> str | None:
    """Return the `--as` form that makes the command line give the port this same value, if one is needed."""
    if not is_numeric(value):
        return None
    if np.ndim(python) == 0:
        return "float" if isinstance(python, float) and python.is_integer() else None
    if np.ndim(python) == 1 and value.size == 1:
        return "vector"
    if np.ndim(python) == 2 and 1 in value.shape:
        return "row" if len(python) == 1 else "column"
    return "int" if np.asarray(python).dtype.kind == "i" and value.dtype.kind == "f" else None


def _test(found: Exploration, failing: FailingInput) -> Iterator[str]:
    function = found.port.rpartition(":")[2]
    port = function if function.isidentifier() else repr(short(found.port))
    inputs = map(python_literal, failing.python, failing.matlab)
    keywords = [f"{name}={value!r}" for name, value in _settings(found).items()]
    name = re.sub(r"\W", "_", Path(found.reference).stem)
    yield f"def test_{name}_explored(parity):"
    yield f"    parity({', '.join([repr(short(found.reference)), port, *inputs, *keywords])})"


def _settings(found: Exploration) -> dict[str, Any]:
    """Return a copy of the check's options, with folders named from the current one."""
    settings = dict(found.settings)
    if "path" in settings:
        settings["path"] = [short(str(folder)) for folder in settings["path"]]
    return settings
