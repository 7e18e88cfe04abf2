"""The mutation run."""

import runpy
import shutil
from pathlib import Path
from types import SimpleNamespace

from gdport.checking.check import Check

ROOT = Path(__file__).parents[2]


def test_it_tallies_skips_and_shows_wrong_matches(tmp_path, capsys, monkeypatch):
    main = runpy.run_path(str(ROOT / "tools/mutate.py"))["main"]
    right, wrong = (shutil.copytree(ROOT / "tests/port_cases/kalman-tracker", tmp_path / name) for name in "ba")
    shutil.copyfile(wrong / "bad.py", wrong / "good.py")
    assert main([str(tmp_path), "--count", "8"]) == 0
    printed = capsys.readouterr().out
    assert "Skipped a: the right port gives" in printed
    assert "0 wrong matches in 8 kept edits" in printed

    monkeypatch.setattr(Check, "run", lambda self: SimpleNamespace(verdict="match"))
    assert main([str(right), "--count", "2"]) == 1
    assert capsys.readouterr().out.count("+++ edited") == 2
