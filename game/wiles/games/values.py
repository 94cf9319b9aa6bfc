"""What each key of `game.toml` may hold. A reader returns the value, or raises BadValue."""

import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from wiles.games.colours import PALETTE, colour_named
from wiles.games.model import (
    ACTIONS,
    MOST_CAST,
    MOST_CONTROLS,
    MOST_LESSONS,
    MOST_MARKS,
    Control,
    Lesson,
    Mark,
)
from wiles.maps.level import Colour
from wiles.problems import suggestion

LONGEST_TEXT = 1000

Item = TypeVar("Item")
Reader = Callable[[object], Any]


class BadValue(Exception):
    def __init__(self, cause: str, near: str = "", code: str = "bad-value") -> None:
        """`cause` follows the key's name in a sentence. `near` is the text to point at."""
        self.cause, self.near, self.code = cause, near, code


def _wrong_type(wanted: str, value: object) -> BadValue:
    kinds = {str: "text", bool: "true or false", list: "a list", dict: "a table"}
    found = "a number" if type(value) in (int, float) else kinds.get(type(value), "a date or time")
    return BadValue(f"must be {wanted}, but is {found}.")


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise _wrong_type("text in quotes", value)
    if len(value) > LONGEST_TEXT:
        raise BadValue(f"has over {LONGEST_TEXT:,} characters, the limit.")
    return unicodedata.normalize("NFC", value.strip())


def _line(value: object) -> str:
    return " ".join(_text(value).split())


def _name(value: object) -> str:
    return _text(value).lower()


def _id(value: object) -> str:
    return str(value) if type(value) is int else _name(value)


def _file(value: object) -> str:
    return _text(value).replace("\\", "/")


def _whole_number(value: object) -> int:
    if type(value) is not int:
        raise _wrong_type("a whole number", value)
    return value


def _truth(value: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong_type("true or false, without quotes", value)
    return value


def _colour(value: object) -> Colour:
    name = _name(value)
    if colour := colour_named(name):
        return colour
    hint = suggestion(name, PALETTE) or f" The names are {', '.join(PALETTE)}."
    raise BadValue(f"is '{name}', which is neither a colour's name nor like \"#ff8800\".{hint}")


def _action(value: object) -> str:
    if (name := _name(value)) not in ACTIONS:
        raise BadValue(f"has the action '{name}'. The actions are {', '.join(ACTIONS)}.", name)
    return name


def _list_of(read: Callable[[object], Item], most: int) -> Callable[[object], tuple[Item, ...]]:
    def read_list(value: object) -> tuple[Item, ...]:
        if not isinstance(value, list):
            raise _wrong_type("a list in square brackets", value)
        if len(value) > most:
            raise BadValue(f"has {len(value):,} entries; the limit is {most:,}.")
        items = []
        for number, item in enumerate(value, 1):
            try:
                items.append(read(item))
            except BadValue as error:
                raise BadValue(f"entry {number} {error.cause}", error.near, error.code) from None
        return tuple(items)

    return read_list


def _table(
    value: object, readers: Mapping[str, Reader], required: Collection[str]
) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _wrong_type(f"a table with {' and '.join(required)}", value)
    for key in value:
        if key not in readers:
            hint = suggestion(key, readers) or f" Its keys are {', '.join(readers)}."
            if key in READERS:
                hint = f" Move '{key}' above the first line in double square brackets."
            raise BadValue(f"has the unknown key '{key}'.{hint}", key, "unknown-key")
    for key in required:
        if key not in value:
            raise BadValue(f"has no '{key}'.")
    fields = {}
    for key, item in value.items():
        try:
            fields[key] = readers[key](item)
        except BadValue as error:
            raise BadValue(f"has a wrong '{key}': it {error.cause}", error.near) from None
    return fields


def _lesson(value: object) -> Lesson:
    if isinstance(value, str):
        return Lesson(_text(value))
    return Lesson(**_table(value, {"text": _text, "look": _name}, ["text"]))


def _control(value: object) -> Control:
    readers = {"actions": _list_of(_action, len(ACTIONS)), "does": _line, "needs": _name}
    return Control(**_table(value, readers, ["actions", "does"]))


def _mark(value: object) -> Mark:
    return Mark(**_table(value, {"score": _whole_number, "level": _line}, ["score"]))


READERS: Mapping[str, Reader] = {
    "id": _id,
    "title": _line,
    "tagline": _text,
    "ending": _text,
    "colour": _colour,
    "order": _whole_number,
    "hero": _name,
    "cast": _list_of(_name, MOST_CAST),
    "tune": _name,
    "font": _file,
    "levels": _list_of(_file, 1000),
    "endless": _file,
    "marks": _list_of(_mark, MOST_MARKS),
    "endless_marks": _list_of(_mark, MOST_MARKS),
    "gallery": _truth,
    "puzzles": _truth,
    "movement": _name,
    "goal": _name,
    "lessons": _list_of(_lesson, MOST_LESSONS),
    "controls": _list_of(_control, MOST_CONTROLS),
}
