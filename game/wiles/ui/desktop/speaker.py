"""Plays sound through pyglet, which uses a silent driver on a machine with no audio device."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from pyglet.media import Player, StreamingSource, get_audio_driver
from pyglet.media.codecs import AudioData, AudioFormat

from wiles.sounds.files import Kind
from wiles.ui.audio.speaker import Clip, Voice


class PygletSpeaker:
    def __init__(self) -> None:
        self._decoder = ThreadPoolExecutor(1, "audio-decoder")
        self._stopped: list[Player] = []

    def load(self, path: Path, kind: Kind) -> Future[Clip]:
        return self._decoder.submit(self._decode, path, kind)

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)

    def release(self, player: Player) -> None:
        self._stopped.append(player)
        self.update()

    def update(self) -> None:
        # pyglet restarts every player when an output returns, so stopped ones are kept until then.
        while self._stopped and _has_output():
            stopped = self._stopped.pop()
            stopped.pause()
            stopped.delete()

    def _decode(self, path: Path, kind: Kind) -> Clip:
        # Imported on the decoder's thread, so that the first frame does not wait for it.
        from wiles.sounds.decoder import CHANNELS, SAMPLE_BYTES, decode

        pcm, loops = decode(path, kind), kind == "tune"
        audio_format = AudioFormat(CHANNELS, 8 * SAMPLE_BYTES, pcm.rate)
        # Measuring millions of samples in Python would stall play, so a tune counts as full scale.
        peak = 1.0 if loops else pcm.peak()
        return _Clip(self, pcm.samples, audio_format, loops, pcm.seconds, peak)


@dataclass(eq=False)
class _Clip:
    speaker: PygletSpeaker
    samples: bytes
    audio_format: AudioFormat
    loops: bool
    seconds: float
    peak: float

    def voice(self) -> Voice:
        return _Voice(self)


class _Voice:
    def __init__(self, clip: _Clip) -> None:
        self._speaker = clip.speaker
        self._player = _Player()
        self._player.queue(MemorySource(clip.samples, clip.audio_format, clip.loops))

    def set(self, gain: float, playing: bool) -> None:
        player = self._player
        if not _has_output():
            return
        if gain != player.volume:
            player.volume = gain
        if playing and not player.playing:
            player.play()
        elif player.playing and not playing:
            player.pause()

    def stop(self) -> None:
        self._speaker.release(self._player)


class _Player(Player):
    def on_eos(self) -> None:
        """Does nothing. pyglet would release the player here, even if the output had just gone."""


class MemorySource(StreamingSource):
    """Loops by itself, because `Player.loop` waits a frame to start over, which drops a beat."""

    def __init__(self, samples: bytes, audio_format: AudioFormat, loops: bool) -> None:
        self.audio_format = audio_format  # type: ignore[assignment]
        self._duration = len(samples) / audio_format.bytes_per_second  # type: ignore[assignment]
        self._samples = samples
        self._loops = loops
        self._cursor = 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = bytearray()
        while len(data) < num_bytes and self._cursor < len(self._samples):
            piece = self._samples[self._cursor : self._cursor + num_bytes - len(data)]
            data += piece
            self._cursor += len(piece)
            if self._loops:
                self._cursor %= len(self._samples)
        return AudioData(bytes(data), len(data)) if data else None


def _has_output() -> bool:
    """On Windows pyglet drops its XAudio2 engine while no output is plugged in, and any use of a
    player then raises. It has no public way to ask whether that is so.
    """
    driver = get_audio_driver()  # type: ignore[no-untyped-call]
    xaudio2 = getattr(driver, "_xa2_driver", None)
    return xaudio2 is None or xaudio2._xaudio2 is not None
