"""The three ways to confine a process, and the choice among them."""

import functools
import os
import shutil
from pathlib import Path
from typing import get_args

from gdport import posix
from gdport.confinement import linux
from gdport.confinement.overlay import OverlayView, seal
from gdport.confinement.scratch import scratch_folder
from gdport.confinement.scratch_copy import copied_view
from gdport.confinement.view import Method, Plan, View
from gdport.errors import GdportError, UsageError

VARIABLE = "GDPORT_CONFINEMENT"
METHODS: tuple[Method, ...] = get_args(Method)  # the best first
REFUSED = (
    "The {} ran confined, to protect your files, and this system may have stopped it from writing outside its own "
    "folder. Have it write inside that folder, or enable Linux user namespaces."
)
_REFUSALS = ("Read-only file system", "Permission denied", "resource busy", "Value too large for defined data type")


class UnconfinedError(GdportError):
    """Code that writes files would have to run again, on a system that cannot protect the user's files from it."""

    def __init__(self, side: str) -> None:
        super().__init__(
            f"The {side} writes files and this system cannot confine it to a private copy of them, so it was not run "
            "again. Confining needs Linux with user namespaces or Landlock."
        )


def method() -> Method:
    """Return the best method that works here, or the one that the environment asks for."""
    if not (wanted := os.environ.get(VARIABLE)):
        return next(filter(works, METHODS))
    for known in METHODS:
        if known == wanted and works(known):
            return known
    raise UsageError(f"{VARIABLE} is {wanted}. Unset it, or choose from: {', '.join(filter(works, METHODS))}.")


def restrict(method: Method, shared: Path, shared_memory: bool = False) -> None:
    """Keep this process, for good, from writing outside its views and the folder `shared`.

    Process pools keep their locks in /dev/shm, which Landlock leaves open only for `shared_memory`.
    """
    if method == "overlay":
        seal(shared)
    elif method == "landlock":
        devices = [path for path in Path("/dev").iterdir() if path.is_char_device() and not path.is_symlink()]
        devices += map(Path, ["/dev/ptmx", "/dev/pts", *["/dev/shm"] * shared_memory])
        linux.refuse_writes(except_in=[shared, *devices])


def open_view(plan: Plan, shared: Path) -> View:
    """Set up a view in a process that is restricted to `shared`, which holds the plan's scratch folder."""
    view = OverlayView(plan, shared) if plan.method == "overlay" else copied_view(plan)
    view.mark()
    return view


def is_refusal(message: str) -> bool:
    """Return whether an error's message may be that of a write outside the view."""
    return any(words in message for words in _REFUSALS)


@functools.cache
def works(method: Method) -> bool:
    """Return whether a method works here.

    It is tried in a child, since a container or security module may forbid it.
    """
    if method == "copy":
        return True
    with scratch_folder() as folder:
        for part in ("shared", "users/old"):
            (folder / part).mkdir(parents=True)
        (folder / "users/old/file").touch()
        if not (child := posix.fork()):
            try:
                restrict(method, folder / "shared")
                if method == "overlay":
                    open_view(Plan(method, folder / "shared", folder / "users"), folder / "shared")
                    shutil.rmtree(folder / "users/old")
                    (folder / "users/old").mkdir()
                os._exit(0)
            finally:
                os._exit(1)
        return posix.wait_for(child) == 0 and (folder / "users/old/file").exists()
