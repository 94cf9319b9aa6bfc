"""A game's rules on a card, each beside a picture of the thing that it is about."""

from collections.abc import Callable, Sequence
from math import ceil

from wiles.games.model import Control, Game, Lesson
from wiles.sim.core.stage import Stage
from wiles.ui.app import App
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import DUSK
from wiles.ui.drawing.text import LINE_HEIGHT, wrapped, write_in
from wiles.ui.games import controls_for
from wiles.ui.screens.game_page import GamePage
from wiles.ui.screens.prompts import draw_keys, legend_rows
from wiles.ui.screens.widgets import panel, slab

_CARD = Rect(30, 54, 580, 272)
_PICTURE = 56
_COLUMNS = 2
_LESSONS_A_PAGE = 6
_LEGEND_ROW = 15
_PLAIN_CONTROLS = (
    Control(("up", "left", "down", "right"), "Move"),
    Control(("action",), "Jump or use"),
    Control(("run",), "Run, fire"),
)


class HowToPlay(GamePage):
    caption_format = "How to play {title}"

    def __init__(
        self,
        app: App,
        game: Game,
        then: Callable[[], object] | None = None,
        stage: Stage | None = None,
    ) -> None:
        """`then` starts the game, when the card is shown on the way into it. `stage` is the level
        in play, which supplies what the game's file does not say."""
        self._stage = stage
        self._then = then
        self._turns = 0
        super().__init__(app, game)

    def on_frame(self) -> None:
        super().on_frame()
        turn = [("left right", f"Page {self._page + 1} of {self._pages}")] * (self._pages > 1)
        play = [("accept", "Play")] if self._then else []
        self.prompts = (*turn, *play, ("back", "Back"))

    def on_command(self, command: str) -> None:
        if command in ("left", "right") and self._pages > 1:
            self.app.audio.play("menu_move")
            self._turns += 1 if command == "right" else -1
            return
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
        art = self.opened.art
        width = (_CARD.width - 16) // _COLUMNS
        first = self._page * _LESSONS_A_PAGE
        for index, (text, look) in enumerate(self._lessons()[first : first + _LESSONS_A_PAGE]):
            row, column = divmod(index, _COLUMNS)
            frame = Rect(
                _CARD.left + 14 + column * width, _CARD.top + 14 + row * 74, *[_PICTURE] * 2
            )
            slab(painter, frame, DUSK)
            art.draw(painter, look or art.hero, *frame.middle, self.age, 2, room=_PICTURE)
            room = width - _PICTURE - 20
            height = min(5, len(wrapped(text, room))) * LINE_HEIGHT
            words = Rect(frame.right + 10, frame.middle[1] - height // 2 + 1, room, height)
            write_in(painter, text, words)
        painter.fill(Rect(_CARD.left + 14, _CARD.bottom - 37, _CARD.width - 28, 1), DUSK)
        legend = [*((each.actions, each.does) for each in self._controls()), (["pause"], "Pause")]
        rows = legend_rows(self.app, legend, _CARD.width - 16)[:2]
        for index, prompts in enumerate(rows):
            y = _CARD.bottom - 23 + round((index - (len(rows) - 1) / 2) * _LEGEND_ROW)
            draw_keys(painter, self.app, prompts, y)

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._lessons()) / _LESSONS_A_PAGE))

    @property
    def _page(self) -> int:
        return self._turns % self._pages

    def _lessons(self) -> Sequence[Lesson]:
        hint = self._stage.hint if self._stage else ""
        return self.game.lessons or [Lesson(text) for text in (self.game.tagline, hint) if text]

    def _controls(self) -> Sequence[Control]:
        return self.game.controls or (controls_for(self._stage) if self._stage else _PLAIN_CONTROLS)
