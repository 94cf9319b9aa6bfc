"""Creates a workspace: a self-contained folder in which to make levels and enemies."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from wiles import content
from wiles.authoring.tiled.boundary import PROJECT_SUFFIX
from wiles.authoring.tiled.project import OBJECT_TYPES, Json, refreshed_files
from wiles.files import check_inside, make_folder, write_file

STARTER = content.TILED_MAPS / "starter"
PROJECT = "workspace" + PROJECT_SUFFIX
# Without a session beside it, Tiled 1.8 ignores a project that is named on its command line.
_SESSION = {
    "project": PROJECT,
    "expandedProjectPaths": [".", "maps"],
    "openFiles": ["maps/dots.tmx"],
    "activeFile": "maps/dots.tmx",
}


def make_workspace(folder: Path) -> list[Path]:
    """Writes the files that are not there yet. Returns those that were, which are left alone."""
    project = folder / PROJECT
    files = {path: source.read_bytes() for path, source in _starter_files(folder)}
    kept = _create_missing(folder, files)
    if os.path.lexists(project):
        return [*kept, project]
    # The project's types come from the scripts just copied. It is written last, so that a run
    # that was interrupted is finished by the next.
    session = {
        project.with_suffix(".tiled-session"): json.dumps(_SESSION, indent=4).encode() + b"\n"
    }
    return kept + _create_missing(folder, session | refreshed_files(project, _new_project()))


def _starter_files(folder: Path) -> Iterator[tuple[Path, Path]]:
    """Yields (destination, source). The maps' relative paths to the tilesets stay valid."""
    for source in sorted(content.TILESETS.rglob("*.*")):
        yield folder / source.relative_to(content.TILED_MAPS), source
    for source in sorted(STARTER.rglob("*.*")):
        name = source.relative_to(STARTER)
        yield (folder if name.parts[0] == "behaviours" else folder / "maps") / name, source


def _create_missing(folder: Path, files: dict[Path, bytes]) -> list[Path]:
    """Returns the files that were already there."""
    kept = []
    for path, data in files.items():
        if os.path.lexists(path):
            kept.append(path)
        else:
            check_inside(path, folder)
            make_folder(path.parent)
            write_file(path, data)
    return kept


def _new_project() -> Json:
    return {
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES,
        "commands": [_command("Play", "play", "F5"), _command("Check", "check", "F6")],
    }


def _command(name: str, verb: str, shortcut: str) -> Json:
    # Tiled started from a desktop icon seldom has `wiles` on its path.
    return {
        "name": f"{name} in Wiles",
        "command": sys.executable,
        "arguments": f"-m wiles {verb} %mapfile",
        "workingDirectory": "%mappath",
        "shortcut": shortcut,
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }
