"""The fixture as a project outside the checkout uses it."""

import re
import shutil
import sys
from pathlib import Path

import pytest

GUIDE = Path(__file__).parents[2] / "docs" / "pytest.md"
SCALE = "function y = scale(x)\ny = 2 * x;\nend\n"


@pytest.fixture
def run(pytester, monkeypatch):
    """Runs pytest here, which shares this run's Octave; with `octave=False` there is none on the path."""

    def forget_its_own():
        for module in pytester.path.glob("*.py"):
            sys.modules.pop(module.stem, None)

    # pytester would forget every module that the run imports, and compiled ones cannot be imported twice.
    monkeypatch.setattr("_pytest.pytester.SysModulesSnapshot.restore", lambda self: forget_its_own())

    def run(*args, octave=True):
        with monkeypatch.context() as patch:
            if not octave:
                patch.setenv("PATH", str(pytester.path))
                patch.delenv("OCTAVE_EXECUTABLE", raising=False)
            return pytester.runpytest_inprocess(*args)

    return run


@pytest.fixture
def project(pytester):
    def project(tests):
        pytester.makefile(".m", scale=SCALE)
        return pytester.makepyfile(tests)

    return project


def test_a_new_project_follows_the_guide_to_a_run_without_octave(pytester, monkeypatch):
    for name, text in re.findall(r"^`([\w/.]+)`:\n\n```\w+\n(.*?)```", GUIDE.read_text(), re.DOTALL | re.MULTILINE):
        (pytester.path / "first" / name).parent.mkdir(parents=True, exist_ok=True)
        (pytester.path / "first" / name).write_text(text)
    monkeypatch.chdir(pytester.path / "first")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
    assert not list(Path().rglob("*.gdrec"))
    pytester.runpytest_subprocess("--gdport-record").assert_outcomes(passed=1)

    monkeypatch.chdir(shutil.move(pytester.path / "first", pytester.path / "moved"))
    for source in Path().rglob("*.m"):
        source.write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
    Path("conftest.py").write_text("import sys\nsys.modules['oct2py'] = None  # importing it would fail\n")
    monkeypatch.setenv("PATH", str(pytester.path))
    monkeypatch.delenv("OCTAVE_EXECUTABLE", raising=False)
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


def test_a_failure_prints_the_report_without_gdports_frames(project, run):
    project("def test_scale(parity):\n    parity('scale.m', lambda x: 3 * x, 1.5)")
    for result in (run("--gdport-record"), run(octave=False)):
        result.assert_outcomes(failed=1)
        result.stdout.fnmatch_lines(["*DIVERGED  scale.m and*", "*y = 3 in the reference*4.5 in the port*"])
        result.stdout.no_fnmatch_line("*gdport/*.py*")


def test_a_missing_or_stale_recording_fails_with_the_remedy(project, run, pytester):
    module = project("def test_scale(parity):\n    parity('scale.m', lambda x: 2 * x, 1.5)")
    remedy = f"pytest --gdport-record {module.name}::test_scale"
    missing = run(octave=False)
    missing.assert_outcomes(failed=1)
    missing.stdout.fnmatch_lines([f"*Octave was not found, and there is no recording*{remedy}"])
    run("--gdport-record").assert_outcomes(passed=1)
    pytester.makefile(".m", scale=SCALE + "% edited")
    run().assert_outcomes(passed=1)
    run("--gdport-replay").stdout.fnmatch_lines([f"*out of date: scale.m has changed*{remedy}"])


def test_unused_recordings_are_reported_unless_their_tests_were_left_out(project, run):
    call = "\n    parity('scale.m', lambda x: 2 * x, 1.5)"
    module = project(f"def test_kept(parity):{call}{call}\ndef test_gone(parity):{call}")
    run("--gdport-record").stdout.no_fnmatch_line("*unused recordings*")
    run("-k", "test_kept", octave=False).stdout.no_fnmatch_line("*unused recordings*")
    module.write_text(f"def test_kept(parity):{call}")
    result = run(octave=False)
    result.stdout.fnmatch_lines(["*unused recordings*", "*/test_gone.gdrec", "*/test_kept+2.gdrec"])
    result.stdout.no_fnmatch_line("*/test_kept.gdrec")


def test_neither_side_keeps_anything_from_one_test_to_the_next(project, run, pytester):
    pytester.makefile(
        ".m", count="function y = count()\npersistent p\nglobal g\np = [p 1]; g = [g 1];\ny = sum([p g]);\nend"
    )
    project("""
        import pytest
        g = []
        def count():
            g.append(1)
            return 2 * len(g)
        @pytest.mark.parametrize('_', 'ab')
        def test(parity, _): parity('count.m', count)
    """)
    run().assert_outcomes(passed=2)


def test_it_works_under_hypothesis(project, run):
    project("""
        from hypothesis import given, settings, strategies as st

        @settings(max_examples=5, deadline=None, derandomize=True)
        @given(st.floats(-9, 9))
        def test_scale(parity, x):
            parity('scale.m', lambda x: 2 * x, x)
    """)
    run().assert_outcomes(passed=1)


def test_workers_record_side_by_side(project, run, pytester):
    project("""
        import pytest

        @pytest.mark.parametrize('x', [1.5, -1.5, [1, 2]], ids=['a/b', 'a:b', 'A/b'])
        def test_scale(parity, x):
            parity('scale.m', lambda x: __import__('numpy').multiply(2, x), x)
    """)
    stray = pytester.path / "__recordings__" / "test_deleted" / "test.gdrec"
    stray.parent.mkdir(parents=True)
    stray.touch()
    recorded = pytester.runpytest_subprocess("-n", "2", "--gdport-record")
    recorded.assert_outcomes(passed=3)
    recorded.stdout.fnmatch_lines(
        ["*unused recordings*", "*test_deleted/test.gdrec", "No test asks*"], consecutive=True
    )
    run(octave=False).assert_outcomes(passed=3)


def test_a_run_that_does_not_use_it_imports_nothing_more(pytester):
    pytester.makepyfile("""
        import sys

        def test_lean():
            assert {name for name in sys.modules if name.startswith("gdport")} == {"gdport", "gdport.pytest_plugin"}
    """)
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
