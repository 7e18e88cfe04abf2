"""Exit statuses and output that all commands share. With --json, standard output holds exactly one document."""

import contextlib
import io
import json
import os
import sys
import threading
from collections.abc import Iterator
from typing import Any

ALL_WELL, FINDINGS, COULD_NOT_TELL, INTERRUPTED = 0, 1, 2, 130
STATUS_OF = {
    "match": ALL_WELL,
    "diverged": FINDINGS,
    "port-error": FINDINGS,
    "inconclusive": COULD_NOT_TELL,
    "error": COULD_NOT_TELL,
}

interrupted = threading.Event()  # by Ctrl-C


def print_json(document: Any) -> None:
    print(json.dumps(document, indent=2, allow_nan=False))


def print_error(message: str, file: str | None, line: int | None, as_json: bool) -> None:
    if as_json:
        nothing = {"iterations_compared": 0, "first": None, "blame": None, "cause": None, "fix": None}
        print_json({"verdict": "error", **nothing, "error": {"message": message, "file": file, "line": line}})
    else:
        place = f"{file}:{line}: " if file and line else ""
        print(f"gdport: {place}{message}", file=sys.stderr)


@contextlib.contextmanager
def stdout_reserved() -> Iterator[None]:
    """Send to standard error whatever the user's compiled code or subprocesses print meanwhile."""
    sys.stdout.flush()
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, 1)
        os.close(kept)
    if interrupted.is_set():  # the port swallowed it, and may have skipped a step
        raise KeyboardInterrupt


class _Outlet(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)


@contextlib.contextmanager
def reader_may_leave() -> Iterator[None]:
    """Ignore a closed pipe, so that piping a report to `head` does not change the exit status."""

    def outlet(descriptor: int) -> io.TextIOWrapper:
        raw = io.BufferedWriter(_Outlet(descriptor, "w", closefd=False))
        return io.TextIOWrapper(raw, sys.stdout.encoding, "backslashreplace", line_buffering=True)

    with contextlib.redirect_stdout(outlet(1)), contextlib.redirect_stderr(outlet(2)):
        try:
            yield
        finally:
            sys.stdout.flush()
