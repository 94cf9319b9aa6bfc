"""One run through a list of levels, carrying score and lives, up to the high-score entry."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from wiles.authoring.live.session import Session
from wiles.authoring.recording.recorder import Recorder
from wiles.maps.level import Colour
from wiles.problems import Refusal
from wiles.sim.core.stage import Stage
from wiles.sim.load.build import load_stage
from wiles.ui.app import App
from wiles.ui.devtools.devtools import DevTools
from wiles.ui.drawing.palette import RED
from wiles.ui.games import guide_for, home_of, level_key, own_game
from wiles.ui.screens.dialogs import Dialog, PauseDialog, RefusalPage
from wiles.ui.screens.ending import EndingScreen
from wiles.ui.screens.how_to_play import HowToPlay
from wiles.ui.screens.options import Assist, Options
from wiles.ui.screens.play import PlayScreen
from wiles.ui.screens.scores import InitialsPage
from wiles.ui.screens.widgets import Item
from wiles.ui.view.figures import unpack_images

LIVES = 3


class _Result(NamedTuple):
    score: int = 0
    level: str = ""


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
        """The values when this level began."""
        self._extra_lives = 0
        """How many of those lives came from the assist menu."""
        self._assisted = False
        self._before_restart = _Result()
        """The most points that the run had, unassisted, when a level was restarted."""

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
        table = self._app.saves.high_scores(self._game.key)
        return max([self._before_restart.score, *(row.score for row in table)])

    @property
    def _result(self) -> _Result:
        """What goes in the high scores if the run ends now."""
        world = self.session.world
        now = _Result() if self.best is None else _Result(world.score, world.stage.title)
        return max(now, self._before_restart)

    @property
    def _clear(self) -> tuple[str, int]:
        """The key of the level in play, and the points scored in it."""
        session = self.session
        return level_key(session.stage.level.path), session.world.score - self._score

    @property
    def _assist_note(self) -> str:
        return "This run was assisted, so it sets no high score." if self.best is None else ""

    def load(self) -> None:
        """Begins the current level as it now is on disk."""
        try:
            stage = load_stage(self._maps[self._index])
            unpack_images(stage.level)
        except Refusal as refusal:
            self._app.audio.tune(None)
            leave = self._quit if self._index else self._leave
            page = RefusalPage(self._app, refusal.problems, self.load, leave)
            self._app.unwind(self._depth, page)
        else:
            self.play(stage)

    def play(self, stage: Stage) -> None:
        self.session = Session(stage, self._seed, self._score, self._lives, self._recorder)
        self.session.extra_lives_given = self._extra_lives
        self._app.on_close = self._save_unasked
        devtools = self._devtools = self._devtools or DevTools(
            self.session, self._app.platform.watcher
        )
        devtools.attach(self.session)
        self._app.unwind(self._depth, PlayScreen(self._app, self.session, self, devtools))

    def restart(self) -> None:
        """The level's points are given up, but lives lost in it are not given back."""
        self._before_restart = self._result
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
            Item("Assist", lambda: app.push(Assist(app))),
            Item("Options", lambda: app.push(Options(app))),
            Item("Quit", self._quit),
        ]
        app.push(PauseDialog(app, "Paused", items, accent=self.accent, cancel=app.pop))

    def finish(self) -> None:
        if self.session.world.status == "won":
            self._level_clear()
        else:
            self._game_over()

    def _level_clear(self) -> None:
        app, world = self._app, self.session.world
        key, earned = self._clear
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
            items.append(Item("Quit", self._quit))
        app.push(Dialog(app, "Level clear", items, facts, self.accent, note=self._assist_note))

    def _next_level(self) -> None:
        self._assisted |= self.session.assisted
        self._score, self._lives = self.session.world.score, self.session.world.lives
        self._extra_lives = self.session.extra_lives_given
        self._index += 1
        self.load()

    def _conclude(self) -> None:
        if len(self._game.maps) == 1 or self._maps[-1].resolve() != self._game.maps[-1].resolve():
            self._quit()
            return
        score = self.session.world.score
        ending = EndingScreen(self._app, self._game, score, self._quit)
        self._app.unwind(self._depth, ending)

    def _game_over(self) -> None:
        app = self._app
        app.audio.play("game_over")
        items = [
            Item("Continue from 0 points", lambda: self._enter_score(self._continue)),
            Item("Quit", self._quit),
        ]
        facts = [("Score", f"{self.session.world.score:,}")]
        app.push(Dialog(app, "Game over", items, facts, RED, note=self._assist_note))

    def _continue(self) -> None:
        self._score, self._lives, self._assisted = 0, LIVES, False
        self._extra_lives, self._before_restart = 0, _Result()
        self.play(self.session.stage)

    def _enter_score(self, then: Callable[[], object]) -> None:
        """Asks for initials if the score has made the table, and goes on either way."""
        app, result = self._app, self._result
        if app.saves.qualifies(self._game.key, result.score):
            app.unwind(self._depth, InitialsPage(app, self._game, *result, then))
        else:
            then()

    def _save_unasked(self) -> None:
        """The program is ending, so the score is entered under the initials last used."""
        saves, world = self._app.saves, self.session.world
        if world.status == "won" and self.best is not None:
            saves.record_clear(*self._clear)
        if saves.qualifies(self._game.key, self._result.score):
            saves.add_score(self._game.key, saves.settings.initials, *self._result)

    def _quit(self) -> None:
        self._enter_score(self._leave)

    def _leave(self) -> None:
        self._app.on_close = None
        self._app.unwind(self._depth)
