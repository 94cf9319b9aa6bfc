"""Foe's values written as text: in a script, or in a Tiled property."""

import re
from collections.abc import Sequence
from math import floor
from typing import Any

from wiles.lang.limits import LARGEST_NUMBER
from wiles.lang.names import normalise
from wiles.lang.vocabulary import (
    ANGLE,
    DIRECTION,
    DURATION,
    MEASURE,
    NUMBER,
    PRINTABLE,
    SPEED,
    TARGET,
    TEXT,
    TILE,
    TRUTH,
    Type,
)
from wiles.problems import suggestion
from wiles.space import DIRECTIONS, TICKS_PER_SECOND

_QUANTITY = re.compile(
    r"([-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]+)?)\s*(ticks?|tiles?/s|s|deg|°)?", re.I
)
_BRACKETS = str.maketrans("", "", "()[]")

_NOUNS = {
    TRUTH: "true or false",
    TEXT: "text",
    TARGET: "a tile or an actor",
    MEASURE: "a number, a duration, a speed or an angle",
    PRINTABLE: "a single value, and no actor",
}
_EXAMPLES = {
    DURATION: "'2s' or '120 ticks'",
    SPEED: "'7.5 tiles/s'",
    NUMBER: "3 or 0.5",
    ANGLE: "'30 deg'",
}
_UNITS = {DURATION: "s", SPEED: " tiles/s", ANGLE: " deg", NUMBER: ""}
_KINDS = {"enemy": "an enemy", "rules": "a rules script"}


def describe(type: Type) -> str:
    """A type as it reads in a sentence: "a number", "an actor", "text"."""
    return _NOUNS.get(type) or f"{'an' if type.name[0] in 'aeiou' else 'a'} {type}"


def describe_kind(kind: str) -> str:
    return _KINDS.get(kind, f"a {kind}")


def describe_kinds(kinds: Sequence[str]) -> str:
    *others, last = map(describe_kind, kinds)
    return f"{', '.join(others)} or {last}" if others else last


def as_text(value: Any, type: Type) -> str:
    """A value as `text()` gives it."""
    if type in _UNITS:
        hundredths = whole(100 * value / (TICKS_PER_SECOND if type == DURATION else 1))
        return f"{hundredths / 100:.2f}".rstrip("0").rstrip(".") + _UNITS[type]
    if type == TILE:
        return f"{value[0]}, {value[1]}"
    return str(value).lower() if type == TRUTH else str(value)


def whole(number: float) -> int:
    """The nearest whole number. Halves go up."""
    return floor(number + 0.5)


def read_quantity(text: str) -> tuple[Type, float]:
    """A number, a duration, a speed or an angle, as its unit says. Raises ValueError."""
    match = _QUANTITY.fullmatch(text)
    if match is None:
        raise ValueError(f"{_quoted(text)} is not a number.")
    number, unit = float(match[1]), (match[2] or "").lower()
    if unit == "s":
        number *= TICKS_PER_SECOND
    if abs(number) > LARGEST_NUMBER:
        raise ValueError(f"{_quoted(text)} is too large. Numbers go up to {LARGEST_NUMBER:,}.")
    if unit in ("s", "tick", "ticks"):
        return DURATION, whole(number)
    type = ANGLE if unit in ("deg", "°") else SPEED if unit else NUMBER
    return type, int(number) if number.is_integer() else number


def read_value(type: Type, raw: str | int | float | bool, choices: Sequence[str] = ()) -> object:
    """A value from outside a script, typed or as text. Raises ValueError with a sentence."""
    text = str(raw).lower() if isinstance(raw, bool) else normalise(str(raw))
    if type.item:
        return tuple(read_value(type.item, item, choices) for item in _items(type.item, text))
    if choices or type == DIRECTION:
        return _read_choice(text, choices or DIRECTIONS)
    if type == TEXT:
        return text
    if type == TRUTH:
        return _read_choice(text, ("true", "false")) == "true"
    if type in _EXAMPLES:
        return _read_measure(type, text.strip())
    if type in (TILE, TARGET):
        return _read_tile(text)
    raise ValueError(f"It should be {describe(type)}: an object reference, not {_quoted(text)}.")


def _read_choice(text: str, choices: Sequence[str]) -> str:
    for choice in choices:
        if choice.casefold() == text.strip().casefold():
            return choice
    listed = ", ".join(choices)
    raise ValueError(f"{_quoted(text)} is not one of {listed}.{suggestion(text.strip(), choices)}")


def _read_measure(type: Type, text: str) -> float:
    if _QUANTITY.fullmatch(text):
        found, value = read_quantity(text)
        # A speed or an angle has only one unit, so nothing is in doubt without it.
        if found == type or (found == NUMBER and type in (SPEED, ANGLE)):
            return value
        if found == NUMBER:
            raise ValueError(f"A duration needs a unit: '{value}s' or '{value} ticks'.")
    raise ValueError(f"{_quoted(text)} is not {describe(type)}, such as {_EXAMPLES[type]}.")


def _read_tile(text: str) -> tuple[int, int]:
    parts = [part.strip() for part in text.translate(_BRACKETS).split(",")]
    if len(parts) != 2 or not all(re.fullmatch(r"[-+]?[0-9]{1,9}", part) for part in parts):
        raise ValueError(f"{_quoted(text)} is not a tile: a column and a row, such as '3, 4'.")
    return int(parts[0]), int(parts[1])


def _items(item: Type, text: str) -> list[str]:
    text = text.strip().removeprefix("[").removesuffix("]").rstrip().removesuffix(",")
    if not text.strip():
        return []
    if item not in (TILE, TARGET):
        return [part.strip() for part in text.split(",")]
    parts = re.split("[,;]", text)
    return [",".join(parts[index : index + 2]) for index in range(0, len(parts), 2)]


def _quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 40 else f"'{text[:37]}...'"
