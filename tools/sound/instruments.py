"""The instruments and drums that scores and effects name."""

from typing import Final

from .synth import SAW, TRIANGLE, Instrument, Samples, mix, noise, pulse, tone

# Melody.
SQUARE: Final = Instrument(pulse(0.5), vibrato=0.15, pan=0.2)
BRASS: Final = Instrument(pulse(0.25), attack=0.008, sustain=0.7, vibrato=0.2, scoop=0.6, pan=-0.1)
REED: Final = Instrument(pulse(0.16), attack=0.012, sustain=0.8, gate=0.85, vibrato=0.22, pan=-0.1)
FLUTE: Final = Instrument(TRIANGLE, attack=0.025, sustain=0.85, release=0.08, vibrato=0.18, pan=0.2)
BELL: Final = Instrument(
    (1, 0.25, 0, 0.3, 0, 0.08), decay=0.22, sustain=0.2, release=0.1, lowest=60, pan=-0.25
)
SAW_LEAD: Final = Instrument(SAW, sustain=0.75, vibrato=0.15, detune=0.1)
VIBES: Final = Instrument(
    (1, 0, 0, 0.4, 0, 0, 0, 0, 0, 0.1),
    decay=0.5, sustain=0.1, release=0.25, damping=0.15, detune=0.08, lowest=60, pan=0.25,
)  # fmt: skip
MARIMBA: Final = Instrument(
    (1, 0, 0.1, 0.6), attack=0.002, decay=0.13, sustain=0, release=0.12, damping=0.03, pan=-0.3
)
HORN: Final = Instrument(
    (1, 0.6, 0.35, 0.2, 0.1, 0.05), attack=0.035, sustain=0.85, release=0.07, vibrato=0.1, pan=0.45
)

# Accompaniment.
PLUCK: Final = Instrument(pulse(0.33), decay=0.08, sustain=0.15, pan=0.3)
GUITAR: Final = Instrument(
    SAW, attack=0.002, decay=0.2, sustain=0.12, release=0.06, damping=0.16, lowest=52, pan=-0.45
)
BUBBLE: Final = Instrument((1, 0.15), decay=0.06, sustain=0.1, scoop=7, lowest=57, pan=0.45)
ORGAN: Final = Instrument((1, 0.7, 0.5, 0.35, 0, 0.2, 0, 0.2), sustain=0.85, pan=-0.4)
PAD: Final = Instrument(TRIANGLE, attack=0.12, sustain=1, release=0.2, gate=0.95, pan=-0.2)
STRINGS: Final = Instrument(
    SAW[:10], attack=0.14, sustain=1, release=0.25, gate=0.95, detune=0.09, pan=-0.35
)
BASS: Final = Instrument((1, 0.5, 0.3, 0.12, 0.06), decay=0.2, sustain=0.55, gate=0.85, lowest=38)
SLAP: Final = Instrument(SAW[:12], decay=0.09, sustain=0.4, release=0.015, gate=0.8, lowest=36)
TUBA: Final = Instrument((1, 0.8, 0.5, 0.3, 0.1), attack=0.02, gate=0.7, scoop=0.8, lowest=38)

THUD: Final = Instrument((1, 0.2), attack=0.002, decay=0.05, sustain=0)
METAL: Final = Instrument((1, 0, 0.5), attack=0.001, decay=0.07, sustain=0, release=0.08)

INSTRUMENTS: Final = {
    "square": SQUARE,
    "brass": BRASS,
    "reed": REED,
    "flute": FLUTE,
    "bell": BELL,
    "saw": SAW_LEAD,
    "vibes": VIBES,
    "marimba": MARIMBA,
    "horn": HORN,
    "pluck": PLUCK,
    "guitar": GUITAR,
    "bubble": BUBBLE,
    "organ": ORGAN,
    "pad": PAD,
    "strings": STRINGS,
    "bass": BASS,
    "slap": SLAP,
    "tuba": TUBA,
}

DRUMS: Final[dict[str, Samples]] = {
    # Kick, snare, brush, hat, open hat, crash, tom, low tom, wood block and anvil.
    "k": 1.5 * tone(THUD, (52, 36, 33, 31), 0.11),
    "s": mix([(0, noise(0.15, 3200, 1800)), (0, 0.6 * tone(THUD, (57, 50), 0.05))]),
    "b": 0.55 * noise(0.17, 4200, 3000, attack=0.012),
    "h": 0.4 * noise(0.04, 7500, 7500),
    "o": 0.35 * noise(0.16, 7000, 6500),
    "c": 0.5 * noise(0.9, 6000, 4500),
    "t": tone(THUD, (55, 45), 0.13),
    "l": 1.2 * tone(THUD, (47, 38), 0.18),
    "w": 0.4 * tone(THUD, (82, 80), 0.012),
    "a": mix((0, 0.22 * tone(METAL, (pitch,), 0.15)) for pitch in (88, 94, 101)),
}
