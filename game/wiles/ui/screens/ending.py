"""The screen after a game's last level."""

from collections.abc import Callable
from math import sin
from random import Random

from wiles.games.model import Game
from wiles.ui.app import App
from wiles.ui.audio.tunes import ScreenTune
from wiles.ui.drawing.painter import WIDTH, Painter, Rect, View, block
from wiles.ui.drawing.palette import GOLD, GREEN, MIST, PAPER, PINK, TEAL
from wiles.ui.drawing.text import MIDDLE, write, write_in
from wiles.ui.screens.game_page import GamePage
from wiles.ui.screens.widgets import CENTRE, LEAVING, headline, panel

_SKY = Rect(0, 40, WIDTH, 299)


class EndingScreen(GamePage):
    caption_format = "{title} complete"
    prompts = (("accept", "Go on"),)
    interrupts = True

    def __init__(self, app: App, game: Game, score: int, then: Callable[[], object]) -> None:
        super().__init__(app, game)
        self._score, self._then = score, then
        random = Random(0)
        self._confetti = [
            (random.uniform(0, WIDTH), random.uniform(0, _SKY.height), random.uniform(0.4, 1.1), c)
            for c in (GOLD, PINK, TEAL, GREEN, PAPER) * 24
        ]

    def enter(self) -> None:
        self.app.audio.tune(ScreenTune.ENDING)

    def on_command(self, command: str) -> None:
        if command in ("accept", *LEAVING) and self.age > 30:
            self._then()

    def draw(self, painter: Painter, alpha: float) -> None:
        super().draw(painter, alpha)
        time = self.age + alpha
        with painter.through(View(_SKY)):
            painter.draw(
                block(
                    Rect(x + 6 * sin(time / 20 + y), (y + time * fall) % _SKY.height, 3, 2), colour
                )
                for x, y, fall, colour in self._confetti
            )
        art = self.opened.art
        hop = abs(sin(time / 12)) * 10
        art.draw(painter, f"{art.hero}_win", CENTRE, 104 - hop, self.age, 4)
        box = Rect(130, 156, 380, 112)
        panel(painter, box, self.accent)
        room = 48 if self.game.is_scored else 96
        write_in(painter, self.game.ending, Rect(146, box.top + 14, 348, room), align=MIDDLE)
        if self.game.is_scored:
            write(painter, "FINAL SCORE", CENTRE, box.top + 64, MIST, align=MIDDLE)
            headline(painter, f"{self._score:,}", box.top + 78, GOLD)
        cast = self.game.cast
        for index, look in enumerate(cast):
            x = CENTRE + (index - (len(cast) - 1) / 2) * 56
            art.draw(painter, look, x, 308 - abs(sin(time / 12 + index)) * 6, self.age, 2)
