"""Which parameters count nothing. A negative number of iterations fails most ports, and tells their authors nothing."""

from gdport.mlang import nodes as n
from gdport.mlang import scopes

_ARITHMETIC = {"abs", "ceil", "double", "fix", "floor", "idivide", "mod", "rem", "round", "sign"}


def signed_parameters(function: n.Function) -> set[str]:
    """Those that reach no range, subscript or loop condition, nor any call that might take them for a size."""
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
