"""Loads a Game from a folder with a `game.toml`."""

import os
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from wiles import content
from wiles.files import find_files, is_inside, real_path
from wiles.games.document import Document, read_document
from wiles.games.model import GAME_FILE, Game
from wiles.games.values import READERS, BadValue
from wiles.maps.load import MAP_SUFFIXES
from wiles.problems import Problem, suggestion

_OTHER_WORDS = {"name": "title", "description": "tagline", "maps": "levels", "music": "tune",
                "help": "lessons"}  # fmt: skip
"""Wrong keys that authors are likely to try, each with the key to suggest."""


def game_file_in(folder: Path) -> Path | None:
    """Its name may be capitalised, so that a game made on Windows is also a game on Linux."""
    spellings = (folder / name for name in (GAME_FILE, GAME_FILE.capitalize(), GAME_FILE.upper()))
    return next(filter(os.path.lexists, spellings), None)


def load_game(folder: Path) -> Game:
    """Raises a Refusal if its file cannot be parsed. Other mistakes are in `Game.problems`."""
    document = read_document(game_file_in(folder) or folder / GAME_FILE)
    problems: list[Problem] = []
    values = _read_values(document, problems)
    maps = maps_of(folder, problems)
    if name := values.pop("endless", None):
        values["endless"] = _endless_map(document, name, maps, problems)
        maps = [path for path in maps if path != values["endless"]]
    if "levels" in values:
        entries = _without_endless(document, values.pop("levels"), values.get("endless"), problems)
        maps = list(dict.fromkeys(_listed_maps(document, entries, maps, problems)))
    if not maps:
        cause = "this game has no levels. Save a Tiled map (.tmx or .tmj) in its folder."
        problems.append(Problem(document.path, "no-maps", cause))
    if font := values.pop("font", None):
        values["font"] = _font_path(document, font, problems)
    real, title = real_path(folder), values.pop("title", "")
    return Game(
        file=document.path,
        maps=tuple(maps),
        title=title or real.name,
        has_title=bool(title),
        key=real.name if real.parent == content.TILED_MAPS else "",
        problems=tuple(problems),
        **values,
    )


def maps_of(folder: Path, problems: list[Problem]) -> list[Path]:
    """The maps in and below a folder in natural order, except those of a game inside it."""
    maps = find_files(folder, MAP_SUFFIXES, problems.append)
    subfolders = {folder / each for path in maps for each in path.relative_to(folder).parents[:-1]}
    inner_games = set(filter(game_file_in, subfolders))
    return [path for path in maps if inner_games.isdisjoint(path.parents)]


def _read_values(document: Document, problems: list[Problem]) -> dict[str, Any]:
    values = {}
    for key, value in document.table.items():
        if key not in READERS:
            problems.append(document.problem("unknown-key", _why_unknown(key, value), key))
            continue
        try:
            values[key] = READERS[key](value)
        except BadValue as error:
            problems.append(document.problem(error.code, f"'{key}' {error.cause}", key, error.near))
    return values


def _why_unknown(key: str, value: object) -> str:
    if isinstance(value, dict) and not READERS.keys().isdisjoint(value):
        return f"a game has no section [{key}]. Delete this line, and keep the keys under it."
    hint = suggestion(_OTHER_WORDS.get(key.lower(), key), READERS)
    return f"a game has no key '{key}'.{hint or ' The keys are ' + ', '.join(READERS) + '.'}"


def _without_endless(
    document: Document, entries: Sequence[str], endless: Path | None, problems: list[Problem]
) -> list[str]:
    if endless is None:
        return list(entries)
    name = endless.relative_to(document.path.parent)
    spellings = {_comparable(name), _comparable(name.with_suffix(""))}
    listed = [entry for entry in entries if _comparable(Path(entry)) in spellings]
    for entry in listed:
        cause = f"'{entry}' is the 'endless' map, which cannot also be one of the levels."
        problems.append(document.problem("missing-level", cause, "levels", entry))
    return [entry for entry in entries if entry not in listed]


def _listed_maps(
    document: Document, entries: Sequence[str], maps: list[Path], problems: list[Problem]
) -> Iterator[Path]:
    names = {path: path.relative_to(document.path.parent) for path in maps}
    by_path: dict[str, list[Path]] = {}
    by_name: dict[str, list[Path]] = {}
    for path, name in names.items():
        for spelling in name, name.with_suffix(""), *name.parents:
            by_path.setdefault(_comparable(spelling), []).append(path)
        for spelling in Path(name.name), Path(name.stem):
            by_name.setdefault(_comparable(spelling), []).append(path)
    seen: set[Path] = set()
    for entry in entries:
        wanted = _comparable(Path(entry))
        found = by_path.get(wanted) or by_name.get(wanted, [])
        if not found or not entry:
            hint = suggestion(entry, (name.as_posix() for name in names.values()))
            cause = f"there is no map '{entry}' in this game's folder.{hint}"
            problems.append(document.problem("missing-level", cause, "levels", entry))
        elif len(found) > 1 and wanted not in by_path:
            first, second = (names[path].as_posix() for path in found[:2])
            cause = f"'{entry}' could be {first} or {second}. Write it in full."
            problems.append(document.problem("missing-level", cause, "levels", entry))
        elif seen.issuperset(found):
            cause = f"'{entry}' is listed twice, and is played only the first time."
            problems.append(document.problem("repeated-level", cause, "levels", entry, "warning"))
        else:
            seen.update(found)
            yield from found
    problems += _unlisted(document, [name for path, name in names.items() if path not in seen])


def _endless_map(
    document: Document, name: str, maps: list[Path], problems: list[Problem]
) -> Path | None:
    names = {path: path.relative_to(document.path.parent) for path in maps}
    for path, own in names.items():
        if _comparable(Path(name)) in (_comparable(own), _comparable(own.with_suffix(""))):
            return path
    hint = suggestion(name, (own.as_posix() for own in names.values()))
    cause = f"there is no map '{name}' in this game's folder.{hint}"
    problems.append(document.problem("missing-level", cause, "endless"))
    return None


def _unlisted(document: Document, names: list[Path]) -> Iterator[Problem]:
    for name in names:
        if not any(part.startswith("_") for part in name.parts):
            cause = (
                f"{name.as_posix()} is not in 'levels', so it is not played. List it, or"
                " start its name with _ to mark it as a draft."
            )
            yield document.problem("unlisted-level", cause, "levels", severity="warning")


def _comparable(path: Path) -> str:
    """Letter case and the way that accents are stored differ from one system to the next."""
    return unicodedata.normalize("NFC", path.as_posix()).casefold()


def _font_path(document: Document, name: str, problems: list[Problem]) -> Path | None:
    folder = document.path.parent
    if "\0" in name or not os.path.isfile(folder / name):  # noqa: PTH113
        cause = f"there is no font file '{name}' in this game's folder."
    elif not is_inside(folder / name, folder):
        cause = f"the font '{name}' is outside this game's folder. Copy it in."
    else:
        return folder / name
    problems.append(document.problem("bad-font", cause, "font"))
    return None
