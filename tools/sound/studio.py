"""Mixes scores and effects, sets their loudness, and packs them as WAV."""

import io
import math
import wave
from array import array
from collections.abc import Iterator
from typing import Final

from .band import DRUMS, INSTRUMENTS
from .effects import Effect
from .score import Score
from .synth import RATE, Samples, layered, peak, rms, scaled, tone

TUNE_LOUDNESS: Final = -17
"""Decibels below full scale, averaged over the whole tune."""
MAX_PEAK: Final = 0.85

_ECHO_BEATS: Final = 0.75
_EAR: Final = RATE // 20
"""About how many samples the ear averages over when it judges a short sound."""


def record_tune(score: Score) -> Samples:
    mix = layered(_performance(score))
    # What rings on past the last bar is laid over the first, so that the loop has no seam.
    length = round(score.seconds * RATE)
    loop = layered([(0, [0.0] * length), (0, mix[:length]), (0, mix[length:])])
    # Filtering starts a second before the end, to arrive at the first sample as a loop would.
    loop = _without_rumble(loop[-RATE:] + loop)[RATE:]
    return _at_loudness(loop, rms(loop), TUNE_LOUDNESS)


def record_effect(effect: Effect) -> Samples:
    # The silence gives the filter time to settle.
    mix = _without_rumble(layered(effect.layers) + [0.0] * (RATE // 100))
    padded = mix + [0.0] * _EAR
    loudest = max(rms(padded[at : at + _EAR]) for at in range(0, len(mix), _EAR // 4))
    return _at_loudness(mix, loudest, effect.loudness)


def as_wav(samples: Samples) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", ""))
        file.writeframes(array("h", (round(sample * 32767) for sample in samples)))
    return buffer.getvalue()


def _performance(score: Score) -> Iterator[tuple[float, Samples]]:
    for note in score.notes:
        instrument = INSTRUMENTS[note.part]
        held = round(note.seconds * instrument.gate, 3)
        sound = layered((0, tone(instrument, (pitch,), held)) for pitch in note.pitches)
        gain = score.mix[note.part] / math.sqrt(len(note.pitches))
        yield note.start, scaled(sound, gain)
        if echo := score.echo.get(note.part):
            yield note.start + _ECHO_BEATS * score.beat, scaled(sound, gain * echo)
    for start, drum in score.hits:
        yield start, scaled(DRUMS[drum], score.mix["drums"])


def _without_rumble(samples: Samples) -> Samples:
    """Takes out any offset, and what lies below about 35 Hz."""
    filtered, drift = [], 0.0
    for sample in samples:
        drift += 0.01 * (sample - drift)
        filtered.append(sample - drift)
    return filtered


def _at_loudness(samples: Samples, measured: float, decibels: float) -> Samples:
    return scaled(samples, min(math.pow(10, decibels / 20) / measured, MAX_PEAK / peak(samples)))
