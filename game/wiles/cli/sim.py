"""`wiles sim`."""

import json
from pathlib import Path

import click

from wiles.cli.output import (
    echo,
    warn,
)


@click.command()
@click.argument("path", metavar="MAP", type=click.Path(path_type=Path))
@click.option("--ticks", type=click.IntRange(min=0), required=True, help="60 make a second.")
@click.option("--seed", type=int, default=0, help="Fixes the enemies' random choices.")
@click.option("--trace", is_flag=True, help="Print every tick from 0, one a line.")
def command(path: Path, ticks: int, seed: int, trace: bool) -> None:
    """Run a map with no window and no input, and print the last tick as JSON."""
    from wiles.sim.stage import load_stage
    from wiles.sim.world import World

    stage = load_stage(path)
    for warning in stage.warnings:
        warn(warning)
    world = World(stage, seed)
    while world.tick < ticks and world.status == "playing":
        if trace:
            echo(json.dumps(world.report()))
        world.step()
    echo(json.dumps(world.report()))
    for notice in world.notices:
        warn(f"{path}: warning: {notice}")
