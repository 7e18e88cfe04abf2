import textwrap

import pytest

from gdport.script_api import run


@pytest.fixture
def script(write):
    def script(text, name="s.m", **options):
        return run(write(name, text), **options)

    return script


@pytest.fixture
def pair(write):
    """Runs a script beside its port, whose first line imports NumPy."""

    def pair(matlab, python, **options):
        port = write("s.py", "import numpy as np\n" + textwrap.dedent(python).lstrip("\n"))
        return run(write("s.m", matlab), port, **options)

    return pair
