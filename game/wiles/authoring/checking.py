"""Checking scripts and maps, as `wiles check` does."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from wiles.lang.library import Library, read_library, scripts_folders
from wiles.problems import Problem, Refusal
from wiles.sim.vocabulary import VOCABULARY

SCRIPT_SUFFIX = ".foe"
SUFFIXES = (SCRIPT_SUFFIX, ".tmx", ".tmj")


def files_to_check(paths: Iterable[Path]) -> list[Path]:
    """Each file as given, and the scripts and maps in and below each folder."""
    files: list[Path] = []
    for path in paths:
        found = list(_files_below(path)) if path.is_dir() else [path]
        if not found:
            raise Refusal(Problem(path, "nothing-to-check", "this folder has no scripts or maps."))
        files += found
    return list(dict.fromkeys(files))


def check_files(files: Sequence[Path]) -> list[Problem]:
    @cache
    def library(*folders: Path) -> Library:
        return read_library(folders, VOCABULARY, only=files)

    problems: list[Problem] = []
    for file in files:
        if file.suffix.lower() != SCRIPT_SUFFIX:
            # Reading maps takes libraries that checking a script should not wait for.
            from wiles.sim.survey import check_map

            problems += check_map(file)
        elif not file.is_file():
            problems.append(Problem(file, "unreadable", "there is no such file."))
        else:
            problems += _script_problems(file, library(*_folders_with(file)))
    return list(dict.fromkeys(problems))


def _files_below(folder: Path) -> Iterable[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _files_below(path)
        elif path.suffix.lower() in SUFFIXES:
            yield path


def _folders_with(script: Path) -> list[Path]:
    """A script that is kept outside any `behaviours` folder is read with its neighbours."""
    folders = scripts_folders(script)
    inside = any(script.resolve().is_relative_to(folder.resolve()) for folder in folders)
    if inside:
        return folders
    return [*folders, *sorted(set(script.parent.glob(f"*{SCRIPT_SUFFIX}")) - {script}), script]


def _script_problems(script: Path, library: Library) -> list[Problem]:
    return [problem for problem in library.problems if problem.file.resolve() == script.resolve()]
