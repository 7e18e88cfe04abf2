"""The Python interface for scripts."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Unpack

from gdport.api import CheckOptions, PathLike, options_from
from gdport.checking.arguments.both_sides import Arguments
from gdport.checking.arguments.expressions import given_values
from gdport.checking.options import Options
from gdport.checking.original import LiveOriginal
from gdport.checking.scripts.script_check import ScriptCheck
from gdport.checking.thin_evidence import with_more_evidence
from gdport.diagnose.diagnosis import diagnose
from gdport.errors import GdportError, UsageError
from gdport.inputs.to_matlab import to_matlab
from gdport.inputs.to_python import to_python
from gdport.octave.cases import Case
from gdport.octave.script import Script
from gdport.octave.session.callbacks import Callbacks
from gdport.octave.session.console import Console
from gdport.pyrun.guard import failure_of
from gdport.pyrun.script import ScriptPort
from gdport.report.printable_results import Result, RunResult
from gdport.trace.model import Failure
from gdport.trace.transcript import Transcript
from gdport.trace.values import Value, handles_in


class RunOptions(CheckOptions, total=False):
    """docs/scripts.md describes each."""

    variables: Mapping[str, Any]
    args: Iterable[str]
    data: Iterable[PathLike]
    out: PathLike | None


def run(
    script: PathLike, port: PathLike | None = None, /, *, inputs: Iterable[object] = (), **options: Unpack[RunOptions]
) -> RunResult:
    """Run a .m script headless, with `inputs` to answer its prompts, and compare it with its port if one is given.

    Whatever stops the run gives the verdict "error".
    """
    answers = [inputs] if isinstance(inputs, str) else list(map(str, inputs))
    return run_script(Path(script), Path(port) if port else None, Console(answers), options)


def run_script(file: Path, port: Path | None, console: Console, given: RunOptions, figures: bool = True) -> RunResult:
    """Drawing takes time, so a caller that will neither show nor save the `figures` can do without."""
    result = RunResult("ok", Transcript(str(file.absolute())))
    shared: Any = {name: value for name, value in given.items() if name in CheckOptions.__annotations__}
    try:
        options, out = options_from(shared), given.get("out")
        if file.suffix == ".py":
            raise UsageError(f"{file.name} is Python. Give the .m script first, and its port second.")
        if port and not (port.is_file() and port.suffix == ".py"):
            raise UsageError(f"There is no Python script {port}. Give the path of a .py file.")
        script = Script(
            file,
            console,
            path=options.path,
            followed=options.follow,
            octave=options.octave,
            timeout=options.timeout,
            figures=figures,
            mat_file=bool(out),
            plain=port is None,
        )
        result.script, result.notes = script.transcript, script.notes
        script.given = _predefined(script, given, options)
        if out:
            _write(Path(out), {})  # a folder that cannot be made is refused before a long run
        try:
            if port:
                _compare(script, port, options, result)
            elif failure := script.run([Case((), 0)], "untraced")[0].failure:
                result.verdict, result.error = "error", failure
        finally:
            if out:
                _save(Path(out), script.mat_file, result)
    except GdportError as error:
        result.verdict, result.error = "error", Failure(error.message, error.file, error.line)
    return result


def _predefined(script: Script, given: RunOptions, options: Options) -> dict[str, Value]:
    args, data = list(given.get("args", ())), [os.fspath(file) for file in given.get("data", ())]
    names = [word.partition("=")[0].strip() for word in args]
    variables, notes = given_values(args, data, names, script.sources.folders, options.timeout, options.octave)
    variables |= {name: to_matlab(value, name) for name, value in given.get("variables", {}).items()}
    script.notes += notes
    program = script.instrumenter.program
    for name in (*names, *given.get("variables", ())):
        first = next(
            (s for s in program.inside(program[0]) if name in (*s.all_reads, *(w.variable for w in s.writes))), None
        )
        if first and first.parent == 0 and name not in first.all_reads and not first.writes[0].partial:
            script.notes.append(f"The script sets {name} itself at line {first.line}, so the value given is unused.")
        elif not script.sources.mention([name]):
            script.notes.append(f"The script never mentions {name}.")
    return variables


def _compare(script: Script, file: Path, options: Options, result: RunResult) -> None:
    try:
        port = ScriptPort(file, script.console.answers, list(options.follow.values()))
    except SyntaxError as error:
        result.verdict, result.error = "port-error", failure_of(error)
        return
    port.confinement.folders.append(script.main.file.parent)
    original = LiveOriginal(script, Case((), 0))
    if failure := original.trace().failure:
        result.verdict, result.error = "error", failure
        return
    result.port = port.transcript
    given = {name: to_python(value, str) for name, value in script.given.items() if not any(handles_in(value))}
    callbacks = Callbacks(script.sources.folders, options.octave)
    check = ScriptCheck(original, port, Arguments((), (), (), given), options, callbacks, facts=script.facts)
    _, outcome = with_more_evidence(check, check.run())
    variables = check.results_of(outcome.run)
    result.only_in_script, result.only_in_port = variables.only_script, variables.only_port
    result.check = checked = Result.of(check.result(outcome))
    checked.reference, checked.port = script.main.file.name, file.name
    diagnose(check, outcome, checked)
    result.verdict, result.error, result.notes = checked.verdict, checked.error, checked.notes


def _save(folder: Path, mat_file: bytes | None, result: RunResult) -> None:
    def numbered(stem: str, side: Transcript | None) -> dict[str, bytes]:
        return {f"{stem}-{at}.png": picture for at, picture in enumerate(side.figures if side else (), 1)}

    result.figures = _write(folder, numbered("figure", result.script))
    result.port_figures = _write(folder, numbered("port-figure", result.port))
    result.script_files = _write(folder, _under("script-files", result.script.files))
    result.port_files = _write(folder, _under("port-files", result.port.files if result.port else {}))
    if mat_file:
        [result.mat_file] = _write(folder, {"variables.mat": mat_file})


def _under(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the files under names that stay inside the folder. Those with a full path go under `_root`."""
    return {
        folder + os.path.normpath(f"/_root{name}" if os.path.isabs(name) else f"/{name}"): content
        for name, content in files.items()
    }


def _write(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            for step in (folder / inner for inner in [*reversed(Path(name).parents[:-1]), Path(name)]):
                if step.is_symlink():  # it could lead out of the folder
                    step.unlink()
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise UsageError(f"Cannot write in {folder}: {error.strerror}. Name another folder with -o.") from None
    return [folder / name for name in files]
