"""Loops that do one job in another shape: which of them take the same path, and which do not."""

import numpy as np
import pytest

pytestmark = pytest.mark.usefixtures("verdict_only")

X = np.array([0.31, 0.17, 0.73, 0.29, 0.97, 0.53])
HERON = "function x = root(a)\nx = a;\nfor k = 1:30\nx = (x + a ./ x) / 2;\nend\nend"
HERON_PORT = "def root(a):\n x = a\n for _ in range(30):\n  x = x + %s * (a / x - x)\n return x\n"


def test_scratch_values_where_the_other_side_has_not_written_yet(check):
    matlab = """
        function L = f(L)
        for k = 1:5
            L(k:5, k) = L(k:5, k) / sqrt(L(k, k));
            for j = k+1:5, L(j:5, j) = L(j:5, j) - L(j:5, k) * L(j, k); end
            L(k, k+1:5) = 0;
        end
        end"""
    port = """
        def f(L):
            for k in range(5):
                L[k:, k] /= np.sqrt(L[k, k])
                L[k + 1 :, k + 1 :] -= np.outer(L[k + 1 :, k], L[k + 1 :, k])
                L[k, k + 1 :] = 0
            return L"""
    result = check(matlab, port, np.eye(5) + np.outer(X[:5], X[:5]))
    assert (result.verdict, result.iterations_compared) == ("match", 5)


def test_a_final_value_that_comes_early_is_no_scratch(check):
    matlab = "function d = f(d)\nfor k = 1:5\nd = min(d, [Inf; d(1:5) + 0.3]);\nend\nend"
    port = """
        def f(d):
            for _ in range(5):
                old = %s
                for i in range(1, 6):
                    d[i] = min(d[i], old[i - 1] + 0.3)
            return d"""
    start = np.array([0.1, *[np.inf] * 5])
    assert [check(matlab, port % old, start).verdict for old in ("d.copy()", "d")] == ["match", "diverged"]


def test_a_search_by_levels_against_a_queue(check):
    matlab = """
        function d = f(A)
        d = inf(1, 15); d(1) = 0; q = 1;
        while ~isempty(q)
            new = find(A(q(1), :) & isinf(d));
            d(new) = d(q(1)) + 1; d(1) = 0; q = [q(2:end), new];
        end
        end"""
    port = """
        def f(A):
            d = np.full(15, np.inf)
            d[0], front = 0, [0]
            while len(front):
                level = d[front[0]] + 1
                front = np.flatnonzero(A[front].any(0) & np.isinf(d))
                d[front] = level
            return d"""
    tree = np.arange(1, 16)[:, np.newaxis] == np.arange(1, 16) // 2
    assert check(matlab, port, tree).verdict == "match"


def test_an_iteration_that_takes_every_other_step_is_no_batch(check):
    matlab = """
        function [x, y] = f(x, y)
        moved = 1;
        while moved > 1e-11
            a = (88 - y) / 2; b = (81 - x) / 2; moved = abs(a - x) + abs(b - y); x = a; y = b;
        end
        end"""
    port = """
        def f(x, y):
            while True:
                old = x, y
                x = (88 - y) / 2
                y = (81 - x) / 2
                if abs(x - old[0]) + abs(y - old[1]) <= 1e-11:
                    return x, y"""
    assert check(matlab, port, 5, 60).verdict == "diverged"


def test_two_sums_fused(check):
    matlab = "function s = f(x)\ns = 0;\nfor k = 1:6, s = s + x(k); end\nfor k = 1:6, s = s + x(k)^2; end\nend"
    assert check(matlab, "def f(x):\n s = 0\n for v in x:\n  s += v + v * v\n return s", X).verdict == "match"


@pytest.mark.parametrize(("m_code", "py_code"), [("", "order = order + 1"), ("at = at - 1;", "pass")])
def test_an_index_that_is_shifted_in_each_pass_is_no_counter(check, m_code, py_code):
    at, order = "at + 1" if m_code else "at", "order" if m_code else "order - 1"
    matlab = (
        f"function y = f(y)\nfor k = 1:5\n[~, at] = sort(sin(9 * y)); {m_code}\ny({at}) = y({at}) / 2 + (1:6)';\nend"
    )
    port = f"""
        def f(y):
            for _ in range(5):
                order = np.argsort(np.sin(9 * y))
                {py_code}
                y[{order}] = y[{order}] / 2 + np.arange(1, 7)
            return y"""
    result = check(matlab, port, X)
    assert (result.verdict, result.iterations_compared) == ("match", 5)


@pytest.mark.parametrize(
    ("head", "call"),
    [
        ("from gdport import compat", "compat.assign(x, k, %s)"),
        ("from gdport.compat import assign as put", "put(x, np.s_[k], %s)"),
    ],
)
def test_compat_assign_writes_a_part(check, head, call):
    matlab = "function y = f(n)\nx = 1;\nfor k = 2:n\nx(k) = (x(k-1) + cos(x(k-1))) / 2;\nend\ny = x(n);\nend"
    step = call % "x[k - 1] + %s * (np.cos(x[k - 1]) - x[k - 1])"
    port = f"{head}\ndef f(n):\n x = np.ones(1)\n for k in range(1, n):\n  x = {step}\n return x[-1]"
    assert check(matlab, port % 0.5, 60).iterations_compared == 59
    result = check(matlab, port % 0.45, 60)
    assert (result.verdict, result.blame.line) == ("diverged", 6)


def test_an_assign_of_the_ports_own_writes_the_whole(check):
    port = """
        def assign(x, k, rate):
            return rate * np.cos(x)
        def f(x):
            for k in range(4):
                x = assign(x, k, 0.9)
            return x"""
    assert check("function x = f(x)\nfor k = 1:4\nx = 0.9 * cos(x);\nend\nend", port, X).iterations_compared == 4


@pytest.mark.parametrize(
    ("m_code", "py_code", "given"),
    [
        ("root(a)", "np.vectorize(root)(a)", 2.3),
        ("root(a)", "np.vectorize(root)(a)", X + 2),
        ("arrayfun(@root, a)", "root(a)", X + 2),
        ("root(a) + root(a)", "2 * root(a)", 2.3),
    ],
)
def test_an_iteration_that_is_entered_more_or_less_often(check, m_code, py_code, given):
    matlab, port = f"function y = f(a)\ny = {m_code};\nend\n{HERON}", f"{HERON_PORT}def f(a): return {py_code}"
    right, wrong = (check(matlab, port % rate, given) for rate in (0.5, 0.6))
    assert right.verdict == "match" and right.iterations_compared >= 30
    assert (wrong.verdict, wrong.comparison.failed_outputs, wrong.blame.line) == ("diverged", [], 5)


@pytest.mark.parametrize(
    "body",
    [
        "[x := (x + a / x) / 2 for _ in range(30)][-1]",
        "functools.reduce(lambda x, _: (x + a / x) / 2, range(30), x)",
    ],
)
def test_a_path_that_cannot_be_seen_is_said_to_be_so(check, body):
    result = check(HERON.replace("root", "f"), f"import functools\ndef f(a):\n x = a\n return {body}", 2.3)
    assert "Only the outputs were compared" in str(result)
    assert result.not_compared == ["the loop at f.m:3"]


@pytest.mark.parametrize(
    ("start", "items", "item", "verdict"),
    [
        ("-np.inf", "range(2, 6)", "x[k]", "diverged"),
        ("-np.inf", "x[2:]", "k", "diverged"),
        ("x[0]", "range(1, 6)", "x[k]", "match"),
        ("-np.inf", "np.unique(x)", "k", "match"),
    ],
)
def test_a_running_best_that_leaves_out_its_first_items(check, start, items, item, verdict):
    matlab = "function m = f(x)\nm = -Inf;\nfor k = 1:6\nm = max(m, x(k));\nend\nend"
    port = f"def f(x):\n m = {start}\n for k in {items}:\n  m = max(m, {item})\n return m"
    assert check(matlab, port, np.array([2.5, 1.5, 3.5, 9.5, 2.5, 6.5])).verdict == verdict


def test_a_running_best_that_starts_from_an_item_leaves_none_out(check):
    matlab = "function m = f(A)\nm = A(1);\nfor k = 2:6\nm = max(m, A(k));\nend\nend"
    port = "def f(A):\n m = -np.inf\n for k in range(6):\n  m = max(m, A.flat[k])\n return m"
    assert check(matlab, port, X.reshape(2, 3)).verdict == "match"


def test_a_start_that_one_pass_forgets(check):
    matlab = "function [v, l] = f(A)\nv = ones(3, 1);\nfor k = 1:120\nw = A * v; l = norm(w); v = w / l;\nend\nend"
    port = """
        def f(A):
            v = np.array(%s) / 3**0.5
            for _ in range(120):
                v = A @ v
                size = np.linalg.norm(v)
                v /= size
            return v, size"""
    A = np.eye(3) + np.outer(X[:3], X[:3])
    assert [check(matlab, port % start, A).verdict for start in ([1, 1, 1], [1, 1, 2])] == ["match", "diverged"]


def test_a_series_that_starts_from_its_first_term_must_still_be_as_long(check):
    matlab = "function s = f(x)\ns = 0;\nfor k = 0:25\ns = s + x^k / factorial(k);\nend\nend"
    port = "def f(x):\n s = t = 1\n for k in range(1, %d):\n  t *= x / k\n  s += t\n return s"
    assert [check(matlab, port % end, 0.7).verdict for end in (26, 20)] == ["match", "diverged"]
