"""The inspector: the game moves into a corner, and one actor's script and state fill the rest."""

from math import dist
from typing import NamedTuple

from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import HERO
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.space import TILE_PIXELS
from wiles.ui.devtools.edits import find_edit
from wiles.ui.devtools.marks import colour_of, draw_marks, in_view, nearest_the_player, position_of
from wiles.ui.devtools.script_pane import ScriptPane
from wiles.ui.devtools.state_pane import StatePane
from wiles.ui.devtools.strip import strip_area
from wiles.ui.drawing.code_font import code_font_for
from wiles.ui.drawing.painter import CANVAS, HEIGHT, WIDTH, Painter, Rect, View, letterbox
from wiles.ui.drawing.palette import INK
from wiles.ui.input.keys import Key, Modifiers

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

    def selected(self, world: World) -> Actor:
        """If none is selected, or that one has gone: the nearest enemy, else thing, else rules."""
        roster = world.roster
        actors = (
            [actor for actor in roster.everyone() if actor.id == self._selected]
            or [enemy for enemy in roster.enemies if enemy.look]
            or roster.enemies
            or roster.things
            or list(roster.rules.values())
            or [world.player]
        )
        [actor] = nearest_the_player(world, actors, 1)
        self._selected = actor.id
        return actor

    def select(self, actor: Actor) -> None:
        self._selected = actor.id
        self._state.page = 0
        self._script.follow()

    def tick(self, world: World) -> None:
        self._script.tick()
        before, self._stage = self._stage, world.stage
        if before and before is not world.stage and before.level.path == world.stage.level.path:
            self._jump_to_edit(world, before)

    def _jump_to_edit(self, world: World, before: Stage) -> None:
        """Selects the nearest actor whose script changed, unless the selected one is such."""
        edit = find_edit(list(world.roster.everyone()), before.library, world.stage.library)
        actors = [actor for actor in edit.actors if actor.id == self._selected] or edit.actors
        for actor in nearest_the_player(world, actors, 1):
            self.select(actor)
            self._script.highlight(edit.lines[actor.machine.behaviour])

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
        def distance(actor: Actor) -> float:
            return dist(position_of(actor, self._view), (x, y))

        if self.open and x < self._state_area.right and y > self._state_area.top:
            self._state.page += 1
            return
        actor = min(in_view(world, self._view), key=distance, default=None)
        if self.open and actor and distance(actor) < 3 * TILE_PIXELS * self._view.zoom:
            self.select(actor)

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
        actor = self.selected(world)
        self._state.draw(painter, font, box, actor, colour_of(actor))
        self._script.draw(painter, font, layout.script, actor.machine, world.stage.library)

    def _select_next(self, world: World, step: int) -> None:
        """Goes through the enemies and things in view, or else all, then the heroes and rules."""
        roster, selected = world.roster, self.selected(world)
        bodies = [actor for actor in in_view(world, self._view) if actor.kind != HERO]
        if bodies in ([], [selected]):
            bodies = roster.actors
        actors = [*bodies, *roster.players, *roster.rules.values()]
        index = actors.index(selected) + step if selected in actors else 0
        self.select(actors[index % len(actors)])
