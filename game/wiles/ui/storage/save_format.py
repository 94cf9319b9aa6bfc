"""The save file's JSON (see docs/reference/formats.md). Reading keeps every valid part."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Final, NamedTuple

from wiles.ui.input.keys import Layout
from wiles.ui.storage.bests import LevelBest, is_level_best
from wiles.ui.storage.settings import EXTRA_LIVES, MAX_VOLUME, PLAY_SPEEDS, Settings

VERSION: Final = 2
TABLE_SIZE: Final = 10


class HighScore(NamedTuple):
    initials: str
    score: int
    level: str
    """Where the run ended."""
    when: str
    """ISO 8601, in UTC. It tells equal scores apart, and the earlier ranks higher."""


class LevelRecord(NamedTuple):
    name: str
    checksum: int


class GameRecord(NamedTuple):
    """An author's game as it was when last opened, by which it is recognised."""

    id: str
    title: str
    folder: str
    levels: dict[str, LevelRecord]


@dataclass
class Contents:
    settings: Settings = field(default_factory=Settings)
    scores: dict[str, list[HighScore]] = field(default_factory=dict)
    cleared: dict[str, int] = field(default_factory=dict)
    """The best score of each level that has been cleared."""
    games: dict[str, GameRecord] = field(default_factory=dict)
    bests: dict[str, LevelBest] = field(default_factory=dict)


class NewerVersion(Exception):
    """The file is from a later release, and writing it would drop what that release knows."""


def ranked(scores: Iterable[HighScore]) -> list[HighScore]:
    return sorted(set(scores), key=lambda entry: (-entry.score, entry.when, entry))[:TABLE_SIZE]


def encode(contents: Contents) -> bytes:
    document = {
        "version": VERSION,
        "settings": asdict(contents.settings),
        "scores": {
            table: [entry._asdict() for entry in entries]
            for table, entries in contents.scores.items()
        },
        "cleared": contents.cleared,
        "games": {key: record._asdict() for key, record in contents.games.items()},
        "bests": {level: best._asdict() for level, best in contents.bests.items()},
    }
    return (json.dumps(document, indent=2) + "\n").encode()


def decode(data: bytes, layout: Layout) -> tuple[Contents, list[str]]:
    """Returns all that is valid, and a phrase for each fault. Raises NewerVersion."""
    try:
        document = json.loads(data.decode("utf-8-sig"))
    except json.JSONDecodeError as error:
        return Contents(), [f"line {error.lineno}, column {error.colno}: {error.msg}"]
    except (ValueError, RecursionError):
        return Contents(), ["it is not JSON in UTF-8"]

    version = document.pop("version", None) if isinstance(document, dict) else None
    if not _is_count(version) or not version:
        return Contents(), ["it has no version number"]
    if version > VERSION:
        raise NewerVersion

    faults: list[str] = []

    def valid(section: str, fits: Callable[[str, Any], bool]) -> dict[str, Any]:
        items = document.pop(section, {})
        if not isinstance(items, dict):
            faults.append(f"'{section}' is not an object")
            return {}
        kept = {name: value for name, value in items.items() if fits(name, value)}
        faults.extend(f"'{name}' in {section} is not valid" for name in items if name not in kept)
        return kept

    contents = Contents(
        settings=Settings(**valid("settings", _is_setting)),
        cleared=valid("cleared", lambda _, best: _is_count(best)),
    )
    settings, defaults = contents.settings, Settings()
    settings.bindings = defaults.bindings | settings.bindings
    settings.pair_bindings = defaults.pair_bindings | settings.pair_bindings
    settings.pad_bindings = defaults.pad_bindings | settings.pad_bindings
    if version == 1 and settings.bindings != defaults.bindings:
        settings.bindings = _by_position(settings.bindings, layout)
    for table, rows in valid("scores", lambda _, rows: isinstance(rows, list)).items():
        entries = [HighScore(**row) for row in rows if _is_high_score(row)]
        if len(entries) < len(rows):
            faults.append(f"a score in '{table}' is not valid")
        contents.scores[table] = ranked(entries)
    for key, record in valid("games", lambda _, record: _is_game_record(record)).items():
        levels = {name: LevelRecord(*level) for name, level in record["levels"].items()}
        contents.games[key] = GameRecord(**record | {"levels": levels})
    for level, best in valid("bests", lambda _, best: is_level_best(best)).items():
        contents.bests[level] = LevelBest(**best | {"medals": tuple(sorted(set(best["medals"])))})
    faults.extend(f"'{name}' is not a section" for name in document)
    return contents, faults


def _by_position(bindings: dict[str, list[str]], layout: Layout) -> dict[str, list[str]]:
    """Version 1 named a key by what is printed on it. Keys that a player chose stay the same."""
    position = {printed: key for key, printed in layout.items()}
    return {
        action: [position.get(name.upper(), name) for name in names]
        for action, names in bindings.items()
    }


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _is_initials(value: object) -> bool:
    return isinstance(value, str) and len(value) <= 3


def _is_setting(name: str, value: Any) -> bool:
    defaults = vars(Settings())
    if name not in defaults or type(value) is not type(defaults[name]):
        return False
    match name:
        case "music_volume" | "effects_volume":
            return value in range(MAX_VOLUME + 1)
        case "play_speed":
            return value in PLAY_SPEEDS
        case "extra_lives":
            return value in EXTRA_LIVES
        case "initials":
            return _is_initials(value)
        case "bindings" | "pair_bindings" | "pad_bindings":
            return all(
                action in defaults[name]
                and isinstance(keys, list)
                and all(type(key) is str for key in keys)
                for action, keys in value.items()
            )
    return True


def _is_game_record(record: object) -> bool:
    return (
        isinstance(record, dict)
        and record.keys() == set(GameRecord._fields)
        and all(isinstance(record[name], str) for name in ("id", "title", "folder"))
        and isinstance(record["levels"], dict)
        and all(
            isinstance(level, list) and list(map(type, level)) == [str, int]
            for level in record["levels"].values()
        )
    )


def _is_high_score(row: object) -> bool:
    return (
        isinstance(row, dict)
        and row.keys() == set(HighScore._fields)
        and _is_initials(row["initials"])
        and _is_count(row["score"])
        and isinstance(row["level"], str)
        and isinstance(row["when"], str)
    )
