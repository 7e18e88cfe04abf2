"""Private versions of the open files and memory maps that a forked child inherits, which no view would cover."""

import contextlib
import ctypes
import fcntl
import mmap
import os
import re
import shutil
import stat
import tempfile
from collections.abc import Iterable
from pathlib import Path

from gdport.confinement.linux import libc
from gdport.confinement.view import Plan

_FIXED = 0x10
_KEPT_FLAGS = os.O_ACCMODE | os.O_APPEND


def swap_descriptors(descriptors: Iterable[int], plan: Plan) -> None:
    """Open each file again in the view. Pipes, sockets and the standard streams lead nowhere afterwards."""
    for descriptor in descriptors:
        mode = os.fstat(descriptor).st_mode
        if descriptor > 2 and stat.S_ISCHR(mode):
            continue
        is_file = descriptor > 2 and (stat.S_ISREG(mode) or stat.S_ISDIR(mode))
        private = _reopened(descriptor, plan) if is_file else os.open(os.devnull, os.O_RDWR)
        os.dup2(private, descriptor, os.get_inheritable(descriptor))
        os.close(private)


def _reopened(descriptor: int, plan: Plan) -> int:
    """Open a file again in the view.

    Files that are only read need it too: they share their position with the parent.
    """
    flags, link = fcntl.fcntl(descriptor, fcntl.F_GETFL) & _KEPT_FLAGS, Path(f"/proc/self/fd/{descriptor}")
    try:
        private = _opened_in_view(link.readlink(), flags, plan)
    except OSError:  # it has no name, or lies outside the view
        if flags == os.O_RDONLY:
            with contextlib.suppress(OSError):
                return _at_same_position(os.open(link, flags), descriptor)
            return os.dup(descriptor)
        with tempfile.TemporaryFile(dir=plan.scratch) as copy:
            with contextlib.suppress(OSError), link.open("rb") as original:
                if flags & os.O_RDWR:
                    shutil.copyfileobj(original, copy)
            private = os.dup(copy.fileno())
    return _at_same_position(private, descriptor)


def _at_same_position(private: int, descriptor: int) -> int:
    with contextlib.suppress(OSError):
        os.lseek(private, os.lseek(descriptor, 0, os.SEEK_CUR), os.SEEK_SET)
    return private


def _opened_in_view(file: Path, flags: int, plan: Plan) -> int:
    place = plan.place(file)
    if plan.method != "overlay" and not place.resolve().is_relative_to(plan.scratch):
        raise FileNotFoundError(file)
    return os.open(place, flags)


def memory_maps() -> list[bytes]:
    """Return a line for each of this process's memory maps, where the system tells them."""
    maps = Path("/proc/self/maps")
    return maps.read_bytes().splitlines() if maps.exists() else []


def swap_memory_maps(maps: Iterable[bytes], plan: Plan) -> bool:
    """Map the view's version of each file at the same address. Return whether any of the user's files was mapped."""
    any_file = False
    for line in (line for line in maps if b"s " in line):  # of a thousand maps, few are shared
        span, rights, offset, _, _, *named = os.fsdecode(line).split(maxsplit=5)
        name = "".join(named)
        if rights[1::2] != "ws" or not name.startswith("/") or Path(name).is_char_device():
            continue
        start, end = (int(address, 16) for address in span.split("-"))
        try:
            file = _opened_in_view(Path(name), os.O_RDWR, plan)
        except OSError:
            with tempfile.TemporaryFile(dir=plan.scratch) as copy:
                with contextlib.suppress(OSError):  # the map may reach past the end of its file
                    copy.write((ctypes.c_char * (end - start)).from_address(start))
                copy.truncate(end - start)
                _map(start, end, copy.fileno(), 0)
        else:
            _map(start, end, file, int(offset, 16))
            os.close(file)
            any_file = True
    return any_file


def limit_openmp(maps: Iterable[bytes]) -> None:
    """Have GNU OpenMP use one thread, or it would wait for ever for those that it had before the fork."""
    lines = b"\n".join(line for line in maps if b"libgomp" in line)
    with contextlib.suppress(OSError):
        for library in set(re.findall(rb"(?m)/.*libgomp[^/\n]*$", lines)):
            ctypes.CDLL(os.fsdecode(library), os.RTLD_NOLOAD).omp_set_num_threads(1)


def _map(start: int, end: int, file: int, offset: int) -> None:
    libc.mmap.restype = ctypes.c_void_p
    settings = start, end - start, mmap.PROT_READ | mmap.PROT_WRITE, mmap.MAP_SHARED | _FIXED, file, offset
    if libc.mmap(*map(ctypes.c_long, settings)) != start:
        raise OSError(ctypes.get_errno(), "a shared memory map could not be made private")
