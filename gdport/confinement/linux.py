"""The system calls for namespaces, mounts and Landlock, which Python does not wrap. Each raises OSError."""

import contextlib
import ctypes
import os
import re
import struct
import sys
from collections.abc import Iterable
from pathlib import Path

libc = ctypes.CDLL(None, use_errno=True)

_NEW_MOUNTS, _NEW_USER = 0x20000, 0x10000000
_BIND, _RECURSIVE, _PRIVATE = 0x1000, 0x4000, 0x40000
_DETACH = 2
_AT_CWD, _AT_RECURSIVE = -100, 0x8000
_NO_NEW_PRIVILEGES = 38
# These calls have the same numbers on every architecture.
_MOUNT_SETATTR, _LANDLOCK_CREATE, _LANDLOCK_ADD, _LANDLOCK_RESTRICT = 442, 444, 445, 446
# Landlock's rights. Its first version lacks the last two.
_WRITE, _MAKE_AND_REMOVE, _MOVE, _TRUNCATE = 0x2, 0x1FF0, 0x2000, 0x4000


def _call(name: str, *args: int | bytes | None) -> int:
    if sys.platform != "linux":
        raise OSError(f"{name} needs Linux")
    result: int = getattr(libc, name)(*(ctypes.c_long(arg) if isinstance(arg, int) else arg for arg in args))
    if result < 0:
        raise OSError(number := ctypes.get_errno(), f"{name}: {os.strerror(number)}")
    return result


def enter_namespace() -> None:
    """Give this process mounts of its own, which no other sees. It must have only one thread."""
    user, group = os.geteuid(), os.getegid()
    try:
        _call("unshare", _NEW_MOUNTS)
    except PermissionError:
        _call("unshare", _NEW_USER | _NEW_MOUNTS)
        for name, text in (("setgroups", "deny"), ("uid_map", f"{user} {user} 1"), ("gid_map", f"{group} {group} 1")):
            Path("/proc/self", name).write_text(text)
    _call("mount", None, b"/", None, _RECURSIVE | _PRIVATE, None)


def knows_all_users() -> bool:
    """Return False in a user namespace, where the files of other users and groups have no valid owner."""
    return Path("/proc/self/uid_map").read_text().split() == ["0", "0", str(2**32 - 1)]


def mount(filesystem: str, target: Path, options: str) -> None:
    _call("mount", b"gdport", bytes(target), filesystem.encode(), 0, os.fsencode(options))


def bind(source: Path, target: Path, recursive: bool = False) -> None:
    _call("mount", bytes(source), bytes(target), None, _BIND | _RECURSIVE * recursive, None)


def unmount(target: Path) -> None:
    _call("umount2", bytes(target), _DETACH)


def set_read_only(target: Path, read_only: bool) -> None:
    """Change the mount at `target`, and all those under it."""
    change = struct.pack("4Q", read_only, not read_only, 0, 0)
    _call("syscall", _MOUNT_SETATTR, _AT_CWD, bytes(target), _AT_RECURSIVE, change, len(change))


def mounts() -> dict[Path, str]:
    """Return the type of the file system at each mount point."""
    rows = (line.split(b" ") for line in Path("/proc/self/mounts").read_bytes().splitlines())
    return {
        Path(os.fsdecode(re.sub(rb"\\(\d{3})", lambda code: bytes([int(code[1], 8)]), row[1]))): row[2].decode()
        for row in rows
    }


def refuse_writes(except_in: Iterable[Path]) -> None:
    """Have Landlock refuse this thread, and all that it starts, any write outside these folders and files."""
    version = _call("syscall", _LANDLOCK_CREATE, None, 0, 1)
    rights = _WRITE | _MAKE_AND_REMOVE | _MOVE * (version >= 2) | _TRUNCATE * (version >= 3)
    with contextlib.ExitStack() as opened:
        rules = _call("syscall", _LANDLOCK_CREATE, struct.pack("Q", rights), 8, 0)
        opened.callback(os.close, rules)
        for path in filter(Path.exists, except_in):
            opened.callback(os.close, place := os.open(path, os.O_PATH))
            allowed = rights if path.is_dir() else rights & (_WRITE | _TRUNCATE)
            _call("syscall", _LANDLOCK_ADD, rules, 1, struct.pack("=Qi", allowed, place), 0)
        _call("prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)
        _call("syscall", _LANDLOCK_RESTRICT, rules, 0)
