"""A view that is a scratch copy of the run's folders, for systems that refuse a mount namespace."""

import contextlib
import itertools
import os
import shutil
from collections import deque
from pathlib import Path

from gdport.confinement.view import Plan, View

MOST_ENTRIES, MOST_BYTES, LARGEST_FILE = 1000, 64 * 2**20, 16 * 2**20
_MOST_NEIGHBOURS = 200
_TOOL_FOLDERS = (".", "__pycache__", "node_modules", "venv")


class Allowance:
    """Counts how much more may be copied for one view."""

    def __init__(self) -> None:
        self.entries, self.bytes = MOST_ENTRIES, MOST_BYTES

    def admits(self, size: int = 0) -> bool:
        """Return whether there is room for one more entry, and count it if so."""
        if self.entries <= 0 or size > min(self.bytes, LARGEST_FILE):
            return False
        self.entries, self.bytes = self.entries - 1, self.bytes - size
        return True


def entries(folder: Path) -> list[Path]:
    """Return what a folder holds, which is nothing if it cannot be read."""
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def copied_view(plan: Plan) -> View:
    """Copy the folders, nearest entries first. Whatever is past the allowance is a link to the original."""
    view, root = View(plan), plan.scratch / "copy"
    view.layers[Path("/")] = root
    folders = list(dict.fromkeys([plan.cwd, *plan.folders]))
    for folder in folders:
        plan.place(folder).mkdir(parents=True, exist_ok=True)
    pending = deque((entry, plan.place(entry)) for folder in folders for entry in entries(folder))
    pending += ((entry, plan.place(plan.cwd / name)) for name, entry in plan.borrowed.items())
    allowance = Allowance()
    while pending:
        entry, copy = pending.popleft()
        if entry in folders and copy.is_dir():
            continue
        with contextlib.suppress(OSError):  # it is unreadable, or has just gone
            if entry.is_symlink():
                copy.symlink_to(plan.place(Path(os.path.realpath(entry))))
            elif entry.is_dir() and (copy.is_dir() or (_is_users(entry, plan) and allowance.admits())):
                copy.mkdir(exist_ok=True)
                pending += ((inner, copy / inner.name) for inner in entries(entry))
            elif entry.is_file() and allowance.admits(entry.stat().st_size):
                shutil.copy2(entry, copy)
            else:
                copy.symlink_to(entry)
    # So that a path such as ../data can still be read.
    for parent in {parent for folder in folders for parent in folder.parents}:
        for entry in itertools.islice(entries(parent), _MOST_NEIGHBOURS):
            with contextlib.suppress(OSError):
                (root / entry.relative_to("/")).symlink_to(entry)
    for name, source in plan.replaced.items():
        _replace(plan.place(plan.cwd), name, source)
    return view


def _is_users(folder: Path, plan: Plan) -> bool:
    return not folder.name.startswith(_TOOL_FOLDERS) and not plan.scratch.is_relative_to(folder)


def _replace(folder: Path, name: Path, source: Path | None) -> None:
    for part in name.parts[:-1]:
        if (folder := folder / part).is_symlink():  # nothing may be written through a link
            original = folder.resolve()
            folder.unlink()
            folder.mkdir()
            for entry in entries(original):
                (folder / entry.name).symlink_to(entry)
    (folder / name.name).unlink(missing_ok=True)
    if source:
        shutil.copy2(source, folder / name.name)
