"""High scores, progress and settings, kept in one file.

Saving reads the file under a lock, merges it with what this game knows, and replaces it if that
changed it. Scores and progress only grow, so merging them is a union. Of the settings and the
records of games, only those changed here since the last save are written. So two games can be open
at once, and whatever a failed save lost is written by the next.

No trouble with the file stops play. It becomes a sentence in `notices`.
"""

from copy import deepcopy
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Self

from wiles.ui.input.keys import Layout
from wiles.ui.platform import Storage
from wiles.ui.storage.bests import LevelBest
from wiles.ui.storage.save_format import (
    TABLE_SIZE,
    Contents,
    GameRecord,
    HighScore,
    NewerVersion,
    decode,
    encode,
    ranked,
)
from wiles.ui.storage.settings import Settings


class Saves:
    def __init__(self, storage: Storage, layout: Layout) -> None:
        self._storage = storage
        self._layout = layout
        self.settings = Settings()
        """Change it in place and call `save`."""
        self.notices: list[str] = []
        self._scores: dict[str, list[HighScore]] = {}
        self._cleared: dict[str, int] = {}
        self.bests: dict[str, LevelBest] = {}
        """By level. Change it through `remember_best`."""
        self.games: dict[str, GameRecord] = {}
        """Change it through `remember_game`."""
        self._games_changed: set[str] = set()
        self._settings_as_saved = Settings()

    @classmethod
    def open(cls, storage: Storage, layout: Layout | None = None) -> Self:
        """`layout` is the keyboard's, which the key bindings of version 1 depend on."""
        saves = cls(storage, layout or {})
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
        """Enters a score and saves. Returns its row, from 0, or None if it missed the table."""
        self.settings.initials = initials[:3]
        entry = HighScore(initials[:3], score, str(level), datetime.now(UTC).isoformat())
        self._scores[table] = ranked([*self.high_scores(table), entry])
        self.save()
        return self._scores[table].index(entry) if entry in self._scores[table] else None

    def remember_game(self, key: str, record: GameRecord) -> None:
        """It is written by the next save."""
        if self.games.get(key) != record:
            self.games[key] = record
            self._games_changed.add(key)

    def remember_best(self, level: str, best: LevelBest) -> None:
        """Merges it with what is known of the level. It is written by the next save."""
        self.bests[level] = self.bests.get(level, best).merged(best)

    @property
    def cleared_levels(self) -> list[str]:
        return list(self._cleared)

    def copy_clear(self, old: str, new: str) -> bool:
        """Gives a level what was cleared under its old key. Returns whether that changed it."""
        before = self._cleared.get(new)
        self._cleared[new] = max(self._cleared[old], before or 0)
        if old in self.bests:
            self.remember_best(new, self.bests[old])
        return self._cleared[new] != before

    def is_cleared(self, level: str) -> bool:
        return level in self._cleared

    def best_score(self, level: str) -> int:
        return self._cleared.get(level, 0)

    def record_clear(self, level: str, score: int) -> None:
        """Marks a level as cleared, keeps the score if it is the best yet, and saves."""
        self._cleared[level] = max(score, self.best_score(level))
        self.save()

    def save(self) -> None:
        try:
            with self._storage.lock():
                self._merge_and_write()
        except NewerVersion:
            self._report_newer_version()
        except OSError as error:
            self._report(f"Could not save: {error.strerror} ({self._storage.location}).")

    def _load(self) -> bool:
        """Reads the file. Returns False if it must not be written."""
        try:
            if (data := self._storage.read()) is None:
                return True
            stored, faults = decode(data, self._layout)
        except NewerVersion:
            self._report_newer_version()
            return False
        except OSError as error:
            location = self._storage.location
            self._report(f"Could not read the saved scores: {error.strerror} ({location}).")
            return False
        if faults:
            self._report_damage(faults)
        self._merge(stored)
        self.settings = stored.settings
        self._settings_as_saved = deepcopy(self.settings)
        return True

    def _merge_and_write(self) -> None:
        stored, faults, settings = Contents(), list[str](), self.settings
        if (data := self._storage.read()) is not None:
            stored, faults = decode(data, self._layout)
            self._merge(stored)
            if faults:
                self._report_damage(faults)
                copy = self._storage.back_up(data)
                self._report(f"The damaged save file is set aside as {copy}.")
            else:
                settings = replace(stored.settings, **self._changed_settings())
        merged = Contents(settings, self._scores, self._cleared, self.games, self.bests)
        if faults or merged != stored:
            self._storage.write(encode(merged))
        self._games_changed.clear()
        self._settings_as_saved = deepcopy(self.settings)

    def _merge(self, stored: Contents) -> None:
        for table, entries in stored.scores.items():
            self._scores[table] = ranked([*self.high_scores(table), *entries])
        for level, best in stored.cleared.items():
            self._cleared[level] = max(best, self.best_score(level))
        for level, record in stored.bests.items():
            self.remember_best(level, record)
        for key in stored.games.keys() - self._games_changed:
            self.games[key] = stored.games[key]

    def _changed_settings(self) -> dict[str, Any]:
        before = vars(self._settings_as_saved)
        return {name: value for name, value in vars(self.settings).items() if value != before[name]}

    def _report_damage(self, faults: list[str]) -> None:
        self._report(f"The save file is damaged: {faults[0]}.")

    def _report_newer_version(self) -> None:
        location = self._storage.location
        self._report(f"The save file is from a newer Wiles, so nothing will be saved ({location}).")

    def _report(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
