"""Random play of one level, mixed with reloads, sliders, rewinds and invulnerability."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from soak import edits
from soak.checks import InvariantError, StuckDetector, check_rewind, check_scripts, check_walls
from wiles import content
from wiles.authoring.live.session import Session
from wiles.authoring.recording.model import checksum
from wiles.authoring.tinker.sliders import subjects_of
from wiles.lang.library import Library, scripts_folders
from wiles.maps.level import Level
from wiles.maps.load import load_level, maps_in
from wiles.problems import Refusal
from wiles.sim.core.keys import ACTION, DOWN, LEFT, RIGHT, RUN, UP
from wiles.sim.core.seat import BITS_A_SEAT, SOLO, TOGETHER, VERSUS
from wiles.sim.core.tweak import Tweaks
from wiles.sim.load.build import build_stage


def shipped_levels() -> list[Path]:
    folders = sorted(path for path in content.TILED_MAPS.iterdir() if path.is_dir())
    return [path for folder in folders for path in maps_in(folder)]


def random_keys(rng: random.Random) -> Iterator[int]:
    """Mostly a direction, held for a while. Sometimes nothing for long, or any keys at all."""
    while True:
        if (roll := rng.random()) < 0.02:
            yield from [0] * rng.randint(60, 300)
        elif roll < 0.15:
            yield from [rng.randrange(64)] * rng.randint(1, 5)
        else:
            way = rng.choice((UP, DOWN, LEFT, RIGHT, RIGHT))
            yield from [way | rng.choice((0, ACTION, RUN, ACTION | RUN))] * rng.randint(4, 50)


def keys_of_both_seats(rng: random.Random) -> Iterator[int]:
    both_seats = zip(random_keys(rng), random_keys(rng), strict=True)
    return (first | second << BITS_A_SEAT for first, second in both_seats)


class Soak:
    def __init__(self, path: Path, seed: int, edit_interval: int = 400) -> None:
        """`edit_interval` is the mean number of ticks between edits and rewinds."""
        self.counts = Counter[str]()
        self._rng = rng = random.Random(f"{path.name} {seed}")
        self._edit_interval = edit_interval
        self._keys = keys_of_both_seats(rng)

        self._folders = tuple(scripts_folders(path))
        self._original = build_stage(load_level(path)[0], edits.rewritten(self._folders, 0))
        self._map_editor = edits.MapEditor(self._original, rng)
        self._sliders = [each for tab in subjects_of(self._original) for each in tab.sliders]
        self._stuck_detector = StuckDetector()
        self._begin_game()

    def play(self, ticks: int) -> None:
        for _ in range(ticks):
            if self._rng.random() * self._edit_interval < 1 and not self._undisturbed_ticks:
                self._disturb()
            self._undisturbed_ticks -= self._undisturbed_ticks > 0
            self.session.step(next(self._keys))
            self.counts["ticks"] += 1
            self._check()
            if (status := self.session.world.status) != "playing":
                self.counts[f"games {status}"] += 1
                self._begin_game()

    def _begin_game(self) -> None:
        seating = self._rng.choice((SOLO, TOGETHER, VERSUS))
        self.session = Session(self._original, self._rng.randrange(1 << 31), seating=seating)
        self.counts["games of two"] += seating is not SOLO
        self._undisturbed_ticks = 0

    def _check(self) -> None:
        world = self.session.world
        self.counts["lives lost"] += any(each.kind == "die" for each in world.happenings)
        check_scripts(world)
        check_walls(world)
        # Random walls can trap an enemy, so being stuck counts only on the original map.
        # Nor does it count while a person may be steering the enemy into a corner.
        # A slider may leave an enemy almost no speed.
        is_original = world.stage.level.terrain is self._original.level.terrain
        if is_original and not (world.scoreboard.rival or world.stage.tweaks):
            self._stuck_detector.check(world)
        else:
            self._stuck_detector = StuckDetector()  # Unchecked ticks must not count.

    def _disturb(self) -> None:
        session, rng = self.session, self._rng
        level, library = session.stage.level, session.stage.library
        match rng.randrange(10):
            case 0:
                self._reload_unchanged()
            case 1 | 2:
                library = edits.rewritten(self._folders, rng.randrange(edits.REWRITES))
                self._reload("script edits", level, library)
            case 3:
                self._reload("map edits", self._map_editor.move_player(), library)
            case 4:
                redrawn = self._map_editor.change_walls(session.world.player.cell)
                drawn_on = level.terrain is not self._original.level.terrain
                self._reload("map edits", self._original.level if drawn_on else redrawn, library)
            case 5:
                session.rewind(rng.choice((1, 7, 30, 100, 1000)))
                self.counts["rewinds"] += 1
            case 6:
                self._rewind_and_replay()
            case 7:
                session.set_invulnerable(not session.invulnerable)
            case 8 if rng.random() < 0.25:
                # A long undisturbed spell lets stuck enemies show, and reaches the late game.
                session.set_invulnerable(True)
                self._undisturbed_ticks = 25 * self._edit_interval
            case 9:
                self._tinker()

    def _reload(self, kind: str, level: Level, library: Library, tweaks: Tweaks = ()) -> None:
        try:
            stage = build_stage(level, library, tweaks=tweaks)
        except Refusal:
            self.counts["edits refused"] += 1
        else:
            self.session.reload(stage)
            self.counts[kind] += 1
            self._check()

    def _reload_unchanged(self) -> None:
        session = self.session
        session.catch_up()
        before = checksum(session.world)
        stage = session.stage
        session.reload(build_stage(stage.level, stage.library, tweaks=stage.tweaks))
        self.counts["unchanged reloads"] += 1
        if checksum(session.world) != before:
            raise InvariantError("a reload with nothing changed has changed the world")

    def _rewind_and_replay(self) -> None:
        check_rewind(self.session, islice(self._keys, self._rng.randint(1, 90)))
        self._stuck_detector = StuckDetector()
        self.counts["rewinds"] += 1

    def _tinker(self) -> None:
        """Moves one slider to any notch."""
        stage, rng = self.session.stage, self._rng
        if self._sliders:
            slider = rng.choice(self._sliders)
            tweaks = slider.moved((), rng.randrange(len(slider.values)))
            self._reload("sliders moved", stage.level, stage.library, tweaks)
