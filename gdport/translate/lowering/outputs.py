"""Assignments to a list in brackets, as in `[a, b] = ...`, `[c{:}] = ...` and `[s.name] = ...`."""

import ast
import contextlib

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.translate.builtins import comma_lists
from gdport.translate.kinds import COUNT, UNKNOWN, join
from gdport.translate.lowering import brackets, operators, stores, subscripts
from gdport.translate.lowering import conversions as to
from gdport.translate.lowering.assignments import Assignment, are_several, with_field
from gdport.translate.terms import Term, UnsupportedError, assign, constant, name, py, statement


class Outputs(Assignment):
    def _assign(self) -> None:
        match self.stmt.targets:
            case [_, _, *_] as targets:
                self._several(self.expressions.term(self.stmt.value, len(targets)))
            case [n.Index(_, args, True) as target] if are_several(args):
                self._into_items(target)
            case [n.Field(base) as target] if self._is_struct_array(base):
                self._into_fields(target)
            case _:
                super()._assign()

    def _several(self, call: Term) -> None:
        targets, kinds = self.stmt.targets, [kind for _, kind in call.kind.members]
        if any(isinstance(each, n.Index) and each.braces and are_several(each.args) for each in targets):
            raise UnsupportedError("a comma-separated list among other outputs")
        if call.kind.type != "outputs" or len(kinds) < len(targets):
            raise UnsupportedError(f"{len(targets)} outputs of this call")
        wanted = [
            (at, t)
            for at, t in enumerate(targets)
            if scopes.root(t) in self.scope.usage.ever_read or not isinstance(t, n.Name | n.Tilde)
        ]
        if isinstance(call.code, ast.Tuple):
            values = [
                to.shifted(Term(code, kind, call.shares), kind.position)
                for code, kind in zip(call.code.elts, kinds, strict=True)
            ]
            read = {node.id for at, _ in wanted[1:] for node in ast.walk(values[at].code) if isinstance(node, ast.Name)}
            if not any(self.scope.spelled(scopes.root(t) or "").id in read for _, t in wanted[:-1]):
                for at, target in wanted:
                    self._put(target, values[at])
                return
        receivers = [name("_")] * len(kinds)
        for at, target in wanted:
            variable = scopes.root(target) or ""
            is_direct = isinstance(target, n.Name) and (not kinds[at].position or self._may_be_zero_based(variable))
            spare = f"{variable}_from_0" if isinstance(target, n.Name) else f"output_{at + 1}"
            receivers[at] = self.scope.spelled(variable if is_direct else spare)
        self.lines.append(assign(receivers, call))
        for at, target in wanted:
            if isinstance(target, n.Name):
                self.scope.workspace.pop(target.id, None)
            self._put(target, to.shifted(Term(receivers[at], kinds[at], call.shares), kinds[at].position))

    def _is_struct_array(self, expr: n.Expr) -> bool:
        if isinstance(expr, n.Index) and not expr.braces and are_several(expr.args):
            expr = expr.base
        binding = self.scope.workspace.get(expr.id) if isinstance(expr, n.Name) else None
        return bool(binding and binding.kind.type == "struct")

    def _into_items(self, target: n.Index) -> None:
        """Translate `[c{1:n}] = ...`."""
        place = self._place(target.base, "cell")
        listed = self.expressions.subscripts(place.term, target.args)
        count = Term(py("len(x)", x=listed[0].positions), COUNT)
        if isinstance(span := target.args[0], n.Range) and not span.step:
            with contextlib.suppress(UnsupportedError):  # it has an `end`
                bounds = self.expressions.span(span)
                count = operators.binary("-", bounds.last, operators.binary("-", bounds.first, constant(1)))
        self._apply(place, stores.store_items(place.term, listed, self._results(count, target)))

    def _into_fields(self, target: n.Field) -> None:
        """Translate `[s.name] = ...`."""
        variable, key = scopes.root(target) or "", self.expressions.field_name(target.name)
        structs = self.expressions.term(target.base)
        structs = subscripts.in_order(structs) if structs.kind.is_list else structs.becomes("[x]")
        if "compat.listed" in ast.unparse(structs.code):
            raise UnsupportedError("assigning to a field of a two-dimensional struct array")
        values = self._results(Term(py("len(x)", x=structs), COUNT), target)
        template = "for each, item in zip(structs, values, strict=True): each[key] = item"
        item = self.scope.spelled("field_value")
        self.lines.append(statement(template, structs=structs, values=self._kept(variable, values), key=key, item=item))
        whole, member = self.scope.workspace[variable].kind, values.kind.item or UNKNOWN
        self.scope.bind(variable, with_field(whole, key, join(member, whole.member(str(key.kind.value)) or member)))

    def _results(self, count: Term, target: n.Expr) -> Term:
        """Return the value as a list of `count` outputs. Any other number of them is an error at run time."""
        value, variable = self.stmt.value, scopes.root(target) or ""
        callee = scopes.root(value) or ""
        if callee in self.scope.workspace and comma_lists.is_spread(items := self.expressions.terms([value])[0]):
            return comma_lists.results("deal", [items], count) or items
        is_builtin = self.scope.is_builtin(callee)
        number = count.kind.value
        if is_builtin and isinstance(value, n.Index) and (callee == "deal" or not number):
            if found := comma_lists.results(callee, self.expressions.terms(value.args), count):
                return found
            number = len(value.args) if callee == "deal" else number
        if number == 1:
            return brackets.braces([[self.expressions.term(value)]])
        seen = self.scope.evidence.kinds.get((self.stmt, variable), UNKNOWN)
        wanted = int(number or len(seen.members) * (seen.type == "cell"))
        if wanted < 2:
            raise UnsupportedError("a number of outputs that is known only at run time")
        call = self.expressions.term(value, wanted)
        lines, items = comma_lists.outputs_listed(call, wanted, lambda at: self.scope.spelled(f"output_{at + 1}"))
        self.lines += lines
        return items
