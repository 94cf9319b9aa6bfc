"""Reads a score into timed notes. docs/sound.md describes the notation."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Final, NamedTuple

from .band import INSTRUMENTS

SCORES: Final = Path(__file__).with_name("scores")

_LETTERS: Final = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS: Final = {"": 0, "#": 1, "b": -1}
# Semitones from the root to degrees 1, 3, 5 and 7. A plain triad's "7" is its octave.
_QUALITIES: Final = {
    "": (0, 4, 7, 12),
    "m": (0, 3, 7, 12),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
}


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    @property
    def pitch_classes(self) -> set[int]:
        return {(self.root + interval) % 12 for interval in self.intervals}


class Note(NamedTuple):
    part: str
    start: float
    seconds: float
    pitches: tuple[int, ...]
    """MIDI numbers, sounded together."""
    chord: Chord


@dataclass
class Score:
    seconds: float
    beat: float
    key: set[int]
    mix: dict[str, float]
    echo: dict[str, float]
    notes: list[Note]
    hits: list[tuple[float, str]]
    """When each drum is struck."""


def pitch_of(name: str) -> int:
    """The MIDI number of a note such as `F#4`."""
    semitone, octave = _split(name)
    return semitone + 12 * (int(octave) + 1)


def read_score(path: Path) -> Score:
    sheet = tomllib.loads(path.read_text(encoding="utf-8"))
    beat, beats = 60 / sheet["tempo"], sheet["beats"]
    swing, pair = sheet.get("swing", 0.5), sheet.get("swing_beats", 1)

    def second(bar: float) -> float:
        """Swing stretches the first half of every pair and squeezes the second."""
        pairs, into = divmod(bar * beats / pair, 1)
        swung = 2 * (min(into, 0.5) * swing + max(into - 0.5, 0) * (1 - swing))
        return float((pairs + swung) * pair * beat)

    notes: list[Note] = []
    hits: list[tuple[float, str]] = []
    bars = 0
    for section in sheet["section"].values():
        chords = _bars(section.pop("chords"))
        for part, line in section.items():
            for start, end, word in _steps(_bars(line), len(chords), f"{path.name}, {part}"):
                at, until = second(bars + start), second(bars + end)
                if part == "drums":
                    hits.extend((at, drum) for drum in word)
                    continue
                names = chords[int(start)]
                chord = _chord(names[int(start % 1 * len(names))])
                pitches = _pitches(word, chord, INSTRUMENTS[part].floor)
                notes.append(Note(part, at, until - at, pitches, chord))
        bars += len(chords)
    key = {_split(name)[0] % 12 for name in sheet["key"].split()}
    return Score(second(bars), beat, key, sheet["mix"], sheet.get("echo", {}), notes, hits)


def _bars(line: str) -> list[list[str]]:
    return [bar.split() for bar in re.split(r"[|\n]", line) if bar.strip()]


def _steps(bars: list[list[str]], length: int, where: str) -> Iterator[tuple[float, float, str]]:
    """Each word that sounds, with its start and end in bars. A short line repeats to `length`."""
    if length % len(bars):
        raise ValueError(f"{where}: {len(bars)} bars do not fit a section of {length}")
    starts = []
    for number, bar in enumerate(bars * (length // len(bars))):
        # A miscounted bar would be played as an odd tuplet, which is never what was meant.
        if len(bar) not in (1, 2, 3, 4, 6, 8, 12, 16):
            raise ValueError(f"{where}: bar {number + 1} has {len(bar)} steps")
        starts += [(number + i / len(bar), word) for i, word in enumerate(bar) if word != "-"]
    ends = [start for start, _ in starts[1:]] + [length]
    for (start, word), end in zip(starts, ends, strict=True):
        if word != ".":
            yield start, end, word


def _pitches(word: str, chord: Chord, floor: int) -> tuple[int, ...]:
    def above_floor(semitone: int) -> int:
        return floor + (semitone - floor) % 12

    if word == "*":
        # Folding every chord into one octave moves each voice only a little between chords.
        return tuple(sorted(map(above_floor, chord.pitch_classes)))
    if word[0] in "1357":
        interval = chord.intervals["1357".index(word[0])]
        return (above_floor(chord.root) + interval + 12 * word.count("'"),)
    return (pitch_of(word),)


def _chord(name: str) -> Chord:
    root, quality = _split(name)
    return Chord(root, _QUALITIES[quality])


def _split(name: str) -> tuple[int, str]:
    """The semitone that a note or chord is named after, and the rest of the name."""
    accidental = name[1:2] if name[1:2] in _ACCIDENTALS else ""
    return _LETTERS[name[0]] + _ACCIDENTALS[accidental], name[1 + len(accidental) :]
