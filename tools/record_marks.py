"""Writes the autoplayer's scores into each game.toml: `uv run python tools/record_marks.py`."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from wiles.authoring.autoplayer.medal_proofs import kept_runs, played
from wiles.authoring.autoplayer.player import play
from wiles.authoring.autoplayer.skills import SKILLS
from wiles.games.finding import built_in_games
from wiles.games.model import Game, Mark
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.space import TICKS_PER_SECOND

ENDLESS_SEEDS = range(2)
ENDLESS_TICKS = 300 * TICKS_PER_SECOND


@click.command()
@click.option("--endless", is_flag=True, help="Also play each endless map again, which is slow.")
def main(endless: bool) -> None:
    """Set each built-in game's `marks` from its winning recordings."""
    for game in built_in_games():
        if game.file and not game.gallery:
            if marks := list(_running_totals(game)):
                chosen = {marks[0], marks[(len(marks) - 1) // 2], marks[-1]}
                _set_key(game.file, "marks", sorted(chosen))
            if endless and game.endless:
                _set_key(game.file, "endless_marks", sorted(_endless_runs(game.endless)))


def _running_totals(game: Game) -> Iterator[Mark]:
    """The score after each level, when the recordings are played in order as one run."""
    score, lives = 0, 3
    for path in game.maps:
        stage, runs = load_stage(path), kept_runs(path)
        if not runs:
            return
        world = World(stage, runs[0].seed, score, lives)
        for keys in runs[0].keys:
            world.step(keys)
        if world.status != "won":
            return
        score, lives = world.score, world.lives
        yield Mark(score, stage.title)


def _endless_runs(path: Path) -> Iterator[Mark]:
    stage = load_stage(path)
    # A refill looks like lost ground to the autoplayer, which would soon give up.
    skill = replace(SKILLS["casual"], patience=SKILLS["casual"].effort)
    for seed in ENDLESS_SEEDS:
        attempt = play(stage, seed, skill, ENDLESS_TICKS)
        click.echo(f"{path}, seed {seed}: {attempt.outcome} after {len(attempt.keys):,} ticks")
        rounds = played(stage, seed, attempt.keys).scoreboard.refills + 1
        yield Mark(attempt.score, f"Round {rounds}")


def _set_key(file: Path, key: str, marks: list[Mark]) -> None:
    rows = (f"    {{ score = {score}, level = {json.dumps(level)} }},\n" for score, level in marks)
    text = re.sub(rf"(?ms)^{key} = \[\n.*?^\]\n", "", file.read_text("utf-8"))
    file.write_bytes(f"{text}{key} = [\n{''.join(rows)}]\n".encode())
    click.echo(f"{file}: {key} {', '.join(str(mark.score) for mark in marks)}")


if __name__ == "__main__":
    main()
