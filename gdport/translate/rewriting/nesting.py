"""Rewrites a nested function that changes its parent's variables as one that takes them and returns them."""

from dataclasses import replace

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.translate.analysis.evidence import Evidence
from gdport.translate.rewriting.copying import call_in, place, rewritten, variables

_COUNTING = frozenset({"nargin", "nargout", "varargin", "varargout"})


def own(function: n.Function) -> set[str]:
    """Return the variables that a nested function does not share with its parent."""
    return {*function.outputs, *(param.name for param in function.params)}


def changed_by(nested: n.Function, parent: n.Function) -> set[str]:
    named = (name.id for stmt in parent.body if not isinstance(stmt, n.Function) for name in scopes.names(stmt))
    return scopes.assigned(nested.body) & {*named, *own(parent)} - own(nested)


def with_changes_returned(parent: n.Function, evidence: Evidence) -> n.Function:
    """Return the parent, rewritten so that its nested functions return the variables that they change.

    It is left as it is unless each call of such a function is a statement of its own.
    """
    nested = [stmt for stmt in parent.body if isinstance(stmt, n.Function)]
    shared = sorted({variable for each in nested for variable in changed_by(each, parent)})
    changers = {each.name for each in nested if changed_by(each, parent)}
    for _ in nested:  # and those that call them
        changers |= {each.name for each in nested if changers & _words(each)}
    statements = [stmt for each in (parent, *nested) for stmt in scopes.statements(each.body)]
    calls = [stmt for stmt in statements if (call := call_in(stmt)) and call[0] in changers]
    mentions = [node for node in n.walk(parent) if _word(node) in changers]
    is_plain = not any(own(each) & {*shared} or _COUNTING & _words(each) for each in nested if each.name in changers)
    if not shared or len(mentions) > len(calls) or not is_plain:
        return parent

    def passing(stmt: n.Stmt) -> list[n.Stmt] | None:
        if stmt not in calls or not (found := call_in(stmt)):
            return None
        name, args, targets = found
        call = n.Index(n.Name(name, **place(stmt)), [*variables(shared, stmt), *args], False, **place(stmt))
        return [n.Assign([*variables(shared, stmt), *targets], "=", call, True, **place(stmt))]

    def taking(stmt: n.Stmt) -> list[n.Stmt] | None:
        if not isinstance(stmt, n.Function) or stmt.name not in changers:
            return None
        params = [n.Declared(variable, None, **place(stmt)) for variable in shared]
        return [replace(stmt, params=[*params, *stmt.params], outputs=[*shared, *stmt.outputs])]

    result = rewritten(rewritten(parent, passing, evidence), taking, evidence)
    first = min(stmt.start for stmt in calls)
    known = {each.id for each in scopes.names(parent) if each.start < first} | {param.name for param in parent.params}
    at = place(parent.body[0])
    empties = [
        n.Assign([n.Name(v, **at)], "=", n.Matrix([], False, **at), True, **at) for v in shared if v not in known
    ]
    result.body[:0] = empties
    return result


def _word(node: n.Node) -> str | None:
    match node:
        case n.Name(word) | n.Handle(word) | n.Command(word):
            return word
    return None


def _words(function: n.Function) -> set[str | None]:
    return {*map(_word, n.walk(function)), *own(function)}
