"""Remakes the shipped levels' winning recordings: `uv run python tools/record_wins.py`."""

import sys
from collections.abc import Callable
from math import inf
from pathlib import Path

import click

from wiles.authoring.autoplayer.medal_proofs import played
from wiles.authoring.autoplayer.player import TIME_LIMIT, Attempt
from wiles.authoring.autoplayer.playtest import attempts
from wiles.authoring.autoplayer.skills import SKILLS
from wiles.authoring.autoplayer.wins import recording_of, save_win, shipped_maps
from wiles.authoring.recording.file_format import read_recording
from wiles.authoring.tinker.tweaking import load_solved
from wiles.problems import Refusal
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND

EXPERT = SKILLS["expert"]


@click.command()
@click.argument("maps", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--all", "everything", is_flag=True, help="Also remake those that still win.")
@click.option("--seeds", default=4, type=click.IntRange(min=1), help="Most runs of one map.")
@click.option("--no-deaths", is_flag=True, help="The win must lose no life.")
@click.option("--within", metavar="SECONDS", default=inf, help="The win must be this quick.")
@click.option("--score", metavar="POINTS", default=0, help="The win must score this much.")
def main(
    maps: tuple[Path, ...], everything: bool, seeds: int, no_deaths: bool, within: float, score: int
) -> None:
    """Record a win of each shipped level, or of MAPS, whose recording no longer wins."""

    def will_do(world: World) -> bool:
        careful = not (no_deaths and world.scoreboard.deaths)
        quick = world.clock <= within * TICKS_PER_SECOND
        return world.status == "won" and careful and quick and world.score >= score

    try:
        stages = {path: load_solved(path) for path in maps or shipped_maps()}
    except Refusal as refusal:
        sys.exit(str(refusal))
    stale = [path for path, stage in stages.items() if everything or not _is_proved(stage, will_do)]
    unbeaten = stale.copy()
    for seed in range(seeds):
        left = [stages[path] for path in unbeaten]
        for path, attempt in attempts(left, range(seed, seed + 1), EXPERT, TIME_LIMIT):
            if will_do(played(stages[path], attempt.seed, attempt.keys)):
                save_win(stages[path], attempt, recording_of(path))
                click.echo(f"Wrote {recording_of(path)}")
                unbeaten.remove(path)
            else:
                click.echo(f"{path}: seed {seed}: {_summary(attempt)}", err=True)
    if unbeaten:
        sys.exit(f"The autoplayer found no such win of {', '.join(map(str, unbeaten))}.")
    click.echo(f"{len(stale)} remade, {len(stages) - len(stale)} still good.")


def _summary(attempt: Attempt) -> str:
    seconds, deaths = len(attempt.keys) // TICKS_PER_SECOND, len(attempt.deaths)
    facts = f"{attempt.outcome} after {seconds} s, with {deaths} deaths and {attempt.score} points"
    return f"{facts}; {attempt.stuck.describe()}" if attempt.stuck else facts


def _is_proved(stage: Stage, will_do: Callable[[World], bool]) -> bool:
    try:
        run = read_recording(recording_of(stage.level.path))[0]
    except Refusal:
        return False
    return will_do(played(stage, run.seed, run.keys))


if __name__ == "__main__":
    main()
