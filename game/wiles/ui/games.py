"""The games that the menus offer, and the controls and tune that a level borrows from them."""

import sys
from pathlib import Path

from wiles.authoring.tiled.boundary import projects_in
from wiles.content import TILED_MAPS
from wiles.files import find_files, is_folder, is_inside, real_path
from wiles.games.finding import (
    built_in_games,
    built_in_guides,
    game_folder_above,
    game_of,
    game_or_broken,
    menu_order,
)
from wiles.games.model import GAME_FILE, Control, Game, loose_levels
from wiles.maps.load import MAP_SUFFIXES
from wiles.problems import Problem
from wiles.sim.core.stage import Stage


def games_on_offer(here: Path, levels_folder: Path | None) -> list[Game]:
    """The built-in games, then the user's, then one card for the user's other maps.

    The user's are in `levels_folder`, in the current folder if that is a workspace, around the
    current folder, and directly inside it.
    """
    root = here if projects_in(here) else here / "tiled_maps"
    tops = [top for top in (root, levels_folder) if top and is_folder(top)]
    # A folder that cannot be read must not keep the menu from opening.
    found = (real_path(path) for top in tops for path in find_files(top, MAP_SUFFIXES, _warn))
    maps = [path for path in dict.fromkeys(found) if not is_inside(path, TILED_MAPS)]
    places = {here, *here.glob(f"[!.]*/{GAME_FILE}"), *(path.parent for path in maps)}
    folders = {real_path(folder) for folder in map(game_folder_above, places) if folder}
    games = [game_or_broken(each) for each in sorted(folders) if each.parent != TILED_MAPS]
    taken = {real_path(path) for game in games for path in game.every_map}
    loose = [path for path in maps if path not in taken]
    return [*built_in_games(), *sorted(games, key=menu_order), loose_levels(loose)]


def _warn(problem: Problem) -> None:
    print(problem, file=sys.stderr)


def default_tune(stage: Stage, game: Game | None = None) -> str:
    """The tune of a level that names none, or names one that cannot be played."""
    game = game or game_of(stage.level.path)
    return (game and game.tune) or guide_for(stage).tune


def controls_for(stage: Stage, game: Game | None = None) -> list[Control]:
    controls = (game and game.controls) or guide_for(stage).controls
    return [each for each in controls if not each.needs or stage.tiles.cells(each.needs)]


def guide_for(stage: Stage) -> Game:
    """The built-in game that plays most like this level."""
    return max(
        built_in_guides(),
        key=lambda game: (game.movement == stage.movement, game.goal == stage.goal),
        default=loose_levels([]),
    )
