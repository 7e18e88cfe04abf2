"""One set of inputs, in each side's own form."""

import copy
import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gdport.checking.arguments.handles import Callback, Spy, Usage
from gdport.errors import UsageError
from gdport.inputs.form_names import require_input_parts
from gdport.inputs.forms import for_port, for_reference
from gdport.inputs.to_matlab import unmarked
from gdport.inputs.to_python import to_python
from gdport.octave.session.callbacks import Callbacks
from gdport.trace.thinning import leaves
from gdport.trace.values import Handle, Value


@dataclass(frozen=True, eq=False)
class Arguments:
    names: Sequence[str]
    matlab: Sequence[Value]
    python: Sequence[Any]
    keywords: Mapping[str, Any] = field(default_factory=dict)  # for the port's keyword-only parameters

    @property
    def in_order(self) -> list[Any]:
        """Return the port's value for each name."""
        return [*self.python, *self.keywords.values()]

    def fresh(self) -> tuple[list[Any], dict[str, Any]]:
        """Return copies for one run of the port. Each is separate, even if the caller passed one array twice."""
        return [copy.deepcopy(value) for value in self.python], copy.deepcopy(dict(self.keywords))

    def changed(self, used: Sequence[Any]) -> list[str]:
        """Return the names of the arguments that the port changed in place."""

        def same(before: Any, after: Any) -> bool:
            one, other = dict(leaves("", before)), dict(leaves("", after))
            return one.keys() == other.keys() and all(
                np.array_equal(one[key], other[key], equal_nan=True) for key in one
            )

        return [name for name, *values in zip(self.names, self.python, used, strict=False) if not same(*values)]


@dataclass(frozen=True)
class Binder:
    """Makes `Arguments` for one pair of functions."""

    params: Sequence[str]
    port: Callable[..., Any]
    forms: Mapping[str, str]
    callbacks: Callbacks
    outputs_asked_of: Callable[[str], int] = lambda name: 1
    spy: Spy = lambda inputs: []
    outputs: Collection[str] = ()  # a parameter that is also an output may gain fields

    def from_matlab(self, values: Sequence[Value]) -> Arguments:
        names, python, usage = self._names(len(values)), [], Usage(self.spy, values)
        self._require_parts(names, values)
        for name, value, wants_float in zip(names, values, self._floats(len(values)), strict=True):
            natural = to_python(value, self._caller(name, usage), float if wants_float else int)
            python.append(for_port(self.forms, name, natural, value))
        return self._bound(names, values, python)

    def from_python(self, given: Sequence[Any]) -> Arguments:
        """Return arguments from values meant for the port. Forms such as `index` convert Octave's copy."""
        names, values = self._names(len(given)), matlab_values(self.params, given, self.forms)
        self._require_parts(names, values)
        python, usage = [], Usage(self.spy, values)
        for name, own, value in zip(names, given, values, strict=True):
            python.append(for_port(self.forms, name, unmarked(own, self._caller(name, usage)), value, is_own=True))
        return self._bound(names, values, python)

    def _require_parts(self, names: Sequence[str], values: Sequence[Value]) -> None:
        inputs = zip(names, values, strict=True)
        require_input_parts(self.forms, {name: value for name, value in inputs if name not in self.outputs})

    def _names(self, count: int) -> list[str]:
        return parameter_names(self.params, count)

    def _caller(self, name: str, usage: Usage) -> Callable[[Handle], Any]:
        return lambda handle: Callback(handle, self.callbacks, usage, self.outputs_asked_of(name))

    def _parameters(self) -> list[inspect.Parameter] | None:
        try:
            return list(inspect.signature(self.port).parameters.values())
        except (TypeError, ValueError):  # compiled code may not say
            return None

    def _floats(self, count: int) -> list[bool]:
        hints = [
            getattr(p.annotation, "__name__", "") if isinstance(p.annotation, type) else str(p.annotation)
            for p in self._parameters() or ()
        ]
        return [
            hint.replace("typing.", "") in ("float", "float | None", "Optional[float]")
            for hint in [*hints, *[""] * count][:count]
        ]

    def _bound(self, names: Sequence[str], values: Sequence[Value], python: list[Any]) -> Arguments:
        if (parameters := self._parameters()) is None:
            return Arguments(names, values, python)
        by_name = [p.name for p in parameters if p.kind is p.KEYWORD_ONLY]
        room = (
            len(python)
            if any(p.kind is p.VAR_POSITIONAL for p in parameters)
            else sum(p.kind < p.VAR_POSITIONAL for p in parameters)
        )
        keywords = dict(zip(by_name, python[room:], strict=False))
        signature = inspect.Signature([p.replace(annotation=p.empty) for p in parameters])
        try:
            signature.bind(*python[:room], *python[room + len(keywords) :], **keywords)
        except TypeError as error:
            if not names:
                raise UsageError(
                    f"No inputs were given, and the port takes {signature}. Use --arg or --data."
                ) from None
            raise UsageError(
                f"The port takes {signature}, and the inputs are ({', '.join(names)}): {error}. "
                "They are passed by position; give the rest, or wrap the port in a small function."
            ) from None
        return Arguments(names, values, python[:room], keywords)


def parameter_names(params: Sequence[str], count: int) -> list[str]:
    """Return a name for each of `count` inputs."""
    named = [name for name in params if name != "varargin"]
    if count > len(named) and "varargin" not in params:
        raise UsageError(
            f"{count} inputs were given, and the .m function takes {len(named)}: {', '.join(named) or 'none'}."
        )
    return [*named, *(f"varargin{{{at + 1}}}" for at in range(count - len(named)))][:count]


def matlab_values(params: Sequence[str], given: Sequence[Any], forms: Mapping[str, str]) -> list[Value]:
    """Return the values that Octave gets for these Python values."""
    values = []
    for name, value in zip(parameter_names(params, len(given)), given, strict=True):
        try:
            values.append(for_reference(forms, name, value))
        except RecursionError:
            raise UsageError(f"{name} contains itself, or nests too deeply. Pass plain data.") from None
    return values
