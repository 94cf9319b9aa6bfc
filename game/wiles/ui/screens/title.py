"""The title screen, with the games playing themselves behind it."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, repeat, zip_longest
from math import sin
from pathlib import Path
from random import Random

from PIL import Image

from wiles.content import ASSETS
from wiles.problems import Refusal
from wiles.sim.keys import ACTION, DOWN, LEFT, RIGHT, UP
from wiles.sim.stage import load_stage
from wiles.sim.world import World
from wiles.space import TICKS_PER_SECOND
from wiles.ui.cabinet import Cabinet, Screen
from wiles.ui.games import built_in_games, own_game
from wiles.ui.lettering import MIDDLE, write
from wiles.ui.painter import CANVAS, Painter, Rect, Sprite
from wiles.ui.palette import GOLD, PAPER
from wiles.ui.screens.choose_game import ChooseGame
from wiles.ui.screens.options import Options
from wiles.ui.screens.scores import ScoresPage
from wiles.ui.screens.widgets import CENTRE, LEAVING, Item, Menu, dim, draw_prompts, panel
from wiles.ui.settings import Settings
from wiles.ui.viewer import Viewer

DEMO_TICKS = 16 * TICKS_PER_SECOND
FADE_TICKS = 24
_STAGE = CANVAS._replace(height=CANVAS.height - 21)


def demo_inputs(map_path: Path) -> tuple[int, Iterator[int]]:
    """The seed and the keys for a level's demo."""
    return 0, _wandering(Random(map_path.name))


def _wandering(random: Random) -> Iterator[int]:
    while True:
        keys = random.choice((UP, DOWN, LEFT, RIGHT, RIGHT | ACTION, RIGHT | ACTION))
        yield from repeat(keys, random.randint(15, 45))


class Demo:
    def __init__(self, map_path: Path, settings: Settings) -> None:
        seed, self._inputs = demo_inputs(map_path)
        self._world = World(load_stage(map_path), seed)
        self._viewer = Viewer(self._world, _STAGE, settings)
        self._age = 0
        self.ticks_left = DEMO_TICKS

    def tick(self) -> None:
        playing = self._world.status == "playing"
        if playing:
            self._world.step(next(self._inputs, 0))
        self._viewer.tick(self._world, playing)
        self._age += 1
        self.ticks_left = min(self.ticks_left, DEMO_TICKS if playing else FADE_TICKS) - 1

    def draw(self, painter: Painter, alpha: float) -> None:
        self._viewer.draw(painter, self._world, alpha)
        dim(painter, 1 - 0.55 * min(1, self._age / FADE_TICKS, self.ticks_left / FADE_TICKS))


@cache
def _logo() -> Sprite:
    with Image.open(ASSETS / "logo.png") as image:
        return Sprite(image.convert("RGBA"))


class TitleScreen(Screen):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        games = built_in_games()
        # Every game's first level, then every game's second, and so on.
        rounds = zip_longest(*(game.maps for game in games))
        self._reel = cycle([path for paths in rounds for path in paths if path])
        self._demo: Demo | None = None
        self.menu = Menu(cabinet, [
            Item("Play", lambda: cabinet.push(ChooseGame(cabinet))),
            Item("High scores", lambda: cabinet.push(ScoresPage(cabinet, [*games, own_game([])]))),
            Item("Options", lambda: cabinet.push(Options(cabinet))),
            Item("Quit", cabinet.pop),
        ])  # fmt: skip

    def enter(self) -> None:
        self.cabinet.audio.tune("title")

    def tick(self) -> None:
        if self._demo and self._demo.ticks_left > 0:
            self._demo.tick()
        elif self.age % FADE_TICKS == 0:  # the first frame does not wait for a level to load
            self._demo = self._next_demo()

    def _next_demo(self) -> Demo | None:
        try:
            return Demo(next(self._reel), self.cabinet.settings)
        except (Refusal, StopIteration):  # a level being edited says what is wrong when chosen
            return None

    def on_command(self, command: str) -> None:
        if command in LEAVING:
            self.menu.index = len(self.menu.items) - 1
        self.menu.on_command(command)

    def draw(self, painter: Painter, alpha: float) -> None:
        if self._demo:
            self._demo.draw(painter, alpha)
        logo = _logo()
        size = max(1, 340 // logo.width)
        y = 92 - logo.height * size // 2 + round(2 * sin(self.age / 30))
        painter.put(logo, CENTRE - logo.width * size // 2, y, size)
        motto = "Four games. Every enemy has its wiles."
        write(painter, motto, CENTRE, 164, PAPER, align=MIDDLE, edged=True)
        box = Rect(CENTRE - 76, 204, 152, self.menu.height + 16)
        panel(painter, box, GOLD)
        self.menu.draw(painter, box.top + 9, 136, self.age, GOLD)
        draw_prompts(painter, self.cabinet, (("up down", "Move"), ("accept", "Choose")))
