"""A game's rules on one card, each beside a picture of the thing that it is about."""

from collections.abc import Callable

from wiles.ui.app import App
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import DUSK
from wiles.ui.drawing.text import LINE_HEIGHT, wrapped, write_in
from wiles.ui.games import Game
from wiles.ui.screens.prompts import draw_keys
from wiles.ui.screens.widgets import Page, panel, slab
from wiles.ui.view.figures import illustrate, stock_figures

_CARD = Rect(30, 54, 580, 272)
_PICTURE = 56
_COLUMNS, _ROWS = 2, 3


class HowToPlay(Page):
    def __init__(self, app: App, game: Game, then: Callable[[], object] | None = None) -> None:
        """`then` starts the game, when the card is shown on the way into it."""
        super().__init__(app)
        self.caption = f"How to play {game.title}"
        self.accent = game.colour
        self.prompts = (("accept", "Play"), ("back", "Back")) if then else (("back", "Back"),)
        self._game = game
        self._then = then

    def on_command(self, command: str) -> None:
        if command != "accept":
            super().on_command(command)
            return
        self.app.audio.play("menu_pick")
        self.app.pop()
        if self._then:
            self._then()

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        panel(painter, _CARD)
        width = (_CARD.width - 16) // _COLUMNS
        for index, (look, text) in enumerate(self._game.lessons[: _COLUMNS * _ROWS]):
            row, column = divmod(index, _COLUMNS)
            frame = Rect(
                _CARD.left + 14 + column * width, _CARD.top + 14 + row * 74, *[_PICTURE] * 2
            )
            slab(painter, frame, DUSK)
            size = 2 if stock_figures()[look, "right"].height * 2 <= _PICTURE else 1
            illustrate(painter, look, *frame.middle, self.age, size)
            room = width - _PICTURE - 20
            height = min(5, len(wrapped(text, room))) * LINE_HEIGHT
            words = Rect(frame.right + 10, frame.middle[1] - height // 2 + 1, room, height)
            write_in(painter, text, words)
        painter.fill(Rect(_CARD.left + 14, _CARD.bottom - 37, _CARD.width - 28, 1), DUSK)
        legend = [(control.actions, control.does) for control in self._game.controls]
        draw_keys(painter, self.app, [*legend, (["pause"], "Pause")], _CARD.bottom - 23)
