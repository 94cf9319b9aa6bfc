"""The author's tools around a level in play. One instance lasts for a whole run of levels."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import monotonic

from wiles.authoring.copying import is_built_in, workspace_for
from wiles.authoring.live.reloader import Reload, Reloader
from wiles.authoring.live.session import Session
from wiles.authoring.live.watcher import Watcher
from wiles.authoring.tinker.keeping import keep
from wiles.authoring.tinker.tweaking import carry_tweaks
from wiles.lang.behaviour import Behaviour
from wiles.lang.library import SCRIPT_SUFFIX
from wiles.maps.level import Colour
from wiles.problems import Problem, Refusal, errors_in
from wiles.sim.core.stage import Stage
from wiles.sim.core.tweak import Tweaks
from wiles.ui.devtools.banner import GOOD, Banner, place_of
from wiles.ui.devtools.inspector import Inspector
from wiles.ui.devtools.strip import draw_strip, strip_area
from wiles.ui.devtools.time_control import TimeControl
from wiles.ui.drawing.painter import Painter, View
from wiles.ui.drawing.palette import GOLD, PALETTE, PINK, TEAL
from wiles.ui.drawing.tile_images import forget_images
from wiles.ui.input.keys import ENTER, Key, Modifiers
from wiles.ui.view.figures import stock_figures
from wiles.ui.view.viewer import Viewer

_UNNEEDED = "This level does not need that script."
_MOST_PRINTED = 20


class DevTools:
    def __init__(
        self, session: Session, watcher: Callable[[], Watcher], levels_folder: Path | None = None
    ) -> None:
        """`levels_folder` takes the scripts that are copied out of a built-in level."""
        self._levels_folder = levels_folder
        self.inspector = Inspector()
        self.time_control = TimeControl()
        self.banner = Banner()
        self._session = session
        self._watcher = watcher
        self._reloader = Reloader(session.stage, self._watcher())
        self._replay_from: int | None = None
        """The tick where the last rewind stopped. Saves replay from it until the player moves."""
        self._stepping = False
        """Whether the author held the game, in which case a movement key does not resume it."""
        self._rewound = False

    def attach(self, session: Session) -> None:
        """Switches to another level, or to another attempt at this one."""
        if session.stage is not self._session.stage:
            self._reloader, self.banner = Reloader(session.stage, self._watcher()), Banner()
        if self.inspector.open:
            session.set_invulnerable(self._session.invulnerable)
        self._session, self._replay_from, self._rewound = session, None, False
        self.time_control.held = False
        self.time_control.on_key_release()

    @property
    def in_use(self) -> bool:
        """While true, losing focus or ending the level opens no menu over the game."""
        return self.inspector.open or self.time_control.held or self._replay_from is not None

    # Reloading.

    def poll_files(self) -> None:
        now = monotonic()
        self.banner.update(now, self._session.world)
        try:
            if reload := self._reloader.poll(now):
                self._reload(reload)
        except Refusal as refusal:
            self.banner.notes.clear()
            self._report(refusal.problems, "The last good version is still running.")

    def _reload(self, reload: Reload) -> None:
        session, stage = self._session, reload.stage
        self.banner.notes.clear()
        self._report((stage or session.stage).warnings, _UNNEEDED)
        if stage is None:
            self.banner.say("Fixed. Nothing else has changed.", GOOD)
            return
        if any(file.suffix.lower() != SCRIPT_SUFFIX for file in reload.files):
            forget_images()
            stock_figures.cache_clear()
        notes = self.swap_in(carry_tweaks(session.stage, stage))
        self.banner.say(f"Reloaded {', '.join(file.name for file in reload.files)}", GOOD)
        notes += (
            f"{place_of(each)}: {each.message}"
            for each in (*stage.library.problems, *stage.warnings)
            if each.severity == "warning" and each.file in reload.files
        )
        for note in notes[:3]:
            self.banner.say(note)

    def swap_in(self, stage: Stage) -> list[str]:
        """Puts a saved or tweaked stage into play. Returns notes for the author."""
        session = self._session
        if self._replay_from is not None:
            session.rewind(session.world.tick - self._replay_from)
            self.time_control.held = False
        return session.reload(stage)

    def keep(self, behaviour: Behaviour, tweaks: Tweaks) -> Path:
        """Runs a version of a script that the author can edit, with these tweaks written into
        it, and returns its file. Raises a Refusal."""
        stage = self._session.stage
        kept = keep(behaviour, tweaks, workspace_for(stage.level.path, self._levels_folder))
        if kept.scripts_folder:
            self._reloader = Reloader(stage, self._watcher(), kept.scripts_folder)
        if reload := self._reloader.check():
            self._reload(reload)
        return kept.script

    def _copy_selected(self) -> None:
        """Copies the selected actor's script to where the author can edit it, and runs the copy."""
        behaviour = self.inspector.selected(self._session.world).machine.behaviour
        if not is_built_in(behaviour.file):
            self.banner.say(f"This script is already yours to edit: {behaviour.file}")
            return
        try:
            script = self.keep(behaviour, ())
        except Refusal as refusal:
            self._report(refusal.problems, "The built-in script is still running.")
            return
        self.banner.notes.clear()
        self.banner.say(f"Edit and save {script}", GOOD)
        print(f"Edit and save {script}", file=sys.stderr)

    def _report(self, problems: Sequence[Problem], outcome: str) -> None:
        self.banner.report(problems, outcome)
        for problem in errors_in(problems)[:_MOST_PRINTED]:
            print(problem, file=sys.stderr)

    # Time.

    def step(self, keys: int) -> bool:
        """Advances or rewinds the world for one tick. Returns whether it moved forward."""
        session, time_control = self._session, self.time_control
        if keys and time_control.held and not (self._stepping or time_control.rewinding):
            time_control.held = False
        motion = time_control.take_motion()
        if motion < 0:
            session.rewind(-motion)
            self._replay_from, self._rewound = session.world.tick, True
        elif self._rewound and not time_control.rewinding:
            # Reapplying edits is slow, so it waits until the rewind has stopped.
            session.catch_up()
            self._rewound = False
        if motion <= 0 or session.world.status != "playing":
            return False
        if keys or not session.future:
            self._replay_from = None
            session.step(keys)
        else:
            session.replay_step()
            if not session.future or session.world.status != "playing":
                time_control.held, self._stepping = True, self._stepping and time_control.held
        return True

    def tick(self) -> None:
        self.inspector.tick(self._session.world)
        helped = self.inspector.open or self.time_control.slowed != 1
        self._session.assisted |= helped and self._session.world.status == "playing"

    def on_key(self, key: Key, modifiers: Modifiers) -> bool:
        session, time_control = self._session, self.time_control
        if self.inspector.on_key(session.world, key, modifiers):
            if not self.inspector.open:
                time_control.held, time_control.slowed = False, 1.0
                session.set_invulnerable(False)
        elif key == "F4" and self.inspector.open:
            session.set_invulnerable(not session.invulnerable)
        elif key == "F6" and self.inspector.open:
            self._copy_selected()
        elif (self.in_use or key == "BACKSPACE") and time_control.on_key(key):
            if key != "F3":
                self._stepping = key != "BACKSPACE"
            if key in ENTER and session.world.status != "playing":
                self._replay_from = None
        else:
            return False
        return True

    # Drawing.

    def draw_over(self, painter: Painter, frame: View, viewer: Viewer, on_top: bool) -> None:
        session = self._session
        if on_top:
            self.inspector.draw_marks(
                painter, session.world, viewer.view.within(frame), viewer.alpha
            )
        self.inspector.draw_panes(painter, session.world)
        if self.in_use:
            strip = strip_area(painter.bounds)
            if not self.inspector.open:
                # At the top it covers the score, which matters less than the level's floor.
                strip = strip._replace(top=frame.area.top)
            tick = session.world.tick
            draw_strip(painter, strip, *self._status(), tick, session.reach, self._keys())
        self.banner.draw(painter, frame, session.world, self.inspector.open)

    def _status(self) -> tuple[str, Colour]:
        session, time_control = self._session, self.time_control
        if time_control.rewinding:
            doing, colour = "◄◄ Rewinding", PINK
        elif session.world.status != "playing":
            doing, colour = f"■ Level {session.world.status}", GOLD
        elif time_control.held:
            doing, colour = "■ Held", GOLD
        elif session.future:
            doing, colour = "► Replaying your keys", PALETTE["sky"]
        else:
            doing, colour = "► Playing", TEAL
        slowed = f" at {time_control.slowed:.0%}" if time_control.slowed != 1 else ""
        return doing + slowed + (", invulnerable" if session.invulnerable else ""), colour

    def _keys(self) -> list[tuple[str, str]]:
        keys = [("Enter", "go on" if self.time_control.held else "hold")]
        if self._replay_from is not None:
            keys = [("Save a file", "to replay"), ("Move", "to take over"), *keys]
        keys += [("Backspace", "rewind"), (", .", "step"), ("F3", "slow")]
        if not self.inspector.open:
            return [*keys, ("Tab", "inspect")]
        keys += [("F4", "invulnerable"), ("F2", "next actor"), ("F6", "copy")]
        return [*keys, ("Tab", "close")]
