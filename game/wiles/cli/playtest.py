"""`wiles playtest`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wiles.cli.output import (
    echo,
    save_picture,
    warn,
)
from wiles.files import check_inside, is_folder, make_folder
from wiles.problems import Problem, Refusal, errors_in, printable
from wiles.space import TICKS_PER_SECOND

if TYPE_CHECKING:
    from wiles.authoring.autoplayer.playtest import Findings

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.argument("path", metavar="MAP_OR_FOLDER", type=click.Path(path_type=Path))
@click.option(
    "--runs", metavar="N", type=click.IntRange(1, 10_000), default=10, help="Runs of each map."
)
@click.option("--seed", metavar="N", default=0, help="The first run's seed. Each run adds 1.")
@click.option(
    "--skill",
    type=click.Choice(["casual", "expert"]),
    default="casual",
    help="Casual makes mistakes, to measure difficulty. Expert shows that a level can be won.",
)
@click.option(
    "--time-limit",
    metavar="SECONDS",
    type=click.IntRange(min=1),
    default=300,
    help="Game time after which a run is left unfinished.",
)
@click.option(
    "--players",
    metavar="N",
    type=click.IntRange(1, 2),
    default=1,
    help="How many autoplayers play together.",
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 61),
    help="How many processes to use, if not one for each core.",
)
@click.option(
    "--heat-maps",
    metavar="FOLDER",
    type=_FOLDER,
    help="Save a picture of each map's deaths in this folder.",
)
@click.option(
    "--wins",
    metavar="FOLDER",
    type=_FOLDER,
    help="Save a recording of each map's best win in this folder.",
)
@click.option("--json", "as_json", is_flag=True, help="Print every run, as JSON.")
def command(
    path: Path,
    runs: int,
    seed: int,
    skill: str,
    time_limit: int,
    players: int,
    jobs: int | None,
    heat_maps: Path | None,
    wins: Path | None,
    as_json: bool,
) -> None:
    """Let the autoplayer try each level, and report the results."""
    from tqdm import tqdm

    from wiles.authoring.autoplayer.playtest import attempts
    from wiles.authoring.autoplayer.skills import SKILLS
    from wiles.maps.load import unique_stem

    levels, failed = _playable_levels(path)
    for folder in filter(None, (heat_maps, wins)):
        make_folder(folder)  # An unwritable folder is reported before the runs, not after.

    seeds, ticks = range(seed, seed + runs), time_limit * TICKS_PER_SECOND
    stages = [findings.stage for findings in levels.values()]
    played = attempts(stages, seeds, SKILLS[skill], ticks, jobs, players)
    for file, attempt in tqdm(played, total=len(levels) * runs, unit="run", leave=False):
        levels[file].attempts.append(attempt)

    root = path if is_folder(path) else path.parent
    named = {file.relative_to(root): findings for file, findings in levels.items()}
    if as_json:
        echo(json.dumps([findings.as_json() for findings in named.values()], indent=2))
    else:
        echo(_table([_row(name, findings) for name, findings in named.items()]))
    for name, findings in named.items():
        for fault in findings.faults:
            warn(f"{root / name}: warning: an enemy was suspended: {fault}")
        if findings.stuck:
            warn(f"{root / name}: note: {findings.stuck}")
        stem = name.with_name(unique_stem(root / name))
        try:
            if heat_maps:
                _draw_deaths(findings, _output_in(heat_maps, f"{stem}-deaths.png"))
            if wins:
                _save_win(findings, _output_in(wins, f"{stem}.replay"))
        except Refusal as refusal:  # The other levels' results are still worth saving.
            warn(refusal)
            failed = True
    sys.exit(1 if failed else 0)


def _playable_levels(path: Path) -> tuple[dict[Path, "Findings"], bool]:
    """The levels to play, and whether any was left out for an error."""
    from wiles.authoring.autoplayer.playtest import Findings, admit
    from wiles.games.finding import levels_in

    if not (files := levels_in(path)):
        raise Refusal(Problem(path, "no-maps", "this folder holds no .tmx or .tmj map."))
    levels, failed = {}, False
    for file in files:
        problems: Sequence[Problem]
        try:
            stage, problems = admit(file)
            levels[file] = Findings(stage)
        except Refusal as refusal:
            problems = refusal.problems
            failed |= bool(errors_in(problems))
        for problem in problems:
            warn(problem)
    if not levels:
        sys.exit(1)
    return levels, failed


def _row(name: Path, findings: "Findings") -> tuple[str, ...]:
    remarks = ", ".join(f"{killer} {deaths}" for killer, deaths in findings.killers.items())
    if findings.unfinished:
        remarks += f" ({findings.unfinished} unfinished)"
    return (
        printable(name.as_posix()),
        f"{len(findings.wins)}/{len(findings.attempts)}",
        f"{findings.cleared:.0%}",
        "-" if findings.seconds is None else f"{findings.seconds:.0f} s",
        f"{findings.deaths_a_run:.1f}",
        f"{findings.threats_a_run:.0f}",
        remarks.strip(),
    )


def _table(rows: list[tuple[str, ...]]) -> str:
    rows = [("Level", "Won", "Cleared", "Time", "Deaths a run", "Threats", "Killed by"), *rows]
    first, *widths, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, figures, widths), remarks]).rstrip()
        for name, *figures, remarks in rows
    )


def _draw_deaths(findings: "Findings", file: Path) -> None:
    from wiles.ui.reports.heat_map import draw_heat_map

    save_picture(draw_heat_map(findings), file)


def _save_win(findings: "Findings", file: Path) -> None:
    from wiles.authoring.autoplayer.wins import save_win
    from wiles.authoring.recording.packing import outside_file_warnings

    if findings.best_win is None:
        cause = "no run won, so no recording is saved. Try more --runs, or --skill expert."
        raise Refusal(Problem(findings.stage.level.path, "never-won", cause))
    save_win(findings.stage, findings.best_win, file)
    for warning in outside_file_warnings(findings.stage):
        warn(warning)


def _output_in(folder: Path, name: str) -> Path:
    file = folder / name
    check_inside(file, folder)
    make_folder(file.parent)
    return file
