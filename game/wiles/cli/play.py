"""`wiles play`, and the title screen that `wiles` opens by itself."""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from wiles.cli.output import (
    warn,
)
from wiles.problems import Problem, Refusal


@click.command()
@click.argument("path", metavar="MAP_OR_FOLDER", type=click.Path(path_type=Path))
@click.option("--seed", type=int, help="Fixes the enemies' random choices.  [default: any]")
@click.option(
    "--record",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Saves everything played, for `wiles replay`.",
)
def command(path: Path, seed: int | None, record: Path | None) -> None:
    """Play one map, or a folder's maps in order (2 before 10)."""
    from wiles.authoring.recording.recorder import recording_to
    from wiles.maps.load import maps_in
    from wiles.sim.load.build import load_stage
    from wiles.ui.view.figures import unpack_images

    # The first map is refused before a window opens; a later one shows its error when reached.
    maps = maps_in(path)
    if not maps:
        raise Refusal(Problem(path, "no-maps", "this folder holds no Tiled map (.tmx or .tmj)."))
    stage = load_stage(maps[0])
    unpack_images(stage.level)
    for warning in stage.warnings:
        warn(warning)
    cleanup = ExitStack()
    recorder = cleanup.enter_context(recording_to(record, stage, warn)) if record else None
    with cleanup, needing_a_window():
        from wiles.ui.desktop.window import run
        from wiles.ui.screens.campaign import Campaign

        chosen = random.randrange(1 << 31) if seed is None else seed
        run(lambda app: Campaign(app, maps, chosen, recorder).play(stage), cleanup)


def open_title() -> None:
    with needing_a_window():
        from wiles.ui.desktop.window import run
        from wiles.ui.screens.title import TitleScreen

        run(lambda app: app.push(TitleScreen(app)))


@contextmanager
def needing_a_window() -> Iterator[None]:
    """Import the window inside this: with no OpenGL library, even that fails."""
    from wiles.ui.desktop import NoWindow, load_graphics

    try:
        load_graphics()
        yield
    except NoWindow as error:
        raise click.ClickException(
            f"Cannot open a window: {error}.\nPlaying needs a display and OpenGL 3.3. "
            "`wiles sim`, `wiles check` and `wiles render` run without either."
        ) from None
