"""Oscillators, noise and envelopes.

A raw square wave has harmonics far above what 22,050 samples a second can hold, and they fold
back as an out-of-tune whine. So each wave is built from only the harmonics that fit, with the top
ones rolled off. Every sound fades in from zero and out to zero, so none can click.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Final, TypeAlias

RATE: Final = 22_050

Samples: TypeAlias = list[float]
Timbre: TypeAlias = tuple[float, ...]
"""The strength of each harmonic, from the fundamental up."""

_HARMONICS: Final = range(1, 33)
_CEILING: Final = 9_000
_ROLL_OFF: Final = 3_500
_TABLE_SIZE: Final = 2048


def pulse(duty: float) -> Timbre:
    return tuple(math.sin(math.pi * n * duty) / n for n in _HARMONICS)


TRIANGLE: Final[Timbre] = tuple(n % 2 / n**2 for n in _HARMONICS)
SAW: Final[Timbre] = tuple(1 / n for n in _HARMONICS)


@dataclass(frozen=True)
class Instrument:
    timbre: Timbre
    attack: float = 0.004
    decay: float = 0.15
    """Seconds in which the level falls most of the way to `sustain`."""
    sustain: float = 0.6
    release: float = 0.03
    gate: float = 0.9
    """The share of a written note that is held."""
    vibrato: float = 0.0
    """In semitones. It comes in gradually, so short notes stay true."""
    scoop: float = 0.0
    """Semitones below its pitch at which a note starts."""
    floor: int = 55
    """The lowest note it takes from a chord, as a MIDI number."""


def hertz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


@cache
def tone(instrument: Instrument, pitches: tuple[int, ...], seconds: float) -> Samples:
    """One note, gliding evenly through `pitches` if there are several."""
    table = _wavetable(instrument.timbre, max(pitches))
    path, legs = (*pitches, pitches[-1]), len(pitches) - 1
    samples, phase = [], 0.0
    for i in range(round((seconds + instrument.release) * RATE)):
        t = i / RATE
        along, leg = math.modf(min(t / seconds, 1) * legs)
        pitch = path[int(leg)] * (1 - along) + path[int(leg) + 1] * along
        pitch += instrument.vibrato * min(t / 0.35, 1) ** 2 * math.sin(math.tau * 5.5 * t)
        pitch -= instrument.scoop * math.exp(-t / 0.012)
        phase = (phase + hertz(pitch) / RATE) % 1
        level = instrument.sustain + (1 - instrument.sustain) * math.exp(-t / instrument.decay)
        samples.append(table[int(phase * _TABLE_SIZE)] * level)
    return _faded(samples, instrument.attack, instrument.release)


def noise(seconds: float, start: float, end: float, attack: float = 0.002) -> Samples:
    """A dying hiss, in a band whose centre moves from `start` to `end` hertz."""
    random, count = Random(1), round(seconds * RATE)
    samples, low, band = [], 0.0, 0.0
    for i in range(count):
        # A state-variable filter in its trapezoidal form, which is stable at any frequency.
        g = math.tan(math.pi * start * math.pow(end / start, i / count) / RATE)
        passed = (band + g * (random.uniform(-1, 1) - low)) / (1 + g * (g + 1))
        band, low = 2 * passed - band, low + 2 * g * passed
        samples.append(passed * (1 - i / count) ** 2)
    return scaled(_faded(samples, attack, 0.005), 2 / peak(samples))


def layered(layers: Iterable[tuple[float, Samples]]) -> Samples:
    """Sounds played together, each starting at its own second."""
    mix: Samples = []
    for start, samples in layers:
        at = round(start * RATE)
        end = at + len(samples)
        mix += [0.0] * (end - len(mix))
        mix[at:end] = [a + b for a, b in zip(mix[at:end], samples, strict=True)]
    return mix


def scaled(samples: Samples, gain: float) -> Samples:
    return [sample * gain for sample in samples]


def peak(samples: Samples) -> float:
    return max(map(abs, samples))


def rms(samples: Samples) -> float:
    return math.sqrt(math.fsum(sample * sample for sample in samples) / len(samples))


@cache
def _wavetable(timbre: Timbre, pitch: int) -> Samples:
    """One cycle, as loud as any other whatever its timbre."""
    harmonics = [
        (n, strength / math.hypot(1, (n * hertz(pitch) / _ROLL_OFF) ** 2))
        for n, strength in enumerate(timbre, 1)
        if n * hertz(pitch) < _CEILING
    ]
    table = [
        math.fsum(strength * math.sin(math.tau * n * i / _TABLE_SIZE) for n, strength in harmonics)
        for i in range(_TABLE_SIZE)
    ]
    return scaled(table, 1 / rms(table))


def _faded(samples: Samples, attack: float, release: float) -> Samples:
    last = len(samples) - 1
    return [
        sample * min(1, i / (attack * RATE)) * min(1, (last - i) / (release * RATE))
        for i, sample in enumerate(samples)
    ]
