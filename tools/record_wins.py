"""Remakes the shipped levels' winning recordings: `uv run python tools/record_wins.py`."""

import sys
from pathlib import Path

import click
from tqdm import tqdm

from wiles.authoring.autoplayer.player import TIME_LIMIT
from wiles.authoring.autoplayer.playtest import Findings, attempts
from wiles.authoring.autoplayer.skills import SKILLS
from wiles.authoring.autoplayer.wins import recording_of, save_win, shipped_maps, still_wins
from wiles.problems import Refusal
from wiles.sim.core.stage import Stage
from wiles.sim.load.build import load_stage

SEEDS = range(4)


@click.command()
@click.argument("maps", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--all", "everything", is_flag=True, help="Also remake those that still win.")
def main(maps: tuple[Path, ...], everything: bool) -> None:
    """Record a win of each shipped level, or of MAPS, whose recording no longer wins."""
    try:
        stages = {path: load_stage(path) for path in maps or shipped_maps()}
    except Refusal as refusal:
        sys.exit(str(refusal))
    stale = {path: Findings(it) for path, it in stages.items() if everything or not _is_proved(it)}
    played = attempts(list(stale), SEEDS, SKILLS["expert"], TIME_LIMIT)
    for path, attempt in tqdm(played, total=len(stale) * len(SEEDS), unit="run", leave=False):
        stale[path].attempts.append(attempt)

    for path, findings in stale.items():
        if findings.best_win:
            save_win(findings.stage, findings.best_win, recording_of(path))
            click.echo(f"Wrote {recording_of(path)}")
    if unbeaten := [str(path) for path, findings in stale.items() if not findings.wins]:
        sys.exit(f"The autoplayer could not win {', '.join(unbeaten)}.")
    click.echo(f"{len(stale)} remade, {len(stages) - len(stale)} still good.")


def _is_proved(stage: Stage) -> bool:
    try:
        return still_wins(stage)
    except Refusal:
        return False


if __name__ == "__main__":
    main()
