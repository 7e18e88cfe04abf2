"""Converts a trace to and from its entry in a recording's document."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from gdport.trace.container import Packer
from gdport.trace.model import Draw, Event, LibraryCall, LoopRun, Series, Trace
from gdport.trace.nudge_offsets import from_offsets, to_offsets
from gdport.trace.plots import Plots
from gdport.trace.printout import Formats, Printout
from gdport.trace.program import Program
from gdport.trace.schema import TRACE, fits, require_sound
from gdport.trace.stored_plots import decode_plots, encode_plots
from gdport.trace.values import Array, Value, is_numeric


class _PlainRun:
    """The plain run's numbers, from which a nudged run's are stored as offsets."""

    def __init__(self, trace: Trace | None) -> None:
        self.outputs = trace.outputs if trace else {}
        runs = trace.runs if trace else ()
        self.series = {(run.loop, run.ordinal, name): series for run in runs for name, series in run.series.items()}


class TraceEncoder:
    """Encodes traces. Given the plain run as `base`, it stores nudged runs as offsets from that."""

    def __init__(self, packer: Packer, base: Trace | None = None) -> None:
        self.add, self.base, self.is_nudged = packer.add, _PlainRun(base), base is not None

    def trace(self, trace: Trace) -> dict[str, Any]:
        draws = () if self.is_nudged else trace.draws
        return {
            "outputs": {name: self.output(name, value) for name, value in trace.outputs.items()},
            "runs": list(map(self.run, trace.runs)),
            "run_counts": sorted(trace.run_counts.items()),
            "events": [
                [
                    event.statement,
                    event.variable,
                    event.iteration,
                    event.part,
                    event.value.shape,
                    self.column(event.value),
                ]
                for event in trace.events
            ],
            "draws": [[draw.kind, draw.low, draw.high, self.add(draw.values)] for draw in draws],
            "draw_states": [draw.state for draw in draws],
            "library_calls": [
                [call.name, self.add(call.argument), list(map(self.add, call.outputs)), call.tolerance]
                for call in (() if self.is_nudged else trace.library_calls)
            ],
            "globals": {name: self.add(value) for name, value in trace.globals.items()},
            "notes": trace.notes,
            "differences": trace.differences,
            **({} if trace.reached is None or self.is_nudged else {"reached": sorted(trace.reached)}),
            **self.effects(trace),
        }

    def effects(self, trace: Trace) -> dict[str, Any]:
        entry: dict[str, Any] = {
            "files": {name: self.column(np.frombuffer(data, np.uint8)) for name, data in trace.files.items()}
        }
        if formats := trace.printed.formats:
            entry["formats"] = [sorted(formats.decimals), sorted(formats.significant), sorted(formats.rounded)]
            entry |= {"fractions": True} if formats.fractions else {}
        if trace.shows:
            entry |= {"printed": trace.printed.text, "plots": encode_plots(trace.plots, self.add)}
        return entry

    def column(self, array: Array) -> int:
        return self.add(array.reshape((-1, 1), order="F"))

    def output(self, name: str, value: Value) -> dict[str, int]:
        base = self.base.outputs.get(name, "")
        if is_numeric(base) and is_numeric(value) and value.dtype.kind in "fc" and base.shape == value.shape:
            offsets = to_offsets(base.ravel("F"), value.ravel("F"))
            if len(offsets) == value.size:
                return {"moves": self.add(offsets)}
        return {"value": self.add(value)}

    def run(self, run: LoopRun) -> dict[str, Any]:
        series = {
            name: self.series(series, self.base.series.get((run.loop, run.ordinal, name)))
            for name, series in run.series.items()
        }
        return {"loop": run.loop, "ordinal": run.ordinal, "trips": run.trips, "thinned": run.thinned, "series": series}

    def series(self, series: Series, base: Series | None) -> dict[str, Any]:
        entry = {"single": series.single, "rows": series.rows, "sketched": series.sketched}
        entry |= {"passes": self.column(series.passes), "sizes": self.column(series.sizes)}
        if base is None:
            return entry | {"data": self.column(series.data)}
        shared = min(len(series.passes), len(base.passes))
        alike = (series.passes[:shared] == base.passes[:shared]) & (series.sizes[:shared] == base.sizes[:shared])
        offsets = to_offsets(base.data, series.data[: series.sizes[:shared][np.logical_and.accumulate(alike)].sum()])
        return entry | {"moves": self.add(offsets), "data": self.column(series.data[len(offsets) :])}


class TraceDecoder:
    """Undoes `TraceEncoder`, given the same `base`. A damaged entry raises ValueError or LookupError."""

    def __init__(self, values: Sequence[Value], program: Program, base: Trace | None = None) -> None:
        self.values, self.program, self.base = values, program, _PlainRun(base)

    def trace(self, entry: dict[str, Any]) -> Trace:
        require_sound(fits(entry, TRACE))
        require_sound({run["loop"] for run in entry["runs"]} <= dict(entry["run_counts"]).keys())
        events = [
            Event(
                self.program[statement].id,
                variable,
                tuple(iteration),
                self.numbers(number).reshape(shape, order="F"),
                part,
            )
            for statement, variable, iteration, part, shape, number in entry["events"]
        ]
        formats = None
        if "formats" in entry:
            decimals, significant, rounded = map(frozenset, entry["formats"])
            formats = Formats(decimals, significant, rounded, entry.get("fractions", False))
        states = entry.get("draw_states", [(0, 0)] * len(entry["draws"]))
        return Trace(
            self.program,
            outputs={name: self.output(name, output) for name, output in entry["outputs"].items()},
            runs=list(map(self.run, entry["runs"])),
            run_counts={self.program[loop].id: count for loop, count in entry["run_counts"]},
            events=events,
            draws=[
                Draw(kind, self.numbers(number), low, high, tuple(state))
                for (kind, low, high, number), state in zip(entry["draws"], states, strict=True)
            ],
            library_calls=[
                LibraryCall(name, self.numbers(argument), tuple(map(self.numbers, outputs)), tuple(tolerance))
                for name, argument, outputs, tolerance in entry.get("library_calls", ())
            ],
            reached={self.program[at].id for at in entry["reached"]} if "reached" in entry else None,
            globals={name: self.values[number] for name, number in entry.get("globals", {}).items()},
            shows="printed" in entry,
            printed=Printout(entry.get("printed", ""), formats=formats),
            plots=decode_plots(entry["plots"], self.values) if "plots" in entry else Plots(),
            files={name: self.numbers(number).tobytes() for name, number in entry.get("files", {}).items()},
            notes=list(entry["notes"]),
            differences=dict(entry.get("differences", {})),
        )

    def numbers(self, number: int) -> Array:
        array: Array = self.values[number]
        require_sound(is_numeric(array))
        return array

    def offsets(self, entry: dict[str, int]) -> Array:
        codes = self.numbers(entry["moves"])
        require_sound(codes.dtype == np.int16)
        return codes

    def output(self, name: str, entry: dict[str, int]) -> Value:
        if "value" in entry:
            return self.values[entry["value"]]
        base = self.base.outputs[name]
        return from_offsets(base.ravel("F"), self.offsets(entry)).reshape(base.shape, order="F")

    def run(self, entry: dict[str, Any]) -> LoopRun:
        loop, ordinal = self.program[entry["loop"]].id, entry["ordinal"]
        series = {name: self.series(series, (loop, ordinal, name)) for name, series in entry["series"].items()}
        return LoopRun(loop, ordinal, entry["trips"], series, entry["thinned"])

    def series(self, entry: dict[str, Any], key: tuple[int, int, str]) -> Series:
        passes, sizes, data = (self.values[entry[part]].ravel() for part in ("passes", "sizes", "data"))
        if "moves" in entry:
            data = np.concatenate([from_offsets(self.base.series[key].data, self.offsets(entry)), data])
        require_sound(passes.dtype == sizes.dtype == np.int64 and data.dtype.kind in "fc")
        require_sound(len(passes) == len(sizes) > 0 and sizes.sum() == len(data))
        require_sound(min(passes[0], sizes.min(), np.diff(passes).min(initial=0)) >= 0)
        return Series(passes, sizes, data, entry["single"], entry["rows"], entry["sketched"])
