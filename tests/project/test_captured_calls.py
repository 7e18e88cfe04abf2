import numpy as np
import pytest

import gdport
from gdport.errors import OctaveError

pytestmark = pytest.mark.usefixtures("verdict_only")


def statuses(result):
    return {row.name: row.status for row in result.rows}


def test_state_and_a_late_branch_are_captured_from_a_driver_that_then_fails(toolbox, tmp_path):
    driver = """
        global GAIN
        GAIN = 3;
        for k = 1:800, clipped(k); end
        total(1); total(2); total(4);
        scaled([1 2]);
        rng(5); rand(1, 3); noisy([1 2 3]);
        dlmwrite('made.txt', 1);
        error('stopped here');
    """
    functions = [
        "function y = clipped(k)\ny = k;\nif k == 700\n  y = 0;\nend\n",
        "function s = total(x)\npersistent sum\nif isempty(sum), sum = 0; end\nsum = sum + x;\ns = sum;\n",
        "function y = scaled(x)\nglobal GAIN\ny = GAIN * x;\n",
        "function y = noisy(x)\ny = x + rand(size(x));\n",
    ]
    python = """
        import numpy as np
        GAIN, _sum = None, 0
        def clipped(k): return k
        def total(x):
            global _sum
            _sum += x
            return _sum
        def scaled(x): return GAIN * x
        def noisy(x): return x + np.random.rand(*x.shape)
    """
    result = toolbox(driver, functions, python)
    assert statuses(result) == {"clipped": "diverged", "total": "match", "scaled": "match", "noisy": "match"}
    assert "stopped here" in result.notes[0]
    assert not (tmp_path / "made.txt").exists()


def test_a_crash_costs_one_row_and_a_callers_own_fault_is_not_inherited(toolbox):
    functions = [
        "function y = inner(x)\ny = 2 * x;\n",
        "function y = outer(x)\ny = inner(x) + 1;\n",
        "function y = crashes(x)\ny = x;\n",
    ]
    python = """
        import os
        def inner(x): return 3 * x
        def outer(x): return inner(x) - 1
        def crashes(x): os.abort()
    """
    result = toolbox("outer(5); crashes(1);", functions, python)
    assert statuses(result) == {"inner": "diverged", "outer": "diverged", "crashes": "error"}
    assert result.verdict == "diverged"


def test_a_caller_is_excused_only_by_a_callee_that_is_at_fault(toolbox):
    functions = [
        "function y = shifted(x)\ny = sum(x + [1 2 3]);\n",
        "function y = misuses(x)\ny = shifted(x);\n",
        "function [a, b] = both(x)\na = x; b = 2 * x;\n",
        "function y = added(x)\n[a, b] = both(x);\ny = a + b;\n",
        "function y = rare(k)\ny = k * k;\n",
        "function y = squares(n)\ny = 0;\nfor k = 1:n, y = y + rare(k); end\n",
    ]
    python = """
        def shifted(x): return (x + [1, 2, 3]).sum()
        def misuses(x): return shifted(x[:, None])
        def both(x): return x
        def added(x):
            a, b = both(x)
            return a + b
        def rare(k): return k * k + (k == 8)
        def squares(n): return sum(rare(k + 1) for k in range(n))
    """
    driver = "misuses([4 5 7]); added(2); squares(8);"
    callers = {"misuses": "diverged", "added": "inherited", "squares": "inherited"}
    callees = {"shifted": "match", "both": "diverged", "rare": "diverged"}
    assert statuses(toolbox(driver, functions, python)) == callers | callees
    assert statuses(toolbox(driver, functions, python, only="misuses")) == {"misuses": "diverged"}


def test_packages_nested_functions_and_calls_that_differ_in_a_flag_are_captured(toolbox, write):
    write("matlab/+shapes/twice.m", "function y = twice(x)\ny = 2 * x;\n")
    functions = [
        "function y = summed(x)\ny = 0;\nadd();\n  function add()\n    if x > 0, y = y + x; end\n  end\nend\n",
        "function [a, b] = span(x)\na = min(x); b = max(x);\nif nargout < 2, a = b - a; end\n",
        "function s = model(k)\ns.k = k; s.apply = @(x) k * x;\n",
        "function y = flagged(x, more)\ny = x + more;\n",
        "function y = looked(k)\ntable = [5 6 7 8];\ny = table(k);\n",
    ]
    python = """
        def twice(x): return 2 * x
        def summed(x): return max(x, 0)
        def span(x, nargout=1): return (min(x), max(x)) if nargout > 1 else max(x) - min(x)
        def model(k): return {"k": k, "apply": abs}
        def flagged(x, more): return x
        def looked(k): return [5, 6, 0, 8][k - 1]
    """
    driver = """
        addpath('matlab'); shapes.twice(2); summed(3);
        width = span([2 5]); [low, high] = span([2 5]); model(2);
        for k = 1:8, flagged(k, k == 8); end
        for k = 1:4, looked(k); end
    """
    expected = {"shapes.twice": "match", "summed": "match", "flagged": "diverged", "looked": "diverged"}
    result = toolbox(driver, functions, python)
    assert statuses(result) == expected | {"span": "match", "model": "inconclusive"}
    assert result["span"].calls == 2
    assert "s.apply was not compared" in str(result)


def test_settings_take_the_place_of_a_wrapper(toolbox):
    functions = [
        "function [low, at] = least(x, verbose)\n[low, at] = min(x);\n",
        "function y = pick(table, rows)\ny = table(rows);\n",
    ]
    python = """
        def smallest(x): return x.argmin(), x.min()
        def pick(table, rows): return table[rows]
    """
    settings = """forms = {at = "index", rows = "index"}
[tool.gdport.functions.least]
port = "smallest"
omit = "verbose"
returns = ["at", "low"]
"""
    result = toolbox("least([4 1 3], true); pick([5 6 7], [3 1]);", functions, python, settings)
    assert statuses(result) == {"least": "match", "pick": "match"}, str(result)


def test_indices_from_zero_are_advice_and_no_match(toolbox):
    matlab = "function [total, at] = flows(bus, lines)\ntotal = bus(lines(:, 1)) .* lines(:, 2);\nat = lines(end, 1);\n"
    python = "def flows(bus, lines): return bus[lines[:, 0].astype(int)] * lines[:, 1], lines[-1, 0]"
    result = toolbox("[a, b] = flows([.5; .7; .9], [2 .1; 1 .2]);", [matlab], python)
    assert (result["flows"].status, result["flows"].result.would_match_with) == (
        "diverged",
        {"lines(:,1)": "index", "at": "index"},
    )


def test_nothing_checked_or_an_error_is_no_match(toolbox):
    one, two = "function y = one(x)\ny = x;\n", "function y = two(x)\ny = x;\n"
    assert toolbox("one(1);", [one], "").verdict == "inconclusive"
    assert toolbox("one(1); two(1);", [one, two], "def one(x): return x\ndef two(x, y): return x").verdict == "error"
    assert toolbox("one(1);", [one, two], "def one(x): return x", strict=True).verdict == "diverged"


@pytest.mark.parametrize(
    "text", ["GAIN = None\ndef f(x): return GAIN * x", "class Shared:\n gain = None\ndef f(x): return Shared.gain * x"]
)
def test_an_argument_can_set_a_global(write, text):
    from gdport.api import run_check
    from gdport.checking.options import Expressions

    reference = write("f.m", "function y = f(x)\nglobal GAIN\ny = GAIN * x;\n")
    port = write("port.py", text)
    assert run_check(reference, f"{port}:f", Expressions(["x=2", "GAIN=3"]), {})


def test_the_original_runs_from_python_with_its_state_files_and_matlabs_answers(write, tmp_path, monkeypatch, capsys):
    matlab = """
        function [total, calls] = f(x, varargin)
        persistent count
        if isempty(count), count = 0; end
        count = count + 1;
        if isempty(x), error('nothing given'); end
        total = sum(x, [1 2]) + numel(varargin);
        calls = count;
        fprintf('call %d\\n', count);
        dlmwrite('last.txt', total);
    """
    monkeypatch.chdir(tmp_path)
    f = gdport.original(write("f.m", matlab))
    assert f(np.eye(2)) == (2, 1)
    assert f(x=np.ones((2, 3)), Mode="fast") == (8, 2)
    with pytest.raises(OctaveError, match="nothing given"):
        f(np.zeros(0))
    assert capsys.readouterr().out == "call 1\ncall 2\n"
    monkeypatch.chdir(write("other/note.txt", "").parent)
    assert f(np.eye(3)) == (3, 4)
    assert [(tmp_path / name).read_text() for name in ("last.txt", "other/last.txt")] == ["8\n", "3\n"]


def test_a_half_ported_package_is_checked_and_its_octaves_files_are_no_results(toolbox, tmp_path):
    functions = [
        "function y = inner(x)\ny = 2 * x;\ndlmwrite('last.txt', y);\n",
        "function y = outer(x)\ny = inner(x) + 1;\n",
    ]
    python = """
        import gdport
        inner = gdport.original("matlab/inner.m")
        def outer(x): return inner(x) + 1
    """
    result = toolbox("outer(3);", functions, python)
    assert statuses(result) == {"inner": "not-ported", "outer": "match"}
    assert "only the port writes it" not in str(result)
    assert not (tmp_path / "last.txt").exists()


def test_a_form_that_the_port_refuses_does_not_hide_its_error(toolbox):
    python = """
        def same(a, b):
            if a.shape != b.shape:
                raise ValueError("the shapes differ")
        def gap(a, b):
            same(a, b)
            return a - b + missing
    """
    result = toolbox("gap([.7 .9], [.1 .2]);", ["function y = gap(a, b)\ny = a - b;\n"], python)
    assert "'missing' is not defined" in str(result)


def test_a_handle_to_a_nested_function_is_captured_with_its_parents_variables(toolbox):
    maker = """function p = problem(A, b)
        scale = 2;
        p.cost = @cost; p.slope = @(x) slope(x) + 0;
        function [f, r] = cost(x), r = A * x - b; f = scale * squared(r); end
        function g = slope(x), [~, r] = cost(x); g = A' * r; end
        end
        function s = squared(r), s = r' * r; end
    """
    functions = [
        maker,
        "function f = step(p, x)\nf = p.cost(x - p.slope(x));\n",
        "function f = at(p, x)\nf = p.cost(x);\n",
    ]
    python = """
        def step(p, x): return p["cost"](x - p["slope"](x))
        def at(p, x): return p["cost"](-x)
    """
    result = toolbox("p = problem([1 2; 3 5], [1; 2]); step(p, [1; 3]); at(p, [2; 1]);", functions, python)
    assert statuses(result) == {"problem": "not-ported", "step": "match", "at": "diverged"}
