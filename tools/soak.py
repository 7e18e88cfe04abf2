"""Runs many checks in one process, from two threads, and shows that nothing piles up and no answer goes astray.

    .venv/bin/python tools/soak.py [CHECKS]

Each check has an input of its own, and every tenth ends in some other way than a match. Needs Linux's /proc.
"""

import gc
import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import gdport

STAGES = 10
REFERENCE = """function y = halve(x, step)
assert(x >= 0);
y = x * ones(100, 1);
for k = 1:20
    y = y / 2 + step(x);
end
end"""


def halve(x, step):
    y = x * np.ones(100)
    for _ in range(20):
        y = y / 2 + step(x)
    return y


def ends_rightly(reference: Path, number: int) -> bool:
    x, step, verdict = {
        10: (number, lambda x: x + 1, "diverged"),
        20: (number, lambda x: x / 0, "port-error"),
        30: (-number, abs, "error"),
        40: (number, None, "match"),  # the port calls back into Octave
    }.get(number % 40 + 1, (number, abs, "match"))
    return gdport.check(reference, halve, x, gdport.handle("@abs", step)).verdict == verdict


def family(process: Path) -> Iterator[Path]:
    yield process
    for children in process.glob("task/*/children"):
        for child in children.read_text().split():
            yield from family(Path("/proc", child))


def usage(scratch: Path) -> dict[str, int]:
    def megabytes(process: Path) -> int:
        return int((process / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") >> 20

    gc.collect()
    python, *others = processes = list(family(Path("/proc/self")))
    return {
        "MB in Python": megabytes(python),
        "MB in its children": sum(map(megabytes, others)),
        "processes": len(processes),
        "threads": threading.active_count(),
        "descriptors": sum(len(os.listdir(process / "fd")) for process in processes),
        "scratch kB": sum(file.lstat().st_size for file in scratch.rglob("*")) >> 10,
    }


def main(checks: int) -> int:
    wrong, stages, size = 0, [], checks // STAGES
    with tempfile.TemporaryDirectory() as tempfile.tempdir, ThreadPoolExecutor(2) as pool:
        scratch = Path(tempfile.tempdir)
        (reference := scratch / "halve.m").write_text(REFERENCE)
        for first in range(1, size * STAGES, size):
            wrong += list(pool.map(ends_rightly, [reference] * size, range(first, first + size))).count(False)
            stages.append(usage(scratch))
            print(f"{first + size - 1:,} checks, {wrong} wrong:", *(f"{n} {what}," for what, n in stages[-1].items()))
    grown = [what for what, count in stages[-1].items() if count > 1.1 * stages[1][what]]  # the first stage warms up
    print("Grew by more than a tenth:", ", ".join(grown) or "nothing")
    return 1 if wrong or grown else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
