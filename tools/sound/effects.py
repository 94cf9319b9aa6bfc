"""Every sound effect, under the name of the happening or menu event that plays it."""

from typing import Final, NamedTuple, TypeAlias

from .instruments import BASS, BELL, BRASS, BUBBLE, FLUTE, METAL, PLUCK, REED, SLAP, SQUARE, THUD
from .score import pitch_of
from .synth import Instrument, Samples, mix, noise, tone

Layer: TypeAlias = tuple[float, Samples]

# Decibels below full scale at the loudest moment. The more often it is heard, the quieter.
FAINT: Final = -25
SOFT: Final = -20
CLEAR: Final = -16
BOLD: Final = -13


class Effect(NamedTuple):
    loudness: int
    layers: tuple[Layer, ...]


def effect(loudness: int, *layers: Layer) -> Effect:
    return Effect(loudness, layers)


def slide(
    instrument: Instrument, notes: str, seconds: float, at: float = 0, gain: float = 1
) -> Layer:
    """One sound that glides through the notes."""
    return at, gain * tone(instrument, tuple(map(pitch_of, notes.split())), seconds)


def phrase(
    instrument: Instrument, notes: str, step: float, at: float = 0, gain: float = 1
) -> Layer:
    """A note every `step` seconds. A dot is a rest, and each dash after a note holds it a step."""
    layers, start = [], 0.0
    for word in notes.split():
        seconds = step * (1 + word.count("-"))
        if word != ".":
            layers.append(slide(instrument, word.rstrip("-"), seconds * 0.85, start, gain))
        start += seconds
    return at, mix(layers)


def hiss(seconds: float, start: int, end: int, at: float = 0, gain: float = 1) -> Layer:
    """Noise that starts at once, in a band that moves from `start` to `end` hertz."""
    return at, gain * noise(seconds, start, end)


def swish(seconds: float, start: int, end: int, at: float = 0, gain: float = 1) -> Layer:
    """The same noise, swelling before it fades."""
    return at, 2 * gain * noise(seconds, start, end, attack=seconds / 2)


EFFECTS: Final = {
    # Any game.
    "die": effect(
        BOLD,
        hiss(0.2, 2500, 300),
        phrase(REED, "A5 Eb5 . F5 B4 . Db5", 0.075),
        slide(REED, "G4 Ab4 G4 C4", 0.42, at=0.53),
        slide(THUD, "C3 C2", 0.14, at=0.95, gain=1.5),
    ),
    "respawn": effect(CLEAR, phrase(BELL, "D5 A5 G5 D6-", 0.06), swish(0.25, 800, 5000, gain=0.3)),
    "win": effect(
        BOLD,
        phrase(BRASS, "G4 C5 . E5- D5 G5- A5 B5 C6----", 0.085),
        phrase(SQUARE, "E4 G4 . C5- B4 D5- F5 G5 E5----", 0.085, gain=0.45),
        phrase(BASS, "C3---- G2---- C3----", 0.085, gain=0.8),
    ),
    "extra_life": effect(BOLD, phrase(BELL, "F5 Bb5 A5 C6 . Bb5 D6 F6--", 0.055)),
    # Paint.
    "paint": effect(FAINT, swish(0.05, 1200, 2600), slide(BUBBLE, "A4", 0.02, gain=0.5)),
    "roll": effect(CLEAR, phrase(SLAP, "D3 F3 D3 G3 E3 A3 F3 C4", 0.04), swish(0.36, 400, 1400)),
    "crush": effect(
        BOLD, hiss(0.16, 1800, 250), slide(THUD, "A3 A1", 0.12), phrase(PLUCK, "A5 D6", 0.06, 0.12)
    ),
    "smudge": effect(FAINT, swish(0.08, 1300, 500), slide(BUBBLE, "F4 C4", 0.05, gain=0.6)),
    "alarm": effect(CLEAR, slide(REED, "E5 Bb5 Bb5", 0.13), slide(REED, "E5 Bb5 Bb5", 0.13, 0.19)),
    "catch": effect(CLEAR, hiss(0.04, 3000, 1500), phrase(BRASS, "A4 D5 F5 B5-", 0.05)),
    # Dots.
    "dot": effect(FAINT, slide(BUBBLE, "B5", 0.025)),
    "power": effect(
        BOLD, slide(SLAP, "E2 E3 E4", 0.4), phrase(BELL, "E5 B5 F#5 D6 A5 E6-", 0.06, gain=0.9)
    ),
    "eat": effect(BOLD, slide(BUBBLE, "G4 G3", 0.08), phrase(BUBBLE, "E5 B5 G6-", 0.055, 0.09)),
    "fruit": effect(CLEAR, hiss(0.05, 2500, 1200), phrase(BELL, "G5 D6 B5 G6-", 0.055, 0.03)),
    "fruit_appears": effect(SOFT, phrase(BELL, "B5 F#6 . E6-", 0.06)),
    "revive": effect(SOFT, slide(FLUTE, "E4 B4 G4 E5", 0.28)),
    "split": effect(CLEAR, slide(BUBBLE, "B4 G5", 0.1), slide(BUBBLE, "B4 E4", 0.1, at=0.08)),
    # Doors and holes.
    "door_open": effect(SOFT, hiss(0.03, 2000, 2000), slide(REED, "G3 Bb3 A3 E4", 0.12, 0.02, 0.6)),
    "door_shut": effect(CLEAR, slide(THUD, "E3 G2", 0.08), hiss(0.04, 1500, 900, at=0.05)),
    "fall": effect(CLEAR, slide(FLUTE, "D6 Bb5 G4", 0.32)),
    "emerge": effect(SOFT, swish(0.1, 400, 2000), slide(BUBBLE, "G4 D5", 0.09, at=0.06)),
    # Heist.
    "bounce": effect(SOFT, slide(BASS, "G3 D3 D4 Bb3 F4", 0.15)),
    "snap": effect(BOLD, hiss(0.06, 5000, 2000), slide(PLUCK, "D5 G3 Bb3 D3 F3 G2", 0.25)),
    "stun": effect(CLEAR, slide(THUD, "D4 D3", 0.06), slide(BELL, "D6 Bb5 D6 A5 C6", 0.2, 0.06)),
    "wave": effect(CLEAR, swish(0.5, 300, 3500), slide(SQUARE, "G3 D4 Bb3 G4 D4 D5", 0.45, 0, 0.4)),
    "sweep": effect(CLEAR, swish(0.14, 4000, 900), phrase(PLUCK, "Bb4 D5 A5", 0.045)),
    "loot": effect(CLEAR, hiss(0.03, 6000, 6000), phrase(BELL, "D6 Bb5 G6-", 0.05)),
    "twin": effect(
        BOLD, phrase(BELL, "D6 Bb5 G6 . D6 Bb5 G6 A6-", 0.05), phrase(PLUCK, "G4--- D5---", 0.05)
    ),
    "hurry": effect(
        BOLD,
        phrase(REED, "D5 G5 . Eb5 Ab5 . F#5 A5 D6-", 0.07),
        phrase(SLAP, "G2-- Ab2-- D3---", 0.07),
    ),
    # Stomp.
    "jump": effect(SOFT, slide(PLUCK, "E4 C#4 B4 E5", 0.1), swish(0.08, 900, 2500, gain=0.25)),
    "land": effect(FAINT, slide(THUD, "A3 A2", 0.035), hiss(0.04, 900, 500, gain=0.6)),
    "skid": effect(FAINT, hiss(0.14, 3200, 1800), slide(REED, "B5 G#5", 0.08, gain=0.2)),
    "stomp": effect(CLEAR, hiss(0.05, 1400, 500), slide(BUBBLE, "A4 A3 E5", 0.12)),
    "kick": effect(CLEAR, hiss(0.03, 4000, 2500), phrase(THUD, "E5 B4", 0.04)),
    "bump": effect(CLEAR, slide(THUD, "C#4 E3", 0.07), hiss(0.03, 700, 500, gain=0.6)),
    "break": effect(
        CLEAR,
        slide(THUD, "A3 A2", 0.08),
        hiss(0.12, 2600, 700),
        hiss(0.07, 1900, 900, at=0.1, gain=0.6),
        hiss(0.07, 1300, 600, at=0.18, gain=0.4),
    ),
    "sprout": effect(CLEAR, slide(FLUTE, "A3 E4 C#4 A4", 0.2), phrase(BUBBLE, "E5 A5", 0.06, 0.2)),
    "grow": effect(BOLD, slide(BASS, "A2 A3", 0.3), phrase(BRASS, "A4 D5 . B4 E5 . A5--", 0.055)),
    "shrink": effect(BOLD, hiss(0.08, 3000, 900), slide(REED, "A5 C5 F5 G#4 C#5 E4", 0.36)),
    "throw": effect(SOFT, swish(0.11, 900, 3800), slide(THUD, "E4 A4", 0.04, gain=0.5)),
    "knock": effect(CLEAR, hiss(0.05, 2400, 1200), slide(PLUCK, "C#5 A5 E4", 0.14)),
    "coin": effect(SOFT, hiss(0.02, 7000, 7000, gain=0.5), phrase(BELL, "F#6 C#6 A6", 0.035)),
    "checkpoint": effect(CLEAR, phrase(BELL, "E5 A5 F#5 B5 C#6-", 0.065)),
    "flag": effect(BOLD, swish(0.35, 700, 5000, gain=0.6), phrase(BRASS, "E5 C#5 E5 A5--", 0.065)),
    "low_time": effect(BOLD, phrase(PLUCK, "B5 F5 . B5 F5 . B5 F5 B5 F5", 0.065)),
    # Fighting.
    "shoot": effect(SOFT, hiss(0.04, 5000, 2000, gain=0.5), slide(SQUARE, "E6 G5 B4", 0.1)),
    "sword": effect(CLEAR, swish(0.15, 1200, 6000), slide(METAL, "B6 E7", 0.08, 0.05, 0.25)),
    "fire": effect(CLEAR, swish(0.3, 500, 1500), hiss(0.25, 4500, 2500, at=0.04, gain=0.3)),
    "fuse": effect(
        FAINT, swish(0.45, 6000, 7500), *(hiss(0.015, 3000, 3000, at) for at in (0, 0.13, 0.21))
    ),
    "explode": effect(
        BOLD, hiss(0.1, 3000, 900), hiss(0.75, 900, 90, gain=1.4), slide(THUD, "E3 E2 A1", 0.25)
    ),
    "hurt": effect(BOLD, hiss(0.07, 2200, 700), slide(REED, "F5 B4 D5 G#4", 0.16)),
    "alert": effect(CLEAR, slide(SQUARE, "A5 E6", 0.035), slide(BRASS, "F6", 0.13, at=0.06)),
    "warning": effect(
        CLEAR, phrase(SQUARE, "Bb5 . Bb5 . Bb5-", 0.06), phrase(REED, "E5 . E5 . E5-", 0.06)
    ),
    "boss_hit": effect(
        BOLD,
        hiss(0.14, 2600, 500),
        slide(SLAP, "C4 F#2 A2 C2", 0.24),
        slide(METAL, "F#5", 0.12, gain=0.7),
    ),
    "boss_down": effect(
        BOLD,
        *(hiss(0.3, 1800, 250, at) for at in (0, 0.17, 0.38, 0.52)),
        slide(SLAP, "C5 G4 Bb4 Eb4 F#4 C3", 0.75, gain=0.7),
        hiss(1.1, 1100, 70, at=0.78, gain=1.6),
        slide(THUD, "C3 C2 G1", 0.3, at=0.78, gain=1.5),
    ),
    # Things in a level.
    "pickup": effect(SOFT, phrase(PLUCK, "D5 A5 F#5 D6-", 0.035)),
    "key": effect(CLEAR, phrase(METAL, "E7 B6", 0.04, gain=0.5), phrase(BELL, "B5 E6 G#6-", 0.06)),
    "unlock": effect(
        CLEAR,
        *(hiss(0.025, 3500, 2500, at) for at in (0, 0.07)),
        slide(THUD, "A3 D3", 0.07, at=0.15),
        phrase(BELL, "A5 E6-", 0.07, at=0.22, gain=0.7),
    ),
    "switch": effect(SOFT, hiss(0.02, 4000, 3000), phrase(THUD, "G4 D5", 0.06)),
    "crumble": effect(
        SOFT, *(hiss(0.1, 1500 - 200 * n, 400, 0.07 * n, 1 - 0.15 * n) for n in range(5))
    ),
    "sign": effect(SOFT, phrase(FLUTE, "E5 A5", 0.06)),
    "teleport": effect(
        CLEAR,
        phrase(BELL, "C5 F#5 D5 G#5 E5 A#5 F#5 C6 G#5 D6 A#5 E6", 0.028),
        swish(0.4, 700, 6500, gain=0.35),
    ),
    "hatch": effect(
        CLEAR,
        *(hiss(0.03, 3200, 1800, at) for at in (0, 0.09, 0.14)),
        slide(BUBBLE, "D5 B5 G5", 0.12, at=0.2),
    ),
    "splash": effect(
        CLEAR,
        slide(BUBBLE, "E4 A3", 0.05, gain=0.7),
        hiss(0.4, 1300, 4200),
        phrase(BUBBLE, "B5 . F#5 D6 . A5", 0.04, at=0.14, gain=0.3),
    ),
    "thunder": effect(
        BOLD,
        hiss(0.25, 3500, 500),
        hiss(1.9, 420, 70, at=0.08, gain=1.3),
        swish(1.1, 220, 80, at=0.6, gain=0.8),
    ),
    # Rewards and players.
    "secret": effect(
        CLEAR,
        phrase(BELL, "Eb5 Bb5 F5 C6 G5 D6 . Bb6--", 0.07),
        phrase(FLUTE, "Eb4--- G4-----", 0.07, gain=0.35),
    ),
    "medal": effect(
        BOLD,
        phrase(BRASS, "D5 . D5 G5- B5 A5 D6---", 0.07),
        phrase(BELL, "G6 B6 D7-", 0.05, at=0.5, gain=0.4),
        phrase(BASS, "G2---- D3 . G3---", 0.07, gain=0.7),
    ),
    "join": effect(CLEAR, phrase(SQUARE, "C5 G5 .", 0.06), phrase(BRASS, "E5 C6-", 0.06, at=0.18)),
    # Menus and tools.
    "menu_move": effect(FAINT, slide(PLUCK, "G5", 0.02)),
    "menu_pick": effect(SOFT, phrase(PLUCK, "E5 D5 G5-", 0.04)),
    "menu_back": effect(SOFT, phrase(PLUCK, "D5 G4", 0.05)),
    "pause": effect(SOFT, phrase(BELL, "A5 D5", 0.07)),
    "ready": effect(
        CLEAR, phrase(BRASS, "G4 . G4 C5 . D5 G5--", 0.085), phrase(BASS, "C3-- E3-- G3--", 0.085)
    ),
    "game_over": effect(
        BOLD,
        phrase(REED, "G5- D5 Eb5- C5 Ab4- B4- C5---", 0.115),
        phrase(BASS, "C3----- F2- G2- C2---", 0.115),
    ),
    "high_score": effect(
        BOLD,
        phrase(BRASS, "C5 G5 E5 A5- G5 F5 C6- B5 D6 E6---", 0.075),
        phrase(BASS, "C3-- F3-- A3-- G3- C3---", 0.075),
    ),
    "reload": effect(SOFT, phrase(BUBBLE, "C5 G5 D6-", 0.045)),
    "reload_error": effect(CLEAR, phrase(SLAP, "F#3- . C3--", 0.05)),
    "rewind": effect(FAINT, slide(FLUTE, "C6 E5 A5 C5", 0.09), swish(0.1, 4000, 1000, gain=0.3)),
}
