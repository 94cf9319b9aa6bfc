"""The broad phase of collision detection: which bodies are near enough to be worth sweeping."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter, itemgetter
from typing import TypeVar

from wiles.sim.core.body import Body
from wiles.sim.core.sweep import ENDLESS
from wiles.space import TILE

SomeBody = TypeVar("SomeBody", bound=Body)

# With more bodies than this, it pays to sort them into rows or squares first.
CROWD = 32
# A heap of 2,000 bodies is two million pairs. Each body gets an equal share of this many, which
# in any ordinary crowd is more than it needs.
MOST_PAIRS = 8000
SQUARE = 2 * TILE
_LEFT = itemgetter(0)
_X, _STRIDE, _HALF_WIDTH, _HEIGHT = map(attrgetter, ("x", "stride", "half_width", "height"))


def are_spread_out(bodies: list[SomeBody], period: tuple[int, int]) -> bool:
    """Whether no two are close from left to right. That is usual, and quick to tell."""
    if len(bodies) < 2:
        return True
    in_order = sorted(bodies, key=_X)
    last = in_order[-1]
    edge = last.x + last.half_width + last.stride - period[0]
    for body in in_order:
        reach = body.half_width + body.stride
        if body.x - reach < edge:
            return False
        edge = body.x + reach
    return True


def pairs_among(
    bodies: list[SomeBody], period: tuple[int, int]
) -> Iterable[tuple[SomeBody, SomeBody]]:
    """The pairs that may have met, lower id first."""
    if len(bodies) <= CROWD:
        return _sweep_and_prune(bodies, period, CROWD)
    share = MOST_PAIRS // len(bodies)
    rows = _by_row(bodies, period[1] // TILE)
    return {pair for row in rows for pair in _sweep_and_prune(row, period, share)}


def pairs_between(
    seekers: Sequence[SomeBody], targets: Sequence[SomeBody]
) -> Iterator[tuple[SomeBody, SomeBody]]:
    """Each seeker with each target that it may have met."""
    if len(seekers) * len(targets) <= CROWD * 4:
        yield from ((a, b) for a in seekers for b in targets if a is not b)
        return
    # Each target is listed in every square from which a seeker's centre could reach it.
    margin = max(map(_STRIDE, seekers)) + max(*map(_HALF_WIDTH, seekers), *map(_HEIGHT, seekers))
    squares: defaultdict[tuple[int, int], list[SomeBody]] = defaultdict(list)
    for target in targets:
        reach = margin + target.stride + max(target.half_width, target.height)
        for x in range((target.x - reach) // SQUARE, (target.x + reach) // SQUARE + 1):
            for y in range((target.y - reach) // SQUARE, (target.y + reach) // SQUARE + 1):
                squares[x, y].append(target)
    share = MOST_PAIRS // len(seekers)
    for seeker in seekers:
        if near := squares.get((seeker.x // SQUARE, seeker.y // SQUARE)):
            reach = seeker.stride + max(seeker.half_width, seeker.height)
            close = (
                (seeker, target)
                for target in islice(near, 8 * share)
                if abs(target.x - seeker.x) < reach + target.stride + target.half_width
                and abs(target.y - seeker.y) < reach + target.stride + target.height
                and target is not seeker
            )
            yield from islice(close, share)


def _by_row(bodies: list[SomeBody], rows_in_period: int) -> Iterable[list[SomeBody]]:
    """The bodies that have reached into each row of tiles, so that a tall map costs no more."""
    rows: defaultdict[int, list[SomeBody]] = defaultdict(list)
    for body in bodies:
        rise = body.stride if body.dy or body.bends else 0
        bottom = body.y + body.below - TILE // 2
        row, last = (bottom - rise - body.height) // TILE, (bottom + rise - 1) // TILE
        while row <= last:
            rows[row % rows_in_period].append(body)
            row += 1
    return rows.values()


def _sweep_and_prune(
    bodies: list[SomeBody], period: tuple[int, int], share: int
) -> list[tuple[SomeBody, SomeBody]]:
    """Sorts from left to right, and pairs each with at most its share of those that follow."""
    spans = [
        (body.x - (reach := body.half_width + body.stride), body.x + reach, body) for body in bodies
    ]
    spans.sort(key=_LEFT)
    width, height = period
    if spans and width != ENDLESS:
        seam = max(right for _, right, _ in spans) - width
        spans += [(lo + width, hi + width, body) for lo, hi, body in spans if lo < seam]

    pairs = []
    after, last = 0, len(spans)
    for _, right, body in spans:
        after = next_one = after + 1
        while next_one < last and spans[next_one][0] < right and next_one - after < share:
            other = spans[next_one][2]
            next_one += 1
            reach = body.stride + other.stride + body.height + other.height
            if not (reach < abs(body.y - other.y) < height - reach or body is other):
                pairs.append((body, other) if body.id < other.id else (other, body))
    return pairs
