"""`first:step:last`, as an array, as a loop's items and as a slice."""

import ast
import math
from dataclasses import dataclass, replace

from gdport.translate.kinds import COUNT, ROW, TEXT, Kind
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering import offsets
from gdport.translate.terms import Term, node, py


@dataclass(frozen=True)
class Span:
    first: Term
    step: Term
    last: Term

    @property
    def direction(self) -> int:
        """Return the sign of the step, or 0 if it is not known."""
        kind = self.step.kind
        return 1 if kind.least > 0 else -1 if isinstance(kind.value, int | float) and kind.value < 0 else 0

    @property
    def is_whole(self) -> bool:
        return self.first.kind.is_whole and self.step.kind.is_whole

    @property
    def least(self) -> float:
        return {1: self.first.kind.least, -1: self.last.kind.least}.get(self.direction, -math.inf)

    def array(self) -> Term:
        if self.first.kind.type == self.last.kind.type == "text":
            codes = Span(to.numeric(self.first), self.step, to.numeric(self.last)).array()
            return Term(py("compat.char(x)", x=codes), TEXT)
        if self.is_whole and self.direction:
            return Term(py("np.arange(*bounds)", bounds=self.bounds(0)), Kind("int", ROW, least=self.least))
        parts = [self.first, self.last] if self.step.kind.value == 1 else [self.first, self.step, self.last]
        kind = Kind("float", ROW, whole=self.is_whole, least=self.least)
        return Term(py("compat.colon(*parts)", parts=[to.scalar(part) for part in parts]), kind)

    def bounds(self, shift: int) -> list[ast.expr]:
        """Return the arguments of a `range` of these whole numbers, less `shift`."""
        first = to.scalar(self.first)
        if not first.kind.is_whole and self.direction > 0:  # a fraction is no subscript, but the range may be empty
            first = replace(first, code=py("np.ceil(x)", x=first))
        start, step = offsets.plus(to.count(first).code, -shift), to.count(self.step).code
        if not self.direction:
            return [start, offsets.plus(py("last + np.sign(step)", last=self._last(), step=step), -shift), step]
        stop = offsets.plus(self._last(), self.direction - shift)
        if self.step.kind.value != 1:
            return [start, stop, step]
        return [stop] if offsets.split(start) == ([], 0) else [start, stop]

    def _last(self) -> ast.expr:
        last = to.scalar(self.last)
        if last.kind.is_whole and not last.kind.loose:
            return to.integer(last).code
        return py("compat.range_end(x)" if self.direction > 0 else "compat.range_end(x, step)", x=last, step=self.step)

    def slice(self, extent: ast.expr) -> ast.Slice | None:
        """Return a slice for a span whose direction is known, or None if no slice is sure to select the same."""
        start, stop = to.zero_based(to.scalar(self.first)), self._last()
        step = None if self.step.kind.value == 1 else to.count(self.step).code
        if self.direction < 0:
            back = offsets.from_end(start, extent)
            if back is None or back >= 0 or self.last.kind.value != 1:
                return None
            return ast.Slice(None if back == -1 else node(back), None, step)
        lower, upper = offsets.from_end(start, extent), offsets.from_end(stop, extent)
        if upper is not None and upper < 0:
            stop = node(upper)
        elif upper is None:
            stop = to.length(Term(stop, replace(COUNT, least=self.last.kind.least))).code
        start = node(lower) if lower is not None and lower < 0 else start
        return ast.Slice(None if offsets.split(start) == ([], 0) else start, None if upper == 0 else stop, step)
