"""Runs a command in a child process, so that a report and an exit status survive whatever the port does.

Compiled code can crash it, end it with any status, or ignore both Ctrl-C and the deadline.
"""

import contextlib
import os
import re
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import NoReturn

from gdport import posix
from gdport.cli.output import COULD_NOT_TELL, INTERRUPTED, interrupted, print_error, reader_may_leave
from gdport.pyrun.isolation import watchdog

_GRACE_SECONDS = 5.0  # for a child to tidy up, once it is interrupted or has reported
_POLL_SECONDS = 0.1
_REPORTED = re.compile(r"^reported (\d+)$", re.MULTILINE)


def supervised(command: Callable[[], int], as_json: bool) -> NoReturn:
    """Run `command` in a child, and exit with the status that it returns. Report a crash or an interruption."""
    signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    (hearing, telling), (lifeline, held) = os.pipe(), os.pipe()
    if not (child := posix.fork()):
        os.close(hearing)
        os.close(held)
        _work(command, telling, lifeline)
    os.close(telling)
    said, ending = _watch(child, hearing)
    reported = _REPORTED.search(said)
    status = int(reported[1]) if reported else INTERRUPTED if interrupted.is_set() else COULD_NOT_TELL
    with reader_may_leave():
        if status == INTERRUPTED:
            print_error("Interrupted.", None, None, as_json)
        elif not reported:
            print_error(*_death(said, ending), as_json)
    os._exit(status)  # exit handlers were the child's to run


def _work(command: Callable[[], int], telling: int, lifeline: int) -> NoReturn:
    def interrupt(*_: object) -> None:
        """Raise KeyboardInterrupt for the first Ctrl-C only.

        Both the terminal and the parent send the signal, and the second must not cut the clean-up short.
        """
        if not interrupted.is_set():
            interrupted.set()
            raise KeyboardInterrupt

    def interrupt_again(unraisable: "sys.UnraisableHookArgs") -> None:
        """Repeat a Ctrl-C that Python dropped because it arrived in a finalizer, as it may during any import."""
        if unraisable.exc_type is KeyboardInterrupt:
            interrupted.clear()
            threading.Timer(_POLL_SECONDS, signal.pthread_kill, (threading.get_ident(), signal.SIGINT)).start()
        else:
            sys.__unraisablehook__(unraisable)

    def die_with_parent() -> None:
        os.read(lifeline, 1)
        posix.kill(os.getpid())

    watchdog.install(telling)
    sys.unraisablehook = interrupt_again
    try:
        signal.signal(signal.SIGINT, interrupt)
        threading.Thread(target=die_with_parent, daemon=True).start()
        status = INTERRUPTED if interrupted.is_set() else command()
        interrupted.set()  # too late for one now
    except KeyboardInterrupt:
        status = INTERRUPTED
    os.write(telling, f"\nreported {status}\n".encode())
    sys.exit(status)


def _watch(child: int, hearing: int) -> tuple[str, int]:
    """Wait for the child, and return the text that it sent and its wait status."""

    def pass_on(*_: object) -> None:
        interrupted.set()
        with contextlib.suppress(OSError):
            os.kill(child, signal.SIGINT)

    signal.signal(signal.SIGINT, pass_on)
    if interrupted.is_set():
        pass_on()
    said, ending, last_busy = "", None, time.monotonic()
    while True:
        if posix.is_readable(hearing, _POLL_SECONDS if ending is None else 0):
            if words := os.read(hearing, 2**16):
                said += words.decode(errors="replace")
                continue
            ending = posix.wait_for(child) if ending is None else ending
        if ending is not None:
            return said, ending
        if not interrupted.is_set() and not _REPORTED.search(said):
            last_busy = time.monotonic()
        elif time.monotonic() > last_busy + _GRACE_SECONDS:
            posix.kill(child)
        ending = posix.wait_for(child, block=False)  # a process that the port forked may hold the pipe open


def _death(said: str, ending: int) -> tuple[str, str | None, int | None]:
    """Return why the child died, with the user's file and line from its stack dump."""
    if said.startswith("Timeout"):
        message = "The port was still running in compiled code when its time was up. Allow more with --timeout."
        return message, *watchdog.users_line(said)
    crash = watchdog.crash_in(said, ending)
    return crash.message, crash.file, crash.line
