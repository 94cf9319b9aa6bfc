"""`wiles replay`: watch a recording, or check it with no window."""

from pathlib import Path

import click

from wiles.cli.output import (
    echo,
)


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path))
@click.option("--verify", is_flag=True, help="Open no window; name the first tick that differs.")
def command(path: Path, verify: bool) -> None:
    """Watch a recording, or check that it still plays as it did."""
    if verify:
        _verify(path)
    else:
        _watch(path)


def _verify(path: Path) -> None:
    from wiles.authoring.recording.playback import playbacks
    from wiles.problems import Problem, Refusal

    for number, playback in enumerate(playbacks(path), 1):
        tick, world = playback.verify(), playback.world
        run = f"run {number} ({playback.run.level.map.file.name})"
        if tick is not None:
            cause = f"{run} first differs from the recording at tick {tick}."
            raise Refusal(Problem(path, "replay-differs", cause))
        echo(f"{run}: {world.tick} ticks match; {world.status}, score {world.score}")


def _watch(path: Path) -> None:
    from wiles.authoring.recording.playback import playbacks
    from wiles.cli.play import needing_a_window

    runs = playbacks(path)
    first = next(runs)  # A damaged file is refused before a window opens.
    with needing_a_window():
        from wiles.ui.desktop.window import run
        from wiles.ui.screens.replay import ReplayScreen

        run(lambda app: app.push(ReplayScreen(app, first, runs)))
