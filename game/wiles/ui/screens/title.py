"""The title screen. When idle, it slides away to show the demo that plays behind it.

It imports the simulation only when that is first needed, so that it appears sooner.
"""

from functools import cache, partial
from math import sin
from pathlib import Path

from PIL import Image

from wiles.content import ASSETS
from wiles.games.finding import built_in_games
from wiles.games.model import Game
from wiles.space import TICKS_PER_SECOND
from wiles.ui.app import App, Screen
from wiles.ui.audio.tunes import ScreenTune
from wiles.ui.drawing.painter import HEIGHT, WIDTH, Painter, Rect, Sprite
from wiles.ui.drawing.palette import GOLD, MIST, PAPER
from wiles.ui.drawing.text import END, LINE_HEIGHT, MIDDLE, fitted, text_width, wrapped, write
from wiles.ui.open_games import OpenGame
from wiles.ui.screens.demo_playlist import DemoPlaylist
from wiles.ui.screens.modes import COLUMNS, Mode
from wiles.ui.screens.options import Options
from wiles.ui.screens.prompts import draw_prompts
from wiles.ui.screens.scores import ScoresPage
from wiles.ui.screens.widgets import CENTRE, LEAVING, ColumnMenu, Item, panel

IDLE_TICKS = 10 * TICKS_PER_SECOND
_COLUMN = 118
_MOTTO = "Every enemy is a short script. Change it while it chases you."


@cache
def _logo() -> Sprite:
    with Image.open(ASSETS / "logo.png") as image:
        return Sprite(image.convert("RGBA"))


class TitleScreen(Screen):
    def __init__(self, app: App, game: Game | None = None) -> None:
        """With a game, it is that game's own title screen, and offers no other."""
        super().__init__(app)
        self._only = app.games.open(game) if game else None
        games = [game] if game else [each for each in built_in_games() if each.is_scored]
        self._demos = DemoPlaylist(games, app.settings)
        self._idle = 0
        self._aside = 0.0
        """How far the logo and the menu have slid off the screen, from 0 to 1."""
        columns: dict[str, list[Item]] = {heading: [] for heading in COLUMNS}
        for mode in Mode:
            if mode.is_offered(game):
                item = Item(mode.label, partial(self._open, mode), help=mode.help)
                columns[mode.column].append(item)
        scores = Item("High scores", self._show_scores, help="The best ten runs of each game.")
        columns["More"] = [
            *([] if game and not game.is_scored else [scores]),
            Item("Options", lambda: app.push(Options(app)), help="Sound, screen and keys."),
            Item("Quit", app.pop),
        ]
        self.menu = ColumnMenu(app, columns)

    @property
    def map_path(self) -> Path | None:
        return self._only.game.maps[0] if self._only else None

    def _open(self, mode: Mode) -> None:
        from wiles.ui.screens.first_screens import FIRST_SCREENS

        self.app.push(FIRST_SCREENS[mode](self.app, self._only.game if self._only else None))

    def _show_scores(self) -> None:
        from wiles.ui.games import games_on_offer

        folder = self.app.platform.levels_folder
        games = [self._only.game] if self._only else games_on_offer(Path.cwd(), folder)
        scored = [game for game in games if game.is_scored and (game.maps or not game.file)]
        self.app.push(ScoresPage(self.app, scored))

    def enter(self) -> None:
        self.app.audio.tune(ScreenTune.TITLE)
        self._aside = 0.0

    def tick(self) -> None:
        self._demos.tick()
        self._idle += 1
        if self._idle > IDLE_TICKS and self._demos.demo:
            self._aside = min(1.0, self._aside + 1 / 30)
            self.menu.index = 0
        else:
            self._aside = max(0.0, self._aside - 1 / 10)

    def on_command(self, command: str) -> None:
        idle, self._idle = self._idle, 0
        if idle > IDLE_TICKS and command != "accept":
            return
        if command in LEAVING:
            self.menu.index = len(self.menu.items) - 1
        self.menu.on_command(command)

    def on_mouse_move(self) -> None:
        self._idle = 0

    def draw(self, painter: Painter, alpha: float) -> None:
        demo, slide = self._demos.demo, round(200 * self._aside**2)
        if demo:
            demo.draw(painter, alpha, 0.45 + 0.55 * self._aside)
        bob = round(2 * sin(self.age / 30))
        if self._only:
            self._draw_name(painter, self._only, bob, slide)
        else:
            logo = _logo()
            painter.put(logo, CENTRE - logo.width, 90 - logo.height + bob - slide, 2)
            write(painter, _MOTTO, CENTRE, 168 - slide, PAPER, align=MIDDLE, edged=True)
        accent = self._only.game.colour if self._only else GOLD
        menu, width = self.menu, _COLUMN * len(self.menu.columns) + 12
        box = Rect(CENTRE - width // 2, 204 + slide, width, menu.height + 30)
        panel(painter, box, accent)
        menu.draw(painter, box.top + 8, _COLUMN, self.age, accent)
        write(painter, menu.items[menu.index].help, CENTRE, box.bottom - 16, MIST, align=MIDDLE)
        if demo and self._aside == 1:
            draw_prompts(painter, self.app, (("accept", "Play"),))
            write(painter, f"{demo.game.title} · {demo.title}", 8, HEIGHT - 15, demo.game.colour)
            write(painter, "DEMO", WIDTH - 8, HEIGHT - 15, MIST, align=END)
        else:
            draw_prompts(painter, self.app, (("up down left right", "Move"), ("accept", "Choose")))

    def _draw_name(self, painter: Painter, opened: OpenGame, bob: int, slide: int) -> None:
        game, art, room = opened.game, opened.art, WIDTH - 40
        art.draw(painter, f"{art.hero}_walk", CENTRE, 56 + bob - slide, self.age, 4, room=80)
        size = max(2, min(5, room // max(1, text_width(game.title))))
        title, top = fitted(game.title, room, size), 128 - 5 * size - slide
        write(painter, title, CENTRE, top, game.colour, size=size, align=MIDDLE, edged=True)
        for index, line in enumerate(wrapped(game.tagline, room)[:2]):
            y = 168 + index * LINE_HEIGHT - slide
            write(painter, line, CENTRE, y, PAPER, align=MIDDLE, edged=True)
