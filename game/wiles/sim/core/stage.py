"""A stage: a level and its scripts, checked against each other and ready to be played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wiles.lang.library import Library
from wiles.maps.level import Art, Level, Piece
from wiles.problems import Problem
from wiles.shared import Shared
from wiles.sim.core.blueprint import Blueprint
from wiles.sim.core.display import Depth, Prop
from wiles.sim.core.tiles import Tiles
from wiles.sim.core.tweak import Tweaks
from wiles.space import TILE, Cell

if TYPE_CHECKING:
    from wiles.sim.core.mechanic import Mechanic
    from wiles.sim.core.movement import Movement

NO_GOAL = "none"


@dataclass(frozen=True, eq=False, kw_only=True)
class Stage(Shared):
    level: Level
    library: Library
    tiles: Tiles
    """As the level begins. A world's own may have changed since."""
    movement_class: "type[Movement]"
    layout: Shared
    """What the movement has worked out from the tiles."""
    mechanic_classes: "Sequence[type[Mechanic]]"

    goal: str
    title: str
    hint: str
    tune: str
    extra_life: float
    pace: float
    par_time: int
    """In ticks, or 0 if there is none."""
    medal_rules: str
    """The lower-case name of the rules that judge its own medal, if it has one."""

    heroes: Sequence[Blueprint]
    """One for each seat."""
    blueprints: Sequence[Blueprint]
    """The enemies and things in the map, in id order."""
    rules: Sequence[Blueprint]
    spawnable: Sequence[Blueprint]
    """Those that the level's scripts and boxes are known to spawn."""
    blueprint_for: Callable[[str, Path | None], Blueprint | None]
    """Finds an enemy or a thing that suits the level, by its name and the file that asks."""
    first_free_ids: Mapping[str, int]

    live_kinds: frozenset[str]
    """The classes that the simulation shows or hides, and so are no part of the scenery."""
    warnings: tuple[Problem, ...]
    """What is wrong but does not stop this level, such as a broken script that it does not use."""
    tweaks: Tweaks = ()
    first_release: bool = False
    """Whether it is from a format 1 recording. Those are played by the rules of release 1.0,
    faults included, so each rule that has been corrected since then tests this."""

    @property
    def movement(self) -> str:
        return self.movement_class.name

    @property
    def start(self) -> Cell:
        return self.heroes[0].cell

    @cached_property
    def every_blueprint(self) -> tuple[Blueprint, ...]:
        return (*self.heroes, *self.blueprints, *self.rules, *self.spawnable)

    @cached_property
    def words(self) -> frozenset[str]:
        """The names of the vocabulary's words that its scripts use."""
        scripts = {each.behaviour: each for each in self.every_blueprint}
        return frozenset().union(*(each.words for each in scripts.values()))

    @property
    def is_sandbox(self) -> bool:
        """Whether there is no way to win it."""
        return self.goal == NO_GOAL and "win" not in self.words

    def prop(self, piece: Piece, cell: Cell, look: str, depth: Depth = Depth.THING) -> Prop:
        """A piece standing on its tile, drawn with the author's own art or else the look."""
        return Prop(look, cell[0] * TILE, cell[1] * TILE, depth, own_art(self.level, piece))


def own_art(level: Level, piece: Piece) -> Art | None:
    """The tile that the author drew a piece with, unless that is hidden or names a look."""
    if piece.art is None or "look" in piece.art.properties:
        return None
    layers = [layer for layer in level.layers if layer.name == piece.layer]
    return None if layers and not any(layer.visible for layer in layers) else piece.art
