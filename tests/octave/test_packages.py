"""An installed package is loaded on demand. The test installs its own `signal`, where only its Octave looks."""

import shlex
import shutil

import pytest

import gdport
from gdport.octave import evaluate
from gdport.octave.session.executable import environment_for, find_octave

DESCRIPTION = "Name: signal\nVersion: 1.0.0\nDate: 2020-01-01\n" + "".join(
    f"{field}: none\n" for field in ("Author", "Maintainer", "Title", "Description", "Categories")
)


@pytest.fixture
def octave(tmp_path, write):
    write("signal/DESCRIPTION", DESCRIPTION), write("signal/COPYING", "")
    write("signal/inst/gausswin.m", "function y = gausswin(x)\ny = x + 1;\nend")
    shutil.make_archive(tmp_path / "signal", "gztar", tmp_path, "signal")
    real = find_octave()
    own = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), tmp_path)
    own |= {name: value for name, value in environment_for(real).items() if name == "OCTAVE_HOME"}
    command = shlex.join(["env", *(f"{name}={value}" for name, value in own.items()), str(real)])
    (octave := write("own-octave", f'#!/bin/sh\nexec {command} "$@"\n')).chmod(0o755)
    evaluate("pkg install -local signal.tar.gz", cwd=tmp_path, octave=str(octave), plain=True)
    return str(octave)


def test_for_an_argument_and_for_a_handle_on_either_side(octave, write):
    assert evaluate("x = gausswin(1);", octave=octave).variables["x"] == 2
    reference = write("f.m", "function y = f(g)\ny = g(2);\nend")
    assert gdport.check(reference, lambda g: g(2), gdport.handle("@gausswin"), octave=octave).verdict == "match"
