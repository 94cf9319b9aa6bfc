"""Makes a recording, from live play or from a list of keys."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from weakref import WeakKeyDictionary

from wiles.authoring.recording.file_format import check_destination, write_recording
from wiles.authoring.recording.model import (
    CHECKSUM_BYTES,
    PackedFile,
    PackedLevel,
    PackedMap,
    Run,
    checksum,
)
from wiles.authoring.recording.packing import outside_file_warnings, pack_map, pack_scripts
from wiles.authoring.recording.timeline import Change
from wiles.maps.level import Level
from wiles.problems import Problem
from wiles.sim.core.seat import SOLO, Seating
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World


class Recorder:
    """Records one run for each session that reports to it."""

    def __init__(self, warn: Callable[[Problem], object] | None = None) -> None:
        """`warn` is told once of each file that is packed from outside the workspace."""
        self.runs: list[Run] = []
        self._warn = warn
        self._warned: set[Problem] = set()
        self._maps = WeakKeyDictionary[Level, PackedMap]()
        self._scripts: dict[PackedFile, PackedFile] = {}
        """Interns the scripts, so that reloads share those that did not change."""

    def keep(self, stage: Stage) -> PackedLevel:
        """Copies a stage's files, so call it before they can change. May raise a Refusal."""
        if stage.level not in self._maps:
            self._maps[stage.level] = pack_map(stage.level.path)
        if self._warn:
            for warning in outside_file_warnings(stage):
                if warning not in self._warned:
                    self._warned.add(warning)
                    self._warn(warning)
        scripts = tuple(
            tuple(self._scripts.setdefault(file, file) for file in folder)
            for folder in pack_scripts(stage.library)
        )
        return PackedLevel(self._maps[stage.level], scripts, tweaks=stage.tweaks)

    def begin(self, world: World, score: int, lives: int, seating: Seating = SOLO) -> None:
        """The arguments are the starting values, which a script may already have changed."""
        keys = array("H") if seating.seats > 1 else bytearray()
        run = Run(self.keep(world.stage), world.seed, score, lives, keys, seating=seating)
        run.checksums += checksum(world)
        self.runs.append(run)

    def step(self, keys: int, world: World) -> None:
        run = self.runs[-1]
        run.keys.append(keys)
        run.checksums += checksum(world)

    def note(self, change: Change) -> None:
        run = self.runs[-1]
        kept = self.keep(change) if isinstance(change, Stage) else change
        run.changes.append((len(run.keys), kept))

    def cut(self, tick: int) -> None:
        """Discards everything recorded after that tick."""
        run = self.runs[-1]
        del run.keys[tick:]
        del run.checksums[(tick + 1) * CHECKSUM_BYTES :]
        run.changes = [(when, change) for when, change in run.changes if when < tick]


@contextmanager
def recording_to(path: Path, first: Stage, warn: Callable[[Problem], object]) -> Iterator[Recorder]:
    """Writes the file however the game ends, since a recording is most useful after a crash."""
    check_destination(path)
    recorder = Recorder(warn)
    recorder.keep(first)
    try:
        yield recorder
    finally:
        if recorder.runs:
            write_recording(path, recorder.runs)


def record(
    stage: Stage, inputs: Iterable[int], seed: int = 0, lives: int = 3, seating: Seating = SOLO
) -> Run:
    """Plays the keys, one to a tick, until they run out or the level is won or lost."""
    recorder, world = Recorder(), World(stage, seed, 0, lives, *seating)
    recorder.begin(world, 0, lives, seating)
    for keys in inputs:
        if world.status != "playing":
            break
        world.step(keys)
        recorder.step(keys, world)
    return recorder.runs[0]
