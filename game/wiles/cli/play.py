"""`wiles play`, and the title screen that `wiles` opens by itself."""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wiles.cli.output import warn
from wiles.problems import Problem, Refusal
from wiles.ui.desktop import NoWindow, collector_paused, load_graphics

if TYPE_CHECKING:
    from wiles.games.model import Game


@click.command()
@click.argument("path", metavar="MAP_OR_FOLDER", type=click.Path(path_type=Path))
@click.option("--seed", type=int, help="Fixes the enemies' random choices.  [default: any]")
@click.option(
    "--record",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Saves everything played, for `wiles replay`.",
)
@click.option("--menu", is_flag=True, help="Starts at the game's own title screen.")
@click.option("--players", type=click.IntRange(1, 2), default=1, help="How many are playing.")
@click.option("--be-the-enemy", is_flag=True, help="Two play, and one of them steers an enemy.")
@collector_paused()
def command(
    path: Path, seed: int | None, record: Path | None, menu: bool, players: int, be_the_enemy: bool
) -> None:
    """Play one map, a game's folder, or a folder's maps in order (2 before 10)."""
    from wiles.authoring.recording.recorder import recording_to
    from wiles.sim.load.build import load_stage
    from wiles.ui.view.figures import unpack_images

    if menu and (seed is not None or record or players > 1 or be_the_enemy):
        raise click.UsageError("--menu cannot be used with --seed or --record, or for two players.")
    game, maps = _what_to_play(path)
    if menu:
        if game is None:
            raise Refusal(Problem(path, "no-game", "--menu needs a folder with a game.toml."))
        open_title(game)
        return
    # The first map is refused before a window opens; a later one shows its error when reached.
    stage = load_stage(maps[0])
    unpack_images(stage.level)
    for warning in stage.warnings:
        warn(warning)
    cleanup = ExitStack()
    recorder = cleanup.enter_context(recording_to(record, stage, warn)) if record else None
    with cleanup, needing_a_window():
        from wiles.ui.desktop.window import run
        from wiles.ui.screens.campaign import Campaign
        from wiles.ui.screens.choose_level import ChooseLevel
        from wiles.ui.screens.together import Together
        from wiles.ui.screens.versus import Versus

        campaign = Versus if be_the_enemy else Together if players > 1 else Campaign
        chosen = random.randrange(1 << 31) if seed is None else seed
        if game and game.gallery:
            run(
                lambda app: app.push(ChooseLevel(app, game, None, seed, recorder, campaign)),
                cleanup,
            )
        else:
            run(lambda app: campaign(app, maps, chosen, recorder, game).play(stage), cleanup)


def _what_to_play(path: Path) -> tuple["Game | None", list[Path]]:
    """A mistake in a game's file is reported, but stops it only if that leaves nothing to play."""
    from wiles.games.finding import game_folder_above, game_in, game_or_broken
    from wiles.maps.load import maps_in

    if game := game_in(path):
        if not game.maps:
            raise Refusal(*game.problems)
        maps, problems = list(game.maps), game.problems
    elif maps := maps_in(path):
        folder = game_folder_above(path)
        problems = game_or_broken(folder).problems if folder else ()
    else:
        raise Refusal(Problem(path, "no-maps", "this folder holds no Tiled map (.tmx or .tmj)."))
    for problem in problems:
        warn(problem)
    return game, maps


def open_title(game: "Game | None" = None) -> None:
    with needing_a_window():
        from wiles.ui.desktop.window import run
        from wiles.ui.screens.title import TitleScreen

        run(lambda app: app.push(TitleScreen(app, game)))


@contextmanager
def needing_a_window() -> Iterator[None]:
    """Import the window inside this: with no OpenGL library, even that fails."""
    try:
        with collector_paused():
            load_graphics()
            yield
    except NoWindow as error:
        raise click.ClickException(
            f"Cannot open a window: {error}.\nPlaying needs a display and OpenGL 3.3. "
            "`wiles sim`, `wiles check` and `wiles render` run without either."
        ) from None
