"""Decodes WAV, Ogg Vorbis, MP3 and FLAC with miniaudio, so that every system plays them alike."""

from collections.abc import Callable
from pathlib import Path
from typing import Final, NamedTuple

import miniaudio

from wiles.problems import Problem, Refusal
from wiles.sounds.files import Kind

MAX_FILE_MIB: Final = 64
MAX_SECONDS: Final[dict[Kind, int]] = {"sound": 30, "tune": 600}
SAMPLE_BYTES: Final = 2
CHANNELS: Final = 2
"""Mono files become stereo too. pyglet's drivers place a mono source in 3D, each at a loudness of
its own, and on Windows that crashes once an unplugged output returns."""

_MIN_RATE: Final = 8_000
_MAX_RATE: Final = 48_000
_CHUNK_FRAMES: Final = 16_384
_NOT_AUDIO: Final = "is damaged, or is not WAV, Ogg Vorbis, MP3 or FLAC"
_CUT_SHORT: Final = "is damaged or cut short"


class Pcm(NamedTuple):
    """Signed 16-bit samples, with the channels interleaved."""

    samples: bytes
    rate: int

    @property
    def frames(self) -> int:
        return len(self.samples) // (SAMPLE_BYTES * CHANNELS)

    @property
    def seconds(self) -> float:
        return self.frames / self.rate

    def peak(self) -> float:
        """The largest sample, as a share of full scale."""
        samples = memoryview(self.samples).cast("h")
        return max(max(samples), -min(samples)) / 32_768


def decode(path: Path, kind: Kind) -> Pcm:
    """Returns stereo at a rate that every driver plays, or raises a Refusal."""

    def refusal(code: str, cause: str) -> Refusal:
        return Refusal(Problem(path, code, f"this {kind} {cause}."))

    try:
        if not path.is_file():
            raise refusal("bad-audio", "cannot be read (it is not a file)")
        if path.stat().st_size > MAX_FILE_MIB << 20:
            raise refusal("audio-too-large", f"is over the limit of {MAX_FILE_MIB} MiB")
        data = path.read_bytes()
    except OSError as error:
        raise refusal("bad-audio", f"cannot be read ({error.strerror})") from None
    if data.startswith(b"OggS") and b"OpusHead" in data[:64]:
        raise refusal("bad-audio", "is Ogg Opus. Export it as Ogg Vorbis")
    if _is_cut_short(data):
        raise refusal("bad-audio", _CUT_SHORT)
    try:
        header = _header_reader(data)(data)
        if header.duration > MAX_SECONDS[kind]:
            cause = f"lasts {header.duration:.1f} seconds, over the limit of {MAX_SECONDS[kind]}"
            raise refusal("audio-too-large", cause)
        pcm = _read_samples(data, header, MAX_SECONDS[kind])
    except (miniaudio.MiniaudioError, ZeroDivisionError):
        raise refusal("bad-audio", _NOT_AUDIO if data else "is an empty file") from None
    if pcm.seconds > MAX_SECONDS[kind] + 0.01:
        raise refusal("audio-too-large", f"lasts over the limit of {MAX_SECONDS[kind]} seconds")
    if pcm.seconds < header.duration - 0.01:
        raise refusal("bad-audio", _CUT_SHORT)
    if not pcm.frames:
        raise refusal("bad-audio", "has no samples in it")
    return pcm


def _header_reader(data: bytes) -> Callable[[bytes], miniaudio.SoundFileInfo]:
    """Chooses by content, since a downloaded file often has the wrong suffix."""
    readers: dict[bytes, Callable[[bytes], miniaudio.SoundFileInfo]] = {
        b"RIFF": miniaudio.wav_get_info,
        b"RF64": miniaudio.wav_get_info,
        b"OggS": miniaudio.vorbis_get_info,
        b"fLaC": miniaudio.flac_get_info,
    }
    return readers.get(data[:4], miniaudio.mp3_get_info)


def _is_cut_short(data: bytes) -> bool:
    """Detects a truncated WAV or Ogg file, which miniaudio would take for a shorter sound."""
    if data.startswith(b"RIFF"):
        # A program that writes to a pipe cannot go back to fill in the size, and gives a huge one.
        # Others count the 8 bytes before the size, or a padding byte that they never write.
        return len(data) < int.from_bytes(data[4:8], "little") < 0x7FFF_0000
    if data.startswith(b"OggS"):
        page = data[data.rfind(b"OggS\0") :]
        if len(page) < 27:
            return True
        is_last, segments = page[5] & 4, page[27 : 27 + page[26]]
        return not is_last or len(page) < 27 + page[26] + sum(segments)
    return False


def _read_samples(data: bytes, header: miniaudio.SoundFileInfo, max_seconds: int) -> Pcm:
    """Stops soon after `max_seconds`, whatever length the header claims."""
    rate = min(max(header.sample_rate, _MIN_RATE), _MAX_RATE)
    samples = bytearray()
    for chunk in miniaudio.stream_memory(
        data, nchannels=CHANNELS, sample_rate=rate, frames_to_read=_CHUNK_FRAMES
    ):
        samples += chunk
        if len(samples) > (max_seconds + 1) * rate * CHANNELS * SAMPLE_BYTES:
            break
    return Pcm(bytes(samples), rate)
