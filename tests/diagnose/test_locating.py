"""Where the first difference is, and which line of the port is to blame. Line 1 of a port imports NumPy."""

import textwrap

import numpy as np
import pytest

from gdport.checking.options import Options
from gdport.checking.preparation import prepared
from gdport.diagnose.location.experiments import locate
from gdport.diagnose.location.trials import Trials

X = np.array([0.31, -1.27, 2.93, 0.57, -0.83, 1.71])


@pytest.fixture
def located(write):
    """The location alone, before any repair has a say in the blame."""

    def located(matlab, python, *inputs):
        port = write("port.py", "import numpy as np\n" + textwrap.dedent(python).lstrip("\n"))
        with prepared(write("f.m", matlab), str(port), inputs, Options()) as check:
            found = locate(Trials(check, check.run()))
        return found.first.variable, found.first.iteration, found.blame.line

    return located


SMOOTHING = """
    function y = f(x)
    y = zeros(size(x)); level = 0;
    for k = 1:numel(x)
        if k > 3
            gain = 0.35;
        else
            gain = 0.85;
        end
        surprise = x(k) - level;
        level = level + gain * surprise;
        y(k) = level;
    end
    y = y / norm(y);
    end"""
PORT = """
    def f(x):
        out, s = [], 0.0
        for i in range(len(x)):
            if i > 2:
                g = 0.35
            else:
                g = 0.85
            e = x[i] - s
            s += g * e
            out.append(s)
        return np.array(out) / np.linalg.norm(out)"""


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        ("g = 0.35", "g = 0.45", ("gain", (4,), 6)),
        ("i > 2", "i > 3", ("gain", (4,), 5)),
        ("x[i] - s", "x[i] + s", ("surprise", (2,), 9)),
        ("range(len(x))", "range(len(x) - 1)", ("level", (6,), 4)),
        ("norm(out)", "norm(out, 1)", ("y", (), 12)),
    ],
)
def test_in_a_port_with_every_name_changed(located, right, wrong, expected):
    variable, iteration, line = located(SMOOTHING, PORT.replace(right, wrong), X)
    assert (iteration, line) == expected[1:]
    assert variable == expected[0] or "range" in wrong  # any variable of the missing pass will do


def test_a_fault_late_in_a_long_loop(located):
    matlab = "function x = f(n)\nx = 0.3;\nfor k = 1:n\npush = sin(k);\nx = 0.9 * x + push;\nend\nend"
    port = "def f(n):\n x = 0.3\n for k in range(1, n + 1):\n  push = np.sin(min(k, 4321))\n"
    port += "  x = 0.9 * x + push\n return x"
    assert located(matlab, port, 5000) == ("push", (4322,), 5)


def test_a_difference_that_reaches_nothing_is_not_the_first(located):
    matlab = "function y = f(x)\nspread = std(x);\ncentre = median(x);\ny = x - centre;\nend"
    port = "def f(x):\n spread = np.std(x)\n centre = np.mean(x)\n return x - centre"
    assert located(matlab, port, X) == ("centre", (), 4)


@pytest.mark.parametrize("limit", ["1e-4", "1e-8"])
def test_a_wrong_stopping_test(located, limit):
    matlab = """
        function x = f()
        x = 1;
        for k = 1:99
            d = cos(x) - x;
            if abs(d) < 1e-6, break; end
            x = x + d;
        end
        end"""
    port = f"""
        def f():
            x = 1
            for k in range(99):
                d = np.cos(x) - x
                if abs(d) < {limit}:
                    break
                x += d
            return x"""
    assert located(matlab, port)[2] == 6


def test_shared_memory_is_blamed_where_it_was_shared(located):
    matlab = "function d = f(x)\nold = x;\nx(2) = 7.7;\nd = x - old;\nend"
    assert located(matlab, "def f(x):\n old = x\n x[1] = 7.7\n d = x - old\n return d", X) == ("d", (), 3)


def test_a_fault_in_a_method_that_changes_its_object(located):
    matlab = "function x = f(x)\nfor k = 1:9\nx = cos(x);\nend\nend"
    port = """
        class State:
            def step(self):
                self.x = np.sin(self.x)
        def f(x):
            state = State()
            state.x = x
            for _ in range(9):
                state.step()
            return state.x"""
    assert located(matlab, port, 0.3) == ("x", (1,), 4)


def test_a_fault_in_values_that_have_become_small(located):
    matlab = "function x = f(x)\nfor k = 1:100\nx = 0.5 * x;\nend\nend"
    port = "def f(x):\n for k in range(100):\n  x = (0.5 if k < 80 else 0.4) * x\n return x"
    assert located(matlab, port, 1.3) == ("x", (81,), 4)


def test_a_list_that_holds_an_array_which_goes_on_changing(located):
    matlab = "function h = f(x)\nfor k = 1:40\nx = x + cos(x);\nh(k, :) = x;\nend\nend"
    port = "def f(x):\n h = []\n for k in range(40):\n  x += np.cos(x)\n  h.append(x)\n return np.array(h)"
    assert located(matlab, port, X) == ("h", (2,), 6)


def test_a_proven_fix_shows_which_renamed_variable_went_wrong(check):
    matlab = "function y = f(x)\nspread = std(x(2:end));\ny = 1 ./ (x - spread);\nend"
    port = "def f(x):\n tail = x[1:]\n s = np.std(tail)\n shifted = x - s\n return 1 / shifted"
    result = check(matlab, port, X)
    assert (result.first.variable, result.first.port_variable, result.blame.line) == ("spread", "s", 4)


def test_a_whole_number_that_is_one_less_need_not_be_an_index(located):
    matlab = "function y = f(x, win)\nhalf = round(win / 2);\ny = x * half / 7;\nend"
    assert located(matlab, "def f(x, win):\n half = round(win / 2)\n return x * half / 7", X, 5) == ("half", (), 3)


def test_an_inner_loop_that_makes_no_pass_is_blamed(check, verdict_only):
    matlab = "function c = f(c, n)\nfor d = 1:n\nc = c(2:end);\nfor k = 2:numel(c)\nc(k) = k * c(k);\nend\nend\nend"
    python = """
        def f(c, n):
            for d in range(n):
                c = c[1:].copy()
                for k in range(2, len(c)):
                    c[k - 1] = k * c[k - 1]
            return c"""
    assert check(matlab, python, np.array([1.3, 2.7, 0.45]), 1).blame.line == 5


@pytest.mark.parametrize(
    ("loop", "test", "slope", "line"),
    [(">", ">", "x[k + 1] - x[k]", 4), ("<", "<", "x[k + 1] - x[k]", 6), ("<", ">", "x[k + 1]", 5)],
    ids=["a loop that never starts", "a test the wrong way round", "a number that the reference has in an array"],
)
def test_a_fault_without_a_value_to_serve_is_blamed(check, verdict_only, loop, test, slope, line):
    matlab = """
        function y = f(x)
        y = x;
        m = diff(x) / 3;
        for k = 1:numel(m)
          if x(k) > 1
            y(k) = sin(m(k));
          end
        end
        end"""
    python = f"""
        def f(x):
            y, k = x.copy(), 0
            while k {loop} len(x) - 1:
                m = ({slope}) / 3
                if x[k] {test} 1:
                    y[k] = np.sin(m)
                k += 1
            return y"""
    assert check(matlab, python, np.array([1.3, 2.7, 0.45, 3.9, 0.8, 0.6])).blame.line == line


def test_a_loop_that_ends_early_through_a_wrong_value_is_not_blamed(check, verdict_only):
    matlab = """
        function n = f(x)
        n = 0;
        keep = true(size(x));
        while true
          centre = mean(x(keep));
          inside = keep & abs(x - centre) <= 1.2 * std(x(keep));
          n = n + 1;
          if isequal(inside, keep), break; end
          keep = inside;
        end
        end"""
    python = """
        def f(x):
            n, changed = 0, True
            while changed:
                centre = x
                keep = abs(x - centre) <= 1.2 * x.std(ddof=1)
                n, changed, x = n + 1, not keep.all(), x[keep]
            return n"""
    assert check(matlab, python, np.array([1.3, 2.7, 0.45, 9.9, 0.8, 0.6])).blame.line == 5
