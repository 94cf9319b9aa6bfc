"""The inspector: the game moves into a corner, and one enemy's script and state fill the rest."""

from math import dist
from typing import NamedTuple

from wiles.sim.core.actor import Actor
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.ui.devtools.edits import find_edit
from wiles.ui.devtools.marks import colour_of, draw_marks, in_view, nearest_the_player, position_of
from wiles.ui.devtools.script_pane import ScriptPane
from wiles.ui.devtools.state_pane import StatePane
from wiles.ui.devtools.strip import strip_area
from wiles.ui.drawing.code_font import code_font_for
from wiles.ui.drawing.painter import CANVAS, HEIGHT, WIDTH, Painter, Rect, View, letterbox
from wiles.ui.drawing.palette import INK, MIST, NIGHT
from wiles.ui.input.keys import Key, Modifiers
from wiles.ui.view.camera import TILE_PIXELS

_GAME_SHARE = 0.57
_GAME_SHARE_IF_SMALL = 0.5
"""Of the window's width, and at most of its height."""
_SMALL_WINDOW_ROWS = 36
_PAGE_KEYS = {"PAGEDOWN": 1, "PAGEUP": -1}


class Layout(NamedTuple):
    game: View
    state: Rect
    script: Rect


def lay_out(window: Rect) -> Layout:
    bottom = strip_area(window).top
    small = window.height < _SMALL_WINDOW_ROWS * code_font_for(window).height
    share = _GAME_SHARE_IF_SMALL if small else _GAME_SHARE
    zoom = share * min(window.width / WIDTH, window.height / HEIGHT)
    width, height = round(WIDTH * zoom), round(HEIGHT * zoom)
    return Layout(
        View(Rect(0, 0, width, height), zoom=zoom),
        Rect(0, height, width, bottom - height),
        Rect(width, 0, window.width - width, bottom),
    )


class Inspector:
    def __init__(self) -> None:
        self.open = False
        self._selected: int | None = None
        """An id, because rewinding and each new life make new objects."""
        self._script = ScriptPane()
        self._view = View(CANVAS)
        """Where the level was drawn in the last frame."""
        self._state = StatePane()
        self._state_area = Rect(0, 0, 0, 0)
        self._stage: Stage | None = None
        """The stage at the last tick. A reload replaces it."""

    def frame(self, width: int, height: int) -> View:
        return lay_out(Rect(0, 0, width, height)).game if self.open else letterbox(width, height)

    def selected(self, world: World) -> Actor | None:
        """Falls back to the nearest visible enemy if none is selected, or that one has gone."""
        enemies = (
            [enemy for enemy in world.enemies if enemy.id == self._selected]
            or [enemy for enemy in world.enemies if enemy.look]
            or world.enemies
        )
        enemy = next(iter(nearest_the_player(world, enemies, 1)), None)
        self._selected = enemy.id if enemy else None
        return enemy

    def select(self, enemy: Actor) -> None:
        self._selected = enemy.id
        self._state.page = 0
        self._script.follow()

    def tick(self, world: World) -> None:
        self._script.tick()
        before, self._stage = self._stage, world.stage
        if before and before is not world.stage and before.level.path == world.stage.level.path:
            self._jump_to_edit(world, before)

    def _jump_to_edit(self, world: World, before: Stage) -> None:
        """Selects the nearest enemy whose script changed, unless the selected one is such."""
        edit = find_edit(world.enemies, before.library, world.stage.library)
        enemies = [enemy for enemy in edit.enemies if enemy.id == self._selected] or edit.enemies
        for enemy in nearest_the_player(world, enemies, 1):
            self.select(enemy)
            self._script.highlight(edit.lines[enemy.machine.behaviour])

    def on_key(self, world: World, key: Key, modifiers: Modifiers) -> bool:
        if key == "TAB" and not modifiers & (Modifiers.ALT | Modifiers.COMMAND):
            self.open = not self.open
        elif key == "F2" and self.open:
            self._select_next(world, -1 if modifiers & Modifiers.SHIFT else 1)
        elif key in _PAGE_KEYS and self.open:
            self._state.page += _PAGE_KEYS[key]
        else:
            return False
        return True

    def on_click(self, world: World, x: float, y: float) -> None:
        def distance(enemy: Actor) -> float:
            return dist(position_of(enemy, self._view), (x, y))

        if self.open and x < self._state_area.right and y > self._state_area.top:
            self._state.page += 1
            return
        enemy = min(in_view(world, self._view), key=distance, default=None)
        if self.open and enemy and distance(enemy) < 3 * TILE_PIXELS * self._view.zoom:
            self.select(enemy)

    def on_scroll(self, notches: float) -> None:
        if self.open:
            self._script.scroll(-3 * notches)

    def draw_marks(self, painter: Painter, world: World, view: View, alpha: float) -> None:
        """`view` maps the level's pixels to the window's."""
        self._view = view
        if self.open:
            draw_marks(
                painter, code_font_for(painter.bounds), view, world, self.selected(world), alpha
            )

    def draw_panes(self, painter: Painter, world: World) -> None:
        if not self.open:
            return
        font, layout = code_font_for(painter.bounds), lay_out(painter.bounds)
        painter.fill(layout.state, INK)
        left, top, width, height = self._state_area = layout.state
        box = Rect(left + font.width, top + 3, width - 2 * font.width, height - 4)
        if enemy := self.selected(world):
            self._state.draw(painter, font, box, enemy, colour_of(enemy))
            self._script.draw(painter, font, layout.script, enemy.machine, world.stage.library)
        else:
            painter.fill(layout.script, NIGHT)
            font.write(painter, [("There is no enemy in the level.", MIST)], box.left, box.top)

    def _select_next(self, world: World, step: int) -> None:
        enemies, selected = in_view(world, self._view), self.selected(world)
        if enemies in ([], [selected]):
            enemies = world.enemies
        if enemies:
            index = enemies.index(selected) + step if selected and selected in enemies else 0
            self.select(enemies[index % len(enemies)])
