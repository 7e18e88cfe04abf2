"""Tells counts from other parameters. A negative iteration count fails most ports, so exploring avoids it."""

from gdport.mlang import nodes as n
from gdport.mlang import scopes

_ARITHMETIC = {"abs", "ceil", "double", "fix", "floor", "idivide", "mod", "rem", "round", "sign"}


def signed_parameters(function: n.Function) -> set[str]:
    """Return the parameters that are never used as a size, a subscript or a loop bound, and so may be negative."""
    counting: set[str] = set()
    assignments = []
    for node in n.walk(function):
        match node:
            case n.Index(n.Name(name)) if name in _ARITHMETIC:
                pass
            case n.Index(_, args):
                counting.update(name.id for arg in args for name in scopes.names(arg))
            case n.Range():
                counting.update(name.id for name in scopes.names(node))
            case n.While() | n.DoUntil():
                counting.update(name.id for name in scopes.names(node.test))
            case n.Assign():
                assignments.append(
                    (set(map(scopes.root, node.targets)), {name.id for name in scopes.names(node.value)})
                )
    while feeding := {name for written, read in assignments if written & counting for name in read} - counting:
        counting |= feeding
    return {param.name for param in function.params} - counting
