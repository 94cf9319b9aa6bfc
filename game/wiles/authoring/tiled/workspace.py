"""Creates a workspace: a self-contained folder with a starter game and a Tiled project."""

import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from secrets import token_hex
from string import Template

from wiles import content
from wiles.authoring.tiled.boundary import PROJECT_SUFFIX
from wiles.authoring.tiled.project import OBJECT_TYPES, Json, refreshed_files
from wiles.files import check_inside, find_files, make_folder, real_path, write_file
from wiles.games.finding import is_game_file
from wiles.games.loading import maps_of
from wiles.games.model import GAME_FILE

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
    # If the author has made games in it already, the workspace is not a game itself.
    if not any(map(is_game_file, find_files(folder, [".toml"], lambda _: None))):
        _create_missing(folder, {folder / GAME_FILE: _new_game_file(folder)})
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
        yield (folder if len(name.parts) > 1 else folder / "maps") / name, source


def _new_game_file(folder: Path) -> bytes:
    """It lists every map, so that an older workspace's own levels are part of the game."""
    name = real_path(folder).name
    title = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^-_\s]+", name))
    levels = (path.relative_to(folder).as_posix() for path in maps_of(folder, []))
    text = Template((content.ASSETS / "new_game.toml").read_text(encoding="utf-8")).substitute(
        title=_toml_text(title or "My Game"),
        id=_toml_text(token_hex(6)),
        levels="\n".join(f"    {_toml_text(level)}," for level in levels),
    )
    return text.encode(errors="replace")


def _toml_text(text: str) -> str:
    # TOML's escapes are JSON's, except that it also forbids a bare DEL.
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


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
