"""Copies a built-in script into a workspace, with what it needs, so that it can be edited."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from wiles import content
from wiles.authoring.scenarios.syntax import scenario_file_for
from wiles.authoring.tiled.boundary import projects_in, workspace_of
from wiles.files import check_inside, is_inside, make_folder, nearest_folder, real_path, write_file
from wiles.games.finding import built_in_games, game_folder_above
from wiles.lang.behaviour import Behaviour
from wiles.lang.library import Library, read_library
from wiles.lang.names import NAME_PATTERN, script_key
from wiles.lang.search_path import (
    FOLDER_NAMES,
    ScriptFile,
    ScriptFolder,
    read_folders,
    scripts_folder_in,
    scripts_folders,
)
from wiles.maps.load import stock_looks
from wiles.maps.look_files import LOOKS_FOLDER, look_files, look_name, look_names
from wiles.problems import Problem, Refusal, suggestion
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.sounds.files import audio_files, own_files, own_folder

_TEXT = re.compile(r'"([^"\n]+)"')
_SCENARIO_PROSE = re.compile(r"^\s*(#|scenario:).*", re.MULTILINE)


@dataclass
class Copied:
    script: Path
    """The workspace's file that defines the script."""
    scripts_folder: Path
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)
    """Files that the workspace already had, and that were not overwritten."""


def is_built_in(path: Path) -> bool:
    return is_inside(path, content.BEHAVIOURS) or is_inside(path, content.TILED_MAPS)


def workspace_for(map_path: Path, levels_folder: Path | None) -> Path:
    """Where a script from this level is copied to. A built-in level has no workspace of its own."""
    if not is_built_in(map_path):
        has_scripts = len(scripts_folders(map_path)) > 1
        return (not has_scripts and game_folder_above(map_path)) or workspace_of(map_path)
    if projects_in(Path.cwd()) and not is_built_in(Path.cwd()):
        return Path.cwd()
    return levels_folder or map_path.parent


def built_in_scripts() -> dict[str, Path]:
    """The file of each script that can be copied. A built-in game's has the name `game/script`
    as well, since two games may each have a script of one name. The plain name goes first to a
    gallery, whose scripts are there to be copied."""
    galleries = {game.file.parent for game in built_in_games() if game.file and game.gallery}
    folders = sorted(content.TILED_MAPS.iterdir(), key=lambda it: (it not in galleries, it))
    games = filter(None, map(scripts_folder_in, folders))
    scripts: dict[str, Path] = {}
    for folder in content.BEHAVIOURS, *games:
        for file in _scripts_in(folder):
            for name in file.kinds:
                scripts.setdefault(name, file.path)
                if folder != content.BEHAVIOURS:
                    scripts[f"{folder.parent.name}/{name}"] = file.path
    return scripts


def copy_script(name: str, workspace: Path, source: Path | None = None) -> Copied:
    """Overwrites nothing. Raises a Refusal.

    `source` is the file that defines the script, if the caller knows it. The script's ancestors
    and scenarios come too, and any script, picture or sound that the workspace could not find.
    """
    source = source or _find(name, workspace)
    name = script_key(name.rpartition("/")[2])
    folder = _scripts_folder_for(workspace)
    library = read_library(scripts_folders(source), VOCABULARY)
    originals = list(_scripts_needed(library, name, source))
    own = _scripts_in(folder)

    plan: dict[Path, Path] = {}
    copies: list[Path] = []
    for original in originals:
        copy = _counterpart(original, own) or _free_name(folder / original.path.name, plan)
        copies.append(copy)
        plan[copy] = original.path
        if (scenarios := scenario_file_for(original.path)).is_file() and not os.path.lexists(copy):
            plan[scenario_file_for(copy)] = scenarios
    plan |= _pictures_and_sounds(originals, source, folder)

    copied = Copied(copies[0], folder)
    copied.kept = [path for path in plan if os.path.lexists(path)]
    # The script comes last, so that a game in play never reloads it before what it needs.
    copied.written = [path for path in reversed(plan) if path not in copied.kept]
    for path in copied.written:
        check_inside(path, folder if path.is_relative_to(folder) else path.parent)
    for path in copied.written:
        make_folder(path.parent)
        write_file(path, plan[path].read_bytes())
    return copied


def _find(name: str, workspace: Path) -> Path:
    scripts = built_in_scripts()
    if path := scripts.get(script_key(name)):
        return path
    hint = suggestion(name, scripts) or " `wiles copy --list` names them all."
    raise Refusal(Problem(workspace, "unknown-script", f"no built-in script is '{name}'.{hint}"))


def _scripts_folder_for(workspace: Path) -> Path:
    if is_built_in(workspace) or real_path(workspace) == content.BEHAVIOURS.parent:
        cause = "this folder holds the built-in games. Make a workspace with `wiles new FOLDER`."
        raise Refusal(Problem(workspace, "no-workspace", cause))
    _, *nearest = scripts_folders(workspace)
    return nearest[0] if nearest else real_path(workspace) / FOLDER_NAMES[0]


def _scripts_in(folder: Path) -> ScriptFolder:
    return read_folders([folder], {})[0]


def _scripts_needed(library: Library, name: str, source: Path) -> Iterator[ScriptFile]:
    """Yields the source first. From the shared `behaviours` folder, only ancestors are needed."""
    by_file: dict[Path, list[Behaviour]] = {}
    for behaviour in library.all_behaviours:
        by_file.setdefault(behaviour.file, []).append(behaviour)
    ancestors = [
        script.span.file
        for behaviour in by_file.get(source, ())
        if script_key(behaviour.name) == name
        for script in behaviour.flat.scripts
    ]
    files = list(dict.fromkeys([source, *ancestors]))
    for path in files:  # The loop appends to this list.
        yield ScriptFile(path, library.sources.get(path, ""))
        for other in _files_used(library, path, by_file.get(path, [])):
            if other not in files and not is_inside(other, content.BEHAVIOURS):
                files.append(other)


def _files_used(library: Library, path: Path, behaviours: list[Behaviour]) -> Iterator[Path]:
    names: list[str] = []
    for behaviour in behaviours:
        yield from (each.span.file for each in (*behaviour.flat.scripts, *behaviour.routines))
        names += *behaviour.spawns, *behaviour.rules_used, *sorted(behaviour.named("enemy"))
    if (scenarios := scenario_file_for(path)).is_file():
        steps = _SCENARIO_PROSE.sub("", scenarios.read_text(encoding="utf-8-sig"))
        names += re.findall(NAME_PATTERN, steps)
    yield from (found.file for name in dict.fromkeys(names) if (found := library.find(name)))


def _counterpart(original: ScriptFile, own: ScriptFolder) -> Path | None:
    """The workspace's file that already defines what the original does, if there is one."""
    wanted = _defined_in(original)
    clashing = [file for file in own if wanted & _defined_in(file)]
    if missing := clashing and wanted.difference(*map(_defined_in, clashing)):
        shared = min(wanted & _defined_in(clashing[0]))
        cause = (
            f"this defines '{shared}', as does the built-in {original.path.name}, which is needed"
            f" for '{min(missing)}'. Rename yours, then copy again."
        )
        raise Refusal(Problem(clashing[0].path, "cannot-copy", cause))
    return clashing[0].path if clashing else None


def _defined_in(file: ScriptFile) -> set[str]:
    return set(file.kinds) or file.routines


def _free_name(path: Path, taken: dict[Path, Path]) -> Path:
    names = (path.with_stem(f"{path.stem}_{n}") if n > 1 else path for n in count(1))
    return next(each for each in names if each not in taken and not os.path.lexists(each))


def _pictures_and_sounds(
    originals: list[ScriptFile], source: Path, scripts_folder: Path
) -> dict[Path, Path]:
    """Those of the source's game that the scripts name, and that the workspace lacks.

    Any text counts as a name, because a script may keep one in a var or a setting. A game's own
    version of a built-in picture or sound stays behind, since it would replace that in every map.
    """
    if is_inside(source, content.BEHAVIOURS):
        return {}
    names = {script_key(text) for file in originals for text in _TEXT.findall(file.text)}
    names.update(*(file.kinds for file in originals))
    plan = {}
    root = scripts_folder.parent
    looks = nearest_folder(LOOKS_FOLDER, scripts_folder) or root / LOOKS_FOLDER
    known_looks = {*stock_looks(), *look_names(scripts_folder)}
    for picture in look_files(source):
        look = look_name(picture)
        # `bat_up` and `bat_hurt` are headings and poses of `bat`.
        if look not in known_looks and any(f"{look}_".startswith(f"{name}_") for name in names):
            plan[looks / picture.name] = picture
    sounds = own_folder("sound", scripts_folder) or root / "sounds"
    known_sounds = audio_files("sound", scripts_folder)
    for name, sound in own_files("sound", source).items():
        if name in names and name not in known_sounds:
            plan[sounds / sound.name] = sound
    return plan
