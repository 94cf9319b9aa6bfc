"""One level being played, with rewind, reload and assists. It needs no window."""

from wiles.authoring.recording.model import ExtraLives
from wiles.authoring.recording.recorder import Recorder
from wiles.authoring.recording.timeline import Change, Timeline
from wiles.sim.core.seat import SOLO, Seating
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World


class Session:
    """Rewinding undoes play, but not edits. The session holds the latest stage and assists,
    and `catch_up` applies them to a rewound world before its next step.
    """

    def __init__(
        self,
        stage: Stage,
        seed: int = 0,
        score: int = 0,
        lives: int = 3,
        recorder: Recorder | None = None,
        seating: Seating = SOLO,
    ) -> None:
        self.stage = stage
        self.seating = seating
        self.invulnerable = False
        """As set in the inspector. The assist menu has its own switch."""
        self.extra_lives_given = 0
        """How many lives the assist menu has added to the run, earlier levels included."""
        self._assist_invulnerable, self._extra_lives = False, 0
        self._gifts: list[tuple[int, int]] = []
        """Each tick after which lives were added in this level, and how many."""
        self.assisted = bool(stage.tweaks)
        """Whether an assist or an author's tool was used, which rules out a high score."""
        self.future: list[int] = []
        """The keys of the ticks that were rewound, until the player plays differently."""
        self._timeline = Timeline(World(stage, seed, score, lives, *seating))
        self._recorder = recorder
        if recorder:
            recorder.begin(self.world, score, lives, seating)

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
        while self._gifts and self._gifts[-1][0] >= self.world.tick:
            self.extra_lives_given -= self._gifts.pop()[1]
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

    def set_assists(self, invulnerable: bool, extra_lives: int) -> None:
        """`extra_lives` is a total for the run. Lowering it takes none away."""
        if (invulnerable, extra_lives) != (self._assist_invulnerable, self._extra_lives):
            self._assist_invulnerable, self._extra_lives = invulnerable, extra_lives
            self.catch_up()

    def catch_up(self) -> list[str]:
        if self.world.status != "playing":
            return []
        if self.world.invulnerable != (self.invulnerable or self._assist_invulnerable):
            self._apply(not self.world.invulnerable)
        if (owed := self._extra_lives - self.extra_lives_given) > 0:
            self._apply(ExtraLives(owed))
            self._gifts.append((self.world.tick, owed))
            self.extra_lives_given += owed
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
