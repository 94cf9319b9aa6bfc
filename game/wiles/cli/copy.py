"""`wiles copy`."""

import os
from pathlib import Path

import click

from wiles.cli.output import echo, warn


@click.command()
@click.argument("name", metavar="SCRIPT", required=False)
@click.argument(
    "folder", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--list", "listing", is_flag=True, help="Print the names that can be copied.")
def command(name: str | None, folder: Path, listing: bool) -> None:
    """Copy a built-in script into this workspace, or FOLDER, to edit. Nothing is overwritten.

    Its ancestors and scenarios are copied too, with the scripts, pictures and sounds that it needs.
    """
    from wiles.authoring.copying import built_in_scripts, copy_script

    if listing:
        scripts = built_in_scripts()
        for each, path in sorted(scripts.items()):
            if "/" not in each or scripts[each.rpartition("/")[2]] != path:
                echo(each)
        return
    if name is None:
        raise click.UsageError("Name a script, as in `wiles copy turtle`, or use --list.")
    copied = copy_script(name.removesuffix(".foe"), folder)
    for path in copied.kept:
        warn(f"Kept what was already there: {_shown(path)}.")
    for path in sorted(copied.written):
        echo(f"Wrote {_shown(path)}")
    echo(f"Edit {_shown(copied.script)}. The workspace's maps use it in place of the built-in one.")


def _shown(path: Path) -> str:
    return os.path.relpath(path) if path.is_relative_to(Path.cwd()) else str(path)
