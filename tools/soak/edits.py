"""Random edits to scripts and maps, like those that an author saves during play."""

import random
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from wiles.lang.library import Library, read_library
from wiles.maps.level import Level
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.space import Cell

REWRITES = 8
_STATE = re.compile(r"\bstate (\w+):")
_AMOUNT = re.compile(r"[\d.]+(?=s\b| ticks| tiles/s)")


@cache
def rewritten(folders: tuple[Path, ...], number: int) -> Library:
    """The scripts with every time and speed changed, and a third of their states renamed.

    Number 0 is the scripts as they are, read afresh.
    """
    if not number:
        return read_library(folders, VOCABULARY)
    rng, sources = random.Random(number), rewritten(folders, 0).sources
    states = sorted({name for text in sources.values() for name in _STATE.findall(text)})
    renamed = "|".join(rng.sample(states, len(states) // 3))

    def rewrite(text: str) -> str:
        text = _AMOUNT.sub(lambda old: f"{float(old[0]) * rng.uniform(0.6, 1.6):.2f}", text)
        return re.sub(rf"\b(state|goto|restart) ({renamed})\b", r"\1 \2_too", text)

    texts = {path: rewrite(text) for path, text in sources.items()}
    return read_library(folders, VOCABULARY, texts=texts)


class MapEditor:
    """Makes one change to a level at a time, always starting from the original."""

    def __init__(self, stage: Stage, rng: random.Random) -> None:
        self._stage, self._level, self._rng = stage, stage.level, rng
        movement = World(stage).movement
        self._spots = sorted(
            (x, y)
            for x, y in movement.reachable(stage, stage.start)
            if self._level.holds((x, y))
            and not movement.is_solid((x, y))  # A brick can be reached, by breaking it.
            and (not movement.side_view or movement.is_solid((x, y + 1)))
        )

    def move_player(self) -> Level:
        """Moves the player's start, which takes random play to every part of a long level, and
        may delete an object too. A place stays, since a script that names it would fault."""
        level, spot = self._level, self._rng.choice(self._spots)
        deleted = self._rng.choice(level.objects) if self._rng.random() < 0.3 else None
        objects = (
            replace(piece, cell=spot, covers=(spot,)) if piece.kind == "player" else piece
            for piece in level.objects
            if piece is not deleted or piece.kind == "place"
        )
        return replace(level, objects=tuple(objects))

    def change_walls(self, near: Cell) -> Level:
        """Adds and removes a few walls near a tile, even if that traps someone."""
        level, rng = self._level, self._rng
        walls = dict(level.terrain["wall"])
        wall_tile = next(iter(walls.values()))
        for _ in range(rng.randint(1, 12)):
            cell = near[0] + rng.randint(-3, 3), near[1] + rng.randint(-3, 3)
            if not walls.pop(cell, None) and level.holds(cell):
                walls[cell] = wall_tile
        return replace(level, terrain={**level.terrain, "wall": walls})
