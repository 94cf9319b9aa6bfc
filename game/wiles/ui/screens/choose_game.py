"""The row of games, each on a card with its hero."""

from functools import partial
from math import sin
from pathlib import Path

from wiles.ui.app import App
from wiles.ui.drawing.painter import WIDTH, Painter, Rect, View
from wiles.ui.drawing.palette import DUSK, GOLD, INK, MIST, PAPER, SLATE, faded
from wiles.ui.drawing.text import MIDDLE, fitted, write, write_in
from wiles.ui.games import Game, built_in_games, level_key, own_game, own_maps
from wiles.ui.screens.choose_level import ChooseLevel
from wiles.ui.screens.previews import Previews
from wiles.ui.screens.widgets import CENTRE, SIDESTEPS, Page, headline, panel
from wiles.ui.view.figures import illustrate

_GAP = 10
_CARD_HEIGHT = 166
_PICTURE_HEIGHT = 126


class ChooseGame(Page):
    caption = "Choose a game"
    prompts = (("left right", "Move"), *Page.prompts)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        own = own_game(own_maps(Path.cwd(), app.platform.levels_folder))
        self._games = [game for game in (*built_in_games(), own) if game.maps]
        self._keys = {game.key: [level_key(path) for path in game.maps] for game in self._games}
        self._index = 0
        self._previews = Previews()

    def enter(self) -> None:
        self.app.audio.tune("title")

    def on_command(self, command: str) -> None:
        if command in SIDESTEPS:
            self._select((self._index + SIDESTEPS[command]) % len(self._games))
        elif command == "accept":
            self.app.audio.play("menu_pick")
            self.app.push(ChooseLevel(self.app, self._games[self._index], self._previews))
        else:
            super().on_command(command)

    def _select(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self.app.audio.play("menu_move")

    def draw(self, painter: Painter, alpha: float) -> None:
        self._previews.make_one_of([game.maps[0] for game in self._games])
        chosen = self._games[self._index]
        self.accent = chosen.colour
        super().draw(painter, alpha)
        pitch = min(122, (WIDTH - 16) // len(self._games))
        left = CENTRE - (pitch * len(self._games) - _GAP) // 2
        for index, game in enumerate(self._games):
            card = Rect(
                left + index * pitch, 58 if game is chosen else 66, pitch - _GAP, _CARD_HEIGHT
            )
            self._draw_card(painter, game, card, game is chosen)
            self.app.hotspots.add(
                card, partial(self.on_command, "accept"), partial(self._select, index)
            )

        headline(painter, chosen.title, 250, chosen.colour)
        write_in(painter, chosen.tagline, Rect(20, 280, 600, 24), align=MIDDLE)
        if scores := self.app.saves.high_scores(chosen.key):
            record = f"High score {scores[0].score:,} by {scores[0].initials}"
            write(painter, record, CENTRE, 314, GOLD, align=MIDDLE)

    def _draw_card(self, painter: Painter, game: Game, card: Rect, chosen: bool) -> None:
        panel(painter, card, game.colour if chosen else DUSK)
        window = card._replace(height=_PICTURE_HEIGHT)
        preview = self._previews.made.get(game.maps[0])
        if preview and (picture := preview.picture):
            spare = picture.width * 2 - window.width
            pan = spare * (0.5 + 0.2 * sin(self.age / 150))
            with painter.through(View(window, pan / 2 - window.width / 4, 21)):
                painter.put(picture, 0, 0)
        painter.fill(window, faded(INK, 0.25 if chosen else 0.6))
        x, y = window.middle
        look, age = (f"{game.hero}_walk", self.age) if chosen else (game.hero, 0)
        for dx, dy in (-2, 0), (2, 0), (0, -2), (0, 2), (2, 4):
            illustrate(painter, look, x + dx, y + dy, age, 3, tint=(0, 0, 0, 160))
        illustrate(painter, look, x, y, age, 3)

        title = fitted(game.title, card.width)
        write(painter, title, x, window.bottom + 8, PAPER if chosen else MIST, align=MIDDLE)
        cleared = sum(map(self.app.saves.is_cleared, self._keys[game.key]))
        progress = f"{cleared}/{len(game.maps)} cleared"
        write(painter, progress, x, window.bottom + 23, GOLD if cleared else SLATE, align=MIDDLE)
