"""The values that a slider can stop at, chosen from a setting's type and its default."""

from collections.abc import Iterator
from itertools import count
from math import ceil, floor, log10

from wiles.lang.limits import LARGEST_NUMBER
from wiles.lang.vocabulary import ANGLE, DURATION, NUMBER, SPEED, Type
from wiles.space import TICKS_PER_SECOND

MOST_STEPS = 40
_REACH = 3
"""A slider goes up to at least this many times the default."""
_LEAST_TOP = {DURATION: 3 * TICKS_PER_SECOND, SPEED: 15, NUMBER: 10}
_DEGREES_A_STEP = 15


def notches(type: Type, default: float) -> list[float]:
    """In rising order. Durations are in ticks."""
    if type == ANGLE:
        first = -180 if -180 <= default <= 180 else floor(default / 360) * 360
        return list(range(first, first + 361, _DEGREES_A_STEP))
    values = _from_zero(type, abs(default))
    if default < 0:
        return [-value for value in reversed(values[1:])] + values
    # `every 0s` is a fault, so a duration's slider has 0 only if that is its default.
    return values[1:] if type == DURATION and default else values


def _from_zero(type: Type, size: float) -> list[float]:
    if type == NUMBER and size == 0:
        # A default of 0 could be a fraction or a count, so the slider covers both.
        return [*_steps(1, 0.1), *range(2, 11)]
    if type == NUMBER and size != int(size):
        return _steps(max(1, 2 * size), 0.01)
    top = max(_REACH * size, _LEAST_TOP[type])
    if type == DURATION:
        return [round(each * TICKS_PER_SECOND) for each in _steps(top / TICKS_PER_SECOND, 0.1)]
    return _steps(top, 1 if type == NUMBER else 0.25)


def _steps(top: float, finest: float) -> list[float]:
    step = next(each for each in _round_numbers(finest) if top / each <= MOST_STEPS)
    values = (round(n * step, 2) for n in range(ceil(round(top / step, 6)) + 1))
    return [value for value in values if value <= LARGEST_NUMBER / TICKS_PER_SECOND]


def _round_numbers(least: float) -> Iterator[float]:
    for power in count(floor(log10(least))):
        yield from (size for digit in (1, 2, 5) if (size := digit * 10.0**power) >= least)
