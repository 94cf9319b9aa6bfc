"""Reads a score into timed notes. docs/maintainers/sound.md describes the notation."""

import re
import tomllib
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, NamedTuple

from .instruments import INSTRUMENTS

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
    "dim": (0, 3, 6, 9),
}
_TUNES_FOLDER: Final = "game/wiles/assets/tunes"
_HARMONY_GAIN: Final = 0.5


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
    gain: float = 1


@dataclass
class Score:
    file: str
    """Where the tune is written, from the top of the checkout."""
    digest: str
    """Stored in that file, so that a test can tell that it is stale without rendering it."""
    seconds: float
    beat: float
    key: set[int]
    mix: dict[str, float]
    echo: dict[str, float]
    reverb: float
    notes: list[Note]
    hits: list[tuple[float, str]]
    """When each drum is struck."""


def pitch_of(name: str) -> int:
    """The MIDI number of a note such as `F#4`."""
    semitone, octave = _split(name)
    return semitone + 12 * (int(octave) + 1)


def read_score(path: Path) -> Score:
    sheet = tomllib.loads(path.read_text(encoding="utf-8"))
    digest = f"score {zlib.crc32(repr(sheet).encode()):08x}"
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
    for name in sheet.get("form", " ".join(sheet["section"])).split():
        section = _section(sheet["section"], name)
        chords, harmony = _bars(section.pop("chords")), section.pop("harmony", {})
        for part, line in section.items():
            for start, end, word in _steps(
                _bars(line), len(chords), beats, f"{path.name}, {name}.{part}"
            ):
                at, until = second(bars + start), second(bars + end)
                if part == "drums":
                    hits.extend((at, drum) for drum in word)
                    continue
                names = chords[int(start)]
                chord = _chord(names[int(start % 1 * len(names))])
                pitches = _pitches(word, chord, INSTRUMENTS[part].lowest)
                notes.append(Note(part, at, until - at, pitches, chord))
                if part in harmony:
                    below = (_chord_note_below(pitches[0], chord),)
                    notes.append(Note(harmony[part], at, until - at, below, chord, _HARMONY_GAIN))
        bars += len(chords)
    return Score(
        file=f"{sheet.get('folder', _TUNES_FOLDER)}/{path.stem}.ogg",
        digest=digest,
        seconds=second(bars),
        beat=beat,
        key={_split(name)[0] % 12 for name in sheet["key"].split()},
        mix=sheet["mix"],
        echo=sheet.get("echo", {}),
        reverb=sheet.get("reverb", 0.25),
        notes=notes,
        hits=hits,
    )


def _section(sections: dict[str, Any], name: str) -> dict[str, Any]:
    """A section's own lines, on top of those of the section that it is `like`."""
    own = dict(sections[name])
    inherited = _section(sections, own.pop("like")) if "like" in own else {}
    swap = own.pop("swap", {})
    return {swap.get(part, part): line for part, line in inherited.items()} | own


def _chord_note_below(pitch: int, chord: Chord) -> int:
    """The nearest note of the chord that is at least a minor third lower."""
    return next(p for p in range(pitch - 3, pitch - 15, -1) if p % 12 in chord.pitch_classes)


def _bars(line: str) -> list[list[str]]:
    return [bar.split() for bar in re.split(r"[|\n]", line) if bar.strip()]


def _steps(
    bars: list[list[str]], length: int, beats: int, where: str
) -> Iterator[tuple[float, float, str]]:
    """Each word that sounds, with its start and end in bars. A short line repeats to `length`."""
    if length % len(bars):
        raise ValueError(f"{where}: {len(bars)} bars do not fit a section of {length}")
    starts = []
    for number, bar in enumerate(bars * (length // len(bars))):
        # A miscounted bar would be played as an odd tuplet, which is never what was meant.
        if len(bar) not in (1, *(beats * steps for steps in (0.5, 1, 2, 3, 4))):
            raise ValueError(f"{where}: bar {number + 1} has {len(bar)} steps")
        starts += [(number + i / len(bar), word) for i, word in enumerate(bar) if word != "-"]
    ends = [start for start, _ in starts[1:]] + [length]
    for (start, word), end in zip(starts, ends, strict=True):
        if word != ".":
            yield start, end, word


def _pitches(word: str, chord: Chord, lowest: int) -> tuple[int, ...]:
    def above_lowest(semitone: int) -> int:
        return lowest + (semitone - lowest) % 12

    if word == "*":
        # Folding every chord into one octave moves each voice only a little between chords.
        return tuple(sorted(map(above_lowest, chord.pitch_classes)))
    if word[0] in "1357":
        interval = chord.intervals["1357".index(word[0])]
        return (above_lowest(chord.root) + interval + 12 * word.count("'"),)
    return (pitch_of(word),)


def _chord(name: str) -> Chord:
    root, quality = _split(name)
    return Chord(root, _QUALITIES[quality])


def _split(name: str) -> tuple[int, str]:
    """The semitone that a note or chord is named after, and the rest of the name."""
    accidental = name[1:2] if name[1:2] in _ACCIDENTALS else ""
    return _LETTERS[name[0]] + _ACCIDENTALS[accidental], name[1 + len(accidental) :]
