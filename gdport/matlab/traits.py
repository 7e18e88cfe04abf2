"""Finds what each expression's value may be, so that an operator is rewritten only where Octave's could differ.

A rewritten operator costs a function call, which is several times a plain comparison. Most loops need none: their
counters are whole, and their numbers cannot be complex. The analysis ignores the order of statements. A variable has
every trait of any value that is assigned to it, and a field those of every field of that name.
"""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from gdport.matlab import function_traits as known
from gdport.matlab import object_families
from gdport.matlab.function_families import POSITIONS
from gdport.matlab.functions import additions
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.mlang.files import Source
from gdport.mlang.names import called
from gdport.trace.values import Handle, Instance, StructArray, Value, is_cell, is_sparse

# Plain integers, since the operators of enum.Flag would be most of the analysis's time. Whole numbers have no trait.
RATIO = 1  # a quotient of whole numbers, which never lies a rounding error from a whole number
INEXACT = 2  # any real number
COMPLEX = 4
NEGATIVE = 8
WIDE = 32  # text with a character outside ASCII
OBJECT = 64
LIBRARY_OBJECT = 128  # a string, a table, categories or times
# Unlike those, the rest are missing where nothing is known.
ROWS = 16  # the code shows that it has several
COLUMNS = 4096
ARRAY = ROWS | COLUMNS
TEXT = 256
LOGICAL = 512
INTEGER = 1024  # of an integer class
SPARSE = 2048
HUGE = 8192  # may pass 2^53, beyond which doubles skip whole numbers
UNSEEN = 16384  # loaded, or made by a function of which nothing is known, and so perhaps an array
READ = 32768  # text from a file
CODE = 65536  # a number computed from text outside ASCII
_SHAPE = ARRAY | UNSEEN  # which one element lacks
_NOT_COMPUTED = WIDE | TEXT | LOGICAL | READ  # which no result of arithmetic has
_LARGE = 2**24  # a constant this large, in a product, soon makes a huge number
FRACTIONAL = RATIO | INEXACT
REAL = INEXACT | NEGATIVE
UNKNOWN = REAL | COMPLEX

_MAKERS = {TEXT: known.TEXT, LOGICAL: known.TESTS, SPARSE: known.SPARSE, HUGE: known.GROWING, READ: known.READING}

_Holder = tuple[n.Node | None, str]  # a workspace and a variable in it
PASSED = "(passed)"  # stands for whatever a function handle may be called with
_PASSED: _Holder = None, PASSED
_EVERY_FIELD: _Holder = None, ".(read)"
_ANY_FIELD: _Holder = None, ".(written)"
_UNSEEN_STORES = frozenset({"load", "eval", "evalc", "evalin", "assignin", "run", "source"})
_TOPICS_OF_NUMBERS = ("elementary", "reductions", "sets", "statistics", "windows", "signals", "odes", "optimisation")
_TESTS = frozenset({"<", "<=", ">", ">=", "==", "~=", "&", "|", "&&", "||"})


def traits_in(source: Source) -> Mapping[n.Node, int]:
    """Return the traits of each expression in this file, and in those that run with it."""
    given = source.setting.given
    return _traits(tuple(source.company), None if given is None else frozenset(given.items()))


@functools.lru_cache(4)
def _traits(sources: tuple[Source, ...], given: frozenset[tuple[str, int]] | None) -> Mapping[n.Node, int]:
    return _Analysis(sources, None if given is None else dict(given)).traits


def widened(traits: Mapping[str, int] | None, variables: Iterable[tuple[str, Value]]) -> dict[str, int]:
    """Return these traits with those of more variables. A field's are under its name with a dot before it."""
    found = defaultdict(int, traits or {})
    pending = list(variables)
    while pending:
        name, value = pending.pop()
        found[name] |= _traits_of_value(value)
        if isinstance(value, dict):
            pending += ((f".{field}", member) for field, member in value.items())
        elif isinstance(value, StructArray) or is_cell(value):
            pending += ((name, member) for member in (value if is_cell(value) else value.items).flat)
    return dict(found)


def _traits_of_value(value: Value) -> int:
    if isinstance(value, dict | StructArray) or is_cell(value):
        return 0
    if isinstance(value, str):
        return TEXT if value.isascii() else TEXT | WIDE
    if isinstance(value, Handle):
        return UNKNOWN
    if isinstance(value, Instance):
        return UNKNOWN | OBJECT | LIBRARY_OBJECT
    numbers = value.data if is_sparse(value) else np.asarray(value)
    if numbers.dtype.kind not in "biufcU":
        return UNKNOWN | OBJECT
    rows, columns = (*numbers.shape, 1, 1)[:2]
    shape = ROWS * (rows > 1) | COLUMNS * (columns > 1) if numbers.ndim == 2 else ARRAY * (numbers.size > 1)
    shape |= ARRAY | SPARSE if is_sparse(value) else 0
    shape |= {"b": LOGICAL, "i": INTEGER, "u": INTEGER, "U": TEXT}.get(numbers.dtype.kind, 0)
    if numbers.dtype.kind == "c":
        return shape | UNKNOWN
    is_whole = numbers.dtype.kind != "f" or np.array_equal(numbers, np.floor(numbers))
    shape |= HUGE if numbers.dtype.kind == "f" and (np.abs(numbers) >= _LARGE).any() else 0
    return shape | (NEGATIVE if is_whole else REAL)  # whatever its sign, so that copies serve varied inputs too


class _Analysis:
    def __init__(self, sources: tuple[Source, ...], given: dict[str, int] | None) -> None:
        self.traits: dict[n.Node, int] = defaultdict(int)
        self.held: dict[_Holder, int] = defaultdict(int)
        self.functions: dict[str, list[n.Function]] = defaultdict(list)
        self.workspaces = {node: workspace for source in sources for node, workspace in source.workspaces.items()}
        self.folders = {source.folder for source in sources}
        self.changed = True
        nodes = [node for source in sources for node in source.nodes]
        # A script shares its caller's variables, whoever that is.
        self.is_one_workspace = any(scopes.is_script(source.tree) for source in sources[1:])
        self.globals = {d.name for node in nodes if isinstance(node, n.Declare) for d in node.names}
        self.classes = {node.name for node in nodes if isinstance(node, n.ClassDef)}
        for source in sources:
            for function in source.functions:
                is_first = function is source.tree.body[0]
                self.functions[source.file.stem if is_first else function.name].append(function)
        self.unseen = {self._holder(node, "") for node in nodes if _stores_unseen(node)}
        self.called_unseen = self._called_unseen(nodes)
        self._give(sources[0], given)
        # Inner expressions before outer ones, and otherwise in the order in which they run.
        ordered = [(source, sorted(source.nodes, key=lambda node: -node.end)[::-1]) for source in sources]
        while self.changed:
            self.changed = False
            for source, own in ordered:
                for node in own:
                    if isinstance(node, n.Expr):
                        self.traits[node] = self._value(source, node)
                    else:
                        self._store(source, node)

    def _called_unseen(self, nodes: Sequence[n.Node]) -> set[n.Function]:
        """Return the functions that may be called through a handle, by their name as text, or as methods."""
        names = {node.name for node in nodes if isinstance(node, n.Handle | n.Field)}
        names |= {node.value.lstrip("@") for node in nodes if isinstance(node, n.String)}
        methods = (method for node in nodes if isinstance(node, n.ClassDef) for method in node.methods)
        return {*methods, *(function for name in self.functions.keys() & names for function in self.functions[name])}

    def _give(self, main: Source, given: dict[str, int] | None) -> None:
        first = main.tree if scopes.is_script(main.tree) else main.tree.body[0]
        if given is None:
            given = {param.name: UNKNOWN for param in first.params} if isinstance(first, n.Function) else {}
        for name, traits in given.items():
            if name.startswith("."):
                self._add_to_field(name[1:], traits)
            else:
                self._add(_PASSED if name == PASSED else self._holder(first, name), traits)
        self._add(_PASSED, REAL | (OBJECT if self.classes else 0))

    def _holder(self, node: n.Node, name: str) -> _Holder:
        return None if self.is_one_workspace or name in self.globals else self.workspaces[node], name

    def _add(self, holder: _Holder, traits: int) -> None:
        if traits & ~self.held[holder]:
            self.held[holder] |= traits
            self.changed = True

    def _add_to_field(self, name: str | n.Expr, traits: int) -> None:
        self._add((None, f".{name}") if isinstance(name, str) else _ANY_FIELD, traits)
        self._add(_EVERY_FIELD, traits)

    def _union(self, nodes: Iterable[n.Node]) -> int:
        found = 0
        for node in nodes:
            found |= self.traits[node]
        return found

    def _store(self, source: Source, node: n.Node) -> None:
        if isinstance(node, n.Validated) and node.class_name in object_families.MAKING:
            self._add(self._holder(node, node.name.partition(".")[0]), OBJECT | LIBRARY_OBJECT)
        if isinstance(node, n.Validated) and isinstance(source.parents[node], n.ClassDef):
            is_object = node.class_name in object_families.MAKING
            default = self.traits[node.default] if node.default else 0
            self._add_to_field(node.name, default | (OBJECT | LIBRARY_OBJECT if is_object else 0))
        match node:
            case n.Assign(targets, op, value):
                for target, traits in zip(targets, self._outputs(source, value), strict=False):
                    self._assign(target, traits if op == "=" else UNKNOWN)
            case n.For(targets, items):
                for name in filter(None, map(scopes.root, targets)):
                    self._add(self._holder(node, name), self.traits[items] & ~_SHAPE)
            case n.Declared(name, n.Expr() as value) | n.Validated(name, default=n.Expr() as value):
                self._add(self._holder(node, name.partition(".")[0]), self.traits[value])
            case n.Function(_, params) if node in self.called_unseen:
                for param in params:
                    self._add(self._holder(node, param.name), self.held[_PASSED])

    def _assign(self, target: n.Expr, traits: int) -> None:
        while isinstance(target, n.Index):
            traits, target = traits & ~ARRAY if target.braces else traits & ~_SHAPE | _grown(target), target.base
        if isinstance(target, n.Field):
            self._add_to_field(target.name, traits)
        elif isinstance(target, n.Name):
            is_overwritten = self._holder(target, "") in self.unseen
            self._add(self._holder(target, target.id), traits | (UNKNOWN if is_overwritten else 0))

    def _outputs(self, source: Source, value: n.Expr) -> Iterator[int]:
        """Yield the traits of each output that this value could be asked for."""
        yield self.traits[value]
        callee = value.base if isinstance(value, n.Index) else value
        name = callee.id if isinstance(callee, n.Name) and not source.is_variable(callee) else ""
        for at in range(1, 1000):
            if name in self.functions:
                yield self._returned(name, at)
            elif at in POSITIONS.get(name, ()) and at < 2:
                yield 0
            else:
                is_plain = name in ("size", "deal", "meshgrid", "ndgrid")
                yield self.traits[value] if is_plain else self.traits[value] | REAL | self._passed_on(name)

    def _passed_on(self, name: str) -> int:
        """Return what a later output may have besides the first one's traits: `find` and handles give anything."""
        return COMPLEX if not name or name in known.WHOLE | known.CALLING else 0

    def _returned(self, name: str, at: int) -> int:
        found = OBJECT if name in self.classes else 0
        for function in self.functions[name]:
            for output in function.outputs[min(at, len(function.outputs) - 1) :][:1]:
                found |= self.held[self._holder(function, output)]
            found |= UNKNOWN if self._holder(function, "") in self.unseen else 0
        return found

    def _value(self, source: Source, node: n.Expr) -> int:
        traits = self.traits
        match node:
            case n.Number(value):
                if isinstance(value, complex):
                    return UNKNOWN
                return (0 if float(value).is_integer() else INEXACT) | (HUGE if value >= _LARGE else 0)
            case n.Name(name) if source.is_variable(node):
                outer = (lambda_.params for lambda_ in source.around(node) if isinstance(lambda_, n.Lambda))
                is_passed = name in source.lambda_params and any(name in params for params in outer)
                return self.held[_PASSED if is_passed else self._holder(node, name)]
            case n.Name(name):
                parent = source.parents[node]
                return 0 if isinstance(parent, n.Index) and parent.base is node else self._call(node, name, [])
            case n.Index(n.Name(name) as base, args) if not source.is_variable(base):
                return self._call(node, name, args)
            case n.Index(base, args, braces):
                self._add(_PASSED, self._union(args) & ~(_SHAPE | _NOT_COMPUTED))
                if braces:
                    return traits[base] & ~ARRAY
                return (
                    traits[base] & ~ARRAY | shape if (shape := self._selected(base, args)) else traits[base] & ~_SHAPE
                )
            case n.Binary(op, left, right):
                return _operated(op, traits[left], traits[right], right)
            case n.Field(base, name):
                own = self.held[(None, f".{name}") if isinstance(name, str) else _EVERY_FIELD]
                is_method = isinstance(name, str) and name in self.functions
                return traits[base] & ~ARRAY | own | self.held[_ANY_FIELD] | (UNKNOWN if is_method else 0)
            case n.String(text, double_quoted):
                return OBJECT | LIBRARY_OBJECT if double_quoted else TEXT if text.isascii() else TEXT | WIDE
            case n.Unary("~", operand):
                return traits[operand] & ARRAY | LOGICAL
            case n.Unary(op, operand):
                return _computed(traits[operand]) | (NEGATIVE if "-" in op else 0)
            case n.Range():
                bounds = _inexact(self._union(filter(None, (node.first, node.step))))
                return (
                    bounds & ~(NEGATIVE | LOGICAL | _SHAPE) | self._union((node.first, node.last)) & NEGATIVE | COLUMNS
                )
            case n.NumberTable():
                return ARRAY | REAL
            case n.Matrix(rows, braces):
                items = [item for row in rows for item in row]
                if braces:
                    return self._union(items) & ~ARRAY
                shape = ROWS * (len(rows) > 1) | COLUMNS * any(len(row) > 1 for row in rows)
                return self._union(items) | shape
            case n.Handle(name):
                return self._result(node, name, self.held[_PASSED], [])
            case n.Lambda(_, body):
                return traits[body] & ~(_SHAPE | WIDE | READ)
            case n.Postfix("'" | ".'", inner):
                return _transposed(traits[inner])
            case n.InlineAssign(_, _, inner) | n.Paren(inner) | n.Postfix(_, inner):
                return traits[inner]
        return 0

    def _selected(self, base: n.Expr, subscripts: Sequence[n.Expr]) -> int:
        """Return the shape of the part that these subscripts take."""
        match [isinstance(at, n.Colon) or bool(self.traits[at] & ARRAY) for at in subscripts]:
            case [True] if isinstance(subscripts[0], n.Colon):
                return ROWS
            case [True]:  # a part of a vector lies as the vector does
                return (self.traits[base] & ARRAY or ARRAY) | (
                    ARRAY if self.traits[subscripts[0]] & ARRAY == ARRAY else 0
                )
            case [rows, columns]:
                return ROWS * rows | COLUMNS * columns
            case many:
                return ARRAY * any(many)

    def _call(self, node: n.Node, name: str, args: Sequence[n.Expr]) -> int:
        given = self._union(args)
        for function in self.functions.get(name, ()):
            is_in_order = not any(isinstance(arg, n.Index) and arg.braces for arg in args)
            is_in_order &= len(args) <= len(function.params) and not any(map(_has_options, function.body[:3]))
            for at, param in enumerate(function.params):
                traits = self._union(args[at : at + 1]) if is_in_order else given
                self._add(self._holder(function, param.name), traits)
        if name == "struct" and name not in self.functions and all(isinstance(key, n.String) for key in args[::2]):
            for key, value in zip(args[::2], args[1::2], strict=False):
                self._add_to_field(getattr(key, "value", key), self.traits[value])
            return 0
        return self._result(node, name, given, args)

    def _result(self, node: n.Node, name: str, given: int, args: Sequence[n.Expr]) -> int:
        """Return the traits of a function's first output, where `given` are those of its arguments."""
        if name in self.functions:
            return self._returned(name, 0) & ~(WIDE if isinstance(node, n.Handle) else 0)
        traits = self._result_of_builtin(name, given, args) | self._class_of_result(name, given, args)
        if name in object_families.MAKING or any(isinstance(arg, n.String) and arg.value == "TextType" for arg in args):
            return traits | OBJECT | LIBRARY_OBJECT
        return traits & ~LIBRARY_OBJECT if name in object_families.NEVER_MAKING else traits

    def _class_of_result(self, name: str, given: int, args: Sequence[n.Expr]) -> int:
        """Return the traits that tell how a built-in function's result is stored."""
        words = {name, *(arg.value for arg in args if isinstance(arg, n.String))}
        found = INTEGER if not known.INTEGERS.isdisjoint(words) else 0
        found |= self._union(args[:1]) & (TEXT | LOGICAL | READ) if name in known.MOVING else 0
        found |= given & INTEGER if name.startswith("bit") else 0
        return found | sum(trait for trait, makers in _MAKERS.items() if name in makers)

    def _result_of_builtin(self, name: str, given: int, args: Sequence[n.Expr]) -> int:
        shape = _shape_of_result(name, given, args)
        numbers = _computed(given) & ~_SHAPE & ~{"double": INTEGER, "single": INTEGER, "full": SPARSE}.get(name, 0)
        if name in known.TEXT:
            is_wide = name == "char" and (is_wide_code(args) or given & CODE)
            return given & (WIDE | READ | OBJECT | LIBRARY_OBJECT) | (WIDE if is_wide else 0)
        if name in known.WHOLE:
            return shape
        if name in known.ROUNDING:
            return shape | (numbers | INEXACT if name == "round" and args[1:] else numbers & ~FRACTIONAL)
        if name in known.KEEPING:
            return shape | _inexact(numbers) | (given & WIDE if name in known.MOVING else 0)
        if name in known.MAGNITUDES:
            return shape | numbers & OBJECT | (INEXACT if name != "abs" or numbers & (FRACTIONAL | COMPLEX) else 0)
        if name in known.ROOTS:
            is_real = not numbers & (NEGATIVE | COMPLEX)
            return shape | (UNKNOWN if not is_real else INEXACT if name == "sqrt" else REAL)
        if name in known.ALWAYS_REAL:
            return shape | REAL
        if name in known.REAL_OF_REAL:
            return shape | numbers | REAL
        self._add(_PASSED, numbers)  # to a handle among the arguments
        if name in known.CALLING and not any(isinstance(arg, n.String) for arg in args[:1]):
            return numbers | REAL
        self._add(_PASSED, COMPLEX if any(isinstance(arg, n.Lambda | n.Handle) for arg in args) else 0)
        is_class = _may_give_an_object(name) or name in self.classes or _has_class_folder(frozenset(self.folders), name)
        return shape | numbers | UNKNOWN | UNSEEN | (OBJECT if is_class else 0)


def _shape_of_result(name: str, given: int, args: Sequence[n.Expr]) -> int:
    if name in known.FILLED and len(args) == 2:
        rows, columns = (not (isinstance(size, n.Number) and size.value == 1) for size in args)
        return ROWS * rows | COLUMNS * columns
    if name in known.ARRAYS and args:
        return COLUMNS if name == "linspace" else ARRAY
    if name in ("transpose", "pinv"):
        return _transposed(given) & ARRAY
    return given & ARRAY if name in known.ELEMENTWISE else 0


def _grown(target: n.Index) -> int:
    """Return the shape that a store may give to an array."""
    match target.args:
        case [_, n.Number(1)] | [n.Colon()]:
            return ROWS
        case [_] | [n.Number(1), _]:
            return COLUMNS
    return ARRAY


def _transposed(traits: int) -> int:
    return traits & ~ARRAY | ROWS * bool(traits & COLUMNS) | COLUMNS * bool(traits & ROWS)


def _may_give_an_object(name: str) -> bool:
    return name in additions() and additions()[name].parent.name not in _TOPICS_OF_NUMBERS


@functools.lru_cache(4096)
def _has_class_folder(folders: frozenset[Path], name: str) -> bool:
    return any((folder / f"@{name}").is_dir() for folder in folders)


def is_wide_code(args: Sequence[n.Expr]) -> bool:
    """Return whether these arguments of `char` spell a character outside ASCII. 255 is more often a byte."""
    match args:
        case [n.Number(float() as code)]:
            return code.is_integer() and 160 < code < 0xD800 and code != 255
    return False


def _stores_unseen(node: n.Node) -> bool:
    """Return whether this statement may assign variables that it does not name."""
    return isinstance(node, n.ExprStmt | n.Command) and called(getattr(node, "value", node)) in _UNSEEN_STORES


def _has_options(stmt: n.Stmt) -> bool:
    return isinstance(stmt, n.Arguments) and any("." in entry.name for entry in stmt.entries)


def _computed(traits: int) -> int:
    """Return the traits of a number that is computed from a value with these."""
    return traits & ~_NOT_COMPUTED | (CODE if traits & WIDE else 0)


def _inexact(traits: int) -> int:
    """Return the traits that are left after arithmetic, which makes a ratio inexact."""
    return traits | INEXACT if traits & RATIO else traits


def _operated(op: str, left: int, right: int, exponent: n.Expr) -> int:
    both = _computed(left | right)
    if op in _TESTS:
        return both & (ARRAY | SPARSE) | LOGICAL
    if op in ("+", "-"):
        return both | (INEXACT if left & right & RATIO else 0) | (NEGATIVE if op == "-" else 0)
    if op == "*" and left & ARRAY and right & ARRAY:
        return _inexact(both) & ~ARRAY | left & ROWS | right & COLUMNS
    if op in ("*", ".*"):
        return _inexact(both)
    if op in ("^", ".^"):
        both |= 0 if isinstance(exponent, n.Number) and exponent.value.real <= 3 else HUGE
        if right & FRACTIONAL:
            return both | (UNKNOWN if left & NEGATIVE or (op == "^" and both & ARRAY) else INEXACT)
        is_even = isinstance(exponent, n.Number) and exponent.value.real % 2 == 0 and not (op == "^" and left & ARRAY)
        sign = 0 if is_even else left & NEGATIVE
        return _inexact(both) & ~NEGATIVE | sign | (INEXACT if right & NEGATIVE else 0)
    if op == "\\" and left & ARRAY:
        return (both | REAL) & ~ARRAY | ROWS * bool(left & COLUMNS) | right & COLUMNS
    if op == "\\" or (op == "/" and right & ARRAY):
        return both | REAL
    return _inexact(both) | RATIO
