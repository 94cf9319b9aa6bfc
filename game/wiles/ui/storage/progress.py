"""Which scores and cleared levels in the saves belong to a game. See docs/guides/games.md.

A built-in game is known by its folder's name. An author's game may be anywhere and be called
anything, so the saves keep a `GameRecord` of how it looked when last opened, and it is recognised
from that. Nothing is written into the game's folder.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from hashlib import sha256
from itertools import count
from pathlib import Path

from wiles.files import checksum_of, real_path
from wiles.games.loading import game_file_in
from wiles.games.model import Game
from wiles.maps.load import MAP_SUFFIXES
from wiles.ui.storage.bests import LevelBest
from wiles.ui.storage.save_format import GameRecord, HighScore, LevelRecord
from wiles.ui.storage.saves import Saves

TOGETHER_RECORDS = "together:"
"""What the keys of two players' scores begin with."""
ENDLESS_RECORDS = "endless:"

_LEADING_NUMBER = re.compile(r"^\d+[a-z]?(?:[-_. ]+\d+)*[-_. ]+(?=\D)")


class Progress:
    def __init__(self, saves: Saves, game: Game) -> None:
        self._saves, self._game = saves, game
        self._prefix = ""
        self.table = game.key
        """The name of its table of high scores."""
        self._keys = {path: str(real_path(path)) for path in game.maps}
        """The key of each level in the saves. A map that is in no game has its path."""
        if game.file and game.maps:
            self._identify(real_path(game.file.parent))

    def under(self, prefix: str) -> "Progress":
        """The same game's records in a mode that keeps its own, under keys that begin so."""
        other = copy(self)
        other.table, other._prefix = prefix + self.table, prefix
        return other

    @property
    def high_scores(self) -> list[HighScore]:
        return self._saves.high_scores(self.table)

    @property
    def levels_cleared(self) -> int:
        return sum(self._saves.is_cleared(self._prefix + key) for key in self._keys.values())

    def best(self, map_path: Path) -> int | None:
        """The level's best score, or None if it has not been cleared."""
        key = self._key_of(map_path)
        return self._saves.best_score(key) if self._saves.is_cleared(key) else None

    @property
    def medals_won(self) -> int:
        bests = (self._saves.bests.get(self._prefix + key) for key in self._keys.values())
        return sum(len(best.medals) for best in bests if best)

    def level_best(self, map_path: Path, checksum: int) -> LevelBest:
        """The level's medals, and its fastest run if the map still has that checksum."""
        best = self._saves.bests.get(self._key_of(map_path), LevelBest())
        return best if best.checksum == checksum else LevelBest(best.medals)

    def record_clear(self, map_path: Path, score: int, run: LevelBest | None = None) -> None:
        if run:
            self._saves.remember_best(self._key_of(map_path), run)
        self._saves.record_clear(self._key_of(map_path), score)

    def _key_of(self, map_path: Path) -> str:
        index = self._game.index_of(map_path)
        key = str(real_path(map_path)) if index is None else self._keys[self._game.maps[index]]
        return self._prefix + key

    def _identify(self, folder: Path) -> None:
        game, saves = self._game, self._saves
        names = _level_names(game)
        if game.key:
            self._keys = {path: f"{game.key}/{name}" for path, name in names.items()}
            self._carry_over_version_1(names)
            return
        levels = {path: LevelRecord(name, checksum_of(path) or 0) for path, name in names.items()}
        # An untitled game shows its folder's name, which must be free to change.
        title = game.title.casefold() if game.has_title else ""
        now = GameRecord(game.id, title, str(folder), {})
        self.table = _find_game(saves.games, now, list(levels.values()))
        known = saves.games.get(self.table)
        before = known.levels if known else {}
        keys = _match_levels(before, levels)
        self._keys = {path: f"{self.table}/{key}" for path, key in keys.items()}
        # A copy does not take the record away from an original that is still there.
        home = known.folder if known and _is_game(known.folder) else now.folder
        record = GameRecord(game.id, title, home, before | {keys[p]: levels[p] for p in keys})
        saves.remember_game(self.table, record)
        if self._carry_over_version_1(names) or known not in (None, record):
            saves.save()

    def _carry_over_version_1(self, names: dict[Path, str]) -> bool:
        """Version 1 kept a level under `game/stem` or its full path. Returns if any was found."""
        old_keys: dict[tuple[str, str], list[str]] = {}
        for key in self._saves.cleared_levels:
            old = Path(key)
            stem = old.stem if old.suffix.lower() in MAP_SUFFIXES else old.name
            for name in {stem.casefold(), _unnumbered(stem)}:
                old_keys.setdefault((str(old.parent), name), []).append(key)
        copied = [
            self._saves.copy_clear(key, self._keys[path])
            for path, name in names.items()
            for key in old_keys.get((self._game.key or str(real_path(path).parent), name), ())
        ]
        return any(copied)


def _unnumbered(stem: str) -> str:
    return _LEADING_NUMBER.sub("", stem.casefold())


def _level_names(game: Game) -> dict[Path, str]:
    """Each file's name without its leading number, or as much more as tells it from the rest."""
    assert game.file
    folder = game.file.parent
    forms = {
        path: (_unnumbered(path.stem), path.stem.casefold(), path.relative_to(folder).as_posix())
        for path in game.maps
    }
    uses = Counter(form for each in forms.values() for form in set(each))
    return {
        path: next((form for form in each if uses[form] == 1), each[-1])
        for path, each in forms.items()
    }


def _is_game(folder: str) -> bool:
    return game_file_in(Path(folder)) is not None


def _find_game(records: dict[str, GameRecord], game: GameRecord, levels: list[LevelRecord]) -> str:
    """Returns the key of the record that is this game's, or a new key."""
    checksums = {level.checksum for level in levels}

    def likeness(key: str) -> int:
        record = records[key]
        if record.id:
            return 4 if record.id == game.id else 0
        shares_a_level = any(level.checksum in checksums for level in record.levels.values())
        return (record.title == game.title) + (record.folder == game.folder) + shares_a_level

    best = max(records, key=likeness, default=None)
    if best is not None and likeness(best) >= 2:
        return best
    # Not random, so that two windows that meet the same new game agree.
    seed = game.id or (game.title, game.folder, sorted(checksums))
    return f"game:{sha256(ascii(seed).encode()).hexdigest()[:12]}"


def _match_levels(
    before: dict[str, LevelRecord], levels: dict[Path, LevelRecord]
) -> dict[Path, str]:
    """Gives each level its earlier key: that of the same file, else the same name, else a new one.

    Contents come before names, because inserting a level may turn `2.tmx` into `3.tmx`.
    """
    keys: dict[Path, str] = {}
    unclaimed = dict(before)
    tests: list[Callable[[LevelRecord], object]] = [
        lambda level: level,
        lambda level: level.checksum,
        lambda level: level.name,
    ]
    for feature in tests:
        candidates = {feature(record): key for key, record in unclaimed.items()}
        for path, level in levels.items():
            if path not in keys and (key := candidates.pop(feature(level), None)) is not None:
                keys[path] = key
                del unclaimed[key]
    taken = set(before)
    for path, level in levels.items():
        if path not in keys:
            keys[path] = next(key for key in _variants(level.name) if key not in taken)
            taken.add(keys[path])
    return keys


def _variants(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}+{number}" for number in count(2))
