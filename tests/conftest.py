import textwrap

import pytest
from hypothesis import HealthCheck, settings

import gdport

# Hypothesis would fail a test whose examples come slowly, as they do on a busy machine.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")


@pytest.fixture
def write(tmp_path):
    """Writes a file under the test's folder, less the indentation that it has in the test."""

    def write(name, text):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return file

    return write


@pytest.fixture
def check(write):
    """Checks the text of a function f in MATLAB against its text in Python, whose first line imports NumPy."""

    def check(matlab, python, *inputs, **options):
        port = write("port.py", "import numpy as np\n" + textwrap.dedent(python).lstrip("\n"))
        return gdport.check(write("f.m", matlab), f"{port}:f", *inputs, **options)

    return check


@pytest.fixture
def verdict_only(monkeypatch):
    """Skips the search for a fix, which takes seconds and cannot change a verdict."""
    monkeypatch.setattr("gdport.diagnose.diagnosis.explain", lambda *_: None)
