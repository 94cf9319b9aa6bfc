"""`wiles test`."""

import sys
from collections import Counter
from pathlib import Path

import click

from wiles.cli.output import (
    echo,
    warn,
)
from wiles.problems import Problem


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("-v", "--verbose", is_flag=True, help="List the scenarios that pass as well.")
def command(paths: tuple[Path, ...], verbose: bool) -> None:
    """Run enemies' scenario tests.

    A PATH is a scenario file, a folder of them or a script. With none, it is the nearest
    behaviours folder, or else the built-in one.
    """
    from wiles.authoring.scenarios.suite import run_files, scenario_files
    from wiles.lang.library import scripts_folders

    paths = paths or (_relative_to_cwd(scripts_folders(Path.cwd())[-1]),)
    files = dict.fromkeys(file for path in paths for file in scenario_files(path))
    passes: Counter[bool] = Counter()
    reported: set[Problem] = set()
    for outcome in run_files(files):
        passes[outcome.passed] += 1
        for problem in outcome.problems:
            if problem not in reported:
                reported.add(problem)
                warn(problem)
        if outcome.failure:
            echo(outcome.failure + "\n")
        elif verbose or not outcome.passed:
            verdict = "passed" if outcome.passed else "could not run"
            echo(": ".join(filter(None, (str(outcome.file), verdict, outcome.title))))
    echo(f"{passes[True]} passed" + (f", {passes[False]} failed" if passes[False] else ""))
    if passes[False]:
        sys.exit(1)


def _relative_to_cwd(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
