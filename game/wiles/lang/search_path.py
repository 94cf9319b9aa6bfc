"""Finding the scripts that a library is made from. Each folder is a group."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from wiles.content import BEHAVIOURS
from wiles.lang.source import accept_text, read_script, salvage
from wiles.problems import Problem, Refusal

SCRIPT_SUFFIX = ".foe"

_HEADING = re.compile(r"^[ \t]*enemy[ \t]+(\w+)(?:[ \t]+extends[ \t]+(\w+))?", re.MULTILINE)


@dataclass(eq=False)
class ScriptFile:
    path: Path
    text: str
    refusals: tuple[Problem, ...] = ()
    """If there are any, the text is only what could be salvaged."""

    def __post_init__(self) -> None:
        # Found without parsing, because the file may not parse, or may not need to.
        headings = _HEADING.findall(self.text)
        self.enemies = {name.lower() for name, _ in headings}
        self.claims = self.enemies | {self.path.stem.lower()}
        """The enemies that cannot be trusted if this file is broken."""
        self.related_names = self.claims | {parent.lower() for _, parent in headings if parent}


ScriptFolder = list[ScriptFile]


def scripts_folders(path: Path) -> list[Path]:
    """The built-in folder, then the nearest `behaviours/` at or above the path."""
    path = path.resolve()
    for folder in (path, *path.parents):
        nearest = folder / "behaviours"
        if nearest.is_dir():
            return [BEHAVIOURS] if nearest.resolve() == BEHAVIOURS else [BEHAVIOURS, nearest]
    return [BEHAVIOURS]


def scripts_in(folder: Path) -> list[Path]:
    """At any depth, leaving out the hidden files that editors and archivers drop."""
    if folder.is_file():
        return [folder]
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() == SCRIPT_SUFFIX
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and (path.is_file() or not path.exists())  # A broken link is worth reporting.
    )


def read_folders(folders: Iterable[Path], texts: Mapping[Path, str]) -> list[ScriptFolder]:
    unsaved = {path.resolve(): path for path in texts}
    groups: list[list[Path]] = []
    for folder in folders:
        paths, whole = scripts_in(folder), folder.resolve()
        if unsaved:
            paths = [unsaved.pop(path.resolve(), path) for path in paths]
            paths += [unsaved.pop(path) for path in list(unsaved) if path.is_relative_to(whole)]
        groups.append(paths)
    groups.append(list(unsaved.values()))
    return [[_read(path, texts.get(path)) for path in paths] for paths in groups]


def related_files(paths: Collection[Path], groups: list[ScriptFolder]) -> list[ScriptFolder]:
    """Only these files, and those tied to them by inheritance or by a shared name."""
    files = [file for group in groups for file in group]
    wanted = {path.resolve() for path in paths}
    kept: set[ScriptFile] = set()
    found = {file for file in files if file.path.resolve() in wanted}
    while found:
        kept |= found
        names = {name for file in found for name in file.related_names}
        found = {file for file in files if file not in kept and file.related_names & names}
    return [[file for file in group if file in kept] for group in groups]


def _read(path: Path, unsaved: str | None) -> ScriptFile:
    try:
        return ScriptFile(
            path, read_script(path) if unsaved is None else accept_text(path, unsaved)
        )
    except Refusal as refusal:
        return ScriptFile(path, unsaved or salvage(path), refusal.problems)
