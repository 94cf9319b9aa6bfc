"""The card before a level begins, and the brief word before each further life."""

from math import sin

from wiles.maps.level import Colour
from wiles.sim.bodies import Body
from wiles.sim.stage import Stage
from wiles.ui.app import App
from wiles.ui.drawing.painter import Painter, Rect, View
from wiles.ui.drawing.palette import GOLD, MIST
from wiles.ui.drawing.text import LINE_HEIGHT, MIDDLE, fitted, wrapped, write, write_in
from wiles.ui.games import guide_for
from wiles.ui.screens.widgets import CENTRE, draw_keys, headline, panel
from wiles.ui.view.camera import to_pixels
from wiles.ui.view.status_bar import FIELD

_WIDTH = 420
_BRIEFLY = 55


class ReadyCard:
    def __init__(self, app: App, stage: Stage, heading: str | None = None) -> None:
        """With no heading it is the brief one."""
        self._app = app
        self._stage = stage
        self._heading = heading
        self._age = 0
        self._ticks = _BRIEFLY if heading is None else 150 + 3 * min(len(stage.hint), 120)
        app.audio.play("ready")

    def waits(self, keys: int) -> bool:
        """Counts a tick. The full card gives way as soon as the player moves."""
        self._age += 1
        return self._age < self._ticks and not (keys and self._heading is not None)

    def dismiss(self) -> None:
        if self._heading is not None:
            self._ticks = 0
            self._app.controls.start_afresh()

    def draw(self, painter: Painter, player: Body, view: View, accent: Colour) -> None:
        x, y = view.project(to_pixels(player.x), to_pixels(player.y))
        bob = round(2 * sin(self._age / 6))
        write(
            painter, "▼", x, y - 12 * view.zoom - 18 + bob, GOLD, size=2, align=MIDDLE, edged=True
        )
        # Keep to the half that the player is not in.
        middle = FIELD.top + FIELD.height * (0.27 if y > FIELD.middle[1] else 0.73)
        if self._heading is None:
            panel(painter, Rect(CENTRE - 70, round(middle) - 16, 140, 32), accent)
            headline(painter, "Get ready", round(middle) - 10, accent)
        else:
            self._draw_card(painter, self._heading, middle, accent)

    def _draw_card(self, painter: Painter, heading: str, middle: float, accent: Colour) -> None:
        stage = self._stage
        hint_height = min(3, len(wrapped(stage.hint, _WIDTH - 24))) * LINE_HEIGHT
        height = 78 + hint_height
        box = Rect(CENTRE - _WIDTH // 2, round(middle - height / 2), _WIDTH, height)
        panel(painter, box, accent)
        write(painter, fitted(heading.upper(), _WIDTH), CENTRE, box.top + 7, MIST, align=MIDDLE)
        headline(painter, fitted(stage.title, _WIDTH - 16, 2), box.top + 20, accent)
        hint = Rect(box.left + 12, box.top + 46, _WIDTH - 24, hint_height)
        write_in(painter, stage.hint, hint, align=MIDDLE)
        controls = guide_for(stage).controls
        legend = [(keys, does) for keys, does, needs in controls if not needs or stage.cells(needs)]
        draw_keys(painter, self._app, legend, box.bottom - 23)
        left = 1 - self._age / max(1, self._ticks)
        painter.fill(Rect(box.left + 2, box.bottom - 4, (_WIDTH - 4) * max(0, left), 2), accent)
