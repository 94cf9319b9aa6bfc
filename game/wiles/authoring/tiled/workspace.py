"""A folder to make levels and enemies in, which needs nothing from outside itself but the game."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from wiles import content
from wiles.authoring.tiled.project import OBJECT_TYPES, SUFFIX, Json, refreshed
from wiles.problems import Problem, Refusal

STARTER = content.TILED_MAPS / "starter"
PROJECT = "workspace" + SUFFIX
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
    try:
        kept = [path for path, source in _copies(folder) if not _create(path, source.read_bytes())]
        if project.exists():
            return [*kept, project]
        # Last, because its types come from the scripts that have just been copied.
        files = refreshed(project, _new_project())
        files[project.with_suffix(".tiled-session")] = json.dumps(_SESSION, indent=4) + "\n"
        return kept + [path for path, text in files.items() if not _create(path, text.encode())]
    except OSError as error:
        cause = f"the workspace cannot be written here ({error.strerror})."
        raise Refusal(Problem(Path(error.filename or folder), "cannot-write", cause)) from None


def _copies(folder: Path) -> Iterator[tuple[Path, Path]]:
    """The starter maps stay one folder away from the tilesets, so their links still hold."""
    for source in sorted(content.TILESETS.rglob("*.*")):
        yield folder / source.relative_to(content.TILED_MAPS), source
    for source in sorted(STARTER.rglob("*.*")):
        name = source.relative_to(STARTER)
        yield (folder if name.parts[0] == "behaviours" else folder / "maps") / name, source


def _create(path: Path, data: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        return False
    return True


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
