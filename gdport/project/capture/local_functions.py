"""Makes captured handles work outside the file that made them, where its other functions are unknown."""

from collections.abc import Collection, Iterable
from pathlib import Path

from gdport.errors import GdportError
from gdport.mlang import nodes as n
from gdport.octave.reference import named_by
from gdport.octave.sources.call_tree import parse_file
from gdport.octave.sources.nested_functions import parents_in
from gdport.trace.values import Value, handles_in


def folders_for_handles(inputs: Iterable[Value], makers: Collection[Path], scratch: Path) -> list[Path]:
    """Return the folders to put last on the path, so that the handles among these inputs find their functions.

    `makers` are the files that may have made them. Each local function that they name is copied to a file in `scratch`.
    If two files have one of the same name, the first serves. The reference and the port get the same one.
    """
    wanted = {word for handle in handles_in(list(inputs)) for word in named_by(handle)}
    folders: dict[Path, None] = {}
    for file in makers if wanted else ():
        if file.parent.name == "private" and file.stem in wanted:
            folders[file.parent] = None
        for name, text in _local_functions(file, wanted).items():
            if not (copy := scratch / f"{name}.m").exists():
                copy.write_text(text, encoding="utf-8")
                folders |= dict.fromkeys(filter(Path.is_dir, (scratch, file.parent / "private")))
    return list(folders)


def _local_functions(file: Path, wanted: Collection[str]) -> dict[str, str]:
    """Return, for each wanted local function that the file makes a handle of, a file's text that starts with it."""
    try:
        tree = parse_file(file)
    except GdportError:
        return {}
    texts = {stmt.name: tree.source[stmt.start : stmt.end] for stmt in tree.body if isinstance(stmt, n.Function)}
    others = [text for name, text in texts.items() if name != file.stem]
    reopened = {
        parent.name: "\n".join([parent.reopened(tree), *others, ""])
        for parent in parents_in(tree, file)
        if parent.name in wanted
    }
    if not (local := (texts.keys() - {file.stem}) & set(wanted)):
        return reopened
    makers = (node for node in n.walk(tree) if isinstance(node, n.Handle | n.Lambda))
    parts = (part for maker in makers for part in n.walk(maker))
    used = {part.id if isinstance(part, n.Name) else getattr(part, "name", "") for part in parts}
    return reopened | {name: "\n".join({name: texts[name], **texts}.values()) + "\n" for name in local & used}
