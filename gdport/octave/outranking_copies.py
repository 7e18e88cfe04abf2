"""Places the copies of the user's files where Octave takes them before the originals in the current folder."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from gdport.matlab.traits import OBJECT, traits_in
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.mlang.files import Source
from gdport.octave.code_files import write_file, write_outranking
from gdport.octave.sources.aliases import alias_of

_MAKES_HANDLE = re.compile(r"str2func|ode\d\w*|quadl?|dblquad|fzero|fsolve|fmin(bnd|search|unc|con)|lsq\w+|fplot")


def write_outranking_copy(source: Source, copy: Path, text: str, has_handle: bool = False) -> Path:
    """Write the copy, and return the path at which it runs.

    What outranks a file is a class's constructor, which no handle finds, and whose local and anonymous functions cannot
    index an object. So where that matters, the copy gets another name, and the constructor calls it.
    """
    folders = source.file.relative_to(source.folder).parts[:-1]
    if not all(name.startswith("+") for name in folders) or not (has_handle or _indexes_objects_inside(source)):
        return write_outranking(copy, text)
    alias = alias_of(copy.stem, 0)
    call = f"[varargout{{1:nargout}}] = {''.join(f'{name[1:]}.' for name in folders)}{alias}(varargin{{:}});"
    write_outranking(copy, f"function varargout = {copy.stem}(varargin)\n{call}\nend\n")
    return write_file(copy.with_stem(alias), text)


def handles_among(nodes: Iterable[n.Node]) -> Iterator[tuple[str, n.Node]]:
    """Yield each function that the code makes a handle to, or that a solver will, with the node that names it."""
    for node in nodes:
        match node:
            case n.Handle(name):
                yield name, node
            case n.Index(n.Name("gdp_library"), [n.String(callee), _, n.String(name) as text, *_]) | n.Index(
                n.Name(callee), [n.String(name) as text, *_]
            ):
                if _MAKES_HANDLE.fullmatch(callee.removeprefix("matlab_")):  # a copy has it redirected
                    yield name, text


def reached_by_handles(copies: Mapping[Path, Source]) -> set[str]:
    """Return the function files that the code takes handles to, and that no local function may stand for."""
    sources = list(copies.values())
    handles = {name for source in sources for name, _ in handles_among(source.nodes)}
    local = {each.name for source in sources for each in source.functions[not scopes.is_script(source.tree) :]}
    plain = (copy for copy, source in copies.items() if source.file.parent == source.folder and _can_forward(source))
    return {copy.stem for copy in plain} & handles - local


def _can_forward(source: Source) -> bool:
    """Return whether it is a function file that does not look at its caller."""
    if not isinstance(source.tree.body[0] if source.tree.body else None, n.Function) or scopes.is_script(source.tree):
        return False
    return source.words.isdisjoint({"inputname", "evalin", "assignin"})


def _indexes_objects_inside(source: Source) -> bool:
    """Return whether a function file may index an object in a local or anonymous function, and can be forwarded to."""
    has_inner = len(source.functions) > 1 or any(isinstance(node, n.Lambda) for node in source.nodes)
    if not has_inner or not _can_forward(source):
        return False
    return any(map(_makes_objects, source.company)) or any(
        traits_in(source)[node] & OBJECT for node in source.nodes if isinstance(node, n.Name | n.String)
    )


def _makes_objects(source: Source) -> bool:
    """Return whether objects may come from this file by ways that the traits do not follow."""
    is_class = any(isinstance(stmt, n.ClassDef) for stmt in source.tree.body)
    return is_class or not source.words.isdisjoint({"inputParser", "containers.Map"})
