"""The order in which levels play themselves behind the title."""

from collections.abc import Sequence
from itertools import cycle, zip_longest
from typing import TYPE_CHECKING

from wiles.games.model import Game
from wiles.problems import Refusal
from wiles.ui.storage.settings import Settings

if TYPE_CHECKING:
    from wiles.ui.screens.demo import Demo

GAP_TICKS = 24


class DemoPlaylist:
    def __init__(self, games: Sequence[Game], settings: Settings) -> None:
        self._settings = settings
        # Every game's first level, then every game's second, and so on.
        rounds = zip_longest(*([(game, path) for path in game.maps] for game in games))
        self._levels = cycle([level for levels in rounds for level in levels if level])
        self._gap = 0
        self.demo: Demo | None = None

    def tick(self) -> None:
        if self.demo and self.demo.ticks_left > 0:
            self.demo.tick()
            return
        self._gap += 1
        if self._gap % GAP_TICKS == 0:
            self.demo = self._next_demo()

    def _next_demo(self) -> "Demo | None":
        # The title's first frame waits neither for the simulation nor for a level.
        from wiles.ui.screens.demo import Demo

        try:
            game, path = next(self._levels)
            return Demo(game, path, self._settings)
        except (Refusal, StopIteration):  # A broken level is reported when a player chooses it.
            return None
