"""Scratch folders for views."""

import atexit
import contextlib
import functools
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

_SWEEP = 'read nothing; chmod -R u+rwx "$0"; rm -rf "$0"'


def remove(folder: Path) -> None:
    """Remove a scratch folder, with the folders in it that a run or an overlay left without permissions."""
    shutil.rmtree(folder, ignore_errors=True)
    for parent, names, _ in os.walk(folder):
        for inner in (Path(parent, name) for name in names):
            with contextlib.suppress(OSError):
                if not inner.is_symlink():
                    inner.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)


@contextlib.contextmanager
def scratch_folder(swept: bool = False) -> Iterator[Path]:
    """Yield a new folder, and remove it afterwards. One that is `swept` goes even if this process is killed."""
    parent = _swept_folder(os.getpid(), tempfile.gettempdir()) if swept else None
    if parent:
        parent.mkdir(0o700, exist_ok=True)  # a long session may outlast it
    folder = Path(tempfile.mkdtemp(prefix="gdport-", dir=parent)).resolve()
    try:
        yield folder
    finally:
        remove(folder)


@functools.cache
def _swept_folder(owner: int, temp: str) -> Path:
    """Return a folder that a waiting shell removes when this process ends, however it ends."""
    folder, quiet = tempfile.mkdtemp(prefix="gdport-", dir=temp), subprocess.DEVNULL
    command = ["/bin/sh", "-c", _SWEEP, folder]
    sweeper = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=quiet,
        stderr=quiet,
        cwd="/",
        env={"PATH": os.defpath},
        start_new_session=True,
    )
    atexit.register(lambda: os.getpid() == owner and sweeper.communicate(b"\n"))
    return Path(folder)
