"""The script search path: which folders a map's scripts come from, and the files in them."""

import os
import re
import stat
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from wiles.content import BEHAVIOURS
from wiles.files import find_files, is_folder, real_path
from wiles.lang.names import NAME_PATTERN, normalise, script_key
from wiles.lang.source import accept_text, read_script, salvage
from wiles.lang.vocabulary import KINDS
from wiles.problems import Problem, Refusal

SCRIPT_SUFFIX = ".foe"
FOLDER_NAMES = ("behaviours", "behaviors")
"""A scripts folder has either name, in any letter case."""

_HEADING = re.compile(
    rf"^[ \t]*({'|'.join(KINDS)})[ \t]+({NAME_PATTERN})(?:[ \t]+extends[ \t]+({NAME_PATTERN}))?",
    re.MULTILINE,
)
_ROUTINE = re.compile(rf"^routine[ \t]+({NAME_PATTERN})", re.MULTILINE)


@dataclass(unsafe_hash=True)
class ScriptFile:
    path: Path
    text: str
    refusals: tuple[Problem, ...] = ()
    """If there are any, the text is only what could be salvaged."""

    def __post_init__(self) -> None:
        # Found without parsing, because the file may not parse, or may not need to.
        headings = _HEADING.findall(self.text)
        self.kinds = {script_key(name): kind for kind, name, _ in reversed(headings)}
        self.routines = set(map(normalise, _ROUTINE.findall(self.text)))
        self.claims = {*self.kinds, script_key(self.path.stem)}
        """The scripts that cannot be trusted if this file is broken."""
        parents = {script_key(parent) for _, _, parent in headings if parent}
        self.related_names = self.claims | parents | self.routines


ScriptFolder = tuple[ScriptFile, ...]


def scripts_folders(path: Path) -> list[Path]:
    """The built-in folder, then the nearest scripts folder at or above the path.

    The search starts from where the path really is, and then from the link that led there.
    """
    for start in dict.fromkeys([real_path(path), Path(os.path.abspath(path))]):  # noqa: PTH100
        for folder in (start, *start.parents):
            if nearest := scripts_folder_in(folder):
                return [BEHAVIOURS] if real_path(nearest) == BEHAVIOURS else [BEHAVIOURS, nearest]
    return [BEHAVIOURS]


def scripts_folder_in(folder: Path) -> Path | None:
    """Prefers `behaviours`. Another spelling counts only if it holds a script, since other
    tools keep folders of those names too."""
    if is_folder(usual := folder / FOLDER_NAMES[0]):
        return usual
    try:
        named = sorted(each for each in folder.iterdir() if each.name.lower() in FOLDER_NAMES)
    except OSError:
        return None
    return next((each for each in named if is_folder(each) and scripts_in(each)), None)


def scripts_in(folder: Path) -> list[Path]:
    """The scripts at any depth. A broken link or an unreadable folder is listed as well, so that
    reading it reports the cause."""
    if not is_folder(folder):
        return [folder] if os.path.lexists(folder) else []
    unreadable: list[Problem] = []
    found = find_files(folder, [SCRIPT_SUFFIX], unreadable.append)
    return [*(path for path in found if not _is_special(path)), *(p.file for p in unreadable)]


def _is_special(path: Path) -> bool:
    """Returns whether it is a pipe or a device, which could be read for ever."""
    try:
        return not stat.S_ISREG(path.stat().st_mode)
    except OSError:
        return False


def read_folders(folders: Iterable[Path], texts: Mapping[Path, str]) -> list[ScriptFolder]:
    unsaved = {real_path(path): path for path in texts}
    groups: list[list[Path]] = []
    for folder in folders:
        paths, whole = scripts_in(folder), real_path(folder)
        if unsaved:
            paths = [unsaved.pop(real_path(path), path) for path in paths]
            paths += [unsaved.pop(path) for path in list(unsaved) if path.is_relative_to(whole)]
        groups.append(paths)
    groups.append(list(unsaved.values()))
    return [tuple(_read(path, texts.get(path)) for path in paths) for paths in groups]


def related_files(paths: Collection[Path], groups: list[ScriptFolder]) -> list[ScriptFolder]:
    """Only these files, and those tied to them by inheritance or by a shared name."""
    files = [file for group in groups for file in group]
    wanted = {real_path(path) for path in paths}
    kept: set[ScriptFile] = set()
    found = {file for file in files if real_path(file.path) in wanted}
    while found:
        kept |= found
        names = {name for file in found for name in file.related_names}
        found = {file for file in files if file not in kept and file.related_names & names}
    return [tuple(file for file in group if file in kept) for group in groups]


def _read(path: Path, unsaved: str | None) -> ScriptFile:
    try:
        return ScriptFile(
            path, read_script(path) if unsaved is None else accept_text(path, unsaved)
        )
    except Refusal as refusal:
        return ScriptFile(path, unsaved or salvage(path), refusal.problems)
