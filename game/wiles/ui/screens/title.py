"""The title screen. When idle, it slides away to show the demo that plays behind it."""

from functools import cache
from math import sin

from PIL import Image

from wiles.content import ASSETS
from wiles.space import TICKS_PER_SECOND
from wiles.ui.app import App, Screen
from wiles.ui.drawing.painter import HEIGHT, WIDTH, Painter, Rect, Sprite
from wiles.ui.drawing.palette import GOLD, MIST, PAPER
from wiles.ui.drawing.text import END, MIDDLE, write
from wiles.ui.games import built_in_games, own_game
from wiles.ui.screens.choose_game import ChooseGame
from wiles.ui.screens.demo import DemoPlaylist
from wiles.ui.screens.options import Options
from wiles.ui.screens.prompts import draw_prompts
from wiles.ui.screens.scores import ScoresPage
from wiles.ui.screens.widgets import CENTRE, LEAVING, Item, Menu, panel

IDLE_TICKS = 10 * TICKS_PER_SECOND
_MOTTO = "Four games. Every enemy has its wiles."


@cache
def _logo() -> Sprite:
    with Image.open(ASSETS / "logo.png") as image:
        return Sprite(image.convert("RGBA"))


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._demos = DemoPlaylist(app.settings)
        self._idle = 0
        self._aside = 0.0
        """How far the logo and the menu have slid off the screen, from 0 to 1."""
        tables = [*built_in_games(), own_game([])]
        self.menu = Menu(app, [
            Item("Play", lambda: app.push(ChooseGame(app))),
            Item("High scores", lambda: app.push(ScoresPage(app, tables))),
            Item("Options", lambda: app.push(Options(app))),
            Item("Quit", app.pop),
        ])  # fmt: skip

    def enter(self) -> None:
        self.app.audio.tune("title")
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
        logo = _logo()
        y = 90 - logo.height + round(2 * sin(self.age / 30))
        painter.put(logo, CENTRE - logo.width, y - slide, 2)
        write(painter, _MOTTO, CENTRE, 168 - slide, PAPER, align=MIDDLE, edged=True)
        box = Rect(CENTRE - 76, 212 + slide, 152, self.menu.height + 16)
        panel(painter, box, GOLD)
        self.menu.draw(painter, box.top + 9, 136, self.age, GOLD)
        if demo and self._aside == 1:
            draw_prompts(painter, self.app, (("accept", "Play"),))
            write(painter, f"{demo.game.title} · {demo.title}", 8, HEIGHT - 15, demo.game.colour)
            write(painter, "DEMO", WIDTH - 8, HEIGHT - 15, MIST, align=END)
        else:
            draw_prompts(painter, self.app, (("up down", "Move"), ("accept", "Choose")))
