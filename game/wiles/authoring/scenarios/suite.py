"""Finds scenario files and runs their scenarios."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wiles.authoring.scenarios.reader import read_scenarios
from wiles.authoring.scenarios.runner import Failure, run_scenario
from wiles.authoring.scenarios.syntax import SUFFIX, scenario_file_for
from wiles.files import find_files, is_folder
from wiles.lang.library import SCRIPT_SUFFIX, Library, read_library, scripts_folders
from wiles.problems import Problem, Refusal, errors_in
from wiles.sim.load.vocabulary import VOCABULARY


class Outcome(NamedTuple):
    file: Path
    title: str | None
    """None if the file could not be read as scenarios."""
    passed: bool
    problems: tuple[Problem, ...] = ()
    """Errors in the scenario or in any script, including scripts that it does not use."""
    failure: str = ""


def scenario_files(path: Path) -> list[Path]:
    """Returns those below a folder, the one named after a script, or the file itself."""
    if is_folder(path):
        if found := find_files(path, [SUFFIX]):
            return found
        cause = f"there are no scenarios here. They are files whose names end in {SUFFIX}."
    elif not path.exists():
        cause = "there is no such file or folder."
    elif path.suffix.lower() == SUFFIX:
        return [path]
    elif path.suffix.lower() == SCRIPT_SUFFIX:
        own_tests = scenario_file_for(path)
        if own_tests.exists():
            return [own_tests]
        cause = f"this script has no scenarios yet. Write them in {own_tests}."
    else:
        cause = f"this is not a scenario file, whose name ends in {SUFFIX}."
    raise Refusal(Problem(path, "no-scenarios", cause))


def run_files(files: Iterable[Path]) -> Iterator[Outcome]:
    @cache
    def library_from(*folders: Path) -> Library:
        return read_library(folders, VOCABULARY)

    for file in files:
        try:
            scenarios = read_scenarios(file)
        except Refusal as refusal:
            yield Outcome(file, None, False, refusal.problems)
            continue
        library = library_from(*scripts_folders(file))
        broken = tuple(errors_in(library.problems))
        for scenario in scenarios:
            title = scenario.title.text
            try:
                run_scenario(scenario, library)
            except Refusal as refusal:
                yield Outcome(file, title, False, broken + refusal.problems)
            except Failure as failure:
                yield Outcome(file, title, False, broken, str(failure))
            else:
                yield Outcome(file, title, True, broken)
