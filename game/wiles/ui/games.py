"""What there is to play: each folder of tiled_maps/ with a game.toml, and the user's own maps."""

import sys
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wiles.authoring.tiled.workspace import STARTER
from wiles.content import TILED_MAPS
from wiles.files import find_files, is_folder, real_path
from wiles.maps.level import Colour
from wiles.maps.load import MAP_SUFFIXES
from wiles.problems import Problem, Refusal
from wiles.sim.core.stage import Stage
from wiles.ui.drawing.palette import PALETTE


class Lesson(NamedTuple):
    look: str
    text: str


class Control(NamedTuple):
    actions: Sequence[str]
    does: str
    needs: str = ""
    """If set, the control is offered only in levels that have this class."""


@dataclass(frozen=True)
class Game:
    key: str
    """Names its table of high scores."""
    title: str
    tagline: str
    colour: Colour
    hero: str
    maps: tuple[Path, ...]
    order: int = 0
    movement: str = ""
    goal: str = ""
    """A level from elsewhere with the same movement and goal borrows this game's help."""
    lessons: tuple[Lesson, ...] = ()
    controls: tuple[Control, ...] = ()
    cast: Sequence[str] = ()
    """The looks shown on the ending screen."""
    ending: str = "That is every level cleared."


@cache
def built_in_games() -> tuple[Game, ...]:
    games = (read_game(path) for path in TILED_MAPS.glob("*/game.toml"))
    return tuple(sorted(games, key=lambda game: (game.order, game.key)))


def read_game(path: Path) -> Game:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        return Game(
            key=path.parent.name,
            colour=PALETTE[table.pop("colour")],
            maps=tuple(find_files(path.parent, MAP_SUFFIXES)),
            lessons=tuple(Lesson(**lesson) for lesson in table.pop("lessons")),
            controls=tuple(Control(**control) for control in table.pop("controls")),
            **table,
        )
    except (OSError, ValueError, TypeError, KeyError) as error:
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else error
        raise Refusal(
            Problem(path, "bad-game", f"This does not describe a game: {cause}.")
        ) from None


def own_game(maps: list[Path]) -> Game:
    tagline = "Levels that you have drawn in Tiled."
    return Game("own", "Your Levels", tagline, PALETTE["sky"], "star", tuple(maps))


def _warn(problem: Problem) -> None:
    print(problem, file=sys.stderr)


def own_maps(workspace: Path, levels_folder: Path | None) -> list[Path]:
    """The maps of the current folder, if it is a workspace, and of the user's `levels` folder."""
    root = workspace if any(workspace.glob("*.tiled-project")) else workspace / "tiled_maps"
    tops = [top for top in (root, levels_folder) if top and is_folder(top)]
    # A folder that cannot be read must not keep the menu from opening.
    found = [real_path(path) for top in tops for path in find_files(top, MAP_SUFFIXES, _warn)]
    return [path for path in dict.fromkeys(found) if not home_of(path) and path.parent != STARTER]


def home_of(map_path: Path) -> Game | None:
    path = real_path(map_path)
    return next((game for game in built_in_games() if path in game.maps), None)


def level_key(map_path: Path) -> str:
    """What a level's progress is saved under, wherever the built-in ones are installed."""
    game = home_of(map_path)
    return f"{game.key}/{map_path.stem}" if game else str(real_path(map_path))


def default_tune(stage: Stage) -> str:
    """The tune of a level that names none, or names one that cannot be played."""
    return (home_of(stage.level.path) or guide_for(stage)).key


def guide_for(stage: Stage) -> Game:
    """The game that plays most like this level, and so has its controls and its help."""
    return max(
        built_in_games(),
        key=lambda game: (game.movement == stage.movement, game.goal == stage.goal),
    )
