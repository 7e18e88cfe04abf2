"""Loops of different shapes, on synthetic traces."""

import numpy as np
import pytest
from compare.synthetic import compared, looping, verdict

from gdport.compare.excuses import Reason


def wandering(seed, passes=24):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(passes + 1, rng.integers(1, 4)))


def converging(rate, passes, start=1.0):
    return 0.7390851 + (start - 0.7390851) * rate ** np.arange(passes + 1.0)


SHAPES = {
    "same": lambda states: states,
    "peeled": lambda states: states[1:],
    "peeled thrice": lambda states: states[3:],
    "unrolled": lambda states: states[::2],
    "in batches": lambda states: states[::6],
    "in uneven batches": lambda states: states[[0, 1, 3, 6, 10, 15, 24]],
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("seed", range(5))
def test_a_loop_of_another_shape_agrees_until_any_one_state_is_changed(shape, seed):
    states = wandering(seed)
    other = SHAPES[shape](states)
    assert verdict(looping(states), looping(other)) == verdict(looping(other), looping(states)) == "match"
    for at in range(1, len(other)):
        changed = other.copy()
        changed[at, -1] *= 1 + 1e-7
        assert verdict(looping(states), looping(changed)) == "diverged"


@pytest.mark.parametrize(
    "port",
    [converging(0.5, 99), converging(0.5, 101), converging(0.4, 100), converging(0.5, 100, 2), converging(0.25, 60)],
    ids=["one pass fewer", "one more", "another rate", "another start", "every other state"],
)
def test_converging_to_the_same_answer_is_not_enough(port):
    comparison = compared(looping(converging(0.5, 100)), looping(port))
    assert comparison.failed_twins and not comparison.failed_outputs


def test_a_peeled_loop_that_parts_late_is_reported_there():
    states = wandering(0)
    other = states[1:].copy()
    other[15:20] += 1
    assert compared(looping(states), looping(other)).failed_twins[0].alignment.parts_at == 16


@pytest.mark.parametrize("seed", range(10))
def test_a_sum_may_take_its_terms_in_any_order_and_leave_out_zeros(seed):
    rng = np.random.default_rng(seed)
    terms = rng.normal(size=12) * (np.arange(12) % 3 > 0)
    reference = looping(np.r_[0, terms.cumsum()], "sum")
    shuffled = compared(reference, looping(np.r_[0, rng.permutation(terms).cumsum()], "sum"))
    assert shuffled.agrees and [excuse.reason for excuse in shuffled.excuses] == [Reason.ANOTHER_ORDER]
    filtered = compared(reference, looping(np.r_[0, terms[terms != 0].cumsum()], "sum"))
    assert filtered.agrees and filtered.iterations_compared == 8
    terms[[1, 2]] += 1, -1
    assert verdict(reference, looping(np.r_[0, terms.cumsum()], "sum")) == "diverged"
