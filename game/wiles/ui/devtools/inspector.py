"""The inspector: the game moves into a corner, and one enemy's script and state fill the rest."""

from math import dist
from typing import NamedTuple

from wiles.sim.bodies import Enemy
from wiles.sim.world import World
from wiles.ui.devtools.facts import draw_facts
from wiles.ui.devtools.marks import colour_of, draw_marks, in_view, nearest_the_player, spot_of
from wiles.ui.devtools.script_pane import ScriptPane
from wiles.ui.devtools.time_control import strip_in
from wiles.ui.drawing.code_font import code_font_for
from wiles.ui.drawing.painter import CANVAS, HEIGHT, WIDTH, Painter, Rect, View, letterbox
from wiles.ui.drawing.palette import INK, MIST, NIGHT
from wiles.ui.input.keys import Key, Modifiers
from wiles.ui.view.camera import TILE_PIXELS

_GAME_SHARE = 0.57
"""Of the window's width, and at most of its height."""


class Layout(NamedTuple):
    game: View
    facts: Rect
    script: Rect


def lay_out(window: Rect) -> Layout:
    bottom = strip_in(window).top
    zoom = _GAME_SHARE * min(window.width / WIDTH, window.height / HEIGHT)
    width, height = round(WIDTH * zoom), round(HEIGHT * zoom)
    return Layout(
        View(Rect(0, 0, width, height), zoom=zoom),
        Rect(0, height, width, bottom - height),
        Rect(width, 0, window.width - width, bottom),
    )


class Inspector:
    def __init__(self) -> None:
        self.open = False
        self._picked: int | None = None
        """An id, because rewinding and each new life make new objects."""
        self._script = ScriptPane()
        self._view = View(CANVAS)
        """How the level lay in the window in the last frame."""

    def frame(self, width: int, height: int) -> View:
        return lay_out(Rect(0, 0, width, height)).game if self.open else letterbox(width, height)

    def picked(self, world: World) -> Enemy | None:
        """Until one is chosen, or once that one has gone, it is the nearest that shows."""
        enemies = (
            [enemy for enemy in world.enemies if enemy.id == self._picked]
            or [enemy for enemy in world.enemies if enemy.look]
            or world.enemies
        )
        enemy = next(iter(nearest_the_player(world, enemies, 1)), None)
        self._picked = enemy.id if enemy else None
        return enemy

    def pick(self, enemy: Enemy) -> None:
        self._picked = enemy.id
        self._script.follow()

    def tick(self) -> None:
        self._script.tick()

    def on_key(self, world: World, key: Key, modifiers: Modifiers) -> bool:
        if key == "TAB" and not modifiers & (Modifiers.ALT | Modifiers.COMMAND):
            self.open = not self.open
        elif key == "F2" and self.open:
            self._pick_next(world, -1 if modifiers & Modifiers.SHIFT else 1)
        else:
            return False
        return True

    def on_click(self, world: World, x: float, y: float) -> None:
        def distance(enemy: Enemy) -> float:
            return dist(spot_of(enemy, self._view), (x, y))

        enemy = min(in_view(world, self._view), key=distance, default=None)
        if self.open and enemy and distance(enemy) < 3 * TILE_PIXELS * self._view.zoom:
            self.pick(enemy)

    def on_scroll(self, notches: float) -> None:
        if self.open:
            self._script.scroll(-3 * notches)

    def draw_marks(self, painter: Painter, world: World, view: View, alpha: float) -> None:
        """`view` leads from the level's pixels to the window's."""
        self._view = view
        if self.open:
            draw_marks(
                painter, code_font_for(painter.bounds), view, world, self.picked(world), alpha
            )

    def draw_panes(self, painter: Painter, world: World) -> None:
        if not self.open:
            return
        font, layout = code_font_for(painter.bounds), lay_out(painter.bounds)
        painter.fill(layout.facts, INK)
        facts = layout.facts.grown(-font.width)
        if enemy := self.picked(world):
            draw_facts(painter, font, facts, enemy, colour_of(enemy))
            self._script.draw(painter, font, layout.script, enemy.machine, world.stage.library)
        else:
            painter.fill(layout.script, NIGHT)
            font.write(painter, [("There is no enemy in the level.", MIST)], facts.left, facts.top)

    def _pick_next(self, world: World, step: int) -> None:
        enemies, picked = in_view(world, self._view), self.picked(world)
        if enemies in ([], [picked]):
            enemies = world.enemies
        if enemies:
            index = enemies.index(picked) + step if picked and picked in enemies else 0
            self.pick(enemies[index % len(enemies)])
