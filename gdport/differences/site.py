"""Defines the input of a lint rule: one operation in a .m file, and what is known about its operands."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gdport.mlang import nodes as n
from gdport.mlang.shapes import UNKNOWN, Shape


@dataclass
class Usage:
    """How one function or script uses its names."""

    given: set[str] = field(default_factory=set)  # bound other than by an assignment: parameters, globals, counters
    counters: set[str] = field(default_factory=set)
    assignments: dict[str, list[n.Assign]] = field(default_factory=lambda: defaultdict(list))  # to the whole variable
    stores: dict[str, list[n.Assign]] = field(default_factory=lambda: defaultdict(list))  # to a part of it
    subscripts: set[str] = field(default_factory=set)  # stand alone as a subscript
    matrices: set[str] = field(default_factory=set)  # are made, subscripted or used as a matrix is
    calls: set[str] = field(default_factory=set)


@dataclass(slots=True)
class Site:
    """One operation in a .m file, with its operands.

    `name` is a function's, an operator, or one of these:

    | name | code | operands |
    |---|---|---|
    | `()` | `x(i, j)` | `x`, `i`, `j` |
    | `=` | `a = b` | `a`, `b` |
    | `:` | `a:b`, `a:step:b` | `a`, `b` or `a`, `step`, `b` |
    | `if`, `while`, `for` | the header | the test, or the items |
    """

    name: str
    node: n.Node
    operands: Sequence[n.Expr]
    shapes: Mapping[n.Expr, Shape]
    usage: Usage
    outputs: int = 1

    @property
    def count(self) -> int:
        return len(self.operands)

    @property
    def options(self) -> set[str]:
        """Return the operands that are literal text."""
        return {operand.value.lower() for operand in self.operands if isinstance(operand, n.String)}

    def shape(self, position: int = 0) -> Shape:
        return self.shapes[self.operands[position]] if position < self.count else UNKNOWN

    def variable(self, position: int = 0) -> str | None:
        """Return the operand's name, if it is nothing but a name."""
        return operand.id if position < self.count and isinstance(operand := self.operands[position], n.Name) else None

    def is_vector(self, position: int = 0) -> bool:
        return self.shape(position).kind in ("row", "column")

    def is_matrix(self, position: int = 0) -> bool:
        """Return whether an operand is a matrix, by its size or, if that is unknown, by how the code treats it."""
        kind = self.shape(position).kind
        return kind in ("matrix", "nd") if kind else self.variable(position) in self.usage.matrices

    def is_several(self, position: int = 0) -> bool:
        return self.is_vector(position) or self.is_matrix(position)
