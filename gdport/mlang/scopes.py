"""Finds which names are variables, and walks the statements of one function or script."""

from collections.abc import Iterable, Iterator

from gdport.mlang import nodes as n


def is_script(file: n.File) -> bool:
    """Return whether the file is a script, which it is unless it starts with a function or class definition."""
    return not (file.body and isinstance(file.body[0], n.Function | n.ClassDef))


def blocks(stmt: n.Stmt) -> list[list[n.Stmt]]:
    """Return the lists of statements directly under `stmt`. A definition has none: its body is another scope."""
    match stmt:
        case n.If() | n.Switch():
            return [branch.body for branch in stmt.branches]
        case n.For() | n.While() | n.DoUntil() | n.Spmd():
            return [stmt.body]
        case n.Try():
            return [stmt.body, stmt.handler]
        case n.UnwindProtect():
            return [stmt.body, stmt.cleanup]
    return []


def statements(body: list[n.Stmt]) -> Iterator[n.Stmt]:
    """Yield all statements at any depth, in source order. A `Function` is yielded but not entered."""
    for stmt in body:
        yield stmt
        for block in blocks(stmt):
            yield from statements(block)


def root(target: n.Expr) -> str | None:
    """Return the variable that a target belongs to: `a` for `a.b(3)`."""
    while isinstance(target, n.Index | n.Field):
        target = target.base
    return target.id if isinstance(target, n.Name) else None


def names(expr: n.Node) -> Iterator[n.Name]:
    """Yield the names under `expr` in source order, less those that a lambda around them binds."""
    pending: list[tuple[n.Node, frozenset[str]]] = [(expr, frozenset())]
    while pending:
        node, bound = pending.pop()
        if not isinstance(node, n.Name):
            bound = bound.union(node.params) if isinstance(node, n.Lambda) else bound
            pending += [(child, bound) for child in n.children(node)][::-1]
        elif node.id not in bound:
            yield node


def assigned(code: Iterable[n.Node]) -> set[str]:
    """Return the variables that `code` assigns, declares, loops over or catches into."""
    found: set[str | None] = set()
    pending: list[n.Node] = [*code]
    while pending:
        match node := pending.pop():
            case n.Name() | n.Number() | n.Function() | n.ClassDef() | n.Lambda():
                continue
            case n.Assign() | n.InlineAssign() | n.For():
                found.update(map(root, node.targets))
            case n.Unary(op="++" | "--") | n.Postfix(op="++" | "--"):
                found.add(root(node.operand))
            case n.Declared():
                found.add(node.name)
            case n.Try():
                found.add(node.error_name)
        pending += n.children(node)
    return {name for name in found if name}


def variables(scope: n.Function | n.File) -> set[str]:
    """Return the names that are variables in `scope`, leaving out those of the functions defined in it."""
    if isinstance(scope, n.File):
        return assigned(scope.body)
    return assigned(scope.body) | {*scope.outputs, *(param.name for param in scope.params)} - {"~"}
