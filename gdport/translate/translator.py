"""Carries out a request to translate a file, and writes the result."""

import os
import tempfile
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from gdport.checking.options import CheckOptions, Expressions, Options, PathLike, options_from
from gdport.checking.preparation import open_reference, outputs_to_ask
from gdport.errors import GdportError, UsageError
from gdport.file_kinds import NOTEBOOK
from gdport.mlang import scopes
from gdport.mlang.files import Dialect
from gdport.octave.session.session import DEFAULT_TIMEOUT
from gdport.octave.sources.call_tree import gather
from gdport.results.check import difference_notes
from gdport.trace.model import Failure
from gdport.translate import stages
from gdport.translate.emission import files
from gdport.translate.emission.formatting import polished
from gdport.translate.result import Translation, with_warning
from gdport.translate.scripts import as_written, translate_script
from gdport.translate.verification.verifier import Verifier

Inputs = Expressions | Sequence[Any]

EXPLORED = 12


def translate(
    reference: PathLike,
    /,
    *inputs: Any,
    output: PathLike | None = None,
    force: bool = False,
    nargout: int | None = None,
    path: Iterable[PathLike] | PathLike = (),
    explore: int = EXPLORED,
    timeout: float = DEFAULT_TIMEOUT,
    octave: PathLike | None = None,
    dialect: Dialect | None = None,
    answers: Iterable[object] = (),
) -> Translation:
    """Translate a .m function for inputs like these, or a script with `answers` to its prompts, and check the result.

    The Python is the result's `code`, and is also written to `output` if that is given. Only `force` replaces a
    file. Whatever stops the translation gives the verdict "error".
    """
    given = inputs[0] if len(inputs) == 1 and isinstance(inputs[0], Expressions) else inputs
    try:
        options = options_from(
            CheckOptions(nargout=nargout, path=path, explore=explore, timeout=timeout, octave=octave, dialect=dialect)
        )
        if output is not None:
            files.require_free(Path(output), force)
        result = _translated(Path(reference), given, list(map(str, answers)), options, Path(output or "translation.py"))
        if output is not None:
            files.write(Path(output), as_written(result.code, Path(output)), force)
            result.written.append(Path(output))
    except GdportError as error:
        result = Translation("error", error=Failure.of(error))
    except RecursionError:
        result = Translation("error", error=Failure("The code nests too deeply. Split its longest expression."))
    result.reference = os.fspath(reference)
    return result


def _translated(file: Path, inputs: Inputs, answers: Sequence[str], options: Options, destination: Path) -> Translation:
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # NumPy's, about overflow and the like on explored inputs
        if not scopes.is_script(gather(file, options.path).files[0].tree):
            if destination.suffix == NOTEBOOK:
                raise UsageError(f"Only a script can become a notebook, and {file.name} is none. End -o in .py.")
            result = _function(file, inputs, options, destination, Path(folder))
        elif inputs not in ((), Expressions((), ())):
            raise UsageError(
                f"{file.name} is a script, which takes no arguments. Answer its prompts with --input.", str(file)
            )
        else:
            result = translate_script(file, answers, options, destination, Path(folder))
    result.code = with_warning(polished(result.code, destination), file.name, result.verdict)
    return result


def _function(file: Path, inputs: Inputs, options: Options, destination: Path, scratch: Path) -> Translation:
    opened = open_reference(file, inputs, options)
    reference = opened.reference
    case = opened.case(outputs_to_ask(reference, options))
    if opened.values or reference.params in ([], ["varargin"]):
        result = Verifier(reference, case, inputs, options, destination, scratch).translation()
    else:
        result = stages.unchecked(stages.one_function(reference.sources, [], [], case.nargout), file)
        result.notes.append("The parameters' classes and shapes are guesses. Give example inputs with --arg or --data.")
    result.example = opened.values
    if result.check:  # a check that failed is shown with its own notes
        result.notes += [*reference.notes, *difference_notes(result.check.differences)]
    return result
