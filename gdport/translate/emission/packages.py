"""Writes a project as a package, and never replaces a file of it that the user has edited."""

import json
from collections.abc import Mapping
from pathlib import Path

from gdport.errors import UsageError
from gdport.pyrun.user_code import WRITTEN_DIGESTS
from gdport.translate.emission import files
from gdport.translate.emission.formatting import polished
from gdport.translate.emission.modules import STATE, Module, Project
from gdport.translate.emission.naming import module_name
from gdport.translate.emission.vendoring import compat_files
from gdport.translate.result import title


def module_for(file: Path, toolbox: Path) -> str:
    """Return the module for a .m file: one for each folder, with `private` in its parent's."""
    folders = file.parent.relative_to(toolbox).parts if file.is_relative_to(toolbox) else (file.parent.name,)
    name = "_".join(folder.lstrip("+") for folder in folders if folder != "private" and not folder.startswith("@"))
    name = module_name(name) if name else "core"
    return name + "_" * (name in ("compat", STATE))


def require_usable(folder: Path) -> None:
    if not folder.absolute().name.isidentifier() or folder.is_file():
        raise UsageError(f"{folder} cannot be a package. Name a folder with -o, in letters, digits and underscores.")


def write(project: Project, source: str, folder: Path, force: bool) -> tuple[list[Path], list[Path]]:
    """Return the files that were written, and those that were left as the user has them."""
    record = folder / WRITTEN_DIGESTS
    try:
        digests = dict(json.loads(record.read_bytes())) if record.exists() else {}
    except (OSError, ValueError, TypeError):
        digests = {}  # so every file counts as edited
    present = {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.glob("**/*.py")}
    edited = {name for name in present if digests.get(name) != files.digest(folder / name)}
    texts = _modules(project, source)
    kept = {name: present[name].decode(errors="replace") for name in edited if not (force and name in texts)}
    texts |= compat_files([*texts.values(), *kept.values()])
    for name in present.keys() - edited - texts.keys():  # gdport's own, and no longer needed
        (folder / name).unlink()
    written = [name for name in texts if force or name not in edited]
    for name in written:
        files.write(folder / name, polished(texts[name], folder / name), force=True)
        digests[name] = files.digest(folder / name)
    files.write(
        record, json.dumps({name: digests[name] for name in sorted(texts) if name in digests}, indent=1), force=True
    )
    return [folder / name for name in written], [folder / name for name in texts if name not in written]


def _modules(project: Project, source: str) -> dict[str, str]:
    modules = dict.fromkeys(project.module_of(each.function) for each in project.variants)
    texts = {f"{module}.py": Module(project, module).text(title(source)) for module in modules}
    if any(shared.owner is None for shared in project.lasting):
        texts[f"{STATE}.py"] = Module(project, STATE).text("The global variables.")
    public: Mapping[str, str] = {
        project.names[variant]: project.module_of(function)
        for function, variant in project.first_variants.items()
        if function.is_public and function.file.parent.name != "private"
    } | {name: project.module_of(owner.methods[owner.name]) for owner, name in project.class_names.items()}
    lines = [f"from .{module} import {name}" for name, module in public.items()]
    return {"__init__.py": "\n".join([repr(title(source)), *lines, f"__all__ = {sorted(public)!r}"]), **texts}
