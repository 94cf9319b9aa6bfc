"""`wiles sim`."""

import json
from itertools import repeat
from pathlib import Path

import click

from wiles.cli.output import (
    echo,
    warn,
)


@click.command()
@click.argument("path", metavar="MAP", type=click.Path(path_type=Path))
@click.option(
    "--ticks",
    type=click.IntRange(min=0),
    required=True,
    help="How many ticks to run, at 60 a second.",
)
@click.option("--seed", type=int, default=0, help="Fixes the enemies' random choices.")
@click.option("--trace", is_flag=True, help="Print every tick from 0, one a line.")
@click.option(
    "--keys",
    "keys_path",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="A file of keys to press, in lines such as `30 right+action`.",
)
@click.option("--players", type=click.IntRange(1, 2), default=1, help="How many are playing.")
def command(
    path: Path, ticks: int, seed: int, trace: bool, keys_path: Path | None, players: int
) -> None:
    """Run a map with no window, and print the last tick as JSON."""
    from wiles.authoring.keys_file import read_keys_file
    from wiles.sim.core.report import report
    from wiles.sim.core.world import World
    from wiles.sim.load.build import load_stage

    inputs = read_keys_file(keys_path, players) if keys_path else repeat(0)
    stage = load_stage(path)
    for warning in stage.warnings:
        warn(warning)
    world = World(stage, seed, players=players)
    while world.tick < ticks and world.status == "playing":
        if trace:
            echo(json.dumps(report(world)))
        world.step(next(inputs))
    echo(json.dumps(report(world)))
    for notice in world.notices:
        warn(f"{path}: warning: {notice}")
