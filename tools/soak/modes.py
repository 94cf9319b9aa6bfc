"""Random keys and clicks in each way to play, through the screens that a person would see."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from soak.checks import CheckingPainter, InvariantError
from wiles.authoring.recording.file_format import write_recording
from wiles.authoring.recording.playback import playbacks
from wiles.authoring.recording.recorder import Recorder
from wiles.games.finding import built_in_games
from wiles.games.model import Game
from wiles.ui.app import App
from wiles.ui.audio.speaker import Clip
from wiles.ui.drawing.painter import HEIGHT, WIDTH
from wiles.ui.platform import Platform
from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.endless import Endless, EndlessTogether
from wiles.ui.screens.play import PlayScreen
from wiles.ui.screens.tinkering import Tinkering
from wiles.ui.screens.together import Together
from wiles.ui.screens.versus import Versus
from wiles.ui.storage.saves import Saves

_MOVES = ("UP", "DOWN", "LEFT", "RIGHT", "W", "A", "S", "D", "SPACE", "LSHIFT", "L", "K")
_TOOLS = ("ESCAPE", "TAB", "BACKSPACE", "R", "T", "ENTER", "F3", "F4", "F6", "PERIOD", "COMMA")
_MENU = ("UP", "DOWN", "LEFT", "RIGHT", "ENTER", "ENTER", "ENTER", "ESCAPE")
_WINDOW = 2 * WIDTH, 2 * HEIGHT


def shipped_modes() -> Iterator[tuple[type[Campaign], Game]]:
    for game in built_in_games():
        modes: list[type[Campaign]] = [Campaign]
        if not game.puzzles:
            modes += Together, Versus, Tinkering
        if game.endless:
            modes += Endless, EndlessTogether
        yield from ((mode, game) for mode in modes)


class _Nowhere:
    """A save file in memory, a speaker that never plays, and a watcher that sees no change."""

    location = "memory"
    _data: bytes | None = None

    def read(self) -> bytes | None:
        return self._data

    def lock(self) -> AbstractContextManager[object]:
        return nullcontext()

    def write(self, data: bytes) -> None:
        self._data = data

    def back_up(self, data: bytes) -> str:
        raise InvariantError("the game has written a save file that it takes to be damaged")

    def load(self, path: Path, kind: object) -> Future[Clip]:
        return Future()

    def update(self) -> None: ...
    def close(self) -> None: ...
    def aim(self, folders: Iterable[Path]) -> None: ...

    def touched(self) -> set[Path]:
        return set()


class ModeSoak:
    def __init__(self, mode: type[Campaign], game: Game, seed: int) -> None:
        self.counts = Counter[str]()
        self._mode, self._game = mode, game
        self._rng = random.Random(f"{mode.__name__} {game.key} {seed}")
        self._device = device = _Nowhere()
        self._app = App(Platform(device, device, lambda: device))
        self._painter = CheckingPainter()
        self._held: set[str] = set()
        self._recorder: Recorder | None = None

    def play(self, frames: int) -> None:
        app = self._app
        for frame in range(frames):
            if not app.screens:
                self._begin()
            self._act()
            app.advance(1 / 60)
            self.counts["frames"] += 1
            if app.screens and frame % 8 == 0:
                app.draw(self._painter)
                app.backmost.draw_over(self._painter, app.backmost.frame(*_WINDOW))

    def finish(self) -> None:
        """Closes the game, and checks the recording and the save file that it leaves."""
        self._app.close()
        self._verify_recording()
        if notices := Saves.open(self._device).notices:
            raise InvariantError(notices[0])

    def _begin(self) -> None:
        self._verify_recording()
        game, rng = self._game, self._rng
        maps = game.maps[rng.randrange(len(game.maps)) :]
        if issubclass(self._mode, Endless) and game.endless:
            maps = (game.endless,)
        # Random keys seldom win. A run that is not recorded is handed its wins.
        self._recorder = Recorder() if rng.random() < 0.4 else None
        self._mode(self._app, maps, rng.randrange(1 << 31), self._recorder, game).load()
        self.counts["runs"] += 1

    def _act(self) -> None:
        app, rng, roll = self._app, self._rng, self._rng.random()
        screen = app.screens[-1]
        if not isinstance(screen, PlayScreen):
            if roll < 0.03:
                app.click(rng.uniform(0, _WINDOW[0]), rng.uniform(0, _WINDOW[1]), _WINDOW)
            elif roll < 0.3:
                self._tap(rng.choice(_MENU))
            return
        world = screen.session.world
        self.counts["frames in a level"] += 1
        if roll < 0.001 and not self._recorder and not world.dying:
            world.win()
            self.counts["wins"] += 1
        elif roll < 0.01:
            self._tap(rng.choice(_TOOLS))
        elif roll < 0.15:
            key = rng.choice(_MOVES)
            (app.key_up if key in self._held else app.key_down)(key)
            self._held ^= {key}

    def _tap(self, key: str) -> None:
        self._app.key_down(key)
        self._app.advance(self._rng.choice((0, 0, 0.1)))
        self._app.key_up(key)

    def _verify_recording(self) -> None:
        if not (self._recorder and self._recorder.runs):
            return
        with TemporaryDirectory() as folder:
            write_recording(path := Path(folder, "soak.replay"), self._recorder.runs)
            for playback in playbacks(path):
                if (tick := playback.verify()) is not None:
                    raise InvariantError(f"its recording differs at tick {tick}")
                self.counts["recorded ticks verified"] += playback.world.tick
