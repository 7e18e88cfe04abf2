"""Translates the builtins that ask what a value is, such as `isa`. The value's kind answers most of them."""

from collections.abc import Callable, Sequence

from gdport.mlang.shapes.shape import INTEGERS
from gdport.translate.builtins.sized_arrays import Handler
from gdport.translate.kinds import EMPTY, FLAG, SCALAR, TEXT, Kind
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering import operators
from gdport.translate.terms import Term, UnsupportedError, called, constant, py

_CLASSES = {"int": "double", "float": "double", "complex": "double", "bool": "logical", "text": "char"}
_CLASSES |= {"chars": "char", "handle": "function_handle", "map": "containers.Map"}
_GROUPS = {"numeric": {"double", "single", *INTEGERS}, "float": {"double", "single"}, "integer": set(INTEGERS)}
_ASKS_FOR = {
    "isnumeric": "numeric",
    "isfloat": "float",
    "isinteger": "integer",
    "islogical": "logical",
    "isbool": "logical",
}
_ASKS_FOR |= {"ischar": "char", "isstr": "char", "iscell": "cell", "iscellstr": "cell", "isstruct": "struct"}
_ASKS_FOR |= {"is_function_handle": "function_handle", "isstring": "string", "issparse": "sparse", "isobject": "object"}


def _class(kind: Kind) -> str | None:
    return (
        None
        if kind.type in ("unknown", "missing") or (kind.loose and not kind.is_number)
        else _CLASSES.get(kind.type, kind.type)
    )


def _of_class(name: str, args: Sequence[Term], nargout: int) -> Term:
    own = _class(args[0].kind)
    if name == "class":
        return constant(own) if own else Term(py("compat.class_of(x)", x=args[0]), TEXT)
    wanted = _ASKS_FOR.get(name) or args[1].kind.value
    if not isinstance(wanted, str):
        raise UnsupportedError("isa with a class that is not spelled out")
    classes = sorted(_GROUPS.get(wanted, {wanted}))
    if own:
        return constant(own in classes)
    template = "compat.class_of(x) == first" if len(classes) == 1 else "compat.class_of(x) in classes"
    return Term(py(template, x=args[0], first=classes[0], classes=classes), FLAG)


def _is_empty(name: str, args: Sequence[Term], nargout: int) -> Term:
    kind = args[0].kind
    if kind.type in ("handle", "struct") and kind.is_scalar:
        return Term(py("compat.numel(x) == 0", x=args[0]), FLAG)
    if mask := called(to.unshifted(args[0])[0].code, "np.flatnonzero", "compat.find"):
        return Term(py("not np.any(x)", x=mask[0]), FLAG)
    if kind.is_number and (kind.dims in (SCALAR, EMPTY) or kind.loose):  # a caller may pass `[]` to mean "none"
        return Term(py("np.size(x) == 0", x=to.unshifted(args[0])[0]), FLAG)
    return Term(py("x == 0", x=to.extent(args[0], 0, of=1)), FLAG)


def _is_real(name: str, args: Sequence[Term], nargout: int) -> Term:
    if args[0].kind.type in ("cell", "struct", "handle"):
        return constant(False)
    return Term(
        py("np.any(np.imag(x))" if name == "iscomplex" else "not np.any(np.imag(x))", x=to.numeric(args[0])), FLAG
    )


def _of_layout(name: str, args: Sequence[Term], nargout: int) -> Term:
    source = args[0]

    def is_one(term: Term) -> Term:
        return operators.binary("==", term, constant(1))

    rows, columns = to.extent(source, 0), to.extent(source, 1)
    answers: dict[str, Callable[[], Term]] = {
        "isscalar": lambda: is_one(to.extent(source, 0, of=1)),
        "isrow": lambda: is_one(rows),
        "iscolumn": lambda: is_one(columns),
        "isvector": lambda: operators.binary("||", is_one(rows), is_one(columns)),
        "ismatrix": lambda: constant(True),
        "issquare": lambda: operators.binary("==", rows, columns),
    }
    return constant(False) if (source.kind.ndim or 0) > 2 else answers[name]()


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys([*_ASKS_FOR, "isa", "class"], _of_class),
    **dict.fromkeys(["isscalar", "isrow", "iscolumn", "isvector", "ismatrix", "issquare"], _of_layout),
    **dict.fromkeys(["isreal", "iscomplex"], _is_real),
    "isempty": _is_empty,
}
