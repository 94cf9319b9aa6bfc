"""Chooses the tune for each moment of a level."""

from collections.abc import Iterable
from typing import Final

from wiles.sim.core.display import Happening
from wiles.sim.core.display_traits import TUNE
from wiles.sim.core.view import chosen
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.fright import Fright
from wiles.sounds.files import audio_name
from wiles.space import TICKS_PER_SECOND
from wiles.ui.audio.mixer import Mixer
from wiles.ui.games import default_tune

MOODS: Final = ("power", "danger")
"""The tunes that replace a level's own in a fright, and when time is short."""
_SHORT_OF_TIME: Final = ("hurry", "low_time")
_CUES: Final = (*_SHORT_OF_TIME, "die", "respawn")
_MAX_SILENCE: Final = 3 * TICKS_PER_SECOND
"""A death stops the music until the respawn. None follows if a script only played its sound."""


class LevelMusic:
    """Plays a script's tune or the level's, `danger` when time is short and `power` in a fright."""

    def __init__(self, mixer: Mixer, world: World) -> None:
        self._mixer = mixer
        self.default = default_tune(world.stage)
        """The tune of a level that names none."""
        self._cues: list[tuple[int, str]] = []
        """Happenings that bear on the music, with their ticks so that a rewind can undo them."""

    def follow(self, world: World, happenings: Iterable[Happening], waiting: bool = False) -> None:
        """Call it on every tick of the screen. While `waiting` for play, the tune only loads."""
        while self._cues and self._cues[-1][0] > world.tick:
            self._cues.pop()
        self._cues += [(world.tick, each.kind) for each in happenings if each.kind in _CUES]
        library, usual = self._mixer.library, audio_name(world.stage.tune) or self.default
        tune = audio_name(chosen(world, TUNE) or usual)
        if waiting or world.status != "playing" or self._is_dying(world):
            library.clip("tune", tune)
            self._mixer.tune(None)
            return
        applying = world.mechanics[Fright].left > 0, self._is_short_of_time()
        # A built-in tune would clash with music in an author's own style.
        suited = [
            mood
            for mood, applies in zip(MOODS, applying, strict=True)
            if applies and (library.is_own("tune", mood) or not library.is_own("tune", tune))
        ]
        self._mixer.tune(*suited, tune, usual, self.default)

    def _is_dying(self, world: World) -> bool:
        return any(
            kind == "die" and world.tick < tick + _MAX_SILENCE for tick, kind in self._cues[-1:]
        )

    def _is_short_of_time(self) -> bool:
        last = next((kind for _, kind in reversed(self._cues) if kind != "die"), None)
        return last in _SHORT_OF_TIME
