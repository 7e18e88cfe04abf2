"""Runs a driver, which is a script that uses a toolbox, and gives the calls that it made."""

import contextlib
import functools
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gdport.errors import DeadlineError, OctaveError
from gdport.mlang import nodes as n
from gdport.mlang.files import Source
from gdport.octave.cases import Case, captured_case
from gdport.octave.probes.calls import CaptureProbe, KitCaptureProbe
from gdport.octave.probes.tracing import Instrumenter
from gdport.octave.reference import Reference
from gdport.octave.script import Script
from gdport.octave.session.calls import Call, records_in
from gdport.octave.session.console import Console
from gdport.octave.sources.nested_functions import with_nested_reopened
from gdport.octave.sources.program_graph import build_graph
from gdport.trace.model import Failure
from gdport.trace.values import Value

# Code that names one of these may call a file whose name it does not spell out.
BY_COMPUTED_NAME = frozenset({"feval", "eval", "evalc", "evalin", "str2func", "run", "runtests"})


@dataclass
class Captured:
    """What a driver did with the files that were watched."""

    cases: dict[Path, list[Case]] = field(default_factory=lambda: defaultdict(list))
    begun: dict[Path, list[Case]] = field(default_factory=lambda: defaultdict(list))  # some of which may have raised
    entered: set[Path] = field(default_factory=set)
    too_large: set[Path] = field(default_factory=set)
    folders: Sequence[Path] = ()  # that were on its path
    failure: Failure | None = None


class Driver(Script):
    def __init__(self, file: Path, watched: Mapping[Path, Path], answers: Sequence[str] = (), **settings: Any) -> None:
        """`watched` gives each function file whose calls are wanted, with its folder on the path."""
        super().__init__(file, Console(list(answers)), followed=(), figures=False, **settings)
        self._watched, self._records = list(watched), list[list[Value]]()
        if self.sources.mention(BY_COMPUTED_NAME):
            self.take_all(watched)

    @functools.cached_property
    def instrumenter(self) -> Instrumenter:
        return Instrumenter(self.sources, build_graph(self.sources, whole=False), probe=CaptureProbe(self._watched))

    def _needs_inputs(self) -> bool:
        return False  # those of a test are usually optional, such as one to keep it quiet

    def ask(
        self, call: Call, task: str, request: dict[str, Value], copies: dict[Path, Source], **options: Value
    ) -> list[list[Value]]:
        call.session.spoiled = True  # the runtime's memory of the calls outlives `clear all`
        try:
            return super().ask(call, task, request, copies, **options)
        finally:
            with contextlib.suppress(OctaveError):  # the calls so far are there even if Octave was stopped
                self._records = records_in(call.folder / "reply")

    def capture(self) -> Captured:
        """Run the driver once, confined."""
        try:
            failure = self.run([Case((), 0)], "untraced")[0].failure
        except (OctaveError, DeadlineError) as error:
            failure = Failure.of(error)
        headers = {source.file: source.functions[0] for source in self.sources.files if source.functions}
        captured = captured_in(self._records, self._watched, headers)
        captured.folders, captured.failure = self.sources.folders, failure
        return captured


class KitDriver(Reference):
    """A driver as a kit runs it in MATLAB."""

    def __init__(self, file: Path, watched: Mapping[Path, Path], **settings: Any) -> None:
        super().__init__(file, room=math.inf, for_kit=True, **settings)
        self._watched = list(watched)
        self.take_all(watched)

    @functools.cached_property
    def instrumenter(self) -> Instrumenter:
        return Instrumenter(self.sources, build_graph(self.sources, whole=False), probe=KitCaptureProbe(self._watched))


def captured_in(records: Sequence[list[Value]], files: Sequence[Path], headers: Mapping[Path, n.Function]) -> Captured:
    """Read what a `CaptureProbe` on these files reported."""
    captured = Captured()
    for kind, *content in records:
        if kind in ("entered", "too large", "call", "begun"):
            file = files[int(content[0].item()) - 1]
            if kind in ("call", "begun"):
                cases = captured.cases if kind == "call" else captured.begun
                cases[file].append(captured_case(headers[file].outputs, *map(with_nested_reopened, content[1:])))
            else:
                (captured.entered if kind == "entered" else captured.too_large).add(file)
    return captured
