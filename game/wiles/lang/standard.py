"""The words that every vocabulary starts with, because they depend on no game."""

from collections.abc import Callable
from math import floor
from typing import Any

from wiles.lang import trig
from wiles.lang.values import as_text
from wiles.lang.vocabulary import (
    ANGLE,
    MEASURE,
    NUMBER,
    PRINTABLE,
    SPEED,
    TEXT,
    Parameter,
    Sensor,
    Type,
    Vocabulary,
)

TOPIC = "Numbers, lists and luck"


def standard_vocabulary() -> Vocabulary:
    sensors = (
        _sensor("min", _min, MEASURE, a=MEASURE, b=MEASURE),
        _sensor("max", _max, MEASURE, a=MEASURE, b=MEASURE),
        _sensor("abs", _abs, MEASURE, number=MEASURE),
        _sensor("sin", _sin, NUMBER, angle=ANGLE),
        _sensor("cos", _cos, NUMBER, angle=ANGLE),
        _sensor("text", _text, TEXT, takes_type=True, value=PRINTABLE),
    )
    return Vocabulary(sensors={sensor.name: sensor for sensor in sensors})


def between(least: float, most: float, draw: float, type: Type) -> float:
    """Scales a draw from 0 up to 1 into a range: in whole steps, unless it is a speed."""
    if type == SPEED:
        return least + draw * (most - least)
    return floor(least + draw * (most - least + 1))


def _min(me: object, world: object, a: float, b: float) -> float:
    """The smaller of the two."""
    return a if a < b else b


def _max(me: object, world: object, a: float, b: float) -> float:
    """The larger of the two."""
    return a if a > b else b


def _abs(me: object, world: object, number: float) -> float:
    """The value without its sign."""
    return abs(number)


def _sin(me: object, world: object, angle: float) -> float:
    """How far up the angle points, from -1 to 1."""
    return trig.sin(angle)


def _cos(me: object, world: object, angle: float) -> float:
    """How far right the angle points, from -1 to 1."""
    return trig.cos(angle)


def _text(me: object, world: object, value: object, type: Type) -> str:
    """The value as text, with its unit and at most two decimals: `"hp " + text(hp)`."""
    return as_text(value, type)


def _sensor(
    name: str, read: Callable[..., Any], gives: Type, takes_type: bool = False, **takes: Type
) -> Sensor:
    return Sensor(
        name=name,
        help=str(read.__doc__),
        topic=TOPIC,
        type=gives,
        parameters=tuple(Parameter(*pair) for pair in takes.items()),
        read=read,
        steady=True,
        takes_type=takes_type,
    )
