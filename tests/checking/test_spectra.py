"""Scripts of which one keeps half of a spectrum."""

import pytest

from gdport.script_api import run

pytestmark = pytest.mark.usefixtures("verdict_only")

SCRIPT = "x = sin((1:32) .^ 1.3); X = fft(x); P = abs(X) .^ 2; f = (0:31) / 32; top = max(P); disp(top)"
PORT = """
    import numpy as np
    x = np.sin(np.arange(1, 33) ** 1.3)
    X = %s
    P = abs(X) ** 2; f = np.fft.rfftfreq(32); top = P.max(); print(top)"""


@pytest.mark.parametrize(
    ("spectrum", "verdict"),
    [("np.fft.rfft(x)", "inconclusive"), ("np.fft.rfft(x).conj()", "diverged"), ("np.fft.rfft(x)[:-1]", "diverged")],
)
def test_half_a_spectrum_may_be_meant(write, spectrum, verdict):
    assert run(write("s.m", SCRIPT), write("s.py", PORT % spectrum)).verdict == verdict


def test_half_of_anything_else_does_not(write):
    port = write("s.py", "import numpy as np\nx = np.sqrt(np.arange(1, 18)); low = x.min()")
    assert run(write("s.m", "x = sqrt(1:32); low = min(x);"), port).verdict == "diverged"
