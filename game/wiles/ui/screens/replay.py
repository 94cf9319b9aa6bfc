"""A recording being watched, with the inspector and the control of time."""

from collections.abc import Iterator
from pathlib import Path
from time import monotonic

from wiles.authoring.recording.playback import Playback
from wiles.maps.level import Colour
from wiles.sim.core.view import tempo
from wiles.ui.app import App, Screen
from wiles.ui.audio.music import LevelMusic
from wiles.ui.devtools.banner import GOOD, Banner
from wiles.ui.devtools.inspector import Inspector
from wiles.ui.devtools.strip import draw_strip, strip_area
from wiles.ui.devtools.time_control import TimeControl
from wiles.ui.drawing.painter import Painter, Rect, View, letterbox
from wiles.ui.drawing.palette import GOLD, PINK, RED, TEAL
from wiles.ui.input.keys import ENTER, Key, Modifiers
from wiles.ui.view.status_bar import FIELD, draw_status_bar
from wiles.ui.view.viewer import Viewer

_FAST = 8
_ALIASES = {"LEFT": "BACKSPACE", "SPACE": "ENTER"}
"""Nobody is playing, so these keys can stand in for the usual ones."""


class ReplayScreen(Screen):
    def __init__(self, app: App, playback: Playback, later: Iterator[Playback]) -> None:
        super().__init__(app)
        self.inspector = Inspector()
        self.time_control = TimeControl()
        self._later = later
        self._number = 0
        self._fast_forward = False
        self._load(playback)

    def _load(self, playback: Playback) -> None:
        self.playback = playback
        self.banner = Banner()
        self._next = next(self._later, None)
        self._viewer = Viewer(playback.world, FIELD, self.app.settings)
        self._music = LevelMusic(self.app.audio, playback.world)
        self._number += 1
        self._has_differed = self.time_control.held = False

    @property
    def map_path(self) -> Path:
        """A recording holds no audio, so it uses what a map would find in its place."""
        return self.playback.path

    @property
    def pace(self) -> float:
        return 1.0 if self._fast_forward else self.time_control.pace * tempo(self.playback.world)

    def on_frame(self) -> None:
        self.banner.update(monotonic(), self.playback.world)

    def tick(self) -> None:
        playback, motion = self.playback, self.time_control.take_motion()
        before, stage = playback.world.tick, playback.world.stage
        if motion < 0:
            playback.rewind(-motion)
        for _ in range(_FAST if self._fast_forward else motion):
            playback.step()
        world = playback.world
        happenings = self._viewer.tick(world, world.tick > before)
        for happening in happenings:
            self.app.audio.play(happening.kind)
        self._music.follow(world, happenings)
        self.inspector.tick(playback.world)
        if world.tick > before and world.stage is not stage:
            self.banner.say("A save was reloaded here.", GOOD)
        if playback.first_difference is not None and not self._has_differed:
            self._has_differed = self.time_control.held = True
            self.banner.say(f"Tick {playback.first_difference} is not as it was recorded.", RED)
        self.caption = "End of the replay" if playback.finished else "Replay"

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        key = _ALIASES.get(key, key)
        if key == "RIGHT":
            self._fast_forward = True
        elif self._next and (key == "N" or (key in ENTER and self.playback.finished)):
            self._load(self._next)
            self.enter()
        else:
            world = self.playback.world
            return self.inspector.on_key(world, key, modifiers) or self.time_control.on_key(key)
        return True

    def on_key_release(self, key: Key) -> None:
        self._fast_forward &= key != "RIGHT"
        self.time_control.on_key_release(_ALIASES.get(key, key))

    def on_blur(self) -> None:
        self._fast_forward = False
        self.time_control.on_key_release()

    def on_command(self, command: str) -> None:
        if command in ("pause", "back"):
            self.app.pop()

    def on_click(self, x: float, y: float) -> None:
        self.inspector.on_click(self.playback.world, x, y)

    def on_scroll(self, notches: float) -> None:
        self.inspector.on_scroll(notches)

    def frame(self, width: int, height: int) -> View:
        if self.inspector.open:
            return self.inspector.frame(width, height)
        return letterbox(width, int(strip_area(Rect(0, 0, width, height)).top))

    def draw(self, painter: Painter, alpha: float) -> None:
        self._viewer.draw(painter, self.playback.world, alpha)
        draw_status_bar(painter, self.playback.world, 0, f"Replay · run {self._number}", TEAL)

    def draw_over(self, painter: Painter, frame: View) -> None:
        world, viewer = self.playback.world, self._viewer
        self.inspector.draw_marks(painter, world, viewer.view.within(frame), viewer.alpha)
        self.inspector.draw_panes(painter, world)
        keys = [("Space", "hold"), ("← →", "wind"), (", .", "step"), ("F3", "slow")]
        keys += (
            [("F2", "next enemy"), ("Tab", "close")]
            if self.inspector.open
            else [("Tab", "inspect")]
        )
        keys += [("N", "next run")] if self._next else []
        whole, strip = range(self.playback.reach.stop), strip_area(painter.bounds)
        draw_strip(painter, strip, *self._status(), world.tick, whole, [*keys, ("Esc", "quit")])
        self.banner.draw(painter, frame, world, self.inspector.open)

    def _status(self) -> tuple[str, Colour]:
        playback, time_control = self.playback, self.time_control
        if (tick := playback.first_difference) is not None and tick <= playback.world.tick:
            return f"Differs from the recording since tick {tick}", RED
        if time_control.rewinding:
            return "◄◄ Rewinding", PINK
        if playback.finished:
            return "■ The end", GOLD
        if self._fast_forward:
            return "►► Winding on", TEAL
        return (
            ("■ Held", GOLD)
            if time_control.held
            else (f"► Playing at {time_control.slowed:.0%}", TEAL)
        )
