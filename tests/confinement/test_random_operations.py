"""Whatever the two sides do to files, the user's folder ends untouched or as one plain run of the port leaves it."""

import random
import shutil
import sqlite3
import subprocess
import sys
import textwrap
from pathlib import Path

import h5py
import numpy as np
import pytest

import gdport
from gdport.api import run_record
from gdport.checking.options import Expressions
from gdport.diagnose.fixes import search

# Each is what the port's module does, and what its function does. None is undone by doing it twice.
PORT_OPERATIONS = {
    "append": ("", "print(len(x), file=open('ledger.txt', 'a'), flush=True)"),
    "rename": ("", "shutil.rmtree('out.bak', ignore_errors=True); os.rename('out', 'out.bak'); os.mkdir('out')"),
    "remove": ("", "shutil.rmtree(sorted(glob.glob('old*'))[0])"),
    "sqlite": ("", "db = sqlite3.connect('a.db'); db.execute('insert into t values (1)'); db.commit(); db.close()"),
    "open sqlite": ("DB = sqlite3.connect('b.db')", "DB.execute('insert into t values (2)'); DB.commit()"),
    "hdf5": ("", "store = h5py.File('a.h5', 'r+'); store['n'][0] += 1; store.close()"),
    "open hdf5": ("STORE = h5py.File('b.h5', 'r+')", "STORE['n'][0] += 1; STORE.flush()"),
    "map": ("MAP = np.memmap('map.bin', float, 'r+')", "MAP[0] += 1; MAP.flush()"),
    "logging": ("LOG = logging.Logger('port'); LOG.addHandler(logging.FileHandler('log.txt'))", "LOG.error('ran')"),
    "header": (
        "TABLE = open('table.txt', 'w'); print('x', file=TABLE, flush=True)",
        "print(1, file=TABLE, flush=True)",
    ),
    "program": ("", "subprocess.run('echo ran >> shell.txt', shell=True, check=True)"),
    "own folder": ("", "print(1, file=open(os.path.dirname(__file__) + '/beside.txt', 'a'), flush=True)"),
    "disguised": ("", "getattr(os, 'sys' + 'tem')('echo ran >> hidden.txt')"),
    "absolute": ("", "print(1, file=open('FOLDER/absolute.txt', 'a'), flush=True)"),
}
REFERENCE_OPERATIONS = {
    "append": "file = fopen('ledger.txt', 'a'); fprintf(file, 'm'); fclose(file);",
    "rename": "movefile('out', 'moved');",
    "remove": "delete('old1/data.txt'); rmdir('old1');",
    "save": "save('-v7', 'old2/x.mat', 'x');",
    "program": "system('echo m >> shell.txt');",
    "own folder": "csvwrite([fileparts(mfilename('fullpath')), '/beside.txt'], x);",
    "disguised": "feval(['csv', 'write'], 'hidden.txt', x);",
    "absolute": "csvwrite('FOLDER/absolute.txt', x);",
}
IMPORTS = "import glob, logging, os, shutil, sqlite3, subprocess\nimport h5py, numpy as np\n"
COMMANDS = ("check", "explore", "callable", "run", "record", "translate")


def fill(folder):
    for name in ("out", "old1", "old2", "old3"):
        (folder / name).mkdir()
        (folder / name / "data.txt").write_text(name)
    (folder / "ledger.txt").write_text("first\n")
    np.zeros(4).tofile(folder / "map.bin")
    for name in "ab":
        with h5py.File(folder / f"{name}.h5", "w") as store:
            store["n"] = [0]
        database = sqlite3.connect(folder / f"{name}.db")
        database.execute("create table t (n)")
        database.close()


def write_sides(folder, seed, command, method):
    def some(operations):
        # Only an overlay lets a full path be written, and a mere copy cannot stop code that hides its writes.
        names = [name for name in operations if method == "overlay" or name != "absolute"]
        names = [name for name in names if method != "copy" or name != "disguised"]
        return [operations[name] for name in chance.sample(names, chance.randint(1, len(names) // 2))]

    chance = random.Random(f"{seed} {command} {method}")
    module, body = (
        "\n".join(parts).replace("FOLDER", str(folder)) for parts in zip(*some(PORT_OPERATIONS), strict=True)
    )
    matlab = "\n".join(some(REFERENCE_OPERATIONS)).replace("FOLDER", str(folder))
    if command == "run":
        (folder / "f.m").write_text(f"x = [1 2 4 8];\n{matlab}\ns = std(x);\n")
        (folder / "port.py").write_text(f"{IMPORTS}{module}\nx = np.array([1, 2, 4, 8.0])\n{body}\ns = np.std(x)\n")
        return
    # A translation checks its draft only where the example reaches nothing that it cannot translate.
    matlab = f"if numel(x) ~= 4\n{matlab}\nend" if command == "translate" else matlab
    (folder / "f.m").write_text(f"function s = f(x)\n{matlab}\ns = std(x);\nend\n")
    result = "np.std(x, ddof=int(len(x) > 1))" if command == "explore" else "np.std(x)"
    (folder / "port.py").write_text(
        f"{IMPORTS}{module}\ndef f(x):\n{textwrap.indent(body, '    ')}\n    return {result}\n"
    )


def imported_port():
    space = {"__name__": "port", "__file__": str(Path("port.py").absolute())}
    exec(compile(Path("port.py").read_text(), space["__file__"], "exec"), space)
    return space["f"]


def carry_out(command, port, elsewhere, method):
    x = np.array([1, 2, 4, 8.0])
    if command == "run":
        assert gdport.run("f.m", "port.py").verdict == "diverged"
    elif command == "record":
        run_record(Path("f.m"), Expressions(["x=[1 2 4 8]"]), {}, elsewhere / "f.gdrec")
    elif command == "translate":
        result = gdport.translate_file("f.m", x, output=elsewhere / "f.py", explore=3)
        assert result or (result.verdict == "unsupported" and result.failing)  # an explored input reached a write
    elif command == "explore":
        result = gdport.check("f.m", port, x, explore=3)
        assert result.verdict == "match", str(result)
    else:
        result = gdport.check("f.m", port, x)
        assert result.verdict == "diverged", str(result)
        assert result.fix or method != "overlay", str(result)


CASES = [
    *((command, "overlay", seed) for command in COMMANDS for seed in range(2)),
    *((command, "landlock", 0) for command in COMMANDS),
    *((command, "copy", 0) for command in ("check", "explore", "run")),
]


@pytest.mark.parametrize(("command", "method", "seed"), CASES)
def test_the_folder_is_written_by_one_plain_run_at_most(
    command, method, seed, confine, snapshot, tmp_path, tmp_path_factory, monkeypatch
):
    monkeypatch.setattr(search, "_MOST_MATCHES", 1)  # each rival edit would cost a fork, and show nothing new
    confine(method)
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    fill(tmp_path)
    write_sides(tmp_path, seed, command, method)
    shutil.copytree(tmp_path, elsewhere / "start")
    port = imported_port() if command == "callable" else "port.py:f"
    start = snapshot()

    carry_out(command, port, elsewhere, method)

    if snapshot() != start:
        for store in h5py.h5f.get_obj_ids(types=h5py.h5f.OBJ_FILE):  # as Python's exit would
            h5py.File(store).close()
        end = snapshot()
        assert command in ("check", "explore", "callable")
        for path in tmp_path.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        shutil.copytree(elsewhere / "start", tmp_path, dirs_exist_ok=True)
        subprocess.run([sys.executable, "-B", "-c", "import port; port.f([1, 2, 4, 8])"], check=True)
        assert end == snapshot()
