"""A game's data, as read from its `game.toml`."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from wiles.files import real_path
from wiles.games.colours import PALETTE
from wiles.maps.level import Colour
from wiles.problems import Problem

GAME_FILE = "game.toml"
MOST_LESSONS = 18
MOST_CAST = 10
MOST_CONTROLS = 6
MOST_MARKS = 10
ACTIONS = ("up", "down", "left", "right", "action", "run", "pause")


class Lesson(NamedTuple):
    text: str
    look: str = ""
    """If empty, the hero is shown."""


class Control(NamedTuple):
    actions: tuple[str, ...]
    does: str
    needs: str = ""
    """If set, the control is offered only in levels that have this class."""


class Mark(NamedTuple):
    """An autoplayer's score, shown in the high score table."""

    score: int
    level: str = ""


@dataclass(frozen=True)
class Game:
    """The fields from `title` to `controls` are the keys of `game.toml`, with their defaults."""

    file: Path | None
    """Its `game.toml`. None for maps that belong to no game."""
    maps: tuple[Path, ...]
    """In the order of play."""

    title: str
    id: str = ""
    tagline: str = ""
    ending: str = "That is every level cleared."
    colour: Colour = PALETTE["sky"]
    order: int = 100
    hero: str = ""
    """If empty, the menus show the hero of the first level."""
    cast: tuple[str, ...] = ()
    tune: str = ""
    font: Path | None = None
    gallery: bool = False
    puzzles: bool = False
    movement: str = ""
    goal: str = ""
    endless: Path | None = None
    marks: tuple[Mark, ...] = ()
    endless_marks: tuple[Mark, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    controls: tuple[Control, ...] = ()

    has_title: bool = True
    """If not, `title` is the name of its folder."""
    key: str = ""
    """Its name in the saves, if that is fixed. An author's game is given one by `Progress`."""
    problems: tuple[Problem, ...] = ()
    """What is wrong with its file. A key with an error has its default."""

    @property
    def is_scored(self) -> bool:
        return not (self.gallery or self.puzzles)

    @property
    def looks(self) -> list[str]:
        """The looks that its file names."""
        named = self.hero, *self.cast, *(lesson.look for lesson in self.lessons)
        return list(dict.fromkeys(filter(None, named)))

    @property
    def every_map(self) -> tuple[Path, ...]:
        return (*self.maps, self.endless) if self.endless else self.maps

    def index_of(self, map_path: Path) -> int | None:
        """Returns the map's place in the order of play, or None if it is not one of its levels."""
        return self._indexes.get(real_path(map_path))

    @cached_property
    def _indexes(self) -> dict[Path, int]:
        return {real_path(path): index for index, path in enumerate(self.maps)}


def loose_levels(maps: list[Path]) -> Game:
    """Maps that belong to no game share one card and one table of scores."""
    tagline = "Levels that you have drawn in Tiled."
    return Game(None, tuple(maps), "Your Levels", tagline=tagline, hero="star", key="own")
