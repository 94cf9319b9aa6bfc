"""`wiles new`."""

from pathlib import Path

import click

from wiles.cli.output import (
    echo,
    warn,
)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Make a game of your own, in a folder ready for Tiled. Nothing is overwritten."""
    from wiles.authoring.tiled.workspace import PROJECT, make_workspace

    if kept := make_workspace(folder):
        others = f" and {len(kept) - 1} more" if len(kept) > 1 else ""
        warn(f"Kept what was already there: {kept[0]}{others}.")
    echo(f"Open {folder / PROJECT} in Tiled, and press F5 to play the open map.")
    echo(f"`wiles play {folder}` plays the whole game. Its title and levels are in game.toml.")
