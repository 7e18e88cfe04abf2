"""Which values of a port can stand for the reference's."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from gdport.checking.returned_values import name_outputs
from gdport.compare.outputs import side_by_side
from gdport.compare.tolerance import Tolerance
from gdport.trace.values import Handle, cell

ROW, ONE, BIG = np.array([[1.0, 2]]), np.ones((1, 1)), 200_000
LARGE = sparse.eye(BIG, format="csc")
LONG = sparse.csc_matrix(([2.0], ([5], [0])), shape=(10_000_001, 1))
FRAME = pd.DataFrame({"a": [1, 2], "b": ["x", "yz"]})


@dataclass
class Unset:
    a: object = field(init=False)


def agrees(reference, port):
    return not any(
        leaf.problem
        or (not leaf.skipped and Tolerance().judge(leaf.reference.ravel("F"), leaf.port.ravel("F"), False).wrong.size)
        for leaf in side_by_side("y", reference, port)
    )


@pytest.mark.parametrize(
    ("reference", "right", "wrong"),
    [
        (LARGE, LARGE.tocoo(), sparse.eye(BIG + 1)),
        (LARGE, sparse.eye_array(BIG), np.eye(3)),
        (LARGE, LARGE.astype(int), "text"),
        (LARGE, LARGE.tocsr(), LARGE + sparse.eye(BIG, k=1) * np.nan),
        (LARGE * 0, sparse.coo_matrix((BIG, BIG)), None),
        (LONG, LONG.T, sparse.csc_matrix(([2.0], ([6], [0])), shape=LONG.shape)),
        (ROW, sparse.csr_matrix(ROW), LARGE),
        ({"data": ONE}, {"data": 1}, sparse.csr_matrix(ONE)),
        (np.zeros((0, 0)), None, ""),
        (np.zeros((0, 3)), np.zeros((0, 3)), np.zeros((0, 2))),
        (np.empty((0, 3), object), [], np.zeros((0, 2))),
        ({"a": np.zeros((0, 0))}, {"a": None}, Unset()),
        (ONE.astype(bool), 1, 2),
        (ONE, True, np.array([b"1"], object)),
        ("ab", ["a", "b"], ["ab  "]),
        ("ab", np.array("ab"), [{"a": 1, "b": 2}]),
        (np.array([list("a "), list("bc")]), ["a", "bc"], ["a\n", "bc"]),
        (np.array([[2**53, 1]]), [2**53, 1.0], [2**53 + 1, 1.0]),
        (np.array([[2**53]]), np.array([2**53], object), np.array([2**53 + 1], object)),
        (np.array([[np.nan, 1]]), np.ma.array([7, 1], mask=[1, 0]), np.ma.array([7, 1 + 1j], mask=[1, 0])),
        (ROW, [np.ma.array([1, 2])], [np.ma.array([1, 2], mask=[1, 0])]),
        (Handle("@sin"), np.sin, None),
        ({"a": ROW.T, "b": cell(["x", "yz"])}, FRAME, FRAME[::-1]),
        ({"a": ROW.T, "b": cell(["x", "yz"])}, FRAME.set_index("b"), FRAME[["a"]]),
        (np.array([[1.0, 2], [3, 4]]), pd.DataFrame({"a": [1, 3], "b": [2, 4]}), pd.DataFrame([[1, 3], [2, 4]])),
        (ROW, FRAME["a"], FRAME["b"]),
    ],
)
def test_what_agrees_and_what_does_not(reference, right, wrong):
    assert agrees(reference, right)
    assert not agrees(reference, wrong)


def test_a_dense_port_is_set_beside_a_large_sparse_reference_by_its_nonzeros():
    assert agrees(LONG, LONG.astype(np.int8).toarray().ravel())


def test_one_key_does_not_serve_two_outputs():
    outputs = {"A": ONE, "a": ONE}
    assert name_outputs({"A": 1, "a": 2}, outputs, {})[0] == {"A": 1, "a": 2}
    assert "a" not in name_outputs({"a": 1}, outputs, {})[0]
