"""One level being played, with rewind, reload and invulnerability. It needs no window."""

from wiles.authoring.recording.recorder import Recorder
from wiles.authoring.recording.timeline import Change, Timeline
from wiles.sim.stage import Stage
from wiles.sim.world import World


class Session:
    """Rewinding undoes play, but not edits. `stage` and `invulnerable` hold the latest edits,
    and `catch_up` applies them to a rewound world before its next step.
    """

    def __init__(
        self,
        stage: Stage,
        seed: int = 0,
        score: int = 0,
        lives: int = 3,
        recorder: Recorder | None = None,
    ) -> None:
        self.stage = stage
        self.invulnerable = False
        self.assisted = False
        """Whether an assist or an author's tool was used, which rules out a high score."""
        self.future = bytearray()
        """The keys of the ticks that were rewound, until the player plays differently."""
        self._timeline = Timeline(World(stage, seed, score, lives))
        self._recorder = recorder
        if recorder:
            recorder.begin(self.world, score, lives)

    @property
    def world(self) -> World:
        """Rewinding and reloading may replace this object."""
        return self._timeline.world

    @property
    def reach(self) -> range:
        """The ticks that rewinding and replaying can get to."""
        return range(self._timeline.earliest, self.world.tick + len(self.future) + 1)

    def step(self, keys: int) -> None:
        self.future.clear()
        self._play(keys)

    def replay_step(self) -> None:
        """Steps with the keys that were down at this tick before it was rewound."""
        if self.world.status == "playing":
            self._play(self.future.pop(0))

    def rewind(self, ticks: int) -> None:
        self.assisted = True
        self.future[:0] = self._timeline.go_back(self.world.tick - ticks)
        if self._recorder:
            self._recorder.cut(self.world.tick)

    def reload(self, stage: Stage) -> list[str]:
        """Returns a note on each thing that could not be carried over to the new stage."""
        if self._recorder:
            self._recorder.keep(stage)
        self.stage = stage
        return self.catch_up()

    def set_invulnerable(self, invulnerable: bool) -> None:
        self.invulnerable = invulnerable
        self.catch_up()

    def catch_up(self) -> list[str]:
        if self.world.status != "playing":
            return []
        if self.world.invulnerable != self.invulnerable:
            self._apply(self.invulnerable)
        return [] if self.world.stage is self.stage else self._apply(self.stage)

    def _apply(self, change: Change) -> list[str]:
        self.assisted = True
        if self._recorder:
            self._recorder.note(change)
        return self._timeline.apply(change)

    def _play(self, keys: int) -> None:
        if self.world.status != "playing":
            return
        self.catch_up()
        self._timeline.step(keys)
        if self._recorder:
            self._recorder.step(keys, self.world)
