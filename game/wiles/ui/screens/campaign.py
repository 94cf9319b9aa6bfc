"""One run through a list of levels, carrying score and lives, from the first card to the table."""

from collections.abc import Callable, Sequence
from pathlib import Path

from wiles.authoring.live.session import Session
from wiles.authoring.recording.recorder import Recorder
from wiles.maps.level import Colour
from wiles.problems import Refusal
from wiles.sim.stage import Stage, load_stage
from wiles.ui.app import App
from wiles.ui.devtools.devtools import DevTools
from wiles.ui.drawing.palette import RED
from wiles.ui.games import guide_for, home_of, level_key, own_game
from wiles.ui.screens.dialogs import Dialog, PauseDialog, RefusalPage
from wiles.ui.screens.ending import EndingScreen
from wiles.ui.screens.how_to_play import HowToPlay
from wiles.ui.screens.options import Options
from wiles.ui.screens.play import PlayScreen
from wiles.ui.screens.scores import InitialsPage
from wiles.ui.screens.widgets import Item
from wiles.ui.view.figures import unpack_images

LIVES = 3


class Campaign:
    session: Session
    """The level in play."""

    def __init__(
        self, app: App, maps: Sequence[Path], seed: int, recorder: Recorder | None = None
    ) -> None:
        self._app = app
        self._depth = len(app.screens)
        """The screens beneath it, to which it returns."""
        self._maps = maps
        self._seed = seed
        self._recorder = recorder
        self._devtools: DevTools | None = None
        self._game = home_of(maps[0]) or own_game(list(maps))
        self._index = 0
        self._score, self._lives = 0, LIVES
        """As they stood when this level began."""
        self._assisted = False

    @property
    def heading(self) -> str:
        path = self._maps[self._index]
        if game := home_of(path):
            return f"{game.title} · {game.maps.index(path.resolve()) + 1} of {len(game.maps)}"
        return path.name

    @property
    def accent(self) -> Colour:
        return self._game.colour

    @property
    def best(self) -> int | None:
        if self._assisted or self.session.assisted:
            return None
        return max((row.score for row in self._app.saves.high_scores(self._game.key)), default=0)

    def load(self) -> None:
        """Begins the current level as it now is on disk."""
        try:
            stage = load_stage(self._maps[self._index])
            unpack_images(stage.level)
        except Refusal as refusal:
            self._app.audio.tune(None)
            self._app.unwind(self._depth, RefusalPage(self._app, refusal.problems, self.load))
        else:
            self.play(stage)

    def play(self, stage: Stage) -> None:
        self.session = Session(stage, self._seed, self._score, self._lives, self._recorder)
        devtools = self._devtools = self._devtools or DevTools(
            self.session, self._app.platform.watcher
        )
        devtools.attach(self.session)
        self._app.unwind(self._depth, PlayScreen(self._app, self.session, self, devtools))

    def restart(self) -> None:
        """The level's points are given up, but lives lost in it are not given back."""
        self._lives = max(1, min(self._lives, self.session.world.lives))
        self.play(self.session.stage)

    def pause(self) -> None:
        app = self._app
        app.audio.pause_tune()
        app.audio.play("pause")
        guide = home_of(self._maps[self._index]) or guide_for(self.session.world.stage)
        items = [
            Item("Resume", app.pop),
            Item("Restart level", self.restart),
            Item("How to play", lambda: app.push(HowToPlay(app, guide))),
            Item("Options", lambda: app.push(Options(app))),
            # Levels already cleared have earned their place in the table.
            Item("Quit", lambda: self._bank(self._leave) if self._score else self._leave()),
        ]
        app.push(PauseDialog(app, "Paused", items, accent=self.accent, cancel=app.pop))

    def finish(self) -> None:
        if self.session.world.status == "won":
            self._level_clear()
        else:
            self._game_over()

    def _level_clear(self) -> None:
        app, world = self._app, self.session.world
        key, earned = level_key(self._maps[self._index]), world.score - self._score
        best = app.saves.best_score(key)
        if self.best is None:
            record = "assisted"
        else:
            record = "New best!" if earned > best else f"{best:,}"
            app.saves.record_clear(key, earned)
        facts = [
            ("This level", f"{earned:,}"),
            ("Level's best", record),
            ("Score", f"{world.score:,}"),
        ]
        last = self._index == len(self._maps) - 1
        items = [
            Item("Finish", self._conclude) if last else Item("Next level", self._next_level),
            Item("Play it again", self.restart),
        ]
        if not last:
            items.append(Item("Quit", lambda: self._bank(self._leave)))
        app.push(Dialog(app, "Level clear", items, facts, self.accent))

    def _next_level(self) -> None:
        self._assisted |= self.session.assisted
        self._score, self._lives = self.session.world.score, self.session.world.lives
        self._index += 1
        self.load()

    def _conclude(self) -> None:
        if len(self._game.maps) == 1 or self._maps[-1].resolve() != self._game.maps[-1].resolve():
            self._bank(self._leave)
            return
        score = self.session.world.score
        ending = EndingScreen(self._app, self._game, score, lambda: self._bank(self._leave))
        self._app.unwind(self._depth, ending)

    def _game_over(self) -> None:
        app = self._app
        app.audio.play("game_over")
        items = [
            Item("Continue from 0 points", lambda: self._bank(self._continue)),
            Item("Quit", lambda: self._bank(self._leave)),
        ]
        facts = [("Score", f"{self.session.world.score:,}")]
        app.push(Dialog(app, "Game over", items, facts, RED))

    def _continue(self) -> None:
        self._score, self._lives, self._assisted = 0, LIVES, False
        self.play(self.session.stage)

    def _bank(self, then: Callable[[], object]) -> None:
        """Asks for initials if the score has made the table, and goes on either way."""
        app, world = self._app, self.session.world
        if self.best is not None and app.saves.qualifies(self._game.key, world.score):
            page = InitialsPage(app, self._game, world.score, world.stage.title, then)
            app.unwind(self._depth, page)
        else:
            then()

    def _leave(self) -> None:
        self._app.unwind(self._depth)
