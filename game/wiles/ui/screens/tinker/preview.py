"""A copy of the level that runs while the player tinkers, so that the real one can wait."""

from collections.abc import Iterator
from itertools import repeat
from math import dist, sin
from random import Random

from wiles.lang.names import script_key
from wiles.sim.core.actor import Actor
from wiles.sim.core.snapshot import snapshot
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.sim.load.puzzles import is_puzzle
from wiles.sim.load.reload import reload_stage
from wiles.space import TICKS_PER_SECOND
from wiles.ui.devtools.marks import nearest_the_player, position_of
from wiles.ui.drawing.painter import Painter, Rect, View
from wiles.ui.drawing.palette import GOLD, INK, faded
from wiles.ui.drawing.text import MIDDLE, write
from wiles.ui.screens.demo import wandering
from wiles.ui.storage.settings import Settings
from wiles.ui.view.viewer import Viewer

_TICKS = 15 * TICKS_PER_SECOND
"""After this long it starts again, so that what happens only once is seen again."""
_FADE_TICKS = 12
_MOST_MARKED = 8
_FAR = 12
"""In tiles. On platforms, an enemy much further from the hero is asleep."""


class LivePreview:
    def __init__(self, start: World, area: Rect, settings: Settings) -> None:
        self._start, self._area = snapshot(start), area
        self._stage = start.stage
        self._script = ""
        self._viewer = Viewer(start, area, settings)
        self._restart()

    def _restart(self) -> None:
        self.world = self._start.restore()
        self._age = 0
        self._followed: int | None = None
        # A hero who wandered about a side view would fall, and one in a puzzle might solve it.
        still = self.world.movement.side_view or is_puzzle(self._stage.level)
        self._keys: Iterator[int] = repeat(0) if still else wandering(Random(0))
        self.change(self._stage)
        self._bring_hero_near()

    def change(self, stage: Stage) -> None:
        self._stage = stage
        if self.world.stage is not stage:
            self.world, _ = reload_stage(self.world, stage)
        self.world.invulnerable = True

    def watch(self, script: str) -> None:
        """Marks the actors that run this script, and follows one."""
        self._script, self._followed = script, None
        self._bring_hero_near()

    @property
    def actors(self) -> list[Actor]:
        roster = self.world.roster
        bodies = *roster.actors, *roster.in_play
        return [each for each in bodies if script_key(each.machine.behaviour.name) == self._script]

    def _bring_hero_near(self) -> None:
        world, hero = self.world, self.world.player
        for actor in nearest_the_player(world, self.actors, 1):
            if world.stage.movement != "platform" or dist(actor.cell, hero.cell) < _FAR:
                return
            (x, y), is_solid = actor.cell, world.movement.is_solid
            cells = ((x + dx, y + dy) for dx in (-4, 4, -3, 3, -6, 6) for dy in range(-3, 8))
            for column, row in filter(world.stage.level.holds, cells):
                if not is_solid((column, row)) and is_solid((column, row + 1)):
                    hero.mover.place(hero, (column, row))
                    return

    def tick(self) -> None:
        self._age += 1
        if self._age > _TICKS or self.world.status != "playing":
            self._restart()
        self.world.step(next(self._keys))
        actors = self.actors
        same = [each for each in actors if each.id == self._followed]
        focus = next(iter(same or nearest_the_player(self.world, actors, 1)), None)
        self._followed = focus.id if focus else None
        self._viewer.look_at(focus)
        self._viewer.tick(self.world, stepped=True)

    def draw(self, painter: Painter, alpha: float) -> None:
        viewer, area = self._viewer, self._area
        viewer.draw(painter, self.world, alpha)
        with painter.through(View(area, area.left, area.top)):
            for actor in nearest_the_player(self.world, self.actors, _MOST_MARKED):
                x, y = position_of(actor, viewer.view, alpha)
                y += round(2 * sin(self._age / 6)) - 10 * viewer.view.zoom - 10
                write(painter, "▼", x, y, GOLD, align=MIDDLE, edged=True)
                write(painter, actor.machine.state.name, x, y - 10, GOLD, align=MIDDLE, edged=True)
        shade = 1 - min(self._age, _TICKS - self._age) / _FADE_TICKS
        painter.fill(area, faded(INK, shade))
