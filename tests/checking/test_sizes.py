"""Loop variables that change their size, or have none."""

import numpy as np
import pytest

pytestmark = pytest.mark.usefixtures("verdict_only")

MATLAB = """
    function [total, x] = f(sizes)
    x = []; total = 0;
    for k = 1:size(sizes, 1)
        x = cos(total + (1:sizes(k, 1))' * (1:sizes(k, 2)) / 7);
        total = total / 2 + sum(x(:)) + 0.1;
    end
    end"""
PORT = """
    def f(sizes):
        x, total = np.empty((0, 0)), 0
        for k, (height, width) in enumerate(sizes.reshape(-1, 2), 1):
            x = np.cos(total + np.outer(np.arange(1, height + 1), np.arange(1, width + 1)) / 7)
            x[-1:, -1:] += 0.25 * (k == %d)
            total = total / 2 + x.sum() + 0.1
        return total, x"""


@pytest.mark.parametrize("seed", range(8))
def test_a_variable_may_take_any_size_at_any_pass(check, seed):
    rng = np.random.default_rng(seed)
    sizes, faulty = rng.integers(0, 4, (5, 2)), rng.integers(1, 5)
    sizes[faulty - 1] = rng.integers(1, 4, 2)
    sizes[-1] *= [seed % 2, seed // 2 % 2]
    assert check(MATLAB, PORT % 0, sizes).iterations_compared == 5
    result = check(MATLAB, PORT % faulty, sizes)
    assert (result.verdict, result.first.iteration) == ("diverged", (faulty,))


def test_a_queue_that_ends_with_no_rows(check):
    matlab = "function q = f(q)\nwhile ~isempty(q)\nq = cos(q(2:end, :));\nend\nend"
    port = "def f(q):\n while len(q):\n  q = np.cos(q[1:]) + %s\n return q"
    queue = np.sin(np.arange(8.0)).reshape(4, 2)
    assert check(matlab, port % 0, queue, follow="q").verdict == "match"
    assert check(matlab, port % 0.1, queue, follow="q").verdict == "diverged"
