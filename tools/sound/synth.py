"""Oscillators, noise and envelopes.

A raw square wave has harmonics far above what 22,050 samples a second can hold, and they alias
into an out-of-tune whine. So each wave is built from only the harmonics that fit, with the top
ones rolled off. Every sound fades in from zero and out to zero, so none can click.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE: Final = 22_050

Samples: TypeAlias = NDArray[np.float64]
Timbre: TypeAlias = tuple[float, ...]
"""The strength of each harmonic, from the fundamental up."""

_HARMONICS: Final = range(1, 33)
_HIGHEST_HERTZ: Final = 9_000
_ROLL_OFF_HERTZ: Final = 3_500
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
    """In semitones. It comes in gradually, so that short notes stay in tune."""
    scoop: float = 0.0
    """Semitones below its pitch at which a note starts."""
    damping: float = 0.0
    """If set, the seconds in which the overtones mostly die away, as a plucked string's do."""
    detune: float = 0.0
    """If set, two quieter copies play this many semitones above and below the note."""
    lowest: int = 55
    """The lowest note that it takes from a chord, as a MIDI number."""
    pan: float = 0.0
    """Its place in a tune, from -1 (left) to 1 (right)."""


@cache
def tone(instrument: Instrument, pitches: tuple[int, ...], seconds: float) -> Samples:
    """One note, gliding evenly through `pitches` if there are several."""
    time = np.arange(round((seconds + instrument.release) * RATE)) / RATE
    pitch = np.interp(time, np.linspace(0, seconds, len(pitches)), pitches)
    pitch += instrument.vibrato * np.minimum(time / 0.35, 1) ** 2 * np.sin(math.tau * 5.5 * time)
    pitch -= instrument.scoop * np.exp(-time / 0.012)
    table = _wavetable(instrument.timbre, max(pitches))
    wave = _oscillator(table, pitch)
    if detune := instrument.detune:
        copies = _oscillator(table, pitch + detune) + _oscillator(table, pitch - 0.8 * detune)
        wave = 0.85 * wave + 0.35 * copies
    if instrument.damping:
        sine = _oscillator(_wavetable((1,), max(pitches)), pitch)
        wave = sine + (wave - sine) * (0.25 + 0.75 * np.exp(-time / instrument.damping))
    level = instrument.sustain + (1 - instrument.sustain) * np.exp(-time / instrument.decay)
    return _faded(wave * level, instrument.attack, instrument.release)


def noise(seconds: float, start: float, end: float, attack: float = 0.002) -> Samples:
    """Noise that dies away, in a band whose centre moves from `start` to `end` hertz."""
    random, count = Random(1), round(seconds * RATE)
    samples, low, band = np.zeros(count), 0.0, 0.0
    for i in range(count):
        # A state-variable filter in its trapezoidal form, which is stable at any frequency.
        g = math.tan(math.pi * start * math.pow(end / start, i / count) / RATE)
        passed = (band + g * (random.uniform(-1, 1) - low)) / (1 + g * (g + 1))
        band, low = 2 * passed - band, low + 2 * g * passed
        samples[i] = passed * (1 - i / count) ** 2
    return _faded(samples, attack, 0.005) * (2 / peak(samples))


def mix(layers: Iterable[tuple[float, Samples]]) -> Samples:
    """Adds sounds together, each starting at its own second."""
    placed = [(round(start * RATE), samples) for start, samples in layers]
    total = np.zeros(max(at + len(samples) for at, samples in placed))
    for at, samples in placed:
        total[at : at + len(samples)] += samples
    return total


def peak(samples: Samples) -> float:
    return float(np.abs(samples).max())


def rms(samples: Samples) -> float:
    return math.sqrt(np.mean(samples**2))


def _oscillator(table: Samples, pitch: Samples) -> Samples:
    phase = np.cumsum(440 * 2 ** ((pitch - 69) / 12) / RATE) % 1
    wave: Samples = table[(phase * _TABLE_SIZE).astype(int)]
    return wave


@cache
def _wavetable(timbre: Timbre, pitch: int) -> Samples:
    """One cycle, as loud as any other whatever its timbre."""
    hertz = 440 * math.pow(2, (pitch - 69) / 12)
    angle = np.arange(_TABLE_SIZE) * math.tau / _TABLE_SIZE
    table = np.zeros(_TABLE_SIZE)
    for n, strength in enumerate(timbre, 1):
        if n * hertz < _HIGHEST_HERTZ:
            table += (
                strength / math.hypot(1, (n * hertz / _ROLL_OFF_HERTZ) ** 2) * np.sin(n * angle)
            )
    return table / rms(table)


def _faded(samples: Samples, attack: float, release: float) -> Samples:
    time = np.arange(len(samples)) / RATE
    faded: Samples = samples * np.minimum(1, time / attack) * np.minimum(1, time[::-1] / release)
    return faded
