"""Probes that report the calls of function files. Their code suits MATLAB and Octave alike.

The code goes inside each function rather than around it, so that `nargin`, `inputname` and `evalin` work as before.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.mlang.call_graph import CallGraph
from gdport.mlang.edits import Edits
from gdport.mlang.files import Source
from gdport.mlang.names import called
from gdport.octave.probes.draws import RECORDED
from gdport.octave.probes.inserter import Probe, executable_body, loses_added_variables, peek
from gdport.octave.reference_code import declared, option_structs
from gdport.octave.sources.nested_functions import parents_in

_PATH_SETTERS = ("addpath", "path", "restoredefaultpath")


class _FileProbe(Probe):
    """A probe for the main function of each of some files, which it numbers from 1."""

    def __init__(self, files: Sequence[Path]) -> None:
        super().__init__()
        self._numbers = {file: number for number, file in enumerate(files, 1)}

    def insert(self, source: Source, edits: Edits) -> None:
        main = source.tree.body[0] if source.tree.body else None
        if source.file in self._numbers and isinstance(main, n.Function) and executable_body(main):
            self._probe(self._numbers[source.file], source, main, edits)

    def _probe(self, number: int, source: Source, main: n.Function, edits: Edits) -> None:
        raise NotImplementedError


class CaptureProbe(_FileProbe):
    """Reports a varied few of each function's calls: those with new kinds of input, or that reach a new branch."""

    _graph: CallGraph | None = None
    _marks_parents = True

    def insert(self, source: Source, edits: Edits) -> None:
        for parent in parents_in(source.tree, source.file) if self._marks_parents else ():
            if body := executable_body(parent.function):  # so that a handle to a nested function can be captured
                names, variables = " ".join([parent.name, *parent.nested]), ", ".join(map(repr, parent.shared))
                edits.before(body[0], f"gdp_parent = {{'{names}', {{{variables}}}}}")
        super().insert(source, edits)

    def _probe(self, number: int, source: Source, main: n.Function, edits: Edits) -> None:
        self._graph = self._graph or CallGraph(source.company)
        state, first = _state_of(source, self._graph), executable_body(main)[0]
        examine = f"[gdp_new, gdp_due, gdp_state] = gdp_capture({number}, gdp_in, nargout, gdp_due, {state})"
        if loses_added_variables(source, main):  # so all is done on the way in, and its branches are not followed
            keep = f"if gdp_new, gdp_captured({number}, gdp_in, nargout, gdp_state, {{}}); end"
            edits.before(first, f"{_inputs(main)}; gdp_due = 0; {examine}; {keep}")
            return
        others = [function for function in source.functions if function is not main]
        others = [function for function in others if not loses_added_variables(source, function)]
        shared = f"gdp_fresh{number}"  # by which the file's other functions tell of a new branch
        edits.before(
            first,
            f"persistent gdp_due; {_inputs(main)}; {f'global {shared}; ' * bool(others)}"
            f"if gdp_due, gdp_due = gdp_due - 1; gdp_new = 0; gdp_state = []; else, {examine}; end",
        )
        self._note_branches(main, "gdp_new = 1", edits)
        for function in others:
            if body := executable_body(function):
                if function in source.tree.body:  # a nested function has its parent's, and may not declare it again
                    edits.before(body[0], f"global {shared}")
                self._note_branches(function, f"{shared} = 1", edits)
        fresh = f"if {shared}, {shared} = 0; gdp_new = 1; end; " * bool(others)
        outputs = main.outputs[:1] if _first_output_depends_on_nargout(main) else main.outputs
        keep = f"gdp_captured({number}, gdp_in, nargout, gdp_state, {peek(outputs)})"
        _at_exits(main, f"{fresh}if gdp_new, {keep}; end", edits)

    def _note_branches(self, function: n.Function, code: str, edits: Edits) -> None:
        """Run `code` the first time that each branch is reached."""
        body = executable_body(function)
        flags = {stmt: f"gdp_seen{self.number(stmt)}" for stmt in _branch_starts(body)}
        edits.before(body[0], f"persistent {' '.join(flags.values())}")
        for stmt, flag in flags.items():
            edits.before(stmt, f"if {flag}, else, {flag} = 1; {code}; end")


class KitCaptureProbe(CaptureProbe):
    """Also puts the kit's copies first again whenever the code changes the path, as nothing else outranks it there."""

    _marks_parents = False

    def insert(self, source: Source, edits: Edits) -> None:
        for stmt in source.nodes:
            if isinstance(stmt, n.ExprStmt | n.Command) and called(getattr(stmt, "value", stmt)) in _PATH_SETTERS:
                edits.after(stmt, "addpath(getenv('GDPORT_COPIES'))")
        super().insert(source, edits)


class CalleeProbe(_FileProbe):
    """Reports the inputs and outputs of every call of these functions, except those that they make themselves."""

    def __init__(self, files: Sequence[Path], most: int) -> None:
        super().__init__(files)
        self._most = most

    def _probe(self, number: int, source: Source, main: n.Function, edits: Edits) -> None:
        if not loses_added_variables(source, main):
            entry = f"global gdp_inside; gdp_outermost = isempty(gdp_inside); gdp_inside = 1; {_inputs(main)}"
            edits.before(executable_body(main)[0], entry)
            report = f"gdp_report_call({number}, gdp_in, {peek(main.outputs)}, {self._most}, nargout)"
            _at_exits(main, f"if gdp_outermost, gdp_inside = []; {report}; end", edits)


def _inputs(function: n.Function) -> str:
    """Return code that puts the inputs of a call in the cell `gdp_in`."""
    holders = option_structs(function)
    names = [param.name for param in function.params if param.name not in (*holders, "varargin")]
    values = ["[]" if name == "~" else name for name in names]
    fewer = "".join(f"case {count}, gdp_in = {{{', '.join(values[:count])}}}; " for count in range(len(names)))
    rest = ", varargin{:}" * any(param.name == "varargin" for param in function.params)
    code = f"gdp_in = {{{(', '.join(values) + rest).lstrip(', ')}}}"
    code = f"switch nargin, {fewer}otherwise, {code}; end" if fewer else code
    return code + "".join(f"; gdp_in = [gdp_in, gdp_pairs({holder})]" for holder in sorted(holders))


def _first_output_depends_on_nargout(function: n.Function) -> bool:
    """Return whether it is assigned under a test of `nargout`, so that asking for more outputs makes another call."""
    for stmt in scopes.statements(function.body):
        if isinstance(stmt, n.If | n.Switch) and not scopes.assigned([stmt]).isdisjoint(function.outputs[:1]):
            tests = [stmt.subject] if isinstance(stmt, n.Switch) else [branch.test for branch in stmt.branches]
            if any(name.id == "nargout" for test in tests if test for name in scopes.names(test)):
                return True
    return False


def _at_exits(function: n.Function, code: str, edits: Edits) -> None:
    body = executable_body(function)
    returns = [stmt for stmt in scopes.statements(body) if isinstance(stmt, n.Jump) and stmt.kind == "return"]
    for stmt in returns:
        edits.before(stmt, code)
    if body[-1] not in returns:
        edits.after(body[-1], code)


def _branch_starts(block: Sequence[n.Stmt]) -> Iterator[n.Stmt]:
    """Yield the first statement of each block, and each that a jump may pass over."""
    is_start = True
    for stmt in block:
        if is_start:
            yield stmt
        for inner in scopes.blocks(stmt):
            yield from _branch_starts(inner)
        is_start = any(isinstance(inner, n.Jump) for inner in scopes.statements([stmt]))


def _state_of(source: Source, graph: CallGraph) -> str:
    """Return the arguments that tell `gdp_capture` what a call may depend on besides its inputs."""
    files = [source, *graph.reachable(source)]
    used = sorted(name for name in declared(files, "global") if any(name in file.words for file in files))
    draws = any(not file.words.isdisjoint(RECORDED) for file in files)
    return f"{{{', '.join(map(repr, used))}}}, {int(draws)}, {int(bool(declared([source], 'persistent')))}"
