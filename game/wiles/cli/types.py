"""`wiles types`."""

from pathlib import Path

import click

from wiles.problems import Problem, Refusal


@click.command()
@click.argument(
    "path", metavar="[PROJECT_OR_FOLDER]", default=".", type=click.Path(exists=True, path_type=Path)
)
def command(path: Path) -> None:
    """Refresh a Tiled project's classes from the scripts. Your own types are kept."""
    from wiles.authoring.tiled.project import find_project, refreshed

    project = find_project(path)
    for file, text in refreshed(project).items():
        try:
            file.write_bytes(text.encode())
        except OSError as error:
            cause = f"this file cannot be written ({error.strerror})."
            raise Refusal(Problem(file, "cannot-write", cause)) from None
    click.echo(f"Refreshed {project}. If it is open in Tiled, open it again.")
