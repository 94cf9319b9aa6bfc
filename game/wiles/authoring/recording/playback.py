"""Replays a recorded run, and checks each tick against its recorded checksum."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from wiles.authoring.recording.file_format import read_recording
from wiles.authoring.recording.model import PackedLevel, Run, checksum
from wiles.authoring.recording.packing import Unpacker
from wiles.authoring.recording.timeline import Timeline
from wiles.problems import Refusal, errors_in
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World


def playbacks(path: Path) -> Iterator["Playback"]:
    """Yields one for each run of a recording. Raises a Refusal if it is damaged."""
    unpacker = Unpacker()
    for run in read_recording(path):
        yield Playback(path, run, unpacker)


class Playback:
    def __init__(self, path: Path, run: Run, unpacker: Unpacker) -> None:
        self.run = run
        self.first_difference: int | None = None
        """The first tick so far that is not as it was recorded."""
        self.path, self._unpacker = path, unpacker
        self._timeline = Timeline(run.new_world(self._stage(run.level)))
        self._compare()

    @property
    def world(self) -> World:
        return self._timeline.world

    @property
    def reach(self) -> range:
        """The ticks that can be reached by rewinding or playing on."""
        return range(self._timeline.earliest, len(self.run.keys) + 1)

    @property
    def finished(self) -> bool:
        return self.world.tick == len(self.run.keys) or self.world.status != "playing"

    def step(self) -> None:
        if self.finished:
            return
        tick, changes = self.world.tick, self.run.changes
        first, last = (bisect_left(changes, t, key=lambda c: c[0]) for t in (tick, tick + 1))
        for _, change in changes[first:last]:
            self._timeline.apply(self._stage(change) if isinstance(change, PackedLevel) else change)
        self._timeline.step(self.run.keys[tick])
        self._compare()

    def rewind(self, ticks: int) -> None:
        self._timeline.go_back(self.world.tick - ticks)

    def verify(self) -> int | None:
        """Plays on to the end, or to the first tick that differs, which it returns."""
        while not self.finished and self.first_difference is None:
            self.step()
        return self.first_difference

    def _compare(self) -> None:
        if self.first_difference is not None:
            return
        tick = self.world.tick
        if checksum(self.world) != self.run.checksum_at(tick):
            self.first_difference = tick
        elif self.finished and tick < len(self.run.keys):
            self.first_difference = tick + 1

    def _stage(self, packed: PackedLevel) -> Stage:
        try:
            return self._unpacker.stage(packed)
        except Refusal as refusal:
            # The files that these name are temporary, so the recording is named in their place.
            problems = (
                replace(each, file=Path(f"{self.path}:{each.file.name}"))
                for each in errors_in(refusal.problems)
            )
            raise Refusal(*problems) from None
