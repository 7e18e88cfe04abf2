"""The Python interface for functions."""

import functools
import os
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from gdport.checking.check import Check, Progress
from gdport.checking.options import CheckOptions, Expressions, PathLike, options_from
from gdport.checking.original import LiveOriginal
from gdport.checking.preparation import PortImportError, open_reference, prepared, spec_of
from gdport.checking.recordings.fixture_mode import Mode, for_test
from gdport.checking.thin_evidence import with_more_evidence
from gdport.errors import GdportError
from gdport.report.printable_results import Result
from gdport.results.check import Announce, Place
from gdport.trace.model import Failure
from gdport.trace.recording import Recording

PortLike = PathLike | Callable[..., Any]


def check(reference: PathLike, port: PortLike, /, *inputs: Any, **options: Unpack[CheckOptions]) -> Result:
    """Run a .m function and its port on the same inputs, and compare them iteration by iteration.

    `reference` may be a recording. `port` is a callable, or `file.py:function`.
    Whatever stops the check gives the verdict "error".
    """
    return run_check(reference, port, inputs, options)


def assert_parity(reference: PathLike, port: PortLike, /, *inputs: Any, **options: Unpack[CheckOptions]) -> Result:
    """Like `check`, but any verdict other than "match" raises AssertionError with the report."""
    __tracebackhide__ = True
    return asserted(check(reference, port, *inputs, **options))


def asserted(result: Result) -> Result:
    __tracebackhide__ = True
    if not result:
        raise AssertionError(str(result))
    return result


def run_check(
    reference: PathLike,
    port: PortLike,
    inputs: Expressions | Sequence[Any],
    options: CheckOptions,
    progress: Progress = lambda done, expected: None,
    announce: Announce = lambda result: None,
) -> Result:
    """Like `check`, but the inputs may be MATLAB expressions, and a command can show the progress."""
    return _checked(
        reference, port, lambda port: prepared(Path(reference), port, inputs, options_from(options)), progress, announce
    )


def repeatable_check(reference: Path, port: str, inputs: Expressions, options: CheckOptions) -> Callable[[], Result]:
    """Return a function that checks the port as it then is. The reference runs once, and no run changes a file."""
    opened = functools.cache(lambda: open_reference(reference, inputs, options_from(options)))

    def prepare(port: str | Callable[..., Any]) -> AbstractContextManager[Check]:
        return prepared(reference, port, inputs, options_from(options), confined=True, opener=lambda *_: opened())

    return lambda: _checked(reference, port, prepare)


def run_test(
    reference: Path, port: PortLike, inputs: Sequence[Any], options: CheckOptions, mode: Mode, file: Path, test: str
) -> Result:
    """Run a check for the pytest fixture. `test` is the test's id, and `file` is where its recording belongs."""
    return _checked(
        reference, port, lambda port: for_test(reference, port, inputs, options_from(options), mode, file, test)
    )


def run_record(reference: Path, inputs: Expressions, options: CheckOptions, file: Path) -> Recording:
    """Run the reference in Octave, and save its recording."""
    from gdport.checking.recordings.recorder import record

    return record(reference, inputs, options_from(options), file)


def run_kit(reference: Path, inputs: Expressions, options: CheckOptions, folder: Path) -> tuple[Path, Path]:
    """Write a kit, and return the paths of its script and of the recording that it will save."""
    from gdport.checking.recordings.recorder import write_kit

    return write_kit(reference, inputs, options_from(options), folder)


def _checked(
    reference: PathLike,
    port: PortLike,
    prepare: Callable[[str | Callable[..., Any]], AbstractContextManager[Check]],
    progress: Progress = lambda done, expected: None,
    announce: Announce = lambda result: None,
) -> Result:
    port, exploration = port if callable(port) else os.fspath(port), None
    try:
        with prepare(port) as ready:
            start = time.monotonic()
            outcome = ready.run(progress)
            seconds = time.monotonic() - start
            ready, outcome = with_more_evidence(ready, outcome)
            explores = outcome.verdict == "match" and ready.options.explore > 0
            if explores and isinstance(ready.original, LiveOriginal):
                from gdport.checking.exploring.search import explore

                exploration, failing = explore(ready, seconds)
                exploration.reference, exploration.port = os.fspath(reference), spec_of(port)
                if failing:
                    ready, outcome = replace(failing, example=ready), failing.run()
            result = Result.of(ready.result(outcome))
            result.notes += ["No other inputs were explored: that needs Octave."] * (explores and not exploration)
            if not result:
                from gdport.diagnose.diagnosis import diagnose

                announce(named(result, reference, port))
                diagnose(ready, outcome, result)
    except GdportError as error:
        result = failed(error)
    result.exploration = exploration
    return named(result, reference, port)


def failed(error: GdportError) -> Result:
    """Return the result of a check that an error stopped."""
    if isinstance(error, PortImportError):
        blame = Place(error.file, error.line) if error.file and error.line else None
        return Result("port-error", error=error.failure, blame=blame)
    return Result("error", error=Failure.of(error))


def named(result: Result, reference: PathLike, port: str | Callable[..., Any]) -> Result:
    """Return the result, with the names that its report gives to the two sides."""
    result.reference = Path(reference).name
    result.port = Path(port).name if isinstance(port, str) else getattr(port, "__name__", type(port).__name__)
    return result
