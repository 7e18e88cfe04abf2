"""Edits that make a temporary copy in Octave behave as the original does in MATLAB."""

from gdport.errors import UsageError
from gdport.mlang import nodes as n
from gdport.mlang import scopes
from gdport.mlang.edits import Edits, quoted
from gdport.octave.matlab.strings import adapt_strings
from gdport.octave.probes.library_calls import record_library_calls
from gdport.octave.sources.call_tree import Source, dotted, script_run_by

RANDOM = frozenset({"rand", "randn", "randi", "randperm"})


def adapt(source: Source, edits: Edits) -> None:
    adapt_strings(source, edits)
    functions = [node for node in source.nodes if isinstance(node, n.Function)]
    for function in functions:
        _apply_arguments_blocks(source, function, edits)
    own = scopes.variables(source.tree).union(*map(scopes.variables, functions))
    own |= {function.name for function in functions}
    record_library_calls(source, edits, own)
    for node in source.nodes:
        match node:
            case n.Name(name) if name in RANDOM - own:
                edits.replace(node, f"gdp_{name}")
            case n.Handle(name) if name in RANDOM - own:
                edits.replace(node, f"@gdp_{name}")
            case n.Command("run") | n.Index(n.Name("run")) if (script := script_run_by(node)) and script not in own:
                if source.file.with_name(f"{script}.m").is_file():
                    edits.replace(node, script)  # by its name Octave finds the copy
            case n.Index(n.Name("mfilename"), [n.String("fullpath" | "fullpathext" as option)]):
                # Code finds its data beside itself, not beside the copy.
                edits.replace(
                    node, f"({quoted(str(source.file if option == 'fullpathext' else source.file.with_suffix('')))})"
                )


def refusal_of(source: Source) -> UsageError | None:
    """Return the error that says why Octave cannot run this file as MATLAB would, or None if it can."""
    try:
        adapt(source, Edits(source.tree))
    except UsageError as refusal:
        return refusal
    return None


def _apply_arguments_blocks(source: Source, function: n.Function, edits: Edits) -> None:
    """Write out the defaults and conversions of `arguments` blocks as code, since Octave ignores them."""
    for block in function.body:
        if not isinstance(block, n.Arguments):
            continue
        constrains = any(entry.size or entry.class_name for entry in block.entries)
        if "Repeating" in block.attributes or ("Output" in block.attributes and constrains):
            raise UsageError(
                f"Octave ignores an `arguments ({block.attributes[0]})` block, so it would not compute what MATLAB "
                "does. Remove the block in a copy of the file, and check that copy.",
                str(source.file),
                block.line,
            )
        steps = [] if "Output" in block.attributes else _collect_options(source, function, block, edits)
        for entry in block.entries if "Output" not in block.attributes else ():
            steps.append(_settle(entry, edits))
        edits.replace(block, "; ".join([*steps, ""]))


def _collect_options(source: Source, function: n.Function, block: n.Arguments, edits: Edits) -> list[str]:
    options = [entry.name.partition(".") for entry in block.entries if "." in entry.name]
    if not options:
        return []
    holder = function.params[-1]
    if any(name != holder.name for name, _, _ in options):
        raise UsageError(
            "gdport supports only one struct of name-value arguments in a function. "
            "Merge them in a copy of the file, and check that copy.",
            str(source.file),
            block.line,
        )
    edits.replace(holder, "varargin")
    return [f"{holder.name} = gdp_options({{{', '.join(quoted(field) for _, _, field in options)}}}, varargin)"]


def _settle(entry: n.Validated, edits: Edits) -> str:
    """Return code that gives one argument its default, its class and its size, and validates it."""
    name = entry.name
    holder, _, field = name.partition(".")
    given = f"isfield({holder}, '{field}')" if field else f"exist('{name}', 'var')"
    steps = []
    if entry.size or entry.class_name:
        size = " ".join(edits.text(extent) if isinstance(extent, n.Number) else "NaN" for extent in entry.size or ())
        steps.append(f"{name} = gdp_conform({name}, '{name}', '{entry.class_name or ''}', [{size}])")
    for validator in entry.validators:
        called = dotted(validator.base if isinstance(validator, n.Index) else validator) or ""
        call = edits.text(validator) if isinstance(validator, n.Index) else f"{called}({name})"
        steps.append(f"if exist('{called}'), {call}; end")
    default = f"if ~{given}, {name} = {edits.text(entry.default)}; end; " if entry.default else ""
    return f"{default}if {given}, {'; '.join([*steps, 'end'])}"
