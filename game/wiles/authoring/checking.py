"""Checking scripts and maps, as `wiles check` does."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from wiles.files import find_files, is_folder, real_path
from wiles.games.model import GAME_FILE
from wiles.lang.library import Library, read_library, scripts_folders
from wiles.lang.search_path import SCRIPT_SUFFIX, scripts_in
from wiles.maps.documents import why_unreadable
from wiles.problems import Problem
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.sounds.checking import check_audio

SUFFIXES = (SCRIPT_SUFFIX, ".tmx", ".tmj", ".toml")


def check_paths(paths: Iterable[Path]) -> tuple[list[Path], list[Problem]]:
    """Checks files, and those below folders. Returns the files and the problems."""
    files: list[Path] = []
    problems: list[Problem] = []
    for path in paths:
        found = _files_below(path, problems) if is_folder(path) else [path]
        if not found and not problems:
            problems.append(
                Problem(path, "nothing-to-check", "this folder has no scripts or maps.")
            )
        files += found
    files = list(dict.fromkeys(files))
    return files, [*problems, *_check_files(files), *_unused_scripts(files)]


def _files_below(folder: Path, problems: list[Problem]) -> list[Path]:
    found = find_files(folder, SUFFIXES, problems.append)
    return [file for file in found if _is_game(file) or file.suffix.lower() != ".toml"]


def _check_files(files: Sequence[Path]) -> list[Problem]:
    real_scripts_in = cache(_real_scripts_in)

    @cache
    def library(*folders: Path) -> Library:
        return read_library(folders, VOCABULARY, only=files)

    @cache
    def font(folder: Path) -> Container[str]:
        from wiles.authoring.game_checks import font_for

        return font_for(folder)

    problems: list[Problem] = []
    for file in files:
        # Reading maps takes libraries that checking a script should not wait for.
        if _is_game(file):
            from wiles.authoring.game_checks import check_game

            problems += check_game(file)
        elif _is_map(file):
            from wiles.authoring.shown_text import check_shown
            from wiles.sim.load.lint import check_map

            problems += check_map(file, partial(check_shown, font_file=font(file.parent)))
        elif cause := why_unreadable(file):
            problems.append(Problem(file, "unreadable", f"this script {cause}."))
        else:
            problems += _script_problems(file, library(*_folders_with(file, real_scripts_in)))
    problems += check_audio(filter(_is_map, files))
    return list(dict.fromkeys(problems))


def _unused_scripts(files: Sequence[Path]) -> Iterator[Problem]:
    """Warns of each script that is on the search path of none of the maps checked with it."""
    folders = {each for file in filter(_is_map, files) for each in scripts_folders(file)}
    if not folders:
        return
    found = set().union(*map(_real_scripts_in, folders))
    for script in filter(_is_script, files):
        if real_path(script) not in found and not why_unreadable(script):
            cause = (
                "none of the checked maps can find this script. A map reads only the nearest"
                " `behaviours` folder at or above it."
            )
            yield Problem(script, "unused-script", cause, "warning")


def _is_script(file: Path) -> bool:
    return file.suffix.lower() == SCRIPT_SUFFIX


def _is_game(file: Path) -> bool:
    return file.name.lower() == GAME_FILE


def _is_map(file: Path) -> bool:
    return not _is_script(file) and not _is_game(file)


def _folders_with(script: Path, real_scripts_in: Callable[[Path], set[Path]]) -> list[Path]:
    """A script that is kept outside any scripts folder is read with the scripts beside it."""
    folders = scripts_folders(script)
    if any(real_path(script) in real_scripts_in(folder) for folder in folders):
        return folders
    return [*folders, *sorted(set(script.parent.glob(f"*{SCRIPT_SUFFIX}")) - {script}), script]


def _real_scripts_in(folder: Path) -> set[Path]:
    return set(map(real_path, scripts_in(folder)))


def _script_problems(script: Path, library: Library) -> list[Problem]:
    return [each for each in library.problems if real_path(each.file) == real_path(script)]
