"""The corners of the functions that translations lean on. tests/translate has their ordinary uses."""

import operator

import numpy as np
import pytest

from gdport import compat


@pytest.mark.parametrize("name", ["sqrt", "log", "asin", "acos", "acosh", "atanh"])
def test_functions_that_turn_complex(agrees, name):
    cases = [(x,) for x in (0.3, -0.3, 2.5, -2.5, 3, np.array([0.5, 0.25]), np.array([0.5, 1.5, -3]))]
    agrees(f"r = {name}(a)", getattr(compat, name), cases, rtol=1e-12, atol=1e-15)


def test_ordered(agrees):
    cases = [(1 + 2j, -3 + 0.5j), (1j, -1 + 0j), (np.array([1 + 1j, 3j]), 2), (1 + 1j, 1 + 2j)]
    agrees("r = a < b", lambda a, b: compat.ordered(operator.lt, a, b), cases)


def test_range_end(agrees):
    cases = [(0.3 / 0.1,), (2.5,), (3.0,), (7.999,)]
    agrees("r = max(1:a)", compat.range_end, cases, rtol=1e-12)
    assert compat.range_end(-2.5, -1) == -2


def test_mtimes_and_mpower(agrees, draw):
    column, row, square = draw.array((3, 1)), draw.array((1, 3)), np.array([[2.0, 1], [0.5, 3]])
    pairs = [(column, row), (row, column), (2.5, square), (square, np.array([[2.0]])), (np.array([2.0]), square)]
    agrees("r = a * b", compat.mtimes, pairs)
    agrees("r = a ^ b", compat.mpower, [(square, 3), (square, -1), (square, 0.5), (2, square), (2, -1)], rtol=1e-12)


@pytest.mark.filterwarnings("ignore:matrix singular")
def test_factorisations_at_their_limits(agrees):
    agrees("r = inv(a)", compat.inv, [(np.array([[1.0, 2], [2, 4]]),)])
    agrees("[r, s] = chol(a)", compat.chol, [(np.array([[4.0, 2, 1], [2, 3, 5], [1, 5, 1]]),)], rtol=1e-12)
    cases = [(np.array([[2.0, 1, 0.3], [1, 3, 1], [0.3, 1, 5]]),), (np.array([[0.5, -2], [1, 0.1]]),)]
    agrees("[r, s] = eig(a)", compat.eig, cases, rtol=1e-10, atol=1e-14)


def test_ifft_is_real_for_the_spectrum_of_a_real_signal(draw):
    signal = draw.array((7,))
    assert compat.ifft(np.fft.fft(signal)).dtype == float
    assert compat.ifft(np.fft.fft(signal + 1e-9j)).dtype == complex


def test_inpolygon(agrees, draw):
    corners = np.array([-2.0, 2, 2, 0, -2]), np.array([-2.0, -2, 2, 0, 2])
    agrees("r = inpolygon(a, b, c, d)", compat.inpolygon, [(draw.array((200,)), draw.array((200,)), *corners)])


def test_sizes_of_anything(agrees):
    cases = [(2.5,), ("text",), (np.ones((3, 1)),), (np.ones((2, 3, 4)),), (np.ones((0, 0)),), (np.uint8(3),)]
    agrees("r = size(a)", lambda a: np.array(compat.size(a)), cases)
    agrees("r = numel(a)", compat.numel, cases)
    agrees("r = class(a)", compat.class_of, cases)
    agrees("r = isnumeric(a)", compat.isnumeric, [*cases, (np.array([True]),)])


def test_vector_refuses_a_matrix():
    with pytest.raises(ValueError, match="not translated for the shape"):
        compat.vector(np.ones((2, 2)))


def test_regexprep(agrees):
    patterns = [r"o(\s*)", "x*", r"(?<first>\w)(\w*)", r"\<w", r"d\>", "l."]
    cases = [("hello\nworld of words", pattern, r"[\$\n]" if "(" not in pattern else "<$1>") for pattern in patterns]
    agrees("r = regexprep(a, b, c)", compat.regexprep, cases)


def test_a_group_that_takes_no_part_is_refused():
    with pytest.raises(ValueError, match="took no part"):
        compat.regexprep("hw", "(h)|(w)", "$1")


def test_strtok(agrees):
    cases = [("  one two", " "), ("a,b;c", ";,"), (",a,", ",")]
    agrees("[r, s] = strtok(a, b)", compat.strtok, cases)


def test_an_ambiguous_abbreviation_is_refused():
    assert compat.validatestring("R", ["redder", "red"]) == "red"
    with pytest.raises(ValueError, match="exactly one"):
        compat.validatestring("r", ["red", "rose"])


def test_sets_with_indices(agrees, draw):
    cases = [(draw.array((size,), nan=0.1), draw.array((6,), nan=0.1)) for size in (2, 5, 9, 20)]
    agrees("[r, s] = setdiff(a, b); s -= 1", compat.setdiff, cases)
    agrees("[r, s] = ismember(a, b); s -= 1", compat.ismember, cases)
    agrees("r = setdiff(a, b, 'stable')", lambda a, b: compat.setdiff(a, b, stable=True)[0], cases)
    for a, b in cases:  # which of equal members is named varies between versions of Octave
        values, in_a, in_b = compat.union(a, b)
        np.testing.assert_array_equal(np.sort([*a[in_a], *b[in_b]]), values)
        values, index, inverse = compat.distinct(a, "stable")
        np.testing.assert_array_equal(values[inverse], a)
        assert np.all(np.diff(index) > 0)


def test_bezout(agrees):
    cases = [(a, b) for a in (-12, 0, 5, 35) for b in (-18, 0, 5, 64)]
    agrees("[r, s, t] = gcd(a, b)", compat.bezout, cases)


def test_bitshift_past_the_width_of_the_class(agrees):
    agrees("r = bitshift(a, b)", compat.bitshift, [(np.uint8([255, 6]), count) for count in (-7, -1, 0, 1, 7)])
    assert not compat.bitshift(np.uint8([255]), 8).any()


def test_names_are_refused_unless_there_is_one_match():
    with pytest.raises(ValueError, match="matches 2 times"):
        compat.named_tokens("a b", r"(?<word>\w)")


@pytest.mark.parametrize(
    "call",
    [
        lambda: compat.ode45(lambda t, y: -y, [0, 1], 1.0, {"Mass": 2.0, "RelTol": np.empty(0)}),
        lambda: compat.solve_ode("BDF", lambda t, y: -y, [0, 1], [1.0], {"NonNegative": 1}),
        lambda: compat.fzero(np.cos, 1.0, {"OutputFcn": print}),
        lambda: compat.integral(np.cos, 0, 1, 0.1),
        lambda: compat.eigs(np.eye(3), 1, options={"cholB": True}),
        lambda: compat.fmincon(np.square, 1.0, options={"MaxIter": 2}),
        lambda: compat.lsqnonlin(np.sin, 1.0, options={"TolFun": 0.1}),
    ],
)
def test_a_solver_refuses_an_option_that_would_change_matlabs_answer(call):
    with pytest.raises(NotImplementedError, match="no translation"):
        call()


@pytest.mark.parametrize(
    ("formula", "args", "expected"),
    [("-x^2 + 2^-1", [3], -8.5), ("@(y, t) y./t - cos(pi)", [1, 4], 1.25), ("b - a", [1, 5], 4), ("7", [1], 7)],
)
def test_a_typed_formula_is_a_function(formula, args, expected):
    assert compat.inline(formula)(*args) == expected


@pytest.mark.parametrize("formula", ["x.real", "open(x)", "x^2^3", "x^(1/2).^3"])
def test_a_typed_formula_holds_nothing_but_plain_arithmetic(formula):
    with pytest.raises(ValueError, match="x"):
        compat.inline(formula)(2)
