"""Sound effects and tunes. With no audio device pyglet plays them to its silent driver."""

import time
import wave
from collections.abc import Callable
from pathlib import Path
from typing import Final, NamedTuple

from pyglet.media import Player, Source, StreamingSource, load
from pyglet.media.codecs import AudioData, AudioFormat

from wiles.content import SOUNDS, TUNES
from wiles.ui.storage.settings import MAX_VOLUME, Settings

MAX_VOICES: Final = 8
RETRIGGER: Final = 1 / 30
"""Seconds before an effect can start again. Copies closer than this only sound like a loud one."""
_LATENCY: Final = 0.25
"""How long after its nominal end a device may still be playing an effect."""


class Loop(StreamingSource):
    """A WAV file without end. `Player.loop` waits a frame to start over, which drops a beat."""

    def __init__(self, path: Path) -> None:
        with wave.open(str(path)) as file:
            self.audio_format = AudioFormat(  # type: ignore[assignment]
                file.getnchannels(), 8 * file.getsampwidth(), file.getframerate()
            )
            self._samples = file.readframes(file.getnframes())
        self._cursor = 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        data = b""
        while len(data) < num_bytes:
            piece = self._samples[self._cursor : self._cursor + num_bytes - len(data)]
            self._cursor = (self._cursor + len(piece)) % len(self._samples)
            data += piece
        return AudioData(data, len(data))


class _Voice(NamedTuple):
    player: Player
    ends: float


class Audio:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self._settings = settings
        self._clock = clock
        self._effects = {path.stem: _load(path) for path in SOUNDS.glob("*.wav")}
        self._tunes = {path.stem: path for path in TUNES.glob("*.wav")}
        self._started: dict[str, float] = {}
        self._voices: list[_Voice] = []
        self._tune_name: str | None = None
        self._tune_player: Player | None = None

    def play(self, name: str) -> None:
        """Start an effect. A name with no sound is silence."""
        now = self._clock()
        volume = self._gain(self._settings.effects_volume)
        too_soon = name in self._started and now - self._started[name] < RETRIGGER
        if name not in self._effects or not volume or too_soon:
            return
        self._started[name] = now
        # Voices are retired by the clock, whether or not the driver says that they have ended.
        # When all are busy, the one with least left to play gives way.
        self._voices.sort(key=lambda voice: voice.ends)
        while self._voices and (self._voices[0].ends < now or len(self._voices) >= MAX_VOICES):
            _stop(self._voices.pop(0).player)
        effect = self._effects[name]
        self._voices.append(_Voice(_start(effect, volume), now + effect.duration + _LATENCY))

    def tune(self, name: str | None) -> None:
        """Loop a tune. The one already chosen carries on from where it is, even if paused."""
        if name == self._tune_name:
            self.pause_tune(False)
            return
        if self._tune_player is not None:
            _stop(self._tune_player)
        self._tune_name, self._tune_player = name, None
        if name in self._tunes:
            volume = self._gain(self._settings.music_volume)
            self._tune_player = _start(Loop(self._tunes[name]), volume)

    def pause_tune(self, paused: bool) -> None:
        if self._tune_player is None or self._tune_player.playing != paused:
            return
        if paused:
            self._tune_player.pause()
        else:
            self._tune_player.play()

    def apply(self) -> None:
        """Bring what is playing into line with the settings."""
        for voice in self._voices:
            voice.player.volume = self._gain(self._settings.effects_volume)
        if self._tune_player is not None:
            self._tune_player.volume = self._gain(self._settings.music_volume)

    def close(self) -> None:
        """Stop everything, before the window goes."""
        self.tune(None)
        while self._voices:
            _stop(self._voices.pop().player)

    def _gain(self, volume: int) -> float:
        # Squared, the steps of the dial sound about even.
        return 0.0 if self._settings.muted else (volume / MAX_VOLUME) ** 2


def _load(path: Path) -> Source:
    with path.open("rb") as file:
        return load(str(path), file, streaming=False)


def _start(source: Source, volume: float) -> Player:
    player = Player()
    player.volume = volume
    player.queue(source)
    player.play()
    return player


def _stop(player: Player) -> None:
    player.pause()
    player.delete()
