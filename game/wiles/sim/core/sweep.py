"""When, within one tick, two moving bodies first overlap.

A body's move is a few straight legs, since it may turn a corner or rebound in mid-tick. Over
any stretch in which neither body bends, one moves in a straight line as seen from the other,
and the question becomes when a point enters a box. No speed can skip over that.
"""

from bisect import bisect_left
from itertools import pairwise
from typing import Protocol, TypeAlias, TypeVar

from wiles.sim.core.body import Body

Point: TypeAlias = tuple[float, float]
Leg: TypeAlias = tuple[Point, Point]

ENDLESS = 1 << 40
"""The period of an axis that does not wrap: further than any two bodies can be."""

SomeBody = TypeVar("SomeBody", bound=Body, contravariant=True)


class Space(Protocol[SomeBody]):
    period: tuple[int, int]

    def kept_apart(self, a: SomeBody, a_leg: Leg, b: SomeBody, b_leg: Leg) -> bool: ...


def first_contact(space: Space[SomeBody], a: SomeBody, b: SomeBody) -> float | None:
    """The fraction of the tick at which they first touch, or None."""
    across, reach = a.half_width + b.half_width, a.stride + b.stride
    width, height = space.period
    shift_x = round((a.x - b.x) / width) * width
    if abs(a.x - b.x - shift_x) >= across + reach:
        return None
    shift_y = round((a.y - b.y) / height) * height
    over, under = b.below - b.height - a.below, b.below + a.height - a.below
    if not over - reach < a.y - b.y - shift_y < under + reach:
        return None
    times = sorted({0.0, 1.0, *(bend.time for bend in a.bends + b.bends)})
    a1, b1 = position_at(a, 0.0), position_at(b, 0.0)
    for start, end in pairwise(times):
        a0, a1 = a1, position_at(a, end)
        b0, b1 = b1, position_at(b, end)
        x = _within(a0[0] - b0[0] - shift_x, a1[0] - b1[0] - shift_x, -across, across)
        y = _within(a0[1] - b0[1] - shift_y, a1[1] - b1[1] - shift_y, over, under)
        enters, leaves = max(x[0], y[0], 0.0), min(x[1], y[1], 1.0)
        if enters < leaves and not space.kept_apart(a, (a0, a1), b, (b0, b1)):
            return start + (end - start) * enters
    return None


def position_at(body: Body, time: float) -> Point:
    bends = body.bends
    passed = bisect_left(bends, (time,))
    start, x0, y0 = bends[passed - 1] if passed else (0.0, 0, 0)
    end, x1, y1 = bends[passed] if passed < len(bends) else (1.0, body.dx, body.dy)
    share = (time - start) / (end - start) if end > start else 1
    return body.x - body.dx + x0 + (x1 - x0) * share, body.y - body.dy + y0 + (y1 - y0) * share


def _within(start: float, end: float, low: int, high: int) -> tuple[float, float]:
    """The times between which a steadily changing value lies between two bounds."""
    if start == end:
        return (0.0, 1.0) if low < start < high else (1.0, 0.0)
    first, second = (low - start) / (end - start), (high - start) / (end - start)
    return min(first, second), max(first, second)
