"""`wiles check`."""

import json
import sys
from pathlib import Path

import click

from wiles.cli.output import (
    echo,
)
from wiles.problems import errors_in


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the problems as a JSON list.")
def command(paths: tuple[Path, ...], as_json: bool) -> None:
    """Check scripts, maps and games, as files or folders. With none, check this folder."""
    from wiles.authoring.checking import check_paths

    files, problems = check_paths(paths or [Path()])
    errors = len(errors_in(problems))
    if as_json:
        echo(json.dumps([problem.as_json() for problem in problems], indent=2))
    else:
        for problem in problems:
            echo(problem)
        counts = (len(files), "file"), (errors, "error"), (len(problems) - errors, "warning")
        summary = ", ".join(f"{n} {noun}{'' if n == 1 else 's'}" for n, noun in counts)
        echo(f"Checked {summary}.")
    sys.exit(1 if errors else 0)
