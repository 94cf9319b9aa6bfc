"""`uv run --directory tools python -m soak --help`."""

import random
import sys
import traceback
from collections import Counter
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from tqdm import tqdm

from soak.checks import cpu_time_limit
from soak.limits import attempt, trials
from soak.modes import ModeSoak, shipped_modes
from soak.play import Soak, shipped_levels
from soak.scripts import ScriptGenerator, try_script
from wiles.sim.load.build import load_stage

BATCH = 1000
HANG_SECONDS = 30
"""Seconds for one batch of ticks, or one script."""


@click.group()
def main() -> None:
    """Try to break the game. Each command exits with 1 if it does."""


@main.command()
@click.argument("names", nargs=-1)
@click.option("--ticks", default=1_000_000, show_default=True, help="For each level.")
@click.option("--seed", default=0, show_default=True)
def levels(names: tuple[str, ...], ticks: int, seed: int) -> None:
    """Play the shipped levels at random: all, or those with one of NAMES in their path."""
    paths = [path for path in shipped_levels() if any(n in _label(path) for n in names or [""])]
    if not paths:
        raise click.UsageError("No shipped level has such a name.")
    counts, failures = Counter[str](), 0
    with tqdm(total=ticks * len(paths), unit="tick", unit_scale=True, disable=None) as bar:
        for path in paths:
            bar.set_description(_label(path))
            soak = Soak(path, seed)
            try:
                for done in range(0, ticks, BATCH):
                    with cpu_time_limit(HANG_SECONDS):
                        soak.play(batch := min(BATCH, ticks - done))
                    bar.update(batch)
            except Exception:
                failures += 1
                bar.write(
                    f"{_label(path)}, tick {soak.counts['ticks']:,}: {traceback.format_exc()}"
                )
            counts += soak.counts
    _conclude("levels", len(paths), failures, counts)


@main.command()
@click.argument("names", nargs=-1)
@click.option("--frames", default=20_000, show_default=True, help="For each mode of each game.")
@click.option("--seed", default=0, show_default=True)
def modes(names: tuple[str, ...], frames: int, seed: int) -> None:
    """Play each mode of each game at random, menus included: all, or those like dots/Versus."""
    every = {f"{game.key}/{mode.__name__}": (mode, game) for mode, game in shipped_modes()}
    labels = [label for label in every if any(name in label for name in names or [""])]
    if not labels:
        raise click.UsageError(f"The names are {', '.join(every)}.")
    counts, failures = Counter[str](), 0
    for label in tqdm(labels, unit="mode", disable=None):
        soak = ModeSoak(*every[label], seed)
        try:
            for done in range(0, frames, BATCH):
                with cpu_time_limit(HANG_SECONDS):
                    soak.play(min(BATCH, frames - done))
            soak.finish()
        except Exception:
            failures += 1
            tqdm.write(f"{label}, frame {soak.counts['frames']:,}: {traceback.format_exc()}")
        counts += soak.counts
    _conclude("modes", len(labels), failures, counts)


@main.command()
@click.option("--scripts", default=2000, show_default=True)
@click.option("--seed", default=0, show_default=True, help="Each script takes the next.")
def words(scripts: int, seed: int) -> None:
    """Play the shipped levels with random scripts of every kind."""
    paths, stage_of = shipped_levels(), cache(load_stage)
    counts, failures = Counter[str](), 0
    for number in tqdm(range(seed, seed + scripts), unit="script", disable=None):
        rng = random.Random(number)
        stage = stage_of(rng.choice(paths))
        generator = ScriptGenerator(stage.movement, rng)
        script, rewrite = generator.script(), generator.script()
        try:
            with cpu_time_limit(HANG_SECONDS):
                world = try_script(stage, script, rewrite, rng).world
            counts["ticks"] += world.tick
            for actor in world.roster.everyone():
                counts["actors suspended" if actor.machine.fault else "actors still running"] += 1
        except Exception:
            failures += 1
            where = f"Seed {number}, in {_label(stage.level.path)}"
            tqdm.write(f"{where}:\n{script}\n{rewrite}\n{traceback.format_exc()}")
    _conclude("tries", scripts, failures, counts)


@main.command()
@click.argument("names", nargs=-1)
def limits(names: tuple[str, ...]) -> None:
    """Try the limits, or those with one of NAMES in their title, and print a table."""
    click.echo("| Trial | Command | Outcome | CPU s | MB |\n|---|---|---|---|---|")
    failures = 0
    for trial in trials():
        if not any(name in trial.title for name in names or [""]):
            continue
        with TemporaryDirectory() as folder:
            outcome = attempt(trial, Path(folder))
        verdict = outcome.verdict
        if not outcome.fits(trial):
            failures += 1
            verdict = f"WRONG: {verdict}"
            click.echo(outcome.printed[-2000:], err=True)
        cost = f"{outcome.seconds:.1f} | {outcome.megabytes}"
        click.echo(f"| {trial.title} | `{trial.command.split()[0]}` | {verdict} | {cost} |")
    sys.exit(bool(failures))


def _conclude(what: str, tried: int, failures: int, counts: Counter[str]) -> None:
    summary = ", ".join(f"{count:,} {kind}" for kind, count in counts.most_common())
    click.echo(f"{tried - failures} of {tried} {what} are sound, after {summary}.")
    sys.exit(bool(failures))


def _label(path: Path) -> str:
    return f"{path.parent.name}/{path.stem}"


if __name__ == "__main__":
    main()
