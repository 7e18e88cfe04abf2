"""What the common builtins return. Any other function, or any other number of arguments, gives an unknown value."""

from collections.abc import Callable, Container
from typing import Literal, NamedTuple

from gdport.mlang.shapes import indexing, operators, sizes
from gdport.mlang.shapes import shape as s
from gdport.mlang.shapes.shape import SCALAR, UNKNOWN, Shape
from gdport.mlang.shapes.sizes import Args

ANY = range(100)
SOME = range(1, 100)


def _kept(args: Args) -> str | None:
    return args[0].cls if args[0].cls in s.ARRAYS else None


def _computed(args: Args) -> str | None:
    """Return the first argument's class, as arithmetic leaves it. Versions differ on sums of integers."""
    if args[0].cls in s.INTEGERS:
        return s.NUMERIC
    return None if any(arg.cls in (None, "char") for arg in args[1:]) else s.arithmetic_class(args[:1])


def _floating(args: Args) -> str | None:
    """Return the class if all arguments are double or single. Octave and MATLAB differ on integers and logicals."""
    return s.arithmetic_class(args) if all(arg.cls in ("double", "single") for arg in args) else None


def _floating_first(args: Args) -> str | None:
    """Return the first argument's floating class if the rest are numbers: they give a dimension, not options."""
    return _floating(args[:1]) if all(arg.cls in s.NUMBERS for arg in args[1:]) else None


def _floating_alike(args: Args) -> str | None:
    """Return the floating class, provided that the later arguments would not change it.

    They may be weights, which affect the class, or a flag, which does not.
    """
    return cls if (cls := _floating(args)) == args[0].cls else None


def _created(args: Args) -> str | None:
    """Return "double", or None if an argument may name another class."""
    named = any(arg.cls == "char" for arg in args) or any(arg.cls is None for arg in args[1:] or args)
    return None if named else "double"


class Rule(NamedTuple):
    arguments: Container[int]
    size: sizes.Size
    cls: str | Callable[[Args], str | None]
    # whole, real, complex: always so. closed: real or whole if the arguments are. linear: real if they are.
    # rounded: whole if they are real. root: complex even for some real arguments.
    elements: Literal["whole", "real", "complex", "closed", "linear", "rounded", "root"]


_SCALAR = sizes.fixed(SCALAR)
_TABLE = {
    "pi e Inf inf NaN nan realmax realmin eps": Rule([0], _SCALAR, "double", "real"),
    "i j I J": Rule([0], _SCALAR, "double", "complex"),
    "nargin nargout": Rule([0], _SCALAR, "double", "whole"),
    "zeros ones eye": Rule(ANY, sizes.requested, _created, "whole"),
    "rand randn": Rule(ANY, sizes.requested, _created, "real"),
    "Inf inf NaN nan": Rule(SOME, sizes.requested, _created, "real"),
    "true false": Rule(ANY, sizes.requested, "logical", "whole"),
    "cell": Rule(SOME, sizes.requested, "cell", "root"),
    "linspace logspace": Rule([2, 3], sizes.spaced, _floating, "linear"),
    # Conversions
    "double": Rule([1], sizes.same, "double", "closed"),
    "single": Rule([1], sizes.same, "single", "closed"),
    "logical isnan isinf isfinite": Rule([1], sizes.same, "logical", "whole"),
    **{cls: Rule([1], sizes.same, cls, "whole") for cls in s.INTEGERS},
    "sprintf num2str mat2str class": Rule(SOME, sizes.fixed(s.TWO_D), "char", "whole"),
    # Elementwise
    "sin cos tan sinh cosh tanh atan asinh exp expm1 erf erfc": Rule([1], sizes.same, _floating, "linear"),
    "sqrt log log2 log10 log1p asin acos acosh atanh": Rule([1], sizes.same, _floating, "root"),
    "abs real imag angle": Rule([1], sizes.same, _floating, "real"),
    "conj": Rule([1], sizes.same, _floating, "closed"),
    "floor ceil round fix sign": Rule([1], sizes.same, _floating, "rounded"),
    "mod rem max min": Rule([2], sizes.elementwise, _floating, "closed"),
    "atan2 hypot": Rule([2], sizes.elementwise, _floating, "real"),
    "xor": Rule([2], sizes.elementwise, "logical", "whole"),
    # Questions
    "isempty isscalar isvector isrow iscolumn ismatrix": Rule([1], _SCALAR, "logical", "whole"),
    "ischar iscell isstruct isnumeric islogical isreal isfloat isinteger": Rule([1], _SCALAR, "logical", "whole"),
    "isequal": Rule(SOME, _SCALAR, "logical", "whole"),
    "length ndims nnz": Rule([1], _SCALAR, "double", "whole"),
    "find": Rule([1], lambda args: indexing.found(args[0].dims), "double", "whole"),
    # Along a dimension
    "sum prod": Rule([1, 2], sizes.summed, _computed, "closed"),
    "any all": Rule([1, 2], sizes.summed, "logical", "whole"),
    "cumsum cumprod": Rule([1, 2], sizes.same, _computed, "closed"),
    "max min": Rule([1, 3], sizes.picked, _floating_first, "closed"),
    "mean median": Rule([1, 2], sizes.statistic(1), _floating_first, "linear"),
    "std var": Rule([1, 2, 3], sizes.statistic(2), _floating_alike, "real"),
    "diff": Rule([1], sizes.differenced, _floating, "closed"),
    "fft ifft": Rule([1], lambda args: args[0].dims if s.filled(args[0].dims) else None, _floating, "complex"),
    # Rearrangements
    "sort flip fliplr flipud circshift": Rule([1, 2, 3], sizes.same, _kept, "closed"),
    "tril triu": Rule([1, 2], sizes.same, _kept, "closed"),
    "reshape": Rule(range(2, 100), sizes.reshaped, _kept, "closed"),
    "repmat": Rule(range(2, 100), sizes.tiled, _kept, "closed"),
    "diag": Rule([1], sizes.diagonal, _floating, "closed"),
    # Linear algebra
    "det trace": Rule([1], _SCALAR, _floating, "linear"),
    "norm": Rule([1], _SCALAR, _floating, "real"),
    "rank": Rule([1], _SCALAR, "double", "whole"),
    "inv pinv": Rule([1], sizes.transposed, lambda args: _floating(args) if s.filled(args[0].dims) else None, "linear"),
    "kron": Rule([2], sizes.kronecker, _floating, "closed"),
}
RULES: dict[str, list[Rule]] = {}
for _names, _rule in _TABLE.items():
    for _name in _names.split():
        RULES.setdefault(_name, []).append(_rule)


def call(name: str, args: Args) -> Shape:
    """Return the shape of the result of a call with one output."""
    match name, args:
        case "numel", [array]:
            return s.counted(s.numel(array.dims))
        case "size", [array]:
            return Shape("double", (1, 2 if array.dims and len(array.dims) == 2 else s.MANY), whole=True)
        case "size", [Shape(dims=dims), Shape(dims=(1, 1), integer=axis)]:
            return s.counted(dims[axis - 1] if dims and axis and 0 < axis <= len(dims) else None)
        case "transpose" | "ctranspose", [array]:
            return operators.unary("'", array)
    rule = next((rule for rule in RULES.get(name, []) if len(args) in rule.arguments), None)
    if rule is None:
        return UNKNOWN
    cls, dims = rule.cls if isinstance(rule.cls, str) else rule.cls(args), rule.size(args)
    result = s.made_from(args, cls, dims, keeps_whole=rule.elements == "closed")
    match rule.elements:
        case "whole" | "real" | "complex":
            return Shape(cls, dims, rule.elements == "complex", rule.elements == "whole")
        case "rounded":
            return Shape(cls, dims, result.complex, result.complex is False)
        case "root":
            return Shape(cls, dims, result.complex or None)
    return result


def outputs(name: str, args: Args, count: int) -> list[Shape]:
    """Return the shapes of the results of a call with several outputs."""
    match name, args, count:
        case "size", [array], _:
            return [s.counted(dim) for dim in indexing.folded(array.dims, count)]
        case "max" | "min" | "sort", _, 2:
            values = call(name, args)
            return [values, Shape("double", values.dims, whole=True)]
    return [UNKNOWN] * count
