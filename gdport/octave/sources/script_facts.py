"""Reads from a script's syntax tree what the comparison needs to know about its variables."""

from collections.abc import Collection, Iterator

from gdport.matlab.function_families import CLOCKS, DRAWING, FORMATS, LABELS, PLACES, POSITIONS, SIZES
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.mlang.names import called
from gdport.octave.sources.program_graph import Graph
from gdport.trace.program import Statement, overlap
from gdport.trace.script_facts import ScriptFacts

Body = list[tuple[Statement, n.Node]]


def facts_of(graph: Graph, variables: Collection[str]) -> ScriptFacts:
    """Return what a script's text shows about its variables.

    `variables` are those that the script ended with. They tell a loaded variable `time` from the function of that name.
    """
    program = graph.program
    body = [(statement, graph.nodes[statement.id][1]) for statement in program.inside(program[0])]
    own = {*variables, *program[0].outputs, *(entry.name for entry in program.statements if entry.kind == "entry")}
    sized = {statement.id: _only_sized(node) for statement, node in body if isinstance(node, n.Assign | n.ExprStmt)}
    shown, styling = set(_shown(body, sized)), set(_styling(body))
    return ScriptFacts(_not_data(body, own), _indices(graph, body), _given(body), shown, styling, sized)


def _not_data(body: Body, own: Collection[str]) -> set[str]:
    """Return the variables that are not results, such as figure handles, clock readings and file names.

    A value computed from a figure's settings is not a result either, but one computed from a file or a clock is.
    """
    from_figures, readings = set[str](), set[str]()
    for statement, node in body:
        if isinstance(node, n.Assign):
            functions = {name.id for name in scopes.names(node.value) if name.id not in own}
            reads_figure = any(
                overlap(name, r) and len(name) <= len(r) for name in from_figures for r in statement.all_reads
            )
            is_reading = called(node.value) in functions & (CLOCKS | PLACES)
            for found, applies in ((from_figures, reads_figure or functions & DRAWING), (readings, is_reading)):
                for write in statement.writes:
                    if applies:
                        found.add(write.variable)
                    elif not write.partial:
                        found.discard(write.variable)
    return from_figures | readings


def _given(body: Body) -> set[str]:
    """Return the variables that are only ever set from sizes, from numbers, or from arithmetic on single numbers."""

    def is_given(node: n.Node) -> bool:
        if not isinstance(node, n.Assign) or node.op != "=":
            return False
        kinds = {type(part) for part in n.walk(node.value)}
        computes_array = n.Binary in kinds and not kinds.isdisjoint({n.Matrix, n.NumberTable, n.Range})
        is_constant = all(name.id == "pi" for name in scopes.names(node.value)) and not computes_array
        return called(node.value) in SIZES or is_constant

    computed = set[str]()
    for statement, node in body:
        if statement.parent != 0 or not is_given(node):
            computed |= {write.variable for write in statement.writes}
        else:  # what it held before is gone
            computed -= {write.variable for write in statement.writes if not write.partial}
    return {write.variable for statement, _ in body for write in statement.writes} - computed


def _shown(body: Body, sized: dict[int, set[str]]) -> Iterator[str]:
    for statement, node in body:
        if isinstance(node, n.Assign) and not node.silent:
            yield from (write.variable for write in statement.writes)
        elif isinstance(node, n.ExprStmt | n.Assign):
            function = called(node.value)
            if function not in LABELS and (isinstance(node, n.ExprStmt) or function in DRAWING):
                yield from (name for name in statement.all_reads if name not in sized[statement.id])


def _styling(body: Body) -> Iterator[str]:
    """Yield the variables that labels and limits are given, other than numbers that are written into their text."""
    for _, node in body:
        if isinstance(node, n.ExprStmt | n.Assign) and called(node.value) in LABELS:
            formats = [part for part in n.walk(node.value) if isinstance(part, n.Index) and called(part) in FORMATS]
            written = [name for call in formats for name in scopes.names(call)]
            yield from (name.id for name in scopes.names(node.value) if name not in written)


def _only_sized(node: n.Assign | n.ExprStmt) -> set[str]:
    measured = [
        part.args[0] for part in n.walk(node) if isinstance(part, n.Index) and called(part) in SIZES and part.args
    ]
    names = list(scopes.names(node.value))
    return {name.id for name in names} - {name.id for name in names if name not in measured}


def _indices(graph: Graph, own: Body) -> set[str]:
    variables = set(graph.program[0].outputs)
    stored = {target for _, node in own if isinstance(node, n.Assign) for target in node.targets}
    used, picking = set[str](), set[str]()
    for node in n.walk(graph.nodes[0][1]):
        if isinstance(node, n.Index) and scopes.root(node) in variables:
            names = {name for arg in node.args for name in _offsets(arg)}
            used |= names
            picking |= set() if node in stored else names
    tested = {name for statement, _ in own if statement.kind == "while" for name in statement.reads}
    # A counter that is reported afterwards is a result.
    tested -= {name for s, _ in own if s.kind == "other" and not graph.program.loop_of(s) for name in s.reads}
    found = set(used)
    for statement, node in own:
        for at, write in enumerate(statement.writes if isinstance(node, n.Assign) else ()):
            assert isinstance(node, n.Assign)
            kept = [place for place, target in enumerate(node.targets) if not isinstance(target, n.Tilde)]
            if (
                kept[at] in POSITIONS.get(called(node.value) or "", ())
                or (isinstance(node.value, n.Name) and node.value.id in picking)
                or (write.form == "count" and write.variable in tested)
            ):
                found.add(write.variable)
                picking.add(write.variable)
    return found


def _offsets(subscript: n.Expr) -> Iterator[str]:
    """Yield the names that serve as a subscript, plus or minus a number: `k`, `k + 1`, and both ends of `lo:hi`."""
    match subscript:
        case n.Name(name):
            yield name
        case n.Binary("+" | "-", inner, n.Number()) | n.Index(inner):
            yield from _offsets(inner)
        case n.Range(first, _, last):
            yield from (*_offsets(first), *_offsets(last))
