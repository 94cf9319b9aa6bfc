"""One run through a list of levels, carrying score and lives, up to the high-score entry."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from wiles.authoring.live.session import Session
from wiles.authoring.recording.recorder import Recorder
from wiles.files import checksum_of, real_path
from wiles.games.finding import game_of
from wiles.games.model import Game, loose_levels
from wiles.problems import Refusal
from wiles.sim.core import medals
from wiles.sim.core.seat import SOLO
from wiles.sim.core.stage import Stage
from wiles.sim.load.build import load_stage
from wiles.sim.load.puzzles import is_puzzle
from wiles.ui.app import App
from wiles.ui.devtools.devtools import DevTools
from wiles.ui.drawing.palette import RED
from wiles.ui.games import guide_for
from wiles.ui.screens.clear_card import ClearCard
from wiles.ui.screens.dialogs import Dialog, PauseDialog, RefusalPage
from wiles.ui.screens.ending import EndingScreen
from wiles.ui.screens.how_to_play import HowToPlay
from wiles.ui.screens.options import Assist, Options
from wiles.ui.screens.play import PlayScreen
from wiles.ui.screens.scores import InitialsPage
from wiles.ui.screens.tinker.puzzle import solved_card, unsolved_card
from wiles.ui.screens.tinker.screen import TinkerScreen
from wiles.ui.screens.widgets import Item
from wiles.ui.storage.bests import LevelBest, pack_path
from wiles.ui.storage.progress import Progress
from wiles.ui.view.figures import unpack_images
from wiles.ui.view.race import Race

LIVES = 3


class _Result(NamedTuple):
    score: int = 0
    level: str = ""


class Campaign:
    session: Session
    """The level in play."""
    race: Race
    seating = SOLO
    """Who plays the next level that begins."""
    people: tuple[int, ...] = (0,)
    rival_score: int | None = None
    records = ""
    """What its keys in the saves begin with, so that a mode can keep its scores apart."""

    def __init__(
        self,
        app: App,
        maps: Sequence[Path],
        seed: int,
        recorder: Recorder | None = None,
        game: Game | None = None,
    ) -> None:
        """Without `game`, it is the game that has all the maps, if there is one."""
        self._app = app
        self._depth = len(app.screens)
        """The screens beneath it, to which it returns."""
        self._maps = list(maps)
        self._seed = seed
        self._recorder = recorder
        self._devtools: DevTools | None = None
        self._opened = app.games.open(game or _game_with(maps))
        self._to_the_end = self._levels_from(maps[0]) == list(map(real_path, maps))
        """Whether the run is the rest of the game, and so follows edits to its order."""
        app.games.report_errors(self.game)
        self._index = 0
        self._score, self._lives = 0, LIVES
        """The values when this level began."""
        self._extra_lives = 0
        """How many of those lives came from the assist menu."""
        self._assisted = False
        self._before_restart = _Result()
        """The most points that the run had, unassisted, when a level was restarted."""

    @property
    def game(self) -> Game:
        return self._opened.game

    @property
    def heading(self) -> str:
        game, path = self.game, self._maps[self._index]
        if game.file is None:
            return path.name
        if (index := game.index_of(path)) is None or len(game.maps) == 1:
            return game.title
        return f"{game.title} · {index + 1} of {len(game.maps)}"

    @property
    def best(self) -> int | None:
        """The score to beat, or None if this run can set no high score."""
        if self._assisted or self.session.assisted or not self.game.is_scored:
            return None
        table = self._progress.high_scores
        return max([self._before_restart.score, *(row.score for row in table)])

    @property
    def _progress(self) -> Progress:
        return self._opened.progress.under(self.records)

    @property
    def _level_best(self) -> LevelBest:
        return self._progress.level_best(self._maps[self._index], self._checksum)

    @property
    def _score_facts(self) -> list[tuple[str, str]]:
        return [("Score", f"{self.session.world.score:,}")]

    @property
    def _reached(self) -> str:
        """How far the run has got, for the table of high scores."""
        return self.session.world.stage.title

    @property
    def _result(self) -> _Result:
        """What goes in the high scores if the run ends now."""
        world = self.session.world
        now = _Result() if self.best is None else _Result(world.score, self._reached)
        return max(now, self._before_restart)

    @property
    def _earned(self) -> int:
        """The points scored in this level."""
        return self.session.world.score - self._score

    @property
    def _assist_note(self) -> str:
        return (
            "This run was assisted, so it sets no high score and wins no medal."
            if self.best is None
            else ""
        )

    def _levels_from(self, path: Path) -> list[Path]:
        index = self.game.index_of(path)
        return [] if index is None else list(map(real_path, self.game.maps[index:]))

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
        score = self._score - self.seating.second_score
        self.session = Session(stage, self._seed, score, self._lives, self._recorder, self.seating)
        self.session.extra_lives_given = self._extra_lives
        self._checksum = checksum_of(self._maps[self._index]) or 0
        best = self._level_best
        self.race = Race(best.ghost, shows_panel=bool(best.ticks or best.medals))
        self._app.on_close = self._save_unasked
        devtools = self._devtools = self._devtools or DevTools(
            self.session, self._app.platform.watcher, self._app.platform.levels_folder
        )
        devtools.attach(self.session)
        self._app.unwind(self._depth, PlayScreen(self._app, self.session, self, devtools))

    def restart(self) -> None:
        """The level's points are given up, but lives lost in it are not given back."""
        self._before_restart = self._result
        if not is_puzzle(self.session.stage.level):
            self._lives = max(1, min(self._lives, self.session.world.lives))
        self.play(self.session.stage)

    def pause(self) -> None:
        app = self._app
        app.audio.pause_tune()
        app.audio.play("pause")
        items = [
            Item("Resume", app.pop),
            Item("Restart level", self.restart),
            Item("Tinker", self.tinker),
            Item("How to play", self._show_help),
            Item("Assist", lambda: app.push(Assist(app))),
            Item("Options", lambda: app.push(Options(app))),
            Item("Quit", self._quit),
        ]
        app.push(PauseDialog(app, "Paused", items, accent=self.game.colour, cancel=app.pop))

    def tinker(self) -> None:
        def close(changed: bool) -> None:
            if changed and is_puzzle(self.session.stage.level):
                self.restart()
            elif self.session.world.status == "playing":
                self._app.unwind(self._depth + 1)
            else:
                self._app.pop()

        assert self._devtools
        self._app.push(TinkerScreen(self._app, self.session, self._devtools, close))

    def _show_help(self) -> None:
        stage = self.session.world.stage
        game = self.game if self.game.file else guide_for(stage)
        self._app.push(HowToPlay(self._app, game, stage=stage))

    def finish(self) -> None:
        if self._to_the_end and (levels := self._levels_from(self._maps[self._index])):
            self._maps[self._index + 1 :] = self.game.maps[len(self.game.maps) - len(levels) + 1 :]
        if self.game.gallery:
            self._end_visit()
        elif is_puzzle(self.session.stage.level):
            self._end_puzzle()
        elif self.session.world.status == "won":
            self._level_clear()
        else:
            self._game_over()

    def _end_visit(self) -> None:
        """A gallery's levels stand alone: each starts afresh, and none is recorded."""
        won = self.session.world.status == "won"
        items = [Item("Try again", self._continue), Item("Quit", self._leave)]
        if self._index + 1 < len(self._maps):
            items.insert(0 if won else 1, Item("Next level", self._next_level))
        title = "Level clear" if won else "Game over"
        self._app.push(Dialog(self._app, title, items, accent=self.game.colour))

    def _end_puzzle(self) -> None:
        """A puzzle has to be tinkered with, so it counts as cleared, with no points."""
        app, leave = self._app, Item("Quit", self._quit)
        if self.session.world.status != "won":
            items = [Item("Tinker", self.tinker), Item("Try again", self.restart), leave]
            app.push(unsolved_card(app, items))
            return
        self._opened.refresh_progress()
        self._progress.record_clear(self._maps[self._index], 0)
        last = self._index == len(self._maps) - 1
        onward = Item("Finish", self._conclude) if last else Item("Next puzzle", self._next_level)
        items = [onward, Item("Play it again", self.restart), leave]
        app.push(solved_card(app, self.session.stage, self.game, items))

    def _record_clear(self) -> None:
        self._opened.refresh_progress()
        world, now = self.session.world, datetime.now(UTC).isoformat()
        won = tuple(medal.value for medal in medals.earned(world))
        ghost = pack_path(self.race.path) if self.seating.seats == 1 else ""
        run = LevelBest(won, world.clock, ghost, self._checksum, now)
        self._progress.record_clear(self._maps[self._index], self._earned, run)

    def _level_clear(self) -> None:
        app, earned = self._app, self._earned
        best = self._progress.best(self._maps[self._index]) or 0
        before = None if self.best is None else self._level_best
        if self.best is None:
            record = "assisted"
        else:
            record = "New best!" if earned > best else f"{best:,}"
            self._record_clear()
        facts = [
            ("This level", f"{earned:,}"),
            ("Level's best", record),
            *self._score_facts,
        ]
        last = self._index == len(self._maps) - 1
        items = [
            Item("Finish", self._conclude) if last else Item("Next level", self._next_level),
            Item("Play it again", self.restart),
        ]
        if not last:
            items.append(Item("Quit", self._quit))
        world, colour = self.session.world, self.game.colour
        app.push(ClearCard(app, world, items, earned, facts, colour, before, self._assist_note))

    def _next_level(self) -> None:
        if self.game.is_scored:
            self._assisted |= self.session.assisted
            self._score, self._lives = self.session.world.score, self.session.world.lives
            self._extra_lives = self.session.extra_lives_given
            self.seating = self.session.world.scoreboard.seating
        self._index += 1
        self.load()

    def _conclude(self) -> None:
        game = self.game
        is_last = game.index_of(self._maps[-1]) == len(game.maps) - 1
        if not is_last or (game.file is None and len(game.maps) == 1):
            self._quit()
            return
        score = self.session.world.score
        ending = EndingScreen(self._app, self.game, score, self._quit)
        self._app.unwind(self._depth, ending)

    def _game_over(self) -> None:
        app = self._app
        app.audio.play("game_over")
        items = [
            Item("Continue from 0 points", lambda: self._enter_score(self._continue)),
            Item("Quit", self._quit),
        ]
        app.push(Dialog(app, "Game over", items, self._score_facts, RED, note=self._assist_note))

    def _continue(self) -> None:
        self._start_afresh()
        self.play(self.session.stage)

    def _start_afresh(self) -> None:
        self._score, self._lives, self._assisted = 0, LIVES, False
        self._extra_lives, self._before_restart = 0, _Result()
        self.seating = self.seating._replace(second_score=0)

    def _enter_score(self, then: Callable[[], object]) -> None:
        """Asks for initials if the score has made the table, and goes on either way."""
        app, result = self._app, self._result
        if app.saves.qualifies(self._progress.table, result.score):
            app.unwind(self._depth, InitialsPage(app, self.game, *result, then, self.records))
        else:
            then()

    def _save_unasked(self) -> None:
        """The program is ending, so the score is entered under the initials last used."""
        saves, world = self._app.saves, self.session.world
        if world.status == "won" and self.best is not None:
            self._record_clear()
        if saves.qualifies(self._progress.table, self._result.score):
            saves.add_score(self._progress.table, saves.settings.initials, *self._result)

    def _quit(self) -> None:
        self._enter_score(self._leave)

    def _leave(self) -> None:
        self._app.on_close = None
        self._app.unwind(self._depth)


def _game_with(maps: Sequence[Path]) -> Game:
    game = game_of(maps[0])
    if game and all(game.index_of(path) is not None for path in maps):
        return game
    return loose_levels(list(maps))
