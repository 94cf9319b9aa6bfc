"""The decoded sounds and tunes of the map in play, kept up to date with their files."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from wiles.problems import Problem, Refusal
from wiles.sounds.files import KINDS, Kind, audio_files, own_files
from wiles.ui.audio.speaker import Clip, Speaker

SCAN_SECONDS: Final = 0.25
"""How often an author's folders are listed. A change counts once two scans agree on it, so that
a file is not decoded while it is still being written."""
CACHED_TUNES: Final = 5

Key = tuple[Kind, str]
Stamp = tuple[Path, int, int]
"""A file, with its size and the time of its last change."""


@dataclass
class _Entry:
    loading: Future[Clip] | None
    clip: Clip | None = None
    """The last version that could be decoded."""


class ClipLibrary:
    """Loads every sound on the first update, and each tune when it is first asked for."""

    def __init__(self, speaker: Speaker, report: Callable[[Problem], None]) -> None:
        self._speaker = speaker
        self._report = report
        self._map_path: Path | None = None
        self._built_in = {
            (kind, name): path for kind in KINDS for name, path in audio_files(kind).items()
        }
        self._own: dict[Key, Stamp] = {}
        self._last_scan: dict[Key, Stamp] = {}
        self._since_scan = 0.0
        self._entries: dict[Key, _Entry] = {}
        """The tune that was asked for longest ago comes first among the tunes."""
        self._to_preload = [key for key in self._built_in if key[0] == "sound"]

    def use_map(self, map_path: Path | None) -> None:
        """Switches to the files that this map finds, or with None to the built-in ones."""
        if map_path != self._map_path:
            self._map_path = map_path
            self._last_scan = self._scan()
            self._adopt(self._last_scan)

    def update(self, seconds: float) -> None:
        while self._to_preload:
            self.clip(*self._to_preload.pop())
        self._since_scan += seconds
        if self._map_path and self._since_scan >= SCAN_SECONDS:
            self._since_scan = 0
            previous, self._last_scan = self._last_scan, self._scan()
            if previous == self._last_scan:
                self._adopt(previous)
        for entry in self._entries.values():
            self._collect(entry)

    def clip(self, kind: Kind, name: str) -> Clip | None:
        """Returns None if there is no such file, or it is still loading, or it is damaged."""
        key = kind, name
        if key not in self._own and key not in self._built_in:
            return None
        entry = self._entries.pop(key, None) or _Entry(self._load(key))
        if kind == "tune":
            tunes = [each for each in self._entries if each[0] == "tune"]
            if len(tunes) >= CACHED_TUNES:
                del self._entries[tunes[0]]
        self._entries[key] = entry
        self._collect(entry)
        return entry.clip

    def is_loading(self, kind: Kind, name: str) -> bool:
        entry = self._entries.get((kind, name))
        return bool(entry and entry.loading)

    def is_own(self, kind: Kind, name: str) -> bool:
        """Returns whether the name stands for one of the author's files."""
        return (kind, name) in self._own

    def _collect(self, entry: _Entry) -> None:
        if entry.loading and entry.loading.done():
            try:
                entry.clip = entry.loading.result()
            except Refusal as refusal:
                self._report(refusal.problems[0])
            entry.loading = None

    def _scan(self) -> dict[Key, Stamp]:
        if self._map_path is None:
            return {}
        return {
            (kind, name): _stamp(path)
            for kind in KINDS
            for name, path in own_files(kind, self._map_path).items()
        }

    def _adopt(self, own: dict[Key, Stamp]) -> None:
        before, self._own = self._own, own
        for key in sorted(before.keys() | own.keys()):
            old, new = before.get(key), own.get(key)
            if old == new:
                continue
            if old and new and old[0] == new[0] and key in self._entries:
                self._entries[key].loading = self._load(key)
                continue
            self._entries.pop(key, None)
            if key[0] == "sound":
                self.clip(*key)

    def _load(self, key: Key) -> Future[Clip]:
        path = self._own[key][0] if key in self._own else self._built_in[key]
        return self._speaker.load(path, key[0])


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:  # Decoding it will report why.
        return path, 0, 0
    return path, status.st_size, status.st_mtime_ns
