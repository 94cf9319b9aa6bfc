"""Endless: one run on a game's `endless` map, with the day's seed and a table of its own."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from wiles.games.model import Game
from wiles.ui.app import App
from wiles.ui.audio.tunes import ScreenTune
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import GOLD, MIST, PAPER, RED
from wiles.ui.drawing.text import END, LINE_HEIGHT, MIDDLE, fitted, write, write_in
from wiles.ui.games import games_on_offer
from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.dialogs import Dialog, describe
from wiles.ui.screens.previews import Previews
from wiles.ui.screens.together import Together
from wiles.ui.screens.widgets import CENTRE, ROW, Item, Menu, Page, panel
from wiles.ui.storage.marks import with_marks
from wiles.ui.storage.progress import ENDLESS_RECORDS, TOGETHER_RECORDS

_RULES = (
    "The level refills each time you finish it, runs faster, and lets in another enemy.\n"
    "Keep scoring without a pause to build a chain, which multiplies your points."
)
_PICTURE = Rect(22, 92, 320, 168)
_TABLE = Rect(358, 92, 260, 168)
_ROWS_SHOWN = 9


def daily_seed(day: date) -> int:
    """The date's digits, so that it can be read off and given to `wiles play --seed`."""
    return day.year * 10_000 + day.month * 100 + day.day


class Endless(Campaign):
    records = ENDLESS_RECORDS

    @property
    def heading(self) -> str:
        return f"Endless · seed {self._seed}"

    @property
    def _reached(self) -> str:
        return f"Round {self.session.world.scoreboard.refills + 1}"

    def restart(self) -> None:
        """A run is one level, so starting it again is a new run, with all its lives."""
        self._enter_score(self._continue)

    def _game_over(self) -> None:
        app, world = self._app, self.session.world
        app.audio.play("game_over")
        items = [Item("Try again", self.restart), Item("Quit", self._quit)]
        facts = [("Reached", self._reached), *self._score_facts, ("Seed", str(world.seed))]
        app.push(Dialog(app, "Game over", items, facts, RED, note=self._assist_note))


class EndlessTogether(Endless, Together):
    records = ENDLESS_RECORDS + TOGETHER_RECORDS


class EndlessPage(Page):
    caption = "Endless"
    prompts = (("up down", "Move"), ("left right", "Change"), ("accept", "Play"), ("back", "Back"))

    def __init__(self, app: App, games: Sequence[Game]) -> None:
        super().__init__(app)
        self._games = [app.games.open(game) for game in games]
        self._index = 0
        self._campaign: type[Endless] = Endless
        self._previews = Previews()
        self.menu = Menu(app, [
            Item("Game", self._play, lambda: fitted(self._game.title, 150), self._change_game),
            Item("Players", self._play, lambda: str(len(self._campaign.people)), self._swap_seats),
        ])  # fmt: skip

    @property
    def _game(self) -> Game:
        return self._games[self._index].game

    def _change_game(self, by: int) -> None:
        self._index = (self._index + by) % len(self._games)

    def _swap_seats(self, _: int) -> None:
        self._campaign = EndlessTogether if self._campaign is Endless else Endless

    def _play(self) -> None:
        if path := self._game.endless:
            seed = daily_seed(self.app.platform.today())
            self._campaign(self.app, [path], seed, game=self._game).load()

    def enter(self) -> None:
        self.app.audio.tune(ScreenTune.TITLE)

    def on_command(self, command: str) -> None:
        self.menu.on_command(command)
        super().on_command(command)

    def draw(self, painter: Painter, alpha: float) -> None:
        self.accent = self._game.colour
        super().draw(painter, alpha)
        write_in(painter, _RULES, Rect(20, 54, 600, 2 * LINE_HEIGHT), align=MIDDLE)
        panel(painter, _PICTURE, self.accent)
        if path := self._game.endless:
            self._previews.make_one_of([path])
            preview = self._previews.made[path]
            if preview.picture:
                painter.put(preview.picture, _PICTURE.left, _PICTURE.top)
            write_in(painter, describe(preview.problems), _PICTURE.grown(-10))
        self._draw_table(painter)
        panel(painter, Rect(CENTRE - 140, 272, 280, 2 * ROW + 6))
        self.menu.draw(painter, 276, 272, self.age, self.accent)
        seed = daily_seed(self.app.platform.today())
        note = f"Today's seed is {seed}. It picks the enemies and prizes, the same for everyone."
        write(painter, note, CENTRE, 322, MIST, align=MIDDLE)

    def _draw_table(self, painter: Painter) -> None:
        panel(painter, _TABLE)
        left, top, right = _TABLE.left + 12, _TABLE.top + 8, _TABLE.right - 12
        write(painter, "SCORES TO BEAT", _TABLE.middle[0], top, self.accent, align=MIDDLE)
        records = self._campaign.records
        own = self._games[self._index].progress.under(records).high_scores
        rows = with_marks(own, self._game, records)[:_ROWS_SHOWN]
        for place, row in enumerate(rows):
            y, colour = top + 18 + 15 * place, MIST if row not in own else PAPER if place else GOLD
            write(painter, row.initials, left, y, colour)
            write(painter, f"{row.score:,}", left + 140, y, colour, align=END)
            write(painter, fitted(row.level, 80), right, y, MIST, align=END)
        if not rows:
            write(painter, "None yet", *_TABLE.middle, MIST, align=MIDDLE)


def endless_page(app: App, game: Game | None) -> EndlessPage:
    games = [game] if game else games_on_offer(Path.cwd(), app.platform.levels_folder)
    return EndlessPage(app, [each for each in games if each.endless])
