"""Function handles as inputs, which Octave evaluates for the port."""

import numpy as np
import pytest

from gdport import handle, row

pytestmark = pytest.mark.usefixtures("verdict_only")

V = np.array([0.3, 0.7, 1.1])


@pytest.mark.parametrize(
    ("text", "m_code", "py_code"),
    [
        ("@(a, b) a * b'", "g(v', 2 * v')", "g(v, 2 * v)"),
        ("@(a, b) a * b", "g(v', v) + g(2 * v', v)", "g(v, v) + g(list(2 * v), v)"),
        ("@(a) a * magic(2)", "g(v(1:2)')", "g(v[:2])"),
        ("@(s) s.a * s.b", "g(struct('a', v', 'b', v))", "g({'a': v, 'b': v})"),
        ("@(c) c{1} * c{2}", "g({v', v})", "g([v, v])"),
        ("@(a) [1, a](2:end) .^ 2", "arrayfun(g, v)", "g(v)"),
        ("@(a) a > 0.5", "2 * g(v(1)) + any(g(v))", "2 * g(v[0]) + g(v).any()"),
    ],
)
def test_a_vector_lies_as_the_reference_passes_it(check, text, m_code, py_code):
    matlab, port = f"function y = f(g, v)\ny = {m_code};\nend", f"def f(g, v): return {py_code}"
    assert check(matlab, port, handle(text), V).verdict == "match"


def test_a_row_among_the_inputs_does_not_make_other_vectors_rows(check):
    matlab = "function y = f(g, v)\ny = g(v');\nend"
    assert check(matlab, "def f(g, v): return g(v)", handle("@(a) a' * a"), row(V), explore=5).verdict == "match"


@pytest.mark.parametrize(("text", "both"), [("@(v) sum(v)", False), ("@max", False), ("@max", True)])
def test_a_handle_gives_as_many_outputs_as_the_reference_takes(check, text, both):
    matlab = "function y = f(g, v, both)\nif both, [a, b] = g(v); y = a + b; else, y = g(v); end\nend"
    port = "def f(g, v, both): return sum(g(v)) if both else g(v)"
    assert check(matlab, port, handle(text), V, both).verdict == "match"


def test_other_inputs_may_take_more_outputs(check):
    matlab = "function y = f(g, v)\nif v(1) > v(2), [a, b] = g(v); y = a + b; else, y = g(v); end\nend"
    port = "def f(g, v): return sum(g(v)) if v[0] > v[1] else g(v)"
    result = check(matlab, port, handle("@max"), V, explore=12)
    assert (result.verdict, result.exploration.agreed > 6) == ("match", True)


def test_a_handle_in_a_struct_or_under_another_name(check):
    matlab = "function y = f(o, v)\nh = o.g; [a, b] = h(v); y = a + b; o.show(y);\nend"
    port = "def f(o, v):\n y = sum(o['g'](v))\n o['show'](y)\n return y"
    assert check(matlab, port, {"g": handle("@max"), "show": handle("@(y) assert(y > 0)")}, V).verdict == "match"


def test_a_reference_may_look_into_its_handle(check):
    matlab = "function y = f(g, v)\nassert(nargin(g) == 1); [a, b] = g(v); y = a + b;\nend"
    assert check(matlab, "def f(g, v): return sum(g(v))", handle("@(v) max(v)"), V).verdict == "match"


def test_a_handle_that_fails_either_way_is_the_ports_error(check):
    result = check("function y = f(g, v)\ny = g(v);\nend", "def f(g, v): return g(v[:2])", handle("@(v) v(3)"), V)
    assert (result.verdict, "out of bound" in result.error.message) == ("port-error", True)


def test_watching_the_reference_takes_none_of_the_ports_draws(check):
    matlab = "function y = f(g)\na = rand(1, 3); y = g(a) + rand;\nend"
    port = "def f(g): return g(np.random.rand(3)) + np.random.rand()"
    assert check(matlab, port, handle("@(a) a * a'")).verdict == "match"
