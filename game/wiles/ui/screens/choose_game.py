"""The row of games, each on a card with its hero. It scrolls when they do not all fit."""

from functools import partial
from math import sin
from pathlib import Path

from wiles.problems import errors_in
from wiles.sim.core.medals import Medal
from wiles.ui.app import App
from wiles.ui.audio.tunes import ScreenTune
from wiles.ui.drawing.painter import WIDTH, Painter, Rect, View
from wiles.ui.drawing.palette import DUSK, GOLD, INK, MIST, PAPER, RED, SLATE, faded
from wiles.ui.drawing.text import MIDDLE, fitted, write, write_in
from wiles.ui.games import games_on_offer
from wiles.ui.open_games import OpenGame
from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.choose_level import ChooseLevel
from wiles.ui.screens.previews import Previews
from wiles.ui.screens.widgets import CENTRE, SIDESTEPS, Page, headline, panel, slab
from wiles.ui.view.medals import draw_medal

_GAP = 10
_PITCH = 112
_MOST_SHOWN = 5
_CARD_HEIGHT = 166
_PICTURE_HEIGHT = 126


class ChooseGame(Page):
    caption = "Choose a game"
    prompts = (("left right", "Move"), *Page.prompts)

    def __init__(self, app: App, campaign: type[Campaign] = Campaign) -> None:
        super().__init__(app)
        self._campaign = campaign
        games = games_on_offer(Path.cwd(), app.platform.levels_folder)
        self._games = [app.games.open(game) for game in games if game.maps or game.file]
        self._shown = min(_MOST_SHOWN, len(self._games))
        self._index = 0
        self._first = 0
        """The leftmost card that shows whole."""
        self._scrolled = 0.0
        """Follows `_first` smoothly."""
        self._previews = Previews()

    def enter(self) -> None:
        self.app.audio.tune(ScreenTune.TITLE)

    def tick(self) -> None:
        self._scrolled += (self._first - self._scrolled) * 0.3

    def on_command(self, command: str) -> None:
        if command in SIDESTEPS:
            self._select((self._index + SIDESTEPS[command]) % len(self._games))
        elif command != "accept":
            super().on_command(command)
        elif (game := self._games[self._index].game).maps:
            self.app.audio.play("menu_pick")
            self.app.push(ChooseLevel(self.app, game, self._previews, campaign=self._campaign))

    def on_scroll(self, notches: float) -> None:
        if notches:
            self._select(
                min(len(self._games) - 1, max(0, self._index + (1 if notches < 0 else -1)))
            )

    def _select(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self._first = min(index, max(self._first, index - self._shown + 1))
            self.app.audio.play("menu_move")

    def draw(self, painter: Painter, alpha: float) -> None:
        chosen = self._games[self._index]
        self.accent = chosen.game.colour
        super().draw(painter, alpha)
        self._draw_row(painter)
        self._draw_dots(painter)
        headline(painter, chosen.game.title, 254, self.accent)
        if errors := errors_in(chosen.game.problems):
            write_in(painter, errors[0].brief, Rect(20, 282, 600, 48), RED, align=MIDDLE)
            return
        write_in(painter, chosen.game.tagline, Rect(20, 282, 600, 24), align=MIDDLE)
        if chosen.game.is_scored and (
            scores := chosen.progress.under(self._campaign.records).high_scores
        ):
            record = f"High score {scores[0].score:,} by {scores[0].initials}"
            write(painter, record, CENTRE, 314, GOLD, align=MIDDLE)

    def _draw_row(self, painter: Painter) -> None:
        left = CENTRE - (_PITCH * self._shown - _GAP) // 2 - round(self._scrolled * _PITCH)
        wanted: list[Path] = []
        for index, opened in enumerate(self._games):
            chosen = index == self._index
            card = Rect(left + index * _PITCH, 54 if chosen else 62, _PITCH - _GAP, _CARD_HEIGHT)
            if card.right < 0 or card.left > WIDTH:
                continue
            wanted += opened.game.maps[:1]
            self._draw_card(painter, opened, card, chosen)
            select = partial(self._select, index)
            if 0 <= index - self._first < self._shown:
                self.app.hotspots.add(card, partial(self.on_command, "accept"), select)
            else:
                # Only a click scrolls, so that the cards stay still under the mouse.
                self.app.hotspots.add(card, select)
                painter.fill(card.grown(2), faded(INK, 0.6))
        for sign, x, beyond in ("◀", 16, -1), ("▶", WIDTH - 16, self._shown):
            if 0 <= self._first + beyond < len(self._games):
                write(painter, sign, x, 134, PAPER, size=2, align=MIDDLE, edged=True)
        self._previews.make_one_of(wanted)

    def _draw_dots(self, painter: Painter) -> None:
        """One for each game, when some are off the screen."""
        count = len(self._games)
        pitch = min(10, 600 / count)
        for index, opened in enumerate(self._games if count > self._shown else ()):
            dot = Rect(round(CENTRE + (index - count / 2) * pitch) + 2, 238, 6, 6)
            slab(painter, dot, opened.game.colour if index == self._index else SLATE)
            self.app.hotspots.add(dot.grown(2), partial(self._select, index))

    def _draw_card(self, painter: Painter, opened: OpenGame, card: Rect, chosen: bool) -> None:
        game, art = opened.game, opened.art
        panel(painter, card, game.colour if chosen else DUSK)
        window = card._replace(height=_PICTURE_HEIGHT)
        preview = self._previews.made.get(game.maps[0]) if game.maps else None
        if preview and (picture := preview.picture):
            spare = picture.width * 2 - window.width
            pan = spare * (0.5 + 0.2 * sin(self.age / 150))
            with painter.through(View(window, pan / 2 - window.width / 4, 21)):
                painter.put(picture, 0, 0)
        painter.fill(window, faded(INK, 0.25 if chosen else 0.6))
        x, y = window.middle
        look, age = (f"{art.hero}_walk", self.age) if chosen else (art.hero, 0)
        for dx, dy in (-2, 0), (2, 0), (0, -2), (0, 2), (2, 4):
            art.draw(painter, look, x + dx, y + dy, age, 3, tint=(0, 0, 0, 160))
        art.draw(painter, look, x, y, age, 3)

        title = fitted(game.title, card.width)
        write(painter, title, x, window.bottom + 8, PAPER if chosen else MIST, align=MIDDLE)
        if not game.maps:
            status, colour = "broken", RED
        elif game.gallery:
            status, colour = f"{len(game.maps)} to visit", SLATE
        else:
            progress = opened.progress.under(self._campaign.records)
            cleared = progress.levels_cleared
            if progress.medals_won:
                painter.fill(Rect(card.left, card.top, 36, 20), faded(INK, 0.8))
                draw_medal(painter, Medal.OWN, True, card.left + 3, card.top + 2)
                write(painter, str(progress.medals_won), card.left + 20, card.top + 6, GOLD)
            status, colour = f"{cleared}/{len(game.maps)} cleared", GOLD if cleared else SLATE
        write(painter, status, x, window.bottom + 23, colour, align=MIDDLE)
