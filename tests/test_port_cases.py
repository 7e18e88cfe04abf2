"""Every mark, on every labelled case."""

import json
import shutil
from pathlib import Path

import pytest

from gdport.api import repeatable_check
from gdport.checking.options import Expressions
from gdport.diagnose.fixes.patches import apply_fix

CASES = sorted(file.parent for file in (Path(__file__).parent / "port_cases").glob("*/case.json"))


@pytest.mark.parametrize("folder", CASES, ids=lambda folder: folder.name)
def test_the_fault_is_found_named_and_fixed(folder, tmp_path):
    case = json.loads((folder / "case.json").read_text())
    inputs = Expressions([f"{name}={value}" for name, value in case["args"].items()])
    port = shutil.copyfile(folder / "good.py", tmp_path / "port.py")
    check = repeatable_check(folder / case["reference"], f"{port}:{case['function']}", inputs, {"thorough": True})
    good = check()
    shutil.copyfile(folder / "bad.py", port)
    bad = check()
    assert good.verdict == "match"
    assert good.iterations_compared or case["iteration"] is None
    assert bad.verdict in ("diverged", "port-error")
    assert bad.first.variable in case["variables"]
    assert (bad.first.iteration or [None])[0] == case["iteration"]
    assert (bad.blame.line, bad.cause) == (case["port_line"], case["cause"])

    assert apply_fix(bad)
    fixed = check()
    assert (fixed.verdict, fixed.iterations_compared) == ("match", good.iterations_compared)
