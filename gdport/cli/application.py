"""The commands. Each is a module that imports what it needs when it runs, so that --help is quick."""

import importlib
import pkgutil
import traceback
from pathlib import Path
from typing import Annotated

import typer

from gdport import cli
from gdport.cli.output import ALL_WELL, COULD_NOT_TELL, INTERRUPTED, print_error, reader_may_leave
from gdport.errors import GdportError

app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from gdport.octave.session.executable import describe_octave

        print(f"gdport {version('gdport')}", describe_octave(), sep="\n")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version, and the Octave found.")
    ] = False,
) -> None:
    """Check a Python port against its MATLAB original, iteration by iteration."""


# A module here that has a function of its own name is a command.
for _module in pkgutil.iter_modules(cli.__path__):
    if _command := getattr(importlib.import_module(f"{cli.__name__}.{_module.name}"), _module.name, None):
        app.command()(_command)


def run_command(as_json: bool) -> int:
    """Run the command, and return its exit status.

    Any failure gives a message and status 2. Python's own status would be 1, which means that the port differs.
    """
    with reader_may_leave():
        try:
            return int(app(prog_name="gdport", standalone_mode=False) or ALL_WELL)
        except typer.Abort:
            return INTERRUPTED
        except GdportError as error:
            print_error(error.message, error.file, error.line, as_json)
        except Exception as error:
            print_error(_explained(error), None, None, as_json)
    return COULD_NOT_TELL


def _explained(error: Exception) -> str:
    match error:
        case typer.TyperException():
            return error.format_message()
        case MemoryError():
            return "Memory ran out. Try a smaller input."
        case RecursionError():
            return "Some code or value nests too deeply to follow. Split long expressions, and flatten the data."
        case OSError(errno=int()):
            return f"The operating system reported an error: {error}."
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"gdport met an unexpected error, so the port was not judged: {type(error).__name__}: {error} "
        f"({Path(frame.filename).name}:{frame.lineno}). Please report it, with the output of gdport --version."
    )
