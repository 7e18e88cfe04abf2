"""Seeded inputs, and the comparison of a batch of them with real Octave."""

import warnings
import zlib

import numpy as np
import pytest
import scipy.sparse

from gdport.octave import evaluate
from gdport.trace.values import cell

SHAPES = [(), (1,), (2,), (7,), (20,), (1, 5), (5, 1), (4, 3), (2, 6), (3, 2, 4), (1, 3, 2), (2, 1, 3)]
EMPTY_SHAPES = [(0,), (0, 0), (0, 3), (3, 0)]


class Draw:
    """Arrays of small halves, so that ties, zeros and negatives are common."""

    def __init__(self, seed):
        self.rng = np.random.default_rng(seed)

    def array(self, shape, *, nan=0.0, inf=0.0, imaginary=False):
        values = np.array(self.rng.integers(-6, 7, shape) / 2)
        if imaginary:
            values = np.array(values + 1j * self.rng.choice([-2, -1, 1, 2], shape))
        values[self.rng.random(shape) < inf] = self.pick(np.inf, -np.inf)
        values[self.rng.random(shape) < nan] = np.nan
        return values if shape else values.item()

    def arrays(self, *, empty=True, **options):
        return [self.array(shape, **options) for shape in SHAPES * 3 + EMPTY_SHAPES * empty]

    def pick(self, *choices):
        return choices[self.rng.integers(len(choices))]


@pytest.fixture
def draw(request):
    return Draw(zlib.crc32(request.node.name.encode()))


@pytest.fixture
def agrees():
    return assert_agrees


def assert_agrees(code, function, cases, *, rtol=0.0, atol=0.0):
    """Octave's `code` reads a case as a, b, c, d and sets r, and s and t for further outputs. Vectors go as rows."""
    assert cases
    script = f"""
        warning('off', 'all');
        results = cell(1, numel(cases));
        for k = 1:numel(cases)
          [a, b, c, d] = deal([cases{{k}}, cell(1, 4)]{{1:4}});
          clear r s t
          {code};
          results{{k}} = {{r}};
          if exist('s', 'var'), results{{k}}{{2}} = s; end
          if exist('t', 'var'), results{{k}}{{3}} = t; end
        end
        clear a b c d r s t cases
    """
    sent = cell([cell([_for_octave(value) for value in case]) for case in cases])
    results = evaluate(script, {"cases": sent}).variables["results"]
    failures = []
    for case, expected in zip(cases, results.flat, strict=True):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            actual = function(*(value.copy() if isinstance(value, np.ndarray) else value for value in case))
        outputs = actual if isinstance(actual, tuple) else (actual,)
        if not all(_same(port, reference, rtol, atol) for port, reference in zip(outputs, expected.flat, strict=True)):
            failures.append(f"{case!r}\n  Octave: {list(expected.flat)!r}\n  compat: {outputs!r}")
    assert not failures, f"{len(failures)} of {len(cases)} differ:\n" + "\n".join(failures[:4])


def _for_octave(value):
    if isinstance(value, str) or scipy.sparse.issparse(value):
        return value
    array = np.atleast_2d(value)
    return array.astype(float) if type(value) is int else array


def _same(port, reference, rtol, atol):
    if isinstance(port, str):
        return port == (reference if len(reference) else "")
    port = np.asarray(port)
    if port.size == 0 or reference.size == 0:
        return port.size == reference.size
    # NumPy's default integers, like doubles, stand for Octave's doubles.
    if reference.dtype not in (float, complex) and port.dtype != reference.dtype:
        return False
    if port.ndim < 2 and reference.ndim == 2 and 1 in reference.shape:
        port, reference = port.ravel(), reference.ravel()
    if port.shape != reference.shape:
        return False
    if reference.dtype.kind in "iub":
        return np.array_equal(port, reference)
    return np.allclose(port, reference, rtol, atol, equal_nan=True)
