"""Random play of one level, with all that an author can do to a running game mixed in."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from soak import edits
from soak.checks import Finding, Progress, check_scripts, check_walls
from wiles import content
from wiles.authoring.live.session import Session
from wiles.authoring.recording.model import checksum
from wiles.lang.library import Library, scripts_folders
from wiles.maps.level import Level
from wiles.maps.load import load_level, maps_in
from wiles.problems import Refusal
from wiles.sim.keys import ACTION, DOWN, LEFT, RIGHT, RUN, UP
from wiles.sim.stage import build_stage


def shipped_levels() -> list[Path]:
    folders = sorted(path for path in content.TILED_MAPS.iterdir() if path.is_dir())
    return [path for folder in folders for path in maps_in(folder)]


def random_keys(chance: random.Random) -> Iterator[int]:
    """Mostly a direction, held for a while. Sometimes nothing for long, or any keys at all."""
    while True:
        if (mood := chance.random()) < 0.02:
            yield from [0] * chance.randint(60, 300)
        elif mood < 0.15:
            yield from [chance.randrange(64)] * chance.randint(1, 5)
        else:
            way = chance.choice((UP, DOWN, LEFT, RIGHT, RIGHT))
            yield from [way | chance.choice((0, ACTION, RUN, ACTION | RUN))] * chance.randint(4, 50)


class Soak:
    def __init__(self, path: Path, seed: int, calm: int = 400) -> None:
        """`calm` is the usual number of ticks between one disturbance and the next."""
        self.tally = Counter[str]()
        self._chance = chance = random.Random(f"{path.name} {seed}")
        self._calm, self._keys = calm, random_keys(chance)
        self._folders = tuple(scripts_folders(path))
        self._original = build_stage(load_level(path)[0], edits.rewritten(self._folders, 0))
        self._draughtsman = edits.Draughtsman(self._original, chance)
        self._progress = Progress()
        self._begin_game()

    def play(self, ticks: int) -> None:
        for _ in range(ticks):
            if self._chance.random() * self._calm < 1 and not self._hands_off:
                self._disturb()
            self._hands_off -= self._hands_off > 0
            self.session.step(next(self._keys))
            self.tally["ticks"] += 1
            self._check()
            if (status := self.session.world.status) != "playing":
                self.tally[f"games {status}"] += 1
                self._begin_game()

    def _begin_game(self) -> None:
        self.session = Session(self._original, self._chance.randrange(1 << 31))
        self._hands_off = 0

    def _check(self) -> None:
        world = self.session.world
        self.tally["lives lost"] += any(each.kind == "die" for each in world.happenings)
        check_scripts(world)
        check_walls(world)
        # Walls drawn at random can make a trap, which is no fault of whoever is in it.
        if world.stage.level.terrain is self._original.level.terrain:
            self._progress.check(world)
        else:
            self._progress = Progress()  # It must not count the time that it did not watch.

    def _disturb(self) -> None:
        session, chance = self.session, self._chance
        level, library = session.stage.level, session.stage.library
        match chance.randrange(9):
            case 0:
                self._reload_unchanged()
            case 1 | 2:
                library = edits.rewritten(self._folders, chance.randrange(edits.REWRITES))
                self._reload("script edits", level, library)
            case 3:
                self._reload("map edits", self._draughtsman.recast(), library)
            case 4:
                redrawn = self._draughtsman.rebuild(session.world.player.cell)
                drawn_on = level.terrain is not self._original.level.terrain
                self._reload("map edits", self._original.level if drawn_on else redrawn, library)
            case 5:
                session.rewind(chance.choice((1, 7, 30, 100, 1000)))
                self.tally["rewinds"] += 1
            case 6:
                self._rewind_and_replay()
            case 7:
                session.set_invulnerable(not session.invulnerable)
            case 8 if chance.random() < 0.25:
                # Being stuck takes time to show, and so does a level's late game.
                session.set_invulnerable(True)
                self._hands_off = 25 * self._calm

    def _reload(self, kind: str, level: Level, library: Library) -> None:
        try:
            stage = build_stage(level, library)
        except Refusal:
            self.tally["edits refused"] += 1
        else:
            self.session.reload(stage)
            self.tally[kind] += 1
            self._check()

    def _reload_unchanged(self) -> None:
        session = self.session
        session.catch_up()
        before = checksum(session.world)
        session.reload(build_stage(session.stage.level, session.stage.library))
        self.tally["unchanged reloads"] += 1
        if checksum(session.world) != before:
            raise Finding("a reload with nothing changed has changed the world")

    def _rewind_and_replay(self) -> None:
        session, ticks = self.session, self._chance.randint(1, 90)
        # Edits catch up with a rewound world early, so the ticks to compare must come after them.
        session.step(0)
        first = session.world.tick
        for _ in range(ticks):
            session.step(next(self._keys))
            self._check()
        played, last = checksum(session.world), session.world.tick
        session.rewind(last - first)
        for _ in range(last - first):
            session.replay_step()
        self.tally["rewinds"] += 1
        if checksum(session.world) != played:
            raise Finding(f"ticks {first} to {last} play differently after a rewind")
