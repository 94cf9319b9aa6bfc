"""Chooses the tune for each moment of a level."""

from collections.abc import Iterable
from typing import Final

from wiles.sim.mechanics.fright import Fright
from wiles.sim.show import Happening
from wiles.sim.world import World
from wiles.sounds.files import audio_name
from wiles.ui.audio.mixer import Mixer
from wiles.ui.games import default_tune

_MOOD_AFTER: Final = {
    "hurry": "danger",
    "low_time": "danger",
    "die": "silent",
    "win": "silent",
    "respawn": "calm",
}


class LevelMusic:
    """Plays the level's tune, `danger` when time is short, and `power` while enemies flee."""

    def __init__(self, mixer: Mixer, world: World) -> None:
        self._mixer = mixer
        self._default = default_tune(world.stage)
        self._moods: list[tuple[int, str]] = []
        """Each change with its tick, so that a rewind can undo it."""

    def follow(self, world: World, happenings: Iterable[Happening], waiting: bool = False) -> None:
        """Call it on every tick of the screen. While `waiting` for play, the tune only loads."""
        while self._moods and self._moods[-1][0] > world.tick:
            self._moods.pop()
        self._moods += [
            (world.tick, _MOOD_AFTER[each.kind]) for each in happenings if each.kind in _MOOD_AFTER
        ]
        mood = self._moods[-1][1] if self._moods else "calm"
        library, tune = self._mixer.library, audio_name(world.stage.tune) or self._default
        if waiting or mood == "silent":
            library.clip("tune", tune)
            self._mixer.tune(None)
            return
        cues = {"power": world.mechanic(Fright).left > 0, "danger": mood == "danger"}
        # A built-in cue would clash with music in an author's own style.
        suited = [
            cue
            for cue, applies in cues.items()
            if applies and (library.is_own("tune", cue) or not library.is_own("tune", tune))
        ]
        self._mixer.tune(*suited, tune, self._default)
