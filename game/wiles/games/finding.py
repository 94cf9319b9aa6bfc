"""Where games are: among the built-in ones, in a folder, or around a map."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from wiles import content
from wiles.files import is_folder, real_path
from wiles.games.loading import game_file_in, load_game
from wiles.games.model import GAME_FILE, Game
from wiles.maps.load import maps_in
from wiles.problems import Refusal


def built_in_games() -> tuple[Game, ...]:
    return tuple(game for game in built_in_guides() if game.maps)


@cache
def built_in_guides() -> tuple[Game, ...]:
    """The built-in games, including any whose levels an exported page has left out.

    Other levels take their default controls and tune from these.
    """
    games = (game_or_broken(path.parent) for path in content.TILED_MAPS.glob(f"*/{GAME_FILE}"))
    return tuple(sorted(games, key=menu_order))


def menu_order(game: Game) -> tuple[int, str]:
    return game.order, game.title.casefold()


def game_or_broken(folder: Path) -> Game:
    """A game whose file cannot be parsed has its problems, and no levels."""
    try:
        return load_game(folder)
    except Refusal as refusal:
        return Game(game_file_in(folder), (), real_path(folder).name, problems=refusal.problems)


def game_in(path: Path) -> Game | None:
    """The game at a folder or a `game.toml`, if any. Raises a Refusal as `load_game` does."""
    folder = path.parent if is_game_file(path) else path
    return load_game(folder) if is_game_file(path) or game_file_in(folder) else None


def is_game_file(path: Path) -> bool:
    return path.name.lower() == GAME_FILE and not is_folder(path)


def game_folder_above(path: Path) -> Path | None:
    """The nearest folder with a `game.toml`, at or above a path."""
    for start in Path(os.path.abspath(path)), real_path(path):  # noqa: PTH100
        if folder := next(filter(game_file_in, (start, *start.parents)), None):
            return folder
    return None


def game_of(map_path: Path) -> Game | None:
    """The game that has this map as a level, as it now is on disk."""
    if folder := game_folder_above(map_path):
        with suppress(Refusal):
            game = load_game(folder)
            return game if game.index_of(map_path) is not None else None
    return None


def levels_in(path: Path) -> list[Path]:
    """A game's levels in its own order; otherwise a map itself, or the maps below a folder."""
    game = game_in(path)
    return list(game.maps) if game else maps_in(path)
