"""Rewords Octave's errors so that they name the cause and the remedy."""

import re
from collections.abc import Sequence
from pathlib import Path

from gdport.confinement.methods import REFUSED, is_refusal, method
from gdport.matlab.toolboxes import why_missing, write_it
from gdport.mlang.files import Source
from gdport.octave.session.packages import installed_packages

_FAILED_WRITE = re.compile("unable to open output|invalid stream number")
# Octave's hint shows that MATLAB has the function. The package that it names may well lack it.
_KNOWN_TO_MATLAB = re.compile(r"not\s+yet\s+(been\s+)?implemented|belongs\s+to\s+the\s+\S+\s+package")
_UNKNOWN_OBJECT = re.compile(
    r"'object'|<object>|for object$|'(string|table|categorical|datetime|duration|missing)' (by|class|op)"
)
_NOT_PROVIDED = (
    "gdport may not provide this operation for a string, table, categorical or datetime. "
    "Convert the value first, with char, cellstr, table2array, double or datenum."
)


def explained(message: str, main: Source, octave: str | None = None, folders: Sequence[Path] = ()) -> str:
    """Return an error message of Octave's, reworded if its cause is known. `main` is the reference's file."""
    if is_refusal(message) or (method() == "landlock" and _FAILED_WRITE.search(message)):
        return f"{message.rstrip('.')}. {REFUSED.format('reference')}"
    if message.startswith("octave_base_value::parent_class_name_list"):
        return "Octave cannot join these objects into an array. Keep them in a cell array instead."
    if base := re.match(r"class not found: (double|single|logical|u?int\d+)$", message):
        return (
            f"Octave cannot derive a class from {base[1]}. Keep the numbers in a property instead, "
            "or record the reference in MATLAB with `gdport record --kit`."
        )
    if _UNKNOWN_OBJECT.search(message):
        return f"{message.rstrip('.')}. {_NOT_PROVIDED}"
    if unassigned := re.match(r"element number (\d+) undefined in return list", message):
        return f"output {unassigned[1]} was never assigned. Ask for fewer outputs with --nargout."
    if not (undefined := re.match(r"'([\w.]+)' undefined", message)):
        # Columns count the code that was added.
        return re.sub(r",? column \d+", "", message)
    name = undefined[1]
    for function in main.functions:
        if name in (param.name for param in function.params):
            return f"'{name}' is undefined: it is a parameter of {function.name} that was not given."
        if name in function.outputs:
            return f"'{name}' is undefined: {function.name} did not assign it. Ask for fewer outputs with --nargout."
    if name not in main.own_names:
        if compiled := _compiled_file(name, folders):
            return (
                f"{name} is compiled for MATLAB ({compiled.name}), and Octave cannot run that. Put its .m source "
                "beside it, or record the reference in MATLAB with `gdport record --kit`."
            )
        if reason := why_missing(name, installed_packages(octave)):
            return reason
        if _KNOWN_TO_MATLAB.search(message):
            return f"Octave lacks the MATLAB function {name}. {write_it(name)}"
    return (
        f"'{name}' is undefined: it is not a variable here, and Octave has no such function. "
        "Correct the name, or add its folder with --path."
    )


def _compiled_file(name: str, folders: Sequence[Path]) -> Path | None:
    """Return the P-code or MEX file of this function, if one of these folders has it."""
    return next((file for home in folders for kind in ("p", "mex?*") for file in home.glob(f"{name}.{kind}")), None)
