"""Translates random numbers. Code that seeds the generator gets MATLAB's own from `rand`, `randi` and `randperm`.

NumPy's older generator is MATLAB's, so all that differs is the seed 0, the order in which a matrix is filled, and how
whole numbers are made from uniform ones.
"""

from collections.abc import Sequence

from gdport.translate.builtins import calls
from gdport.translate.builtins.entries import from_1
from gdport.translate.builtins.tables.statistics import LONG_NAMES
from gdport.translate.ir import expressions as x
from gdport.translate.ir.building import UnsupportedError, constant, op
from gdport.translate.ir.expressions import Expr
from gdport.translate.ir.kinds import ROW, Kind
from gdport.translate.operations import conversions as to
from gdport.translate.operations.operators import binary

_DEFAULT_SEED = 5489  # which MATLAB calls 0
_DISTRIBUTIONS = {"exprnd": "exponential", "poissrnd": "poisson", "chi2rnd": "chisquare", "binornd": "binomial"}
_DISTRIBUTIONS |= {"gamrnd": "gamma", "betarnd": "beta", "raylrnd": "rayleigh", "trnd": "standard_t"}
_BY_NAME = {"pdf": "pdf", "cdf": "cdf", "icdf": "inv", "random": "rnd"}  # these take the name of a distribution


def call(name: str, args: Sequence[Expr], is_seeded: bool) -> Expr | None:
    words = [str(arg.kind.value).lower() for arg in args if arg.kind.type == "text"]
    if name in _BY_NAME and words:
        named = LONG_NAMES.get(words[0], words[0]) + _BY_NAME[name]
        return call(named, args[1:], is_seeded) or calls.call(named, args[1:], 1)
    if name == "rng" and args:
        return _seeding(args[0], words)
    if words or any(isinstance(arg, x.Spread) for arg in args):
        return None
    match name, args:
        case "rand", _ if is_seeded:
            return _uniform(args, is_seeded)
        case "randi", [bounds, *size] if is_seeded or len(size) > 2 or (len(size) == 1 and size[0].kind.value != 1):
            return _whole(bounds, _uniform(size, is_seeded))
        case "randperm", [count] if is_seeded:
            kind = Kind("int", ROW, least=0, position=True)
            return from_1(op("np.argsort(np.random.random(n))", kind, n=to.count(count)))
        case "normrnd", [mean, spread, *size]:
            return binary("+", mean, binary(".*", spread, calls.call("randn", size or _size_of(mean, spread), 1)))
        case "unidrnd", [most, *size] if most.kind.is_scalar:
            return _whole(most, _uniform(size, is_seeded))
        case "randint", [height, width, *bounds] if not bounds or bounds[0].kind.ndim in (0, 1):
            ends = bounds[0] if bounds else constant(2)
            drawn = _whole(ends, _uniform([height, width], is_seeded))
            return binary("-", drawn, constant(1)) if ends.kind.is_scalar else drawn
        case "randsrc", [height, width]:
            signs = binary(">=", _uniform([height, width], is_seeded), constant(0.5))
            return binary("-", binary("*", constant(2), signs), constant(1))
        case "randsrc", [height, width, symbols] if symbols.kind.dims == ROW:
            uniform = _uniform([height, width], is_seeded)
            return op("x[np.int_(len(x) * y)]", uniform.kind.but(type=symbols.kind.type), x=to.firm(symbols), y=uniform)
        case "wgn", [height, width, power]:
            level = binary("^", constant(10), binary("/", power, constant(20)))
            return binary("*", level, calls.call("randn", [height, width], 1))
        case "lognrnd", [_, _, *_] if normal := call("normrnd", args, is_seeded):
            return calls.call("exp", [normal], 1)
        case "mvnrnd", [mean, covariance, *count] if mean.kind.ndim in (0, 1):
            normal = calls.call("randn", [*(count or [constant(1)]), calls.call("numel", [mean], 1)], 1)
            return binary(
                "+",
                binary("*", normal, calls.call("chol", [covariance], 1)),
                mean.having(dims=ROW) if mean.kind.ndim else mean,
            )
        case "exprnd" | "poissrnd" | "chi2rnd" | "raylrnd" | "trnd", [parameter, *size]:
            return _as_drawn(_DISTRIBUTIONS[name], [parameter], size)
        case "binornd" | "gamrnd" | "betarnd", [one, other, *size]:
            return _as_drawn(_DISTRIBUTIONS[name], [to.integer(one) if name == "binornd" else one, other], size)
        case "unifrnd", [low, high, *size]:
            return binary(
                "+", low, binary(".*", binary("-", high, low), _uniform(size or _size_of(low, high), is_seeded))
            )
    return None


def _as_drawn(method: str, parameters: Sequence[Expr], size: Sequence[Expr]) -> Expr:
    """Return draws from a distribution, in the shape that `rand` would give for this size."""
    like = calls.call("rand", size or _size_of(*parameters), 1)
    shape = [like.operand("shape")] if isinstance(like, x.Primitive) and "shape" in like.names else []
    return op(
        f"{'1.0 * ' * (method in ('poisson', 'binomial'))}np.random.{method}(*x)", like.kind, x=[*parameters, *shape]
    )


def _seeding(seed: Expr, words: list[str]) -> Expr:
    if words[:1] == ["shuffle"]:
        return op("np.random.seed()")
    if words[:1] == ["default"] or seed.kind.value == 0:
        return op("np.random.seed(x)", x=_DEFAULT_SEED)
    if not seed.kind.is_number:
        raise UnsupportedError("rng with settings that were saved")
    return op(
        "np.random.seed(x)" if seed.kind.least > 0 else "np.random.seed(x or y)", x=to.count(seed), y=_DEFAULT_SEED
    )


def _size_of(*parameters: Expr) -> list[Expr]:
    return [calls.call("size", [each], 1) for each in parameters if not each.kind.is_scalar][:1]


def _uniform(size: Sequence[Expr], is_seeded: bool) -> Expr:
    drawn = calls.call("rand", size, 1)
    if not is_seeded or drawn.kind.ndim in (0, 1):
        return drawn
    assert isinstance(drawn, x.Primitive)
    shape = drawn.operand("shape")
    is_matrix = isinstance(shape, x.Tuple) and len(shape.items) == 2
    count = x.Arithmetic("*", *x.parts(shape)) if is_matrix else op("math.prod(x)", x=shape)
    return op("np.random.random(n).reshape(shape, order='F')", drawn.kind, n=count, shape=shape)


def _whole(bounds: Expr, uniform: Expr) -> Expr:
    ends = [constant(1), bounds] if bounds.kind.is_scalar else to.elements(bounds)
    low, high = ends or [x.Item(bounds, constant(at), kind=bounds.kind.sized((1, 1))) for at in (0, 1)]
    low, high = to.count(low), to.count(high)
    span = high if low == constant(1) else binary("+", binary("-", high, low), constant(1))
    template = "int(n * x)" if uniform.kind.is_scalar else "(n * x).astype(int)"
    drawn = op(template, uniform.kind.but(type="int", least=0), n=span, x=uniform)
    return drawn if low == constant(0) else binary("+", drawn, low)
