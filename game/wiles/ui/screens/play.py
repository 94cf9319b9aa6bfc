"""A level being played. The campaign handles what comes before and after it."""

from pathlib import Path
from typing import Protocol

from wiles.authoring.live.session import Session
from wiles.games.model import Game
from wiles.sim.core.seat import BITS_A_SEAT
from wiles.sim.core.view import tempo
from wiles.sim.load.puzzles import is_puzzle
from wiles.ui.app import App, Screen
from wiles.ui.audio.music import LevelMusic
from wiles.ui.devtools.devtools import DevTools
from wiles.ui.drawing.painter import Painter, View
from wiles.ui.games import default_tune
from wiles.ui.input.keys import Key, Modifiers
from wiles.ui.screens.dialogs import Confirmation
from wiles.ui.screens.ready import ReadyCard
from wiles.ui.screens.tinker.puzzle import PUZZLE_FIELD, draw_hint
from wiles.ui.screens.tinker.screen import is_tinker_key
from wiles.ui.storage.settings import SLOWEST_RANKED_SPEED
from wiles.ui.view.race import Race
from wiles.ui.view.status_bar import FIELD, draw_status_bar
from wiles.ui.view.viewer import Viewer

END_TICKS = {"won": 90, "lost": 20}
"""How long the level stays on screen after it has ended."""

_TOOLS = {"TAB": "Open the inspector", "BACKSPACE": "Rewind"}
"""The keys that make a run assisted."""
_TOOL_WARNING = "This counts as an assist, so the run and its {:,} points set no high score."
_RESTART_WARNING = "You go back to the start of this level, with the points that you had then."


class LevelOwner(Protocol):
    """What runs the level: a campaign."""

    @property
    def heading(self) -> str: ...
    @property
    def game(self) -> Game: ...
    @property
    def best(self) -> int | None: ...
    @property
    def race(self) -> Race: ...
    @property
    def people(self) -> tuple[int, ...]:
        """Who is in each of the world's seats: 0 for player 1, and 1 for player 2."""

    @property
    def rival_score(self) -> int | None:
        """What the person who steers the enemy scored as the hero, if they have been it."""

    def pause(self) -> None: ...
    def tinker(self) -> None: ...
    def restart(self) -> None: ...
    def finish(self) -> None: ...


class PlayScreen(Screen):
    def __init__(self, app: App, session: Session, host: LevelOwner, devtools: DevTools) -> None:
        super().__init__(app)
        self.session = session
        self.seats = session.seating.seats
        self._is_puzzle = is_puzzle(session.stage.level)
        self.viewer = Viewer(
            session.world, PUZZLE_FIELD if self._is_puzzle else FIELD, app.settings
        )
        self.viewer.people = host.people
        host.race.follow(session.world)
        self.devtools = devtools
        self._host = host
        enemy = host.people[1] if session.seating.rival else None
        self._ready: ReadyCard | None = ReadyCard(
            app, session.world, host.heading, host.game, enemy
        )
        if self._is_puzzle:  # Its hint and keys stay on screen.
            self._ready = None
        self._music = LevelMusic(app.audio, session.world)
        self._ended_for = 0
        self._restart_confirmed = False
        self.caption = "Get ready"

    @property
    def pace(self) -> float:
        chosen = self.app.settings.play_speed / 100 * self.devtools.time_control.pace
        return chosen * tempo(self.session.world)

    @property
    def map_path(self) -> Path:
        return self.session.stage.level.path

    def enter(self) -> None:
        settings, session = self.app.settings, self.session
        session.set_assists(settings.invulnerable, settings.extra_lives)
        session.assisted |= settings.play_speed < SLOWEST_RANKED_SPEED

    def on_frame(self) -> None:
        self.devtools.poll_files()

    def tick(self) -> None:
        self.devtools.tick()
        stepped = self._step()
        world = self.session.world
        self._host.race.follow(world)
        happenings = self.viewer.tick(world, stepped)
        for happening in happenings:
            self.app.audio.play(happening.kind)
            # With two heroes, one can come back while the other plays on.
            if happening.kind == "respawn" and world.life_began == world.clock:
                self._ready = ReadyCard(self.app, world)
        self._music.default = default_tune(world.stage, self._host.game)
        self._music.follow(world, happenings, waiting=self._ready is not None)
        self.caption = "Get ready" if self._ready else world.stage.title
        self._ended_for = (
            0 if world.status == "playing" or self.devtools.in_use else self._ended_for + 1
        )
        if self._ended_for == END_TICKS.get(world.status):
            self._host.finish()

    def _step(self) -> bool:
        """Moves the world on by a tick, unless something holds it."""
        if self.viewer.effects.pause:
            return False
        each = map(self.app.controls.take_keys, self._host.people)
        keys = sum(own << BITS_A_SEAT * seat for seat, own in enumerate(each))
        if self._ready:
            if self._ready.waits(keys) and not self.devtools.in_use:
                return False
            self._ready = None
        return self.devtools.step(keys)

    def draw(self, painter: Painter, alpha: float) -> None:
        world, host, accent = self.session.world, self._host, self._host.game.colour
        self.viewer.race = host.race if self.app.settings.race_ghost else None
        self.viewer.draw(painter, world, alpha)
        scored = host.game.is_scored
        draw_status_bar(
            painter, world, host.best, host.heading, accent, scored, host.people, host.rival_score
        )
        if self._is_puzzle:
            draw_hint(painter, self.app, world.stage, host.game)
        if self._ready and self.app.screens[-1] is self:
            self._ready.draw(painter, world, self.viewer.view, accent)

    def frame(self, width: int, height: int) -> View:
        return self.devtools.inspector.frame(width, height)

    def draw_over(self, painter: Painter, frame: View) -> None:
        self.devtools.draw_over(painter, frame, self.viewer, on_top=self.app.screens[-1] is self)

    def on_command(self, command: str) -> None:
        if command == "pause":
            self._pause()
        elif command == "accept" and self._ready:
            self._ready.dismiss()

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        if key == "R" and (self.session.world.status == "playing" or self.devtools.in_use):
            self._restart()
            return True
        if is_tinker_key(self.app, key) and self.session.world.status == "playing":
            self.devtools.time_control.on_key_release()
            self._host.tinker()
            return True
        if self._would_void_score(key, modifiers):
            if self.session.world.score and self.app.settings.warn_before_assist:
                self._ask(_TOOLS[key], _TOOL_WARNING.format(self.session.world.score), key)
                return True
            self.app.say("Assisted: this run sets no high score.")
        return self.devtools.on_key(key, modifiers)

    def _restart(self) -> None:
        if self.devtools.in_use or self._restart_confirmed or self._is_puzzle:
            self._host.restart()
        else:
            self._ask("Restart", _RESTART_WARNING, "R")

    def _would_void_score(self, key: Key, modifiers: Modifiers) -> bool:
        # Alt+Tab belongs to the system, and the inspector cannot help once the level is over.
        harmless = key == "TAB" and (
            modifiers & (Modifiers.ALT | Modifiers.COMMAND)
            or self.session.world.status != "playing"
        )
        return key in _TOOLS and not harmless and self._host.best is not None

    def _ask(self, action: str, warning: str, key: Key) -> None:
        def allow() -> None:
            if key == "R":
                self._restart_confirmed = True
            else:
                self.session.assisted = True

        self.app.push(Confirmation(self.app, f"{action}?", warning, key, action, allow))

    def on_key_release(self, key: Key) -> None:
        self.devtools.time_control.on_key_release(key)

    def on_click(self, x: float, y: float) -> None:
        self.devtools.inspector.on_click(self.session.world, x, y)

    def on_scroll(self, notches: float) -> None:
        self.devtools.inspector.on_scroll(notches)

    def on_blur(self) -> None:
        self.devtools.time_control.on_key_release()
        if not self.devtools.in_use:
            self._pause()

    def on_pad_lost(self) -> None:
        self._pause()

    def _pause(self) -> None:
        self.devtools.time_control.on_key_release()
        if self.session.world.status == "playing" or self.devtools.in_use:
            self._host.pause()
