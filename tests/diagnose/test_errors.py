"""A port that raises is blamed where the error comes from, and a wrong call is blamed through any wrappers."""

import numpy as np
import pytest

pytestmark = pytest.mark.usefixtures("verdict_only")

X = np.array([1.3, 2.7, 0.45, 3.9, 0.8])


def lines(result):
    return [place.line for place in (result.blame, *result.later_faults)]


def test_a_float_subscript_is_blamed_where_the_floats_are_made(check):
    matlab = "function y = f(x)\nq = zeros(1, 2);\nq(1) = 4;\nq(2) = 2;\nat = q(1);\ny = x(at);\nend"
    python = "def f(x):\n q = np.zeros(2)\n q[0] = 3\n q[1] = 1\n for at in q[:1]:\n  y = x[at]\n return y"
    result = check(matlab, python, X)
    assert (lines(result), result.confirmed) == ([3], True)


def test_two_float_bounds_of_one_slice_are_both_listed(check):
    matlab = "function y = f(x)\na = floor(numel(x) / 3);\nb = ceil(numel(x) / 2);\ny = x(a + 1:b);\nend"
    python = "def f(x):\n a = np.floor(len(x) / 3)\n b = np.ceil(len(x) / 2)\n return x[a:b]"
    assert lines(check(matlab, python, X)) == [3, 4]


def test_a_misspelt_test_is_blamed_and_not_the_raise_that_it_leads_to(check):
    matlab = "function y = f(x, how)\nif strcmp(how, 'sum')\n y = sum(x);\nelse\n y = mean(x);\nend\nend"
    python = """
        def f(x, how):
            if how == "sum":
                return x.sum()
            elif how == "maen":
                return x.mean()
            else:
                raise ValueError(how)"""
    result = check(matlab, python, X, "mean")
    assert (lines(result), result.confirmed) == ([5], True)


def test_a_wrong_flag_is_blamed_on_the_call_that_passes_it_through_a_decorator(check):
    matlab = """
        function y = f(x)
        y = sqrt(moment2(x, false));
        end
        function m = moment2(x, centred)
        if centred
          x = x - mean(x);
        end
        m = mean(x .^ 2);
        end"""
    python = """
        def flat(function):
            def wrapper(first, *rest):
                result = function(np.ravel(first), *rest)
                return result
            return wrapper
        @flat
        def moment2(x, centred):
            if centred:
                x = x - x.mean()
            m = np.mean(x ** 2)
            return m
        def f(x):
            m = moment2(x, True)
            return np.sqrt(m)"""
    assert check(matlab, python, X).blame.line == 14
