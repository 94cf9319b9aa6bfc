"""Sets par times, and records each medal being earned: `uv run python tools/prove_medals.py`."""

import re
import sys
from math import ceil
from pathlib import Path

import click

from wiles.authoring.autoplayer.medal_hunt import Hunt, hunt
from wiles.authoring.autoplayer.medal_proofs import kept_runs, medal_recording_of, played, unproved
from wiles.authoring.autoplayer.player import play
from wiles.authoring.autoplayer.skills import SKILLS
from wiles.authoring.autoplayer.wins import recording_of, shipped_maps
from wiles.authoring.recording.file_format import write_recording
from wiles.authoring.recording.recorder import record
from wiles.problems import Refusal
from wiles.sim.core.medals import Medal, earned, own_text
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.space import TICKS_PER_SECOND

PAR_MARGIN = 1.25
"""The autoplayer never hesitates, so a person gets this much longer."""
PAR_STEP = 5
"""Par is a whole multiple of this many seconds."""


@click.command()
@click.argument("maps", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--seeds", default=4, show_default=True, help="Most runs to try for one medal.")
@click.option("--fit", is_flag=True, help="Lower a medal's `needed` to the best that is reached.")
def main(maps: tuple[Path, ...], seeds: int, fit: bool) -> None:
    """For each shipped level, or MAPS: record a win if the kept one no longer wins, set `par_time`
    from it, and record any medal that no kept recording earns."""
    failed = False
    for path in maps or shipped_maps(puzzles=False):
        try:
            click.echo(f"{path}: {prove(path, range(seeds), fit)}")
        except (Refusal, click.ClickException) as cause:
            click.echo(f"{path}: {cause}", err=True)
            failed = True
    sys.exit(failed)


def prove(path: Path, seeds: range, fit: bool) -> str:
    win = _win(load_stage(path), seeds)
    seconds = win.clock / TICKS_PER_SECOND
    par = ceil(seconds * PAR_MARGIN / PAR_STEP) * PAR_STEP
    set_property(path, "par_time", f"{par}s")
    stage = load_stage(path)
    if not stage.medal_rules:
        raise click.ClickException("it needs a `medal` property, such as medal_coins.")
    if Medal.OWN in earned(win):
        medal_recording_of(path).unlink(missing_ok=True)
    elif Medal.OWN in unproved(stage):
        stage = _record_own_medal(stage, seeds, fit)
    return f"par {par} s (won in {seconds:.0f} s), no deaths, {own_text(World(stage))}"


def _win(stage: Stage, seeds: range) -> World:
    """Plays the winning recording, which it first remakes unless that loses no life."""
    path = stage.level.path
    for run in kept_runs(path)[: recording_of(path).is_file()]:
        if _is_flawless(world := played(stage, run.seed, run.keys)):
            return world
    for seed in seeds:
        keys = play(stage, seed, SKILLS["expert"]).keys
        if _is_flawless(world := played(stage, seed, keys)):
            write_recording(recording_of(path), [record(stage, keys, seed)])
            return world
    raise click.ClickException("the autoplayer found no win without a death. Try more --seeds.")


def _is_flawless(world: World) -> bool:
    return world.status == "won" and not world.scoreboard.deaths


def _record_own_medal(stage: Stage, seeds: range, fit: bool) -> Stage:
    """Returns the stage as it is afterwards."""
    path, best = stage.level.path, Hunt(0, b"", 0)
    for seed in seeds:
        best = max(best, hunt(stage, seed), key=lambda each: each.progress)
        if best.progress == 1:
            break
    else:
        needed = stage.level.properties.get(f"{stage.medal_rules}.needed", 0)
        reached = round(best.progress * float(str(needed)))
        if not (fit and reached):
            raise click.ClickException(
                f"no win got more than {best.progress:.0%} of the way to its own medal. Try more "
                "--seeds, or set the medal's `needed` in the map and use --fit."
            )
        set_property(path, f"{stage.medal_rules}.needed", str(reached))
        stage = load_stage(path)
    write_recording(medal_recording_of(path), [record(stage, best.keys, best.seed)])
    return stage


def set_property(path: Path, name: str, value: str) -> None:
    """Edits the text of a .tmx file, so that the rest stays as Tiled wrote it."""
    head, end, rest = path.read_bytes().decode().partition(" </properties>")
    kind = ' type="int"' if value.isdigit() else ""
    line = f'  <property name="{name}"{kind} value="{value}"/>\n'
    head, found = re.subn(rf' *<property name="{re.escape(name)}".*\n', line, head)
    path.write_bytes((head + line * (not found) + end + rest).encode())


if __name__ == "__main__":
    main()
