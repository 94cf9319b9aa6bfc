"""The instruments and drums that scores and effects call for."""

from typing import Final

from .synth import SAW, TRIANGLE, Instrument, Samples, layered, noise, pulse, scaled, tone

# Leads.
SQUARE: Final = Instrument(pulse(0.5), vibrato=0.15)
BRASS: Final = Instrument(pulse(0.25), attack=0.008, sustain=0.7, vibrato=0.2, scoop=0.6)
REED: Final = Instrument(pulse(0.16), attack=0.012, sustain=0.8, gate=0.85, vibrato=0.22)
FLUTE: Final = Instrument(TRIANGLE, attack=0.025, sustain=0.85, release=0.08, vibrato=0.18)
BELL: Final = Instrument((1, 0.25, 0, 0.3, 0, 0.08), decay=0.22, sustain=0.2, release=0.1, floor=60)

# Accompaniment.
PLUCK: Final = Instrument(pulse(0.33), decay=0.08, sustain=0.15)
BUBBLE: Final = Instrument((1, 0.15), decay=0.06, sustain=0.1, scoop=7, floor=57)
PAD: Final = Instrument(TRIANGLE, attack=0.12, sustain=1, release=0.2, gate=0.95)
BASS: Final = Instrument((1, 0.5, 0.3, 0.12, 0.06), decay=0.2, sustain=0.55, gate=0.85, floor=38)
SLAP: Final = Instrument(SAW[:12], decay=0.09, sustain=0.4, release=0.015, gate=0.8, floor=36)

THUD: Final = Instrument((1, 0.2), attack=0.002, decay=0.05, sustain=0)

INSTRUMENTS: Final = {
    "square": SQUARE,
    "brass": BRASS,
    "reed": REED,
    "flute": FLUTE,
    "bell": BELL,
    "pluck": PLUCK,
    "bubble": BUBBLE,
    "pad": PAD,
    "bass": BASS,
    "slap": SLAP,
}

DRUMS: Final[dict[str, Samples]] = {
    # Kick, snare, brush, hat, open hat, crash, tom and wood block.
    "k": scaled(tone(THUD, (52, 36, 33, 31), 0.11), 1.5),
    "s": layered([(0, noise(0.15, 3200, 1800)), (0, scaled(tone(THUD, (57, 50), 0.05), 0.6))]),
    "b": scaled(noise(0.17, 4200, 3000, attack=0.012), 0.55),
    "h": scaled(noise(0.04, 7500, 7500), 0.4),
    "o": scaled(noise(0.16, 7000, 6500), 0.35),
    "c": scaled(noise(0.9, 6000, 4500), 0.5),
    "t": tone(THUD, (55, 45), 0.13),
    "w": scaled(tone(THUD, (82, 80), 0.012), 0.4),
}
