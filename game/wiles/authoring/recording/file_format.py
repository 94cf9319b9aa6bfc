"""Recordings on disk. docs/reference/formats.md gives the format.

A recording may come from a stranger. It holds only data, every size is checked before that much
is unpacked, and nothing in it is used as a path.
"""

import gzip
import json
import re
import zlib
from array import array
from collections.abc import MutableSequence, Sequence
from pathlib import Path
from typing import Any, TypeVar

from wiles.authoring.recording.model import (
    CHECKSUM_BYTES,
    Assist,
    ExtraLives,
    FileReference,
    PackedFile,
    PackedLevel,
    PackedMap,
    Run,
)
from wiles.authoring.recording.packing import plain_name
from wiles.files import check_output, write_file
from wiles.maps.documents import why_unreadable
from wiles.problems import Problem, Refusal
from wiles.sim.core.keys import KEY_NAMED
from wiles.sim.core.seat import BITS_A_SEAT, SOLO, TOGETHER, VERSUS, Seating
from wiles.sim.core.tweak import Tweak

VERSION = 2
LARGEST_INDEX = 4 << 20
LARGEST_CONTENTS = 256 << 20
MOST_FILES = 10_000

_HEADING = re.compile(rb"wiles recording (\d+)\n")
_KEY_BYTES = bytes(range(sum(KEY_NAMED.values()) + 1))
_LARGEST_COUNT = 10**30
_MODES = {"together": TOGETHER, "enemy": VERSUS}

Item = TypeVar("Item")


def write_recording(path: Path, runs: Sequence[Run]) -> None:
    """Writes atomically."""
    check_destination(path)
    write_file(path, encode_recording(path, runs))


def encode_recording(path: Path, runs: Sequence[Run]) -> bytes:
    """The same runs always give the same bytes. `path` is named if they are over a limit."""
    return gzip.compress(_encode(path, runs), mtime=0)


def check_destination(path: Path) -> None:
    """Raises a Refusal if a recording could not be saved here. Call it before play begins."""
    check_output(path, "a recording", _is_recording)


def read_recording(path: Path) -> list[Run]:
    """Returns at least one run, or raises a Refusal."""
    if cause := why_unreadable(path):
        raise Refusal(Problem(path, "missing-file", f"this recording {cause}."))
    try:
        with gzip.open(path) as stream:
            return _Decoder(path, stream).runs()
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise _damaged(path, "it is cut short, or some of its bytes have changed") from None
    except OSError as error:
        cause = f"this recording cannot be read ({error.strerror})."
        raise Refusal(Problem(path, "missing-file", cause)) from None


class _Numbering(dict[Item, int]):
    """Numbers things in the order in which they are first asked for."""

    def __missing__(self, item: Item) -> int:
        self[item] = number = len(self)
        return number


def _encode(path: Path, runs: Sequence[Run]) -> bytes:
    files, maps, levels = (
        _Numbering[PackedFile](),
        _Numbering[PackedMap](),
        _Numbering[PackedLevel](),
    )
    index: dict[str, object] = {}
    index["runs"] = [
        {
            "edition": levels[run.level],
            "seed": run.seed,
            "score": run.score,
            "lives": run.lives,
            **_encode_seating(run.seating),
            "ticks": len(run.keys),
            "changes": [
                {"tick": tick, **_encode_change(change, levels)} for tick, change in run.changes
            ],
        }
        for run in runs
    ]
    index["editions"] = [
        {"drawing": maps[packed_map], "scripts": [[files[f] for f in each] for each in scripts]}
        | ({"tweaks": [tweak._asdict() for tweak in tweaks]} if tweaks else {})
        for packed_map, scripts, _, tweaks in levels
    ]
    index["drawings"] = [
        {
            "map": files[packed_map.file],
            "references": [
                {"in": files[holder], "text": text, "to": target and files[target]}
                for holder, text, target in packed_map.references
            ],
        }
        for packed_map in maps
    ]
    index["files"] = [
        {"name": name, "stock": stock} if stock else {"name": name, "size": len(data)}
        for name, data, stock in files
    ]
    line = json.dumps(index, separators=(",", ":")).encode() + b"\n"
    contents = b"".join([*(f.data for f in files), *map(_encode_ticks, runs)])
    if len(line) > LARGEST_INDEX or len(contents) > LARGEST_CONTENTS or len(files) > MOST_FILES:
        raise _too_large(path)
    return b"wiles recording %d\n%b%b" % (VERSION, line, contents)


def _encode_seating(seating: Seating) -> dict[str, object]:
    if seating.seats == 1:
        return {}
    return {"mode": "enemy" if seating.rival else "together", "second_score": seating.second_score}


def _encode_ticks(run: Run) -> bytes:
    shifts = (BITS_A_SEAT * seat for seat in range(run.seating.seats))
    return bytes(keys >> shift & 0xFF for shift in shifts for keys in run.keys) + run.checksums


def _encode_change(change: PackedLevel | Assist, levels: dict[PackedLevel, int]) -> dict[str, int]:
    if isinstance(change, PackedLevel):
        return {"edition": levels[change]}
    if isinstance(change, ExtraLives):
        return {"extra_lives": change.lives}
    return {"invulnerable": change}


class _Decoder:
    def __init__(self, path: Path, stream: gzip.GzipFile) -> None:
        self._path, self._stream = path, stream
        self._bytes_left = LARGEST_CONTENTS
        self._files: list[PackedFile] = []
        self._maps: list[PackedMap] = []
        self._levels: list[PackedLevel] = []

    def runs(self) -> list[Run]:
        self._version = self._read_version()
        index = self._index()
        if len(files := self._field(index, "files", list)) > MOST_FILES:
            raise _too_large(self._path)
        self._files = [self._file(entry) for entry in files]
        self._maps = [self._map(entry) for entry in self._field(index, "drawings", list)]
        self._levels = [self._level(entry) for entry in self._field(index, "editions", list)]
        runs = [self._run(entry) for entry in self._field(index, "runs", list)]
        # Reading to the end is also what makes gzip check its checksum.
        if self._stream.read(1) or not runs:
            raise _damaged(self._path, "its index does not match its contents")
        return runs

    def _read_version(self) -> int:
        line = self._stream.readline(32) if _is_gzip(self._path) else b""
        heading = _HEADING.fullmatch(line)
        if not heading:
            cause = "this is not a recording. `wiles play MAP --record FILE` makes one."
            raise Refusal(Problem(self._path, "wrong-file", cause))
        if not 1 <= (version := int(heading[1])) <= VERSION:
            cause = f"this recording is in format {version}, and this Wiles reads 1 to {VERSION}."
            raise Refusal(Problem(self._path, "unknown-format", cause))
        return version

    def _index(self) -> object:
        line = self._stream.readline(LARGEST_INDEX + 1)
        if len(line) > LARGEST_INDEX:
            raise _too_large(self._path)
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            raise _damaged(self._path, "its index is not JSON") from None

    def _file(self, entry: Any) -> PackedFile:
        name = self._field(entry, "name", str)
        if name != plain_name(name):
            raise _damaged(self._path, f"{name[:80]!r} is not a plain file name")
        if "stock" in entry:
            return PackedFile(name, stock=self._field(entry, "stock", str))
        return PackedFile(name, self._take(self._count(entry, "size")))

    def _map(self, entry: object) -> PackedMap:
        references = [
            FileReference(
                self._pick(self._files, self._count(each, "in")),
                self._field(each, "text", str),
                None if each.get("to") is None else self._pick(self._files, each["to"]),
            )
            for each in self._field(entry, "references", list)
        ]
        return PackedMap(self._pick(self._files, self._count(entry, "map")), tuple(references))

    def _level(self, entry: Any) -> PackedLevel:
        folders = self._field(entry, "scripts", list)
        if len(folders) > 2 or not all(isinstance(folder, list) for folder in folders):
            raise _damaged(self._path, "its 'scripts' are not in one or two lists")
        scripts = tuple(tuple(self._pick(self._files, n) for n in folder) for folder in folders)
        if any(len(set(folder)) < len(folder) for folder in folders):
            raise _damaged(self._path, "it lists a script twice")
        tweaks = tuple(
            Tweak(*(self._field(each, name, str) for name in Tweak._fields))
            for each in (self._field(entry, "tweaks", list) if "tweaks" in entry else ())
        )
        drawing = self._pick(self._maps, self._count(entry, "drawing"))
        return PackedLevel(drawing, scripts, self._version == 1, tweaks)

    def _run(self, entry: object) -> Run:
        ticks, seating = self._count(entry, "ticks"), self._seating(entry)
        run = Run(
            self._pick(self._levels, self._count(entry, "edition")),
            self._field(entry, "seed", int),
            self._count(entry, "score"),
            self._count(entry, "lives"),
            self._keys(ticks, seating.seats),
            bytearray(self._take((ticks + 1) * CHECKSUM_BYTES)),
            [self._change(each) for each in self._field(entry, "changes", list)],
            seating,
        )
        times = [tick for tick, _ in run.changes]
        if times != sorted(times) or max(times, default=0) > ticks:
            raise _damaged(self._path, "its changes are out of order")
        return run

    def _seating(self, entry: Any) -> Seating:
        if self._version == 1 or "mode" not in entry:
            return SOLO
        if (mode := self._field(entry, "mode", str)) not in _MODES:
            raise _damaged(self._path, f"{mode[:80]!r} is not a mode")
        return _MODES[mode]._replace(second_score=self._count(entry, "second_score"))

    def _keys(self, ticks: int, seats: int) -> MutableSequence[int]:
        data = self._take(ticks * seats)
        if data.translate(None, _KEY_BYTES):
            raise _damaged(self._path, "it holds a key that the game does not have")
        if seats == 1:
            return bytearray(data)
        pairs = zip(data[:ticks], data[ticks:], strict=True)
        return array("H", (first | second << BITS_A_SEAT for first, second in pairs))

    def _change(self, entry: Any) -> tuple[int, PackedLevel | Assist]:
        tick = self._count(entry, "tick")
        if "edition" in entry:
            return tick, self._pick(self._levels, entry["edition"])
        if "extra_lives" in entry:
            return tick, ExtraLives(self._count(entry, "extra_lives"))
        return tick, self._field(entry, "invulnerable", bool)

    def _take(self, size: int) -> bytes:
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise _too_large(self._path)
        if len(data := self._stream.read(size)) < size:
            raise EOFError
        return data

    def _field(self, entry: object, name: str, kind: type[Item]) -> Item:
        value = entry.get(name) if isinstance(entry, dict) else None
        if type(value) is not kind:
            raise _damaged(self._path, f"a '{name}' in its index is missing or of the wrong kind")
        return value

    def _count(self, entry: object, name: str) -> int:
        if not 0 <= (count := self._field(entry, name, int)) < _LARGEST_COUNT:
            raise _damaged(self._path, f"a '{name}' in its index is out of range")
        return count

    def _pick(self, items: Sequence[Item], number: object) -> Item:
        if type(number) is not int or not 0 <= number < len(items):
            raise _damaged(self._path, "its index points at something that it does not hold")
        return items[number]


def _is_recording(path: Path) -> bool:
    try:
        with gzip.open(path) as stream:
            return bool(_HEADING.fullmatch(stream.readline(32)))
    except (EOFError, gzip.BadGzipFile, zlib.error):
        return False


def _is_gzip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) == b"\x1f\x8b"


def _damaged(path: Path, cause: str) -> Refusal:
    return Refusal(Problem(path, "damaged-recording", f"this recording is damaged: {cause}."))


def _too_large(path: Path) -> Refusal:
    cause = (
        f"this recording is over the limit: {LARGEST_CONTENTS >> 20} MiB unpacked, "
        f"{MOST_FILES:,} files and an index of {LARGEST_INDEX >> 20} MiB."
    )
    return Refusal(Problem(path, "too-large", cause))
