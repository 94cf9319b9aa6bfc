"""A level playing itself, behind the title."""

from collections.abc import Iterator
from itertools import repeat
from pathlib import Path
from random import Random

from wiles.authoring.recording.file_format import read_recording
from wiles.games.model import Game
from wiles.problems import Refusal
from wiles.sim.core.keys import ACTION, DOWN, LEFT, RIGHT, UP
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.space import TICKS_PER_SECOND
from wiles.ui.drawing.painter import CANVAS, Painter
from wiles.ui.screens.widgets import dim
from wiles.ui.storage.settings import Settings
from wiles.ui.view.viewer import Viewer

DEMO_TICKS = 18 * TICKS_PER_SECOND
FADE_TICKS = 24
_STAGE = CANVAS._replace(height=CANVAS.height - 21)


class Demo:
    def __init__(self, game: Game, map_path: Path, settings: Settings) -> None:
        seed, self._inputs = _demo_input(map_path)
        self._world = World(load_stage(map_path), seed)
        self._viewer = Viewer(self._world, _STAGE, settings)
        self._age = 0
        self.ticks_left = DEMO_TICKS
        self.game = game
        self.title = self._world.stage.title

    def tick(self) -> None:
        playing = self._world.status == "playing"
        if playing:
            self._world.step(next(self._inputs, 0))
        self._viewer.tick(self._world, playing)
        self._age += 1
        self.ticks_left = min(self.ticks_left, DEMO_TICKS if playing else 3 * FADE_TICKS) - 1

    def draw(self, painter: Painter, alpha: float, brightness: float) -> None:
        self._viewer.draw(painter, self._world, alpha)
        dim(painter, 1 - brightness * min(1, self._age / FADE_TICKS, self.ticks_left / FADE_TICKS))


def _demo_input(map_path: Path) -> tuple[int, Iterator[int]]:
    """The seed and the keys of the recording beside a map, or else random keys."""
    try:
        run = read_recording(map_path.with_suffix(".replay"))[0]
    except Refusal:
        return 0, wandering(Random(map_path.name))
    return run.seed, iter(run.keys)


def wandering(random: Random) -> Iterator[int]:
    while True:
        keys = random.choice((UP, DOWN, LEFT, RIGHT, RIGHT | ACTION, RIGHT | ACTION))
        yield from repeat(keys, random.randint(15, 45))
