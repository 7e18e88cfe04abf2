"""Turns a captured handle to a nested function into one that works after its parent's variables are gone.

The new handle keeps the values that the variables had. It calls a copy of the parent that only sets them, and then
calls the nested function. So what one call assigns to them, the next does not see.
"""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.trace.values import Handle, Value, with_handles_changed


@dataclass(frozen=True)
class Parent:
    """A function with others nested in it."""

    function: n.Function
    name: str  # of its copy
    nested: dict[str, n.Function]

    @property
    def shared(self) -> list[str]:
        """Return the parent's variables that the nested functions name."""
        used = set[str]()
        for inner in self.nested.values():
            own = {*inner.outputs, *(param.name for param in inner.params)}
            used |= {node.id for node in n.walk(inner) if isinstance(node, n.Name)} - own
        return sorted(used & scopes.variables(self.function))

    def reopened(self, file: n.File) -> str:
        """Return the text of the copy."""
        return "\n".join(
            [
                f"function varargout = {self.name}(nested_name, nested_variables, varargin)",
                *(f"if isfield(nested_variables, '{v}'), {v} = nested_variables.{v}; end" for v in self.shared),
                "switch nested_name",
                *(f"case '{name}', [varargout{{1:nargout}}] = {name}(varargin{{:}});" for name in self.nested),
                "end",
                *(file.source[inner.start : inner.end] for inner in self.nested.values()),
                "end",
            ]
        )


def parents_in(tree: n.File, file: Path) -> list[Parent]:
    found = []
    for function in (stmt for stmt in tree.body if isinstance(stmt, n.Function)):
        if nested := {stmt.name: stmt for stmt in function.body if isinstance(stmt, n.Function)}:
            place = hashlib.sha256(f"{file.name}\n{tree.source[function.start : function.end]}".encode()).hexdigest()
            found.append(Parent(function, f"nested_in_{function.name[:40]}_{place[:8]}", nested))
    return found


def with_nested_reopened(value: Value) -> Value:
    """Return a value in which each handle that came with its parent's variables calls that parent's copy."""
    return with_handles_changed(value, _reopened)


def _reopened(handle: Handle) -> Handle:
    captured = dict(handle.captured)
    if not (shared := dict(captured.pop("gdp_shared", {}))):
        return handle
    parent, *nested = shared.pop("gdp_parent").split()
    handles = {
        name: Handle(f"@(varargin) {parent} ('{name}', shared, varargin{{:}})", {"shared": shared})
        for name in nested
        if name in re.findall(r"(?<![\w.])\w+", handle.text) and name not in captured
    }
    return handles.get(handle.text.removeprefix("@")) or Handle(handle.text, captured | handles)
