"""The card before a level begins, and the short notice before each further life."""

from collections.abc import Iterator, Sequence
from math import dist, sin

from wiles.games.model import Game
from wiles.maps.level import Colour
from wiles.sim.core.medals import own_text
from wiles.sim.core.world import World
from wiles.space import TILE_PIXELS
from wiles.ui.app import App
from wiles.ui.drawing.painter import Painter, Rect, View
from wiles.ui.drawing.palette import GOLD, MIST, PAPER
from wiles.ui.drawing.text import LINE_HEIGHT, MIDDLE, fitted, text_width, wrapped, write
from wiles.ui.games import controls_for
from wiles.ui.screens.prompts import draw_keys, legend_rows
from wiles.ui.screens.widgets import headline, panel
from wiles.ui.view.camera import to_pixels
from wiles.ui.view.seat_marks import marks
from wiles.ui.view.status_bar import FIELD, gauge_help

_CARD_WIDTHS = (420, 600, 300, 220, 170)
"""In order of preference. The first that fits somewhere clear is used."""
_NOTICE_SIZE = 140, 32
_NOTICE_TICKS = 55
_TEXT_TOP = 44
_LEGEND_ROW = 17
_MOST_HINT_LETTERS = 200
_SEARCH_STEP = 12


class ReadyCard:
    def __init__(
        self,
        app: App,
        world: World,
        heading: str | None = None,
        game: Game | None = None,
        enemy: int | None = None,
    ) -> None:
        """With no heading it is the short notice. `enemy` is the player who steers one."""
        self._enemy = enemy
        self._app = app
        self._stage = stage = world.stage
        self._heading = heading
        self._hint = fitted(stage.hint, text_width("m" * _MOST_HINT_LETTERS))
        self._notes = gauge_help(world)
        if (task := own_text(world)) and enemy is None:
            self._notes.append(f"For a medal: {task}")
        self._legend = [(each.actions, each.does) for each in controls_for(stage, game)]
        self._age = 0
        reading_time = 150 + 3 * min(len(stage.hint), 120) + 2 * sum(map(len, self._notes))
        self._ticks = _NOTICE_TICKS if heading is None else reading_time
        self._placed: tuple[View, Rect, bool] | None = None
        app.audio.play("ready")

    def waits(self, keys: int) -> bool:
        """Counts a tick, and returns whether to go on waiting. A key ends the full card."""
        self._age += 1
        return self._age < self._ticks and not (keys and self._heading is not None)

    def dismiss(self) -> None:
        if self._heading is not None:
            self._ticks = 0
            self._app.controls.start_afresh()

    def place(self, world: World, view: View) -> tuple[Rect, bool]:
        """Returns where the card goes, and whether every actor shows beside it."""
        if self._placed is None or self._placed[0] != view:
            sizes = [(width, self._height(width)) for width in _CARD_WIDTHS]
            players, enemies = _actor_boxes(world, view)
            sizes = sizes if self._heading else [_NOTICE_SIZE]
            self._placed = view, *_clearest(sizes, players, enemies)
        return self._placed[1:]

    def draw(self, painter: Painter, world: World, view: View, accent: Colour) -> None:
        x, y = view.project(to_pixels(world.player.x), to_pixels(world.player.y))
        y += round(2 * sin(self._age / 6)) - 12 * view.zoom - 18
        if len(world.scoreboard.all_seats) == 1:  # Two players have markers of their own.
            write(painter, "▼", x, y, GOLD, size=2, align=MIDDLE, edged=True)
        box, _ = self.place(world, view)
        panel(painter, box, accent)
        if self._heading is None:
            headline(painter, "Get ready", box.top + 6, accent, centre=box.middle[0])
        else:
            self._draw_card(painter, box, self._heading, accent)

    def _lines(self, width: float) -> list[tuple[str, Colour]]:
        texts = (self._hint, PAPER), *((note, MIST) for note in self._notes)
        return [(line, colour) for text, colour in texts for line in wrapped(text, width - 20)]

    def _height(self, width: int) -> int:
        rows = legend_rows(self._app, self._legend, width - 12, self._enemy)
        return _TEXT_TOP + len(self._lines(width)) * LINE_HEIGHT + len(rows) * _LEGEND_ROW + 12

    def _draw_card(self, painter: Painter, box: Rect, heading: str, accent: Colour) -> None:
        centre, room, title = box.middle[0], box.width - 12, self._stage.title
        write(painter, fitted(heading.upper(), room), centre, box.top + 7, MIST, align=MIDDLE)
        size = 2 if 2 * text_width(title) <= room else 1
        headline(painter, fitted(title, room, size), box.top + 30 - 5 * size, accent, size, centre)
        y = box.top + _TEXT_TOP
        for line, colour in self._lines(box.width):
            write(painter, line, centre, y, colour, align=MIDDLE)
            y += LINE_HEIGHT
        for index, row in enumerate(legend_rows(self._app, self._legend, room, self._enemy)):
            draw_keys(painter, self._app, row, y + 7 + index * _LEGEND_ROW, centre)
        left = max(0, 1 - self._age / max(1, self._ticks))
        painter.fill(Rect(box.left + 2, box.bottom - 4, (box.width - 4) * left, 2), accent)


def _actor_boxes(world: World, view: View) -> tuple[list[Rect], list[Rect]]:
    """Returns the parts of the canvas that show the players, and the enemies, with a margin."""
    side = 1.75 * TILE_PIXELS * view.zoom
    steered = [mark.actor for mark in marks(world, (0, 1))] or [world.player]
    bodies = *steered, *(enemy for enemy in world.enemies if enemy.look)
    points = [view.project(to_pixels(body.x), to_pixels(body.y)) for body in bodies]
    boxes = [Rect(x - side / 2, y - side / 2, side, side) for x, y in points]
    with_arrows = [
        box._replace(top=box.top - 20, height=side + 20) for box in boxes[: len(steered)]
    ]
    return with_arrows, [box for box in set(boxes[len(steered) :]) if box.overlaps(FIELD)]


def _clearest(
    sizes: Sequence[tuple[int, int]], players: Sequence[Rect], enemies: Sequence[Rect]
) -> tuple[Rect, bool]:
    """Where a crowd leaves no room, it hides the enemies that are furthest from the players."""
    actors = *players, *enemies
    for size in sizes:
        for box in _places(*size):
            if not any(map(box.overlaps, actors)):
                return box, True
    nearness = {
        each: 1 / max(1.0, min(dist(each.middle, player.middle) for player in players))
        for each in enemies
    }

    def loss(box: Rect) -> tuple[int, bool, float]:
        hidden = sum(nearness[each] for each in enemies if box.overlaps(each))
        return sum(map(box.overlaps, players)), box.middle[0] != FIELD.middle[0], hidden

    return min(_places(*sizes[0]), key=loss), False


def _places(width: int, height: int) -> Iterator[Rect]:
    """Yields the places for a box in the field, from the middle outward."""
    x, y = FIELD.middle
    for dx in _offsets(FIELD.width - width):
        for dy in _offsets(FIELD.height - height):
            yield Rect(round(x + dx - width / 2), round(y + dy - height / 2), width, height)


def _offsets(spare: float) -> list[int]:
    most = max(0, int(spare // 2) - 3)
    sizes = [*range(0, most, _SEARCH_STEP), most]
    return [sign * size for size in sizes for sign in (-1, 1)][1:]
