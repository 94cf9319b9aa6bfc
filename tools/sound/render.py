"""Turns scores and effects into samples at a set loudness."""

import math
from collections import defaultdict
from typing import Final

import numpy as np

from .effects import Effect
from .instruments import DRUMS, INSTRUMENTS
from .score import Score
from .synth import RATE, Samples, mix, peak, rms, tone

TUNE_LOUDNESS: Final = -17
"""Decibels below full scale, averaged over the whole tune."""
MAX_PEAK: Final = 0.85

_ECHO_BEATS: Final = 0.75
_REVERB_SECONDS: Final = 1.4
_LOUDNESS_WINDOW: Final = RATE // 20
"""About how many samples the ear averages over when it judges a short sound."""


def render_tune(score: Score) -> Samples:
    """Returns a stereo loop, one row a frame.

    Whatever sounds past the last bar, with its echo and reverb, is added to the first bar, so
    that the loop has no seam.
    """
    length = round(score.seconds * RATE)
    dry = np.zeros((length, 2))
    for part, track in _tracks(score).items():
        loop = _wrapped(track, length) * score.mix[part]
        pan = INSTRUMENTS[part].pan if part in INSTRUMENTS else 0
        dry += _panned(loop, pan)
        if echo := score.echo.get(part):
            delay = round(_ECHO_BEATS * score.beat * RATE)
            dry += _panned(np.roll(loop, delay) * echo, -2 * pan)
    room = _room(score.reverb)
    wet = np.stack([_wrapped(_convolved(dry[:, side], room[side]), length) for side in (0, 1)], 1)
    wet -= wet.mean(axis=0)
    loud = wet * (10 ** (TUNE_LOUDNESS / 20) / rms(wet))
    # The few peaks above the knee are rounded off, rather than turning the whole tune down.
    knee = 0.6 * MAX_PEAK
    excess = np.maximum(np.abs(loud) - knee, 0)
    rounded = (MAX_PEAK - knee) * np.tanh(excess / (MAX_PEAK - knee))
    limited: Samples = loud - np.sign(loud) * (excess - rounded)
    return limited


def render_effect(effect: Effect) -> Samples:
    # The silence gives the filter time to settle.
    sound = _high_passed(np.pad(mix(effect.layers), (0, RATE // 100)))
    padded = np.pad(sound, (0, _LOUDNESS_WINDOW))
    starts = range(0, len(sound), _LOUDNESS_WINDOW // 4)
    loudest = max(rms(padded[at : at + _LOUDNESS_WINDOW]) for at in starts)
    return sound * min(math.pow(10, effect.loudness / 20) / loudest, MAX_PEAK / peak(sound))


def _tracks(score: Score) -> dict[str, Samples]:
    layers: dict[str, list[tuple[float, Samples]]] = defaultdict(list)
    for note in score.notes:
        instrument = INSTRUMENTS[note.part]
        held = round(note.seconds * instrument.gate, 3)
        gain = note.gain / math.sqrt(len(note.pitches))
        for pitch in note.pitches:
            layers[note.part].append((note.start, gain * tone(instrument, (pitch,), held)))
    for start, drum in score.hits:
        # Hits between the beats are softer, as a drummer's are.
        on_beat = abs(start / score.beat - round(start / score.beat)) < 0.01
        layers["drums"].append((start, DRUMS[drum] * (1 if on_beat else 0.75)))
    return {part: mix(sounds) for part, sounds in layers.items()}


def _wrapped(samples: Samples, length: int) -> Samples:
    wrapped: Samples = np.pad(samples, (0, -len(samples) % length)).reshape(-1, length).sum(axis=0)
    return wrapped


def _panned(samples: Samples, pan: float) -> Samples:
    angle = (pan + 1) * math.pi / 4
    return np.outer(samples, (math.cos(angle), math.sin(angle)))


def _room(reverb: float) -> Samples:
    """An impulse response for each side: the sound itself, then a tail of decaying noise."""
    count = round(_REVERB_SECONDS * RATE)
    time = np.arange(count) / RATE
    tail = np.random.default_rng(1).uniform(-1, 1, (2, count))
    # The tail has no bass, which would blur the beat, and little treble, which would hiss.
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    band = hertz**2 / (hertz**2 + 350**2) / (1 + (hertz / 3000) ** 2)
    tail = np.fft.irfft(np.fft.rfft(tail) * band, count)
    tail *= np.exp(-6 * time / _REVERB_SECONDS) * np.clip((time - 0.02) / 0.01, 0, 1)
    room: Samples = tail * (reverb / math.sqrt(np.sum(tail**2)))
    room[:, 0] = 1
    return room


def _convolved(samples: Samples, response: Samples) -> Samples:
    count = len(samples) + len(response)
    size = 1 << count.bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)[:count]


def _high_passed(samples: Samples) -> Samples:
    """Takes out any offset, and what lies below about 35 Hz."""
    drift = _convolved(samples, 0.01 * 0.99 ** np.arange(2000.0))
    return samples - drift[: len(samples)]
