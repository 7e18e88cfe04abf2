"""Runs a function to see which statements it reaches, and what classes and shapes its variables take."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from gdport.matlab.function_families import CHARTS, GRAPHICS
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.mlang.edits import Edits
from gdport.mlang.files import Source
from gdport.octave.cases import Case
from gdport.octave.probes.inserter import Probe, ProbedRun, executable_body, run_probed
from gdport.octave.reference import Reference
from gdport.trace.model import Failure
from gdport.trace.values import Value, handles_in

GIVEN = "nargin "  # with a count, it names a sample that tells how many arguments a call had
_SAMPLED_PASSES = 20  # of each statement in each case; after these only its growth is watched
_ERASING = CHARTS.union(
    ["subplot", "freqz", "impz", "stepz", "spectrogram", "gscatter", "ode45", "ode23"],
    *(GRAPHICS[key] for key in GRAPHICS if key.startswith("draw_")),
)
# These give a value even when no output is asked of them.
_MAY_TURN_COMPLEX = frozenset({"sqrt", "log", "log10", "asin", "acos", "eig", "roots", "sqrtm", "pole", "zero"})
_BY_LAYOUT = frozenset({"find", "unique", "setdiff"})  # these treat a single row apart
_CLEARING = re.compile(r"clear|(save|whos?)\b")  # a script's run hides gdport's variables from the last three
_TAKE_TEXT = frozenset({"eval", "feval", "str2func", "fcnchk"})


@dataclass
class Observation:
    """What the run of one case showed.

    A sample keeps a value's class and its first two elements along each dimension.
    """

    ran: set[n.Node] = field(default_factory=set)  # statements and branches
    grew: set[n.Node] = field(default_factory=set)  # assignments to a part that enlarged the whole
    samples: list[tuple[n.Node, str, Value]] = field(default_factory=list)  # by variable; "" for a call's result
    failure: Failure | None = None


def observe(reference: Reference, cases: Sequence[Case], watched: Collection[str] = ()) -> list[Observation]:
    """Run the cases, confined, and return what each showed. Results of the `watched` functions are sampled too."""
    while True:
        seen = list(map(observation_of, run_probed(reference, cases, lambda: KindProbe(reference, cases, watched))))
        if not (unloaded := reference.sources.named(_computed_names(reference, seen))):
            return seen
        reference.take_all(unloaded)


def _computed_names(reference: Reference, observations: Sequence[Observation]) -> set[str]:
    """Return the words in the texts that were given to `feval` and its like."""
    given = _first_arguments([node for source in reference.sources.files for node in source.nodes], _TAKE_TEXT)
    samples = (sample for each in observations for node, _, sample in each.samples if node in given)
    return {word for text in samples if isinstance(text, str) for word in re.findall(r"[A-Za-z]\w*", text)}


def observation_of(run: ProbedRun) -> Observation:
    observation = Observation(failure=run.failure)
    for what, *content in run.records:
        if what == "sample":
            observation.samples.append((run.nodes[int(content[0].item()) - 1], content[1], content[2]))
        elif what == "counts":
            for found, marks in zip((observation.ran, observation.grew), content, strict=True):
                found.update(node for node, mark in zip(run.nodes, marks.flat, strict=False) if mark)
    return observation


def _may_use_handles(reference: Reference, cases: Sequence[Case]) -> bool:
    nodes = (node for source in reference.sources.files for node in n.walk(source.tree))
    return (
        any(handles_in([list(case.inputs) for case in cases]))
        or any(isinstance(node, n.Lambda | n.Handle) for node in nodes)
        or reference.sources.mention(["inline", "str2func"])
    )


class KindProbe(Probe):
    def __init__(self, reference: Reference, cases: Sequence[Case], watched: Collection[str]) -> None:
        super().__init__()
        self.has_handles, self.watched = _may_use_handles(reference, cases), watched
        self.own = {each.name for source in reference.sources.files for each in source.functions}
        self.own |= {file.stem for file in [*reference.sources.waiting, *(s.file for s in reference.sources.files)]}
        self.wraps_handles = not reference.sources.mention(["func2str", "functions"])  # which would show that

    def insert(self, source: Source, edits: Edits) -> None:
        if scopes.is_script(source.tree) and (body := executable_body(source.tree)):
            self._expressions(n.Function("", [], [], body, True, start=0, end=0, line=1), body, edits)
            edits.before(body[0], "global gdp_ran gdp_grew")
            self._block(body, edits)
        nested = {inner for outer in source.functions for inner in scopes.statements(outer.body)}
        for function in source.functions:
            if body := executable_body(function):
                names = [param.name for param in function.params if param.name != "~"]
                self._expressions(function, body, edits)  # first, so that brackets close before what follows them
                shared = "" if function in nested else "global gdp_ran gdp_grew; "  # with those nested
                edits.before(body[0], shared + self._counted(function, names))
                self._block(body, edits)

    def _counted(self, node: n.Node, names: Sequence[str] = ()) -> str:
        at = self.number(node)
        samples = "".join(f"if exist('{name}', 'var'), gdp_sample({at}, '{name}', {name}); end; " for name in names)
        if isinstance(node, n.Function):
            samples += f"gdp_sample({at}, sprintf('{GIVEN}%d', nargin), []); "
        return f"gdp_ran({at}) += 1" + (f"; if gdp_ran({at}) <= {_SAMPLED_PASSES}, {samples}end" if names else "")

    def _block(self, body: list[n.Stmt], edits: Edits) -> None:
        for stmt in body:
            if isinstance(stmt, n.Assign):
                self._assignment(stmt, edits)
            elif isinstance(stmt, n.Declare):
                edits.after(stmt, self._counted(stmt, [declared.name for declared in stmt.names]))
            elif not isinstance(stmt, n.Function):
                edits.before(stmt, self._counted(stmt))
            self._effects(stmt, edits)
            for branch in stmt.branches if isinstance(stmt, n.If | n.Switch) else ():
                if branch.body:
                    edits.before(branch.body[0], self._counted(branch))
            for block in scopes.blocks(stmt):
                self._block(block, edits)
            if isinstance(stmt, n.Command | n.ExprStmt) and _CLEARING.match(edits.text(stmt)):
                edits.before(stmt, "gdp_counts()")
                edits.after(stmt, "global gdp_ran gdp_grew; gdp_counts()")

    def _effects(self, stmt: n.Stmt, edits: Edits) -> None:
        """Note whether a plot erases another, and sample what a `load` with no output brings."""
        call = stmt.value if isinstance(stmt, n.ExprStmt | n.Assign) else None
        name = stmt.name if isinstance(stmt, n.Command) else call and scopes.root(call)
        if name in _ERASING:
            at = self.number(stmt)
            edits.before(stmt, f"gdp_erasing({at}, false)")
            edits.after(stmt, f"gdp_erasing({at}, true)")
        elif name == "load" and not isinstance(stmt, n.Assign):
            words = ("'" + word.replace("'", "''") + "'" for word in getattr(stmt, "words", ()))
            args = ", ".join([*words, *map(edits.text, getattr(call, "args", ()))])
            if "\n" not in args:
                edits.after(stmt, f"try, gdp_sample_result({self.number(stmt)}, matlab_load({args})); end")

    def _assignment(self, stmt: n.Assign, edits: Edits) -> None:
        edits.after(stmt, self._counted(stmt, [name for name in map(scopes.root, stmt.targets) if name]))
        at, holders = len(self.nodes), []
        for target in stmt.targets:
            while isinstance(target, n.Index | n.Field):
                holders += [edits.text(target.base)] if isinstance(target, n.Index) else []
                target = target.base
        if holders and "\n" not in (size := " + ".join(f"numel({holder})" for holder in holders)):
            edits.before(stmt, f"try, gdp_size = {size}; catch, gdp_size = -1; end")
            edits.after(stmt, f"try, if {size} > gdp_size, gdp_grew({at}) = 1; end; end")

    def _expressions(self, function: n.Function, body: list[n.Stmt], edits: Edits) -> None:
        """Sample what anonymous functions are given, and the values whose kinds inference may not know."""
        nodes = [node for stmt in body for node in n.walk(stmt)]
        texts, systems = _first_arguments(nodes, _TAKE_TEXT), _first_arguments(nodes, {"inv"})
        systems.update(filter(None, map(_solved_with, nodes)))
        variables, unwrapped = scopes.variables(function), _unwrappable(nodes)
        searched = {node for node in _first_arguments(nodes, _BY_LAYOUT) if isinstance(node, n.Binary | n.Unary)}
        holders = _handle_holders(function, nodes) if self.has_handles else set()
        handed = _builtins_handed_on(nodes, self.own) if self.wraps_handles else set()
        wraps: list[tuple[n.Node, str, str]] = []
        for node in nodes:
            if node in systems and node not in unwrapped:
                wraps.append((node, f"gdp_sample_system({self.number(node)}, ", ")"))
            if node in texts and isinstance(node, n.Index) and node.braces:
                wraps.append((node, f"gdp_sample_items({self.number(node)}, ", "){:}"))
            elif node in texts or node in searched or _may_be_root(node):
                wraps.append((node, f"gdp_sample_result({self.number(node)}, ", ")"))
            elif node in handed:
                wraps.append((node, f"gdp_sample_handle({self.number(node)}, ", ")"))
            elif isinstance(node, n.Lambda) and (names := [p for p in node.params if p not in ("~", "varargin")]):
                given = f"{self.number(node)}, {{{', '.join(map(repr, names))}}}, {{{', '.join(names)}}}"
                wraps.append((node.body, f"feval(gdp_sample_arguments({given}, @() ", "))"))
            elif node in unwrapped or not isinstance(node, n.Index | n.Field):
                continue
            elif _is_picked(node):
                wraps.append((node, f"gdp_sample_items({self.number(node)}, ", "){:}"))
            elif isinstance(node, n.Index):
                root, is_direct = scopes.root(node), isinstance(node.base, n.Name)
                is_watched = is_direct and root in self.watched and root not in variables
                if is_watched or root in holders or (self.has_handles and not is_direct):
                    wraps.append((node, f"gdp_sample_result({self.number(node)}, ", ")"))
        for node, opening, closing in wraps:
            edits.enclose(node, opening, closing)


def _first_arguments(nodes: Sequence[n.Node], functions: Collection[str]) -> set[n.Node]:
    """Return the first arguments of these functions, less those that are written out."""
    found: set[n.Node] = set()
    for node in nodes:
        match node:
            case n.Index(n.Name(name), [first, *_], False) if name in functions:
                if not isinstance(first, n.String | n.Handle | n.Lambda | n.Colon | n.End | n.Range):
                    found.add(first)
    return found


def _builtins_handed_on(nodes: Sequence[n.Node], own: Collection[str]) -> set[n.Node]:
    """Return the handles to builtins that are assigned, or given to one of the user's `own` functions."""
    found: list[n.Expr] = []
    for node in nodes:
        match node:
            case n.Index(n.Name(name), args) if name in own:
                found += args
            case n.Assign(value=value):
                found += [each for row in value.rows for each in row] if isinstance(value, n.Matrix) else [value]
    return {each for each in found if isinstance(each, n.Handle) and each.name not in own}


def _may_be_root(node: n.Node) -> bool:
    """Return whether this is a power that turns complex for a negative base."""
    if not isinstance(node, n.Binary) or node.op not in ("^", ".^") or isinstance(node.left, n.Number):
        return False
    return not (isinstance(node.right, n.Number) and node.right.value.real % 1 == 0)


def _is_operand(node: n.Node, whole: n.Expr) -> bool:
    return any(isinstance(each, n.Binary) and each.left is node for each in n.walk(whole))


def _is_picked(node: n.Index | n.Field) -> bool:
    """Return whether this reads an item of a cell, a field of a struct array or one named at run time, or an option."""
    if isinstance(node, n.Index):
        return node.braces
    if isinstance(node.base, n.Index):
        return True
    return not isinstance(node.name, str) or "Results" in (node.name, getattr(node.base, "name", None))


def _handle_holders(function: n.Function, nodes: Sequence[n.Node]) -> set[str]:
    """Return the names that may hold a function handle, and `feval`, which may call one."""
    holders = {"feval", *(param.name for param in function.params)}
    for node in nodes:
        match node:
            case n.Assign([n.Name(variable), *_], _, n.Lambda() | n.Handle() | n.Field() | n.Name() | n.Index()):
                holders.add(variable)
    return holders


def _solved_with(node: n.Node) -> n.Node | None:
    """Return what may be the matrix of a system. Divisors are many, so only those with a capital in them count."""
    if not (isinstance(node, n.Binary) and node.op in ("\\", "/")):
        return None
    matrix = node.left if node.op == "\\" else node.right
    while isinstance(matrix, n.Paren):
        matrix = matrix.inner
    has_capital = any(isinstance(each, n.Name) and each.id[0].isupper() for each in n.walk(matrix))
    return matrix if node.op == "\\" or has_capital else None


def _unwrappable(nodes: Sequence[n.Node]) -> set[n.Node]:
    """Return the expressions that cannot be wrapped in a call.

    They are assigned to, indexed further, or not asked for exactly one value.
    """
    found: set[n.Node] = set()
    for node in nodes:
        match node:
            case n.Assign(targets, _, value) | n.InlineAssign(targets, _, value):
                found.update(inner for target in targets for inner in n.walk(target))
                if node.start < targets[0].start:  # in brackets
                    found.add(value)
            case (
                n.Index(base)
                | n.Field(base)
                | n.Lambda(_, base)
                | n.Unary("++" | "--", base)
                | n.Postfix("++" | "--", base)
            ):
                found.add(base)
            case n.ExprStmt(value) if scopes.root(value) not in _MAY_TURN_COMPLEX:
                found.update(
                    inner for inner in n.walk(node) if inner.start == node.start and not _is_operand(inner, value)
                )
    return found
