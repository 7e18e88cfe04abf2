"""The forms that accept other signs and another order."""

import numpy as np
import pytest

from gdport.checking.options import Options
from gdport.compare.outputs import side_by_side
from gdport.compare.signs_and_order import reconciling_form
from gdport.compare.tolerance import Tolerance
from gdport.trace.values import cell

EIGEN = {"V": "any-sign,any-order", "d": "any-order"}


def agree(reference, port, forms):
    adjust = Options(forms=forms).rules_for(reference, port).adjust
    leaves = [leaf for name in reference for leaf in side_by_side(name, reference[name], port[name], adjust)]
    return not any(
        leaf.problem or Tolerance().judge(leaf.reference.ravel("F"), leaf.port.ravel("F"), False).wrong.size
        for leaf in leaves
    )


def drawn(seed, count):
    """Returns a generator, a matrix, and a sign for each column. Odd seeds give complex ones."""
    random = np.random.default_rng(seed)
    if seed % 2:
        return random, random.normal(size=(6, count, 2)) @ [1, 1j], np.exp(1j * random.uniform(0, 7, count))
    return random, random.normal(size=(6, count)), random.choice([-1.0, 1.0], count)


@pytest.mark.parametrize(("seed", "count"), [*((seed, 2 + seed % 5) for seed in range(20)), (0, 3000), (1, 3000)])
def test_one_order_serves_vectors_and_values(seed, count):
    random, V, signs = drawn(seed, count)
    d, order = random.normal(size=count), random.permutation(count)
    reference, port = {"V": V, "d": d[:, None]}, {"V": (V * signs)[:, order], "d": d[order]}
    assert agree(reference, port, EIGEN)
    assert not agree(reference, port | {"d": np.roll(port["d"], 1)}, EIGEN)
    for factor in (1 + 1e-6, -1):
        edited = port["V"].copy()
        edited.flat[random.integers(V.size)] *= factor
        assert not agree(reference, port | {"V": edited}, EIGEN)


@pytest.mark.parametrize("seed", range(6))
def test_one_sign_serves_both_factors(seed):
    _, A, signs = drawn(seed, 4)
    U, _, Vh = np.linalg.svd(A)
    reference, forms = {"U": U, "Vh": Vh}, {"U": "any-sign", "Vh": "any-row-sign"}
    port = {"U": U * [*signs, -1, 1], "Vh": Vh * signs.conj()[:, None]}
    assert agree(reference, port, forms)
    assert not agree(reference, port | {"U": port["U"] * [1, -1, 1, 1, 1, 1]}, forms)


@pytest.mark.parametrize(
    ("reference", "port", "form"),
    [
        ([[1, -2, 3]], [-1, 2, -3], "any-sign"),
        ([[1, -2, 3]], [1, 2, 3], None),
        ([[1, -2, 3]], [2, -3, -1], "any-sign,any-order"),
        ([[1, 1, 2]], [1, 2, 2], None),
        ([[np.nan, np.inf, 1e-30, 2e-30, 1e9]], [2e-30, 1e9, np.inf, 1e-30, np.nan], "any-order"),
        ([[1 + 1j, 1 - 1j, 2]], [2, 1 - 1j, 1 + 1j], "any-order"),
        (np.diag([1, 2, 3]), np.diag([3, 1, 2]), "any-order"),
        (np.diag([1, 2, 3]), np.diag([3, 1, 2]) + np.eye(3, k=1), None),
        ([[1, 2], [3, 4]], [[1, 2], [-3, -4]], "any-row-sign"),
        ([[1, 2], [3, 4]], [[3, 4], [1, 2]], "any-row-order"),
        ([[1, 2], [3, 4]], [[2, 1], [3, 4]], None),
        ([[1, 2], [3, 4]], [1, 3, 2, 4], None),
        ([[1, 2]], [1, 2], None),
        ([[5]], -5, None),
    ],
)
def test_the_form_that_would_reconcile_two_arrays(reference, port, form):
    assert reconciling_form(np.array(reference) * 1.0, np.array(port), Tolerance()) == form


def test_the_identity_is_not_taken_for_a_diagonal():
    reference = {"V": np.eye(2), "d": np.diag([1.0, 2])}
    assert agree(reference, {"V": np.eye(2)[::-1], "d": np.diag([2, 1])}, EIGEN)
    assert not agree(reference, {"V": np.eye(2), "d": np.diag([2, 1])}, EIGEN)


def test_each_item_of_a_cell_has_its_own_order():
    reference = {"c": cell([np.array([[1.0, 2]]), np.array([[3.0, 4]])])}
    assert agree(reference, {"c": [[2, 1], [3, 4]]}, {"c": "any-order"})
