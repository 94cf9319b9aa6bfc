"""High scores, progress and settings, kept in one file in the user's data folder.

Opening and saving are the same act. Under a lock, the file is read, merged with what this game
knows, and replaced in one step if that changed it. Scores and progress only ever grow, so merging
them is a union; of the settings, only those changed here since the last save are written. Two
games can therefore be open at once, and a save that fails is simply made good by the next.

Nothing that goes wrong with the file stops play. It becomes a sentence in `notices`.
"""

from copy import deepcopy
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, Final, Self

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from wiles.files import real_path, write_atomically
from wiles.ui.storage.save_format import (
    TABLE_SIZE,
    Contents,
    HighScore,
    NewerVersion,
    decode,
    encode,
    ranked,
)
from wiles.ui.storage.settings import Settings

_LOCK_PATIENCE: Final = 2.0
"""Seconds to wait for another game to finish saving."""


class Saves:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "saves.json"
        self.settings = Settings()
        """Change it in place and call `save`."""
        self.notices: list[str] = []
        self._scores: dict[str, list[HighScore]] = {}
        self._cleared: dict[str, int] = {}
        self._settings_as_saved = Settings()

    @classmethod
    def open(cls, folder: Path | None = None) -> Self:
        saves = cls(folder or user_data_path("wiles", appauthor=False))
        # Read before asking for the lock, which a read-only folder cannot give.
        if saves._load():
            saves.save()
        return saves

    def high_scores(self, table: str) -> list[HighScore]:
        """The best ten for a game or a collection of levels, best first."""
        return list(self._scores.get(table, ()))

    def qualifies(self, table: str, score: int) -> bool:
        entries = self.high_scores(table)
        return score > (entries[-1].score if len(entries) == TABLE_SIZE else 0)

    def add_score(self, table: str, initials: str, score: int, level: str) -> int | None:
        """Enter a score and save. Returns its row, from 0, or None if it missed the table."""
        self.settings.initials = initials[:3]
        entry = HighScore(initials[:3], score, str(level), datetime.now(UTC).isoformat())
        self._scores[table] = ranked([*self.high_scores(table), entry])
        self.save()
        return self._scores[table].index(entry) if entry in self._scores[table] else None

    def is_cleared(self, level: str) -> bool:
        return level in self._cleared

    def best_score(self, level: str) -> int:
        return self._cleared.get(level, 0)

    def record_clear(self, level: str, score: int) -> None:
        """Mark a level as cleared, keep the score if it is the best yet, and save."""
        self._cleared[level] = max(score, self.best_score(level))
        self.save()

    def save(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_PATIENCE):
                self._merge_and_write()
        except NewerVersion:
            self._report_newer_version()
        except Timeout:
            self._report(f"Could not save: another game is holding {self.path}.")
        except OSError as error:
            self._report(f"Could not save: {error.strerror} ({self.path}).")

    def _load(self) -> bool:
        """Take in the file as it stands. False if it must be left alone."""
        try:
            stored, faults = decode(self.path.read_bytes())
        except FileNotFoundError:
            return True
        except NewerVersion:
            self._report_newer_version()
            return False
        except OSError as error:
            self._report(f"Could not read the saved scores: {error.strerror} ({self.path}).")
            return False
        if faults:
            self._report_damage(faults)
        self._merge(stored)
        self.settings = stored.settings
        self._settings_as_saved = deepcopy(self.settings)
        return True

    def _merge_and_write(self) -> None:
        stored, faults, settings = Contents(), list[str](), self.settings
        if self.path.exists():
            data = self.path.read_bytes()
            stored, faults = decode(data)
            self._merge(stored)
            if faults:
                self._report_damage(faults)
                self._set_aside(data)
            else:
                settings = replace(stored.settings, **self._changed_settings())
        merged = Contents(settings, self._scores, self._cleared)
        if faults or merged != stored:
            self._write(self.path, encode(merged))
        self._settings_as_saved = deepcopy(self.settings)

    def _merge(self, stored: Contents) -> None:
        for table, entries in stored.scores.items():
            self._scores[table] = ranked([*self.high_scores(table), *entries])
        for level, best in stored.cleared.items():
            self._cleared[level] = max(best, self.best_score(level))

    def _changed_settings(self) -> dict[str, Any]:
        before = vars(self._settings_as_saved)
        return {name: value for name, value in vars(self.settings).items() if value != before[name]}

    def _set_aside(self, data: bytes) -> None:
        # Named after its contents, a copy can never take the place of a different one.
        copy = self.path.with_suffix(f".damaged-{sha256(data).hexdigest()[:12]}.json")
        self._write(copy, data)
        self._report(f"The damaged save file is set aside as {copy}.")

    def _write(self, path: Path, data: bytes) -> None:
        write_atomically(path, data, draft=real_path(path).with_name("saves.tmp"))

    def _report_damage(self, faults: list[str]) -> None:
        self._report(f"The save file is damaged: {faults[0]}.")

    def _report_newer_version(self) -> None:
        self._report(
            f"The save file is from a newer Wiles, so nothing will be saved ({self.path})."
        )

    def _report(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
