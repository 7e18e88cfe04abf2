"""A view made of copy-on-write mounts, in a namespace where everything else is read-only."""

import contextlib
import os
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path

from gdport.confinement import linux
from gdport.confinement.scratch_copy import Allowance, entries
from gdport.confinement.view import Plan, View

_ROOT = Path("/")
_SYSTEM = ("bin", "boot", "dev", "etc", "lib", "lost+found", "nix", "proc", "run", "sbin", "snap", "sys", "usr")
# A network's file system is covered only where the run works, since to touch one that is down hangs.
_LOCAL = frozenset({"btrfs", "ext2", "ext3", "ext4", "f2fs", "overlay", "tmpfs", "xfs", "zfs"})
_MOST_COVERS = 32  # of the folders in any one folder


def seal(shared: Path) -> None:
    """Make every file read-only for this process and those that it starts, except in the folder `shared`."""
    linux.enter_namespace()
    linux.set_read_only(_ROOT, True)
    linux.bind(shared, shared)
    linux.set_read_only(shared, False)


class OverlayView(View):
    """Covers folders with overlays, in a process that is sealed. `shared` stays as it is."""

    def __init__(self, plan: Plan, shared: Path) -> None:
        super().__init__(plan)
        self._mounts = {point: kind for point, kind in linux.mounts().items() if not point.is_relative_to(shared)}
        # An overlay hides the mounts inside its folder, and the kernel lets only root do that.
        self._holders = {parent for point in self._mounts for parent in point.parents}
        self._privileged, self._allowance = linux.knows_all_users(), Allowance()
        self._working = [folder for folder in (plan.cwd, *plan.folders) if not folder.is_relative_to(shared)]
        try:
            self._cover_all(shared)
        except BaseException:
            self.close()
            raise

    def _cover_all(self, shared: Path) -> None:
        store, kept = self._store(), self._pinned(shared)
        originals = {folder: self._pinned(folder) for folder in sorted(set(self._roots()))}
        for number, folder in enumerate(originals):
            (upper := store / str(number) / "upper").mkdir(parents=True)
            upper.chmod(stat.S_IMODE(folder.stat().st_mode) | stat.S_IRWXU)
            self.layers[folder] = upper
        if not self._privileged:
            self._adopt_foreign_entries()
        self._arrange_cwd()
        for folder, original in originals.items():
            try:
                self._overlay(folder, self._rebuilt(folder, original) if folder in self._holders else original)
            except OSError:  # a file system that cannot lie under an overlay, such as FAT
                if folder in self._working:
                    self._overlay(folder, self._rebuilt(folder, original))
                else:
                    continue
            self._restore_inner_folders(folder, original)
        linux.bind(kept, shared)
        self.undo.callback(_unmount, shared)

    def _roots(self) -> Iterator[Path]:
        """Yield the folders to cover. They are as few as can be, since a rename cannot cross from one to another."""
        ordinary = [*entries(_ROOT)[: 2 * _MOST_COVERS], *(at for at, kind in self._mounts.items() if kind in _LOCAL)]
        ordinary = [at for at in ordinary if at != _ROOT and not at.parts[1].startswith(_SYSTEM)]
        local = [at for at in ordinary if self._mounts.get(at, "tmpfs") in _LOCAL][: 2 * _MOST_COVERS]
        usual = [Path(os.path.realpath(at)) for at in (os.path.expanduser("~"), self.plan.users_temp, "/dev/shm")]
        for folder in (*self._working, *usual, *local):
            if folder == _ROOT or not _is_folder(folder):
                continue
            if folder not in self._holders:
                while folder.parent not in self._holders and not self._is_foreign(folder):
                    folder = folder.parent
                yield folder
            elif folder in self._working:
                yield folder
                yield from [at for at in entries(folder) if _is_folder(at) and at not in self._holders][:_MOST_COVERS]

    def _store(self) -> Path:
        """Return a folder for what is written. It is in memory where the kernel lets that hold an overlay's marks."""
        (store := self.plan.scratch / "layers").mkdir()
        linux.mount("tmpfs", store, "mode=700")
        try:
            os.setxattr(store, "trusted.gdport" if self._privileged else "user.gdport", b"")
        except OSError:  # before Linux 6.6
            linux.unmount(store)
        else:
            self.undo.callback(_unmount, store)
        return self._pinned(store)

    def _pinned(self, folder: Path) -> Path:
        """Return a path that leads to this folder even when a mount hides it."""
        self.undo.callback(os.close, descriptor := os.open(folder, os.O_PATH))
        return Path(f"/proc/self/fd/{descriptor}")

    def _overlay(self, folder: Path, lower: Path) -> None:
        upper = self.layers[folder]
        (work := upper.with_name("work")).mkdir(exist_ok=True)
        marks = "redirect_dir=on,metacopy=off" if self._privileged else "userxattr"
        linux.mount("overlay", folder, f"lowerdir={lower},upperdir={upper},workdir={work},index=off,volatile,{marks}")
        self.undo.callback(_unmount, folder)

    def _rebuilt(self, folder: Path, original: Path) -> Path:
        """Return a stand-in for a folder that cannot lie under an overlay. Large files and folders are left empty."""
        (lower := self.layers[folder].with_name("lower")).mkdir(exist_ok=True)
        for entry in entries(original):
            with contextlib.suppress(OSError):
                if entry.is_dir() and not entry.is_symlink():
                    (lower / entry.name).mkdir()
                elif entry.is_symlink() or (entry.is_file() and self._allowance.admits(entry.stat().st_size)):
                    shutil.copy2(entry, lower / entry.name, follow_symlinks=False)
                else:
                    (lower / entry.name).touch()
        return lower

    def _restore_inner_folders(self, folder: Path, original: Path) -> None:
        """Mount the originals, which are read-only, on what `_rebuilt` left empty."""
        for entry in entries(self.layers[folder].with_name("lower")):
            is_empty = entry.is_dir() or (entry.is_file() and not entry.stat().st_size)
            if is_empty and not entry.is_symlink() and (original / entry.name).stat().st_size + entry.is_dir():
                linux.bind(original / entry.name, folder / entry.name, recursive=True)

    def _is_foreign(self, path: Path) -> bool:
        """Return whether the kernel would refuse to copy this on a write, for an owner that the namespace lacks."""
        return not self._privileged and (path.lstat().st_uid, path.lstat().st_gid) != (os.geteuid(), os.getegid())

    def _adopt_foreign_entries(self) -> None:
        """Copy into the view the working folders' entries that the user may write but does not own."""
        pending = [entry for folder in self._working for entry in entries(folder)]
        for entry in pending:
            with contextlib.suppress(OSError):
                if entry in self._mounts or entry.is_symlink() or not self._is_foreign(entry):
                    continue
                if entry.is_dir() and self._allowance.admits():
                    self._upper(entry).mkdir(exist_ok=True)
                    pending += entries(entry)
                elif entry.is_file() and _others_let_write(entry) and self._allowance.admits(entry.stat().st_size):
                    shutil.copy2(entry, self._upper(entry))

    def _arrange_cwd(self) -> None:
        if self.plan.cwd == _ROOT:
            return
        for name, target in self.plan.borrowed.items():
            self._upper(self.plan.cwd / name).symlink_to(target)
        for name, source in self.plan.replaced.items():
            (file := self._upper(self.plan.cwd / name)).unlink(missing_ok=True)
            if source:
                shutil.copy2(source, file)
            else:
                os.mknod(file, stat.S_IFCHR)  # an overlay's mark for a file that was removed

    def _upper(self, path: Path) -> Path:
        """Return where to put a file so that the view has it at `path`."""
        folder = next((parent for parent in path.parents if parent in self.layers), None)
        if folder is None:
            raise FileNotFoundError(f"{path.parent} cannot be covered")
        (upper := self.layers[folder] / path.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
        return upper


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)


def _others_let_write(file: Path) -> bool:
    """Return whether the file's mode lets this user write. `os.access` refuses everything on a read-only mount."""
    facts = file.stat()
    return bool(facts.st_mode & (stat.S_IWUSR if facts.st_uid == os.geteuid() else stat.S_IWGRP | stat.S_IWOTH))


def _unmount(target: Path) -> None:
    with contextlib.suppress(OSError):  # it went when someone outside removed its folder
        linux.unmount(target)
