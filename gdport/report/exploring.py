"""What exploring found, with a failing input as a command and as a test."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from gdport.checking.arguments.both_sides import Arguments
from gdport.checking.options import Options
from gdport.report.literals import matlab_literal, python_literal
from gdport.report.terminal import count, short
from gdport.results.exploration import Exploration
from gdport.trace.values import Value, is_numeric

_LONGEST = 4000  # characters worth pasting


def exploration_json(found: Exploration) -> dict[str, Any]:
    failing = found.failing
    return {
        "seed": found.options.seed,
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
    yield from ("", f"Explored {count(tried, 'other input')} with seed {found.options.seed}: {', '.join(tally)}.")
    if not found.failing:
        why = "Try other kinds of value, with --vary." if tried else "It has no numbers that can vary."
        yield from [f"Only the example was compared. {why}"] * (not found.agreed)
        return
    yield "The example passes. This report is of an input that does not, made as small as it would go."
    if len(command := _command(found, found.failing)) > _LONGEST:
        yield "It is too long to print; --json gives it whole."
        return
    yield from ("", "To see it again", f"  {command}", "", "To keep it as a test")
    yield from (f"  {line}" for line in _test(found, found.failing))


def _command(found: Exploration, failing: Arguments) -> str:
    options, words = found.options, ["gdport", "check", short(found.reference), short(found.port)]
    forms, extra = dict(options.forms), []
    for name, value, python in zip(failing.names, failing.matlab, failing.in_order, strict=True):
        if name.startswith("varargin{"):
            extra.append(matlab_literal(value))
        elif name != "~":
            words += ["--arg", f"{name}={matlab_literal(value)}"]
            if form := _form_to_keep(value, python):
                forms.setdefault(name, form)
    words += ["--arg", f"varargin={{{', '.join(extra)}}}"] * bool(extra)
    for name, form in forms.items():
        words += ["--as", f"{name}={form}"]
    for name, twin in options.follow.items():
        words += ["--follow", f"{name}={twin}"]
    for name in options.ignore:
        words += ["--ignore", name]
    for folder in options.path:
        words += ["--path", short(str(folder))]
    for name, setting in _limits(options).items():
        words += [f"--{name}", str(setting)]
    return shlex.join(words)


def _form_to_keep(value: Value, python: Any) -> str | None:
    """The form that gives the port what it got here, where the command line would give it something else."""
    if not is_numeric(value):
        return None
    if np.ndim(python) == 0:
        return "float" if isinstance(python, float) and python.is_integer() else None
    if np.ndim(python) == 1 and value.size == 1:
        return "vector"
    if np.ndim(python) == 2 and 1 in value.shape:
        return "row" if len(python) == 1 else "column"
    return "int" if np.asarray(python).dtype.kind == "i" and value.dtype.kind == "f" else None


def _test(found: Exploration, failing: Arguments) -> Iterator[str]:
    options, function = found.options, found.port.rpartition(":")[2]
    port = function if function.isidentifier() else repr(short(found.port))
    inputs = map(python_literal, failing.in_order, failing.matlab)
    path = [short(str(folder)) for folder in options.path]
    settings = {"forms": dict(options.forms), "follow": dict(options.follow), "ignore": [*options.ignore], "path": path}
    keywords = [
        f"{name}={value!r}" for name, value in ({k: v for k, v in settings.items() if v} | _limits(options)).items()
    ]
    name = re.sub(r"\W", "_", Path(found.reference).stem)
    yield f"def test_{name}_explored(parity):"
    yield f"    parity({', '.join([repr(short(found.reference)), port, *inputs, *keywords])})"


def _limits(options: Options) -> dict[str, Any]:
    limits = {"rtol": options.rtol, "atol": options.atol or None, "nargout": options.nargout}
    return {name: limit for name, limit in limits.items() if limit is not None}
