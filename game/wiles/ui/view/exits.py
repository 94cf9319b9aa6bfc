"""Animates enemies that leave the level, which the simulation removes at once."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageOps

from wiles.maps.level import WHITE, Art
from wiles.sim.core.actor import Actor
from wiles.sim.core.world import World
from wiles.space import TILE, Direction
from wiles.ui.drawing.painter import Quad, Sprite
from wiles.ui.drawing.palette import faded
from wiles.ui.view.camera import to_pixels
from wiles.ui.view.figures import FigureCache

BLOWS = frozenset({"crush", "catch", "stomp", "knock", "sweep"})
"""The happenings that send an enemy flying. One that leaves without any only fades."""
TUMBLE_TICKS, FADE_TICKS = 40, 12
LEAP, DRIFT, GRAVITY = 2.8, 0.7, 0.16
"""In pixels and ticks."""
MOST = 50


class Exit(NamedTuple):
    look: Art | str
    heading: Direction
    x: float
    y: float
    began: int
    flung: int
    """The way that it tumbles, as -1 or 1, or 0 if it fades."""


class Exits:
    def __init__(self, world: World) -> None:
        self._enemies = list(world.enemies)
        self._clock = 0
        self._leaving: deque[Exit] = deque(maxlen=MOST)

    def tick(self, world: World) -> None:
        self._clock += 1
        # A new life replaces everyone, and those who are replaced do not leave.
        if world.life_began != world.clock:
            left = (each for each in self._enemies if each.gone and each not in world.enemies)
            self._leaving.extend(self._exit(world, each) for each in left if each.look)
        self._enemies = list(world.enemies)
        while self._leaving and self._clock - self._leaving[0].began >= TUMBLE_TICKS:
            self._leaving.popleft()

    def _exit(self, world: World, enemy: Actor) -> Exit:
        struck = any(
            each.kind in BLOWS and abs(each.x - enemy.x) + abs(each.y - enemy.y) <= TILE
            for each in world.happenings
        )
        away = 1 if enemy.x >= world.player.x else -1
        x, y = to_pixels(enemy.x), to_pixels(enemy.y - enemy.hop_height)
        return Exit(enemy.look, enemy.facing, x, y, self._clock, away if struck else 0)

    def quads(self, figures: FigureCache, alpha: float) -> list[Quad]:
        quads: list[Quad] = []
        for look, heading, x, y, began, flung in self._leaving:
            figure, age = figures[look, heading], self._clock - began + alpha
            sprite, left, top, width, height, _ = figure.quad(x, y, figure.length - 1)
            if flung:
                sprite = _upside_down(sprite)
                left += flung * DRIFT * age
                top += (GRAVITY * age / 2 - LEAP) * age
            opacity = ((TUMBLE_TICKS if flung else FADE_TICKS) - age) / FADE_TICKS
            if opacity > 0:
                quads.append((sprite, left, top, width, height, faded(WHITE, opacity)))
        return quads


@lru_cache(maxsize=256)
def _upside_down(sprite: Sprite) -> Sprite:
    return Sprite(ImageOps.flip(sprite.image))
