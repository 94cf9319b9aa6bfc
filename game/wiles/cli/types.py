"""`wiles types`."""

from pathlib import Path

import click

from wiles.cli.output import (
    echo,
)
from wiles.files import write_file


@click.command()
@click.argument(
    "path", metavar="[PROJECT_OR_FOLDER]", default=".", type=click.Path(exists=True, path_type=Path)
)
def command(path: Path) -> None:
    """Refresh a Tiled project's classes from the scripts. Your own types are kept."""
    from wiles.authoring.tiled.project import find_project, refreshed_files

    project = find_project(path)
    for file, data in refreshed_files(project).items():
        write_file(file, data)
    echo(f"Refreshed {project}. If it is open in Tiled, open it again.")
