"""Decides what is heard on each frame, and how loudly.

Screens ask for effects and tunes by name at any time, and `update` carries that out. Outputs add
their voices together, so the sum of each voice's peak times its gain is the most that a sample
can reach. When that sum would pass the ceiling, every voice is turned down alike.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from wiles.problems import Problem
from wiles.sounds.files import audio_name
from wiles.ui.audio.library import ClipLibrary
from wiles.ui.audio.speaker import Clip, Speaker, Voice
from wiles.ui.storage.settings import MAX_VOLUME, Settings

MAX_EFFECTS: Final = 8
CEILING: Final = 0.9
"""Below full scale, because resampling can overshoot."""
MUSIC_GAIN: Final = 0.8
"""Leaves room for the most frequent effects at full volume, so that they barely duck the music."""

# All in seconds.
CROSSFADE: Final = 0.3
RETRIGGER: Final = 1 / 30
"""Copies of an effect that start closer together than this only sound like one loud one."""
MAX_DELAY: Final = 0.5
"""How long an effect waits for its file to load before it is dropped."""
_OUTPUT_DELAY: Final = 0.25
"""How long after its nominal end a device may still be playing an effect."""
_LIMITER_RECOVERY: Final = 0.5


@dataclass(eq=False)
class _Effect:
    clip: Clip
    voice: Voice
    ends: float


@dataclass(eq=False)
class _Tune:
    clip: Clip
    voice: Voice
    fade: float
    """From 0, silent, to 1."""

    @property
    def gain(self) -> float:
        """On this curve two tunes that cross have a steady power between them."""
        return math.sin(self.fade * math.pi / 2)


class Mixer:
    def __init__(
        self, speaker: Speaker, settings: Settings, report: Callable[[Problem], None]
    ) -> None:
        """`report` is told of each file that cannot be played."""
        self.library = ClipLibrary(speaker, report)
        self._speaker = speaker
        self._settings = settings
        self._now = 0.0
        self._limiter = 1.0
        self._requested: dict[str, float] = {}
        self._started: dict[str, float] = {}
        self._effects: list[_Effect] = []
        self._wanted: list[str] = []
        self._paused = False
        self._tune: _Tune | None = None
        self._previous: list[_Tune] = []
        """Tunes that are fading out, or are paused after that, from the oldest on."""

    def play(self, name: str) -> None:
        """Plays an effect. A name with no sound is silence."""
        self._requested.setdefault(audio_name(name), self._now)

    def tune(self, *names: str | None) -> None:
        """Loops the first of these tunes that can be played, or with None fades to silence.

        It may be called on every frame. A tune that was replaced a short while ago resumes from
        where it was, unless there has been silence since.
        """
        self._wanted = [audio_name(name) for name in names if name]
        self._paused = False

    def pause_tune(self) -> None:
        """Holds the tune until the next call of `tune`."""
        self._paused = True

    def update(self, seconds: float, map_path: Path | None = None) -> None:
        """Call it on every frame, with the map whose author's files apply."""
        self._now += seconds
        self._speaker.update()
        self.library.use_map(map_path)
        self.library.update(seconds)
        self._update_effects()
        self._choose_tune()
        self._fade_tunes(seconds / CROSSFADE)
        self._set_gains(seconds)

    def close(self) -> None:
        for effect in self._effects:
            effect.voice.stop()
        for tune in self._tunes():
            tune.voice.stop()
        self._effects, self._tune, self._previous = [], None, []
        self._speaker.close()

    def _update_effects(self) -> None:
        requested, self._requested = self._requested, {}
        for name, when in requested.items():
            if clip := self.library.clip("sound", name):
                self._start_effect(name, clip)
            elif self.library.is_loading("sound", name) and self._now < when + MAX_DELAY:
                self._requested[name] = when
        # When there are too many, those with least left to play give way.
        effects = self._effects
        effects.sort(key=lambda effect: effect.ends)
        while effects and (effects[0].ends < self._now or len(effects) > MAX_EFFECTS):
            effects.pop(0).voice.stop()

    def _start_effect(self, name: str, clip: Clip) -> None:
        too_soon = self._now < self._started.get(name, -math.inf) + RETRIGGER
        if not too_soon and self._gain(self._settings.effects_volume):
            self._started[name] = self._now
            ends = self._now + clip.seconds + _OUTPUT_DELAY
            self._effects.append(_Effect(clip, clip.voice(), ends))

    def _choose_tune(self) -> None:
        for name in self._wanted:
            if clip := self.library.clip("tune", name):
                self._change_tune(clip)
                return
            if self.library.is_loading("tune", name):
                return
        if self._tune:
            self._previous.append(self._tune)
            self._tune = None

    def _change_tune(self, clip: Clip) -> None:
        old = self._tune
        if old and old.clip is clip:
            return
        resumed = next((tune for tune in self._previous if tune.clip is clip), None)
        if resumed:
            self._previous.remove(resumed)
        # After silence a tune starts at full volume, so that its first beat is heard.
        self._tune = resumed or _Tune(clip, clip.voice(), fade=0 if old else 1)
        if old:
            self._previous.append(old)

    def _fade_tunes(self, step: float) -> None:
        if self._tune:
            self._tune.fade = min(1, self._tune.fade + step)
        for tune in self._previous:
            tune.fade = max(0, tune.fade - step)
        kept = self._previous[-2:] if self._tune else []
        for tune in [each for each in self._previous if not each.fade and each not in kept]:
            tune.voice.stop()
            self._previous.remove(tune)

    def _set_gains(self, seconds: float) -> None:
        effects = self._gain(self._settings.effects_volume)
        music = self._gain(self._settings.music_volume) * MUSIC_GAIN
        peak = effects * sum(effect.clip.peak for effect in self._effects)
        if not self._paused:
            peak += music * sum(tune.clip.peak * tune.gain for tune in self._tunes())
        recovered = self._limiter + seconds / _LIMITER_RECOVERY
        self._limiter = min(recovered, CEILING / max(peak, CEILING))
        # The music is turned down before a new effect starts over it.
        for tune in self._tunes():
            tune.voice.set(music * tune.gain * self._limiter, tune.fade > 0 and not self._paused)
        for effect in self._effects:
            effect.voice.set(effects * self._limiter, True)

    def _tunes(self) -> list[_Tune]:
        return [*self._previous, self._tune] if self._tune else self._previous

    def _gain(self, volume: int) -> float:
        # Squaring makes the steps of the setting sound about even.
        return 0.0 if self._settings.muted else (volume / MAX_VOLUME) ** 2
