"""The sums that compiled scripts call on, where Python's own operators would not do."""

from wiles.lang.limits import LARGEST_NUMBER
from wiles.lang.values import whole
from wiles.lang.vocabulary import Fault
from wiles.space import Cell


def bounded(number: float) -> float:
    if -LARGEST_NUMBER <= number <= LARGEST_NUMBER:
        return number
    raise Fault(f"a number has run away, past {LARGEST_NUMBER:,}")


def whole_ticks(ticks: float) -> int:
    return whole(bounded(ticks))


def at_least_a_tick(ticks: int) -> int:
    return ticks if ticks > 1 else 1


def add_tiles(a: Cell, b: Cell) -> Cell:
    return int(bounded(a[0] + b[0])), int(bounded(a[1] + b[1]))


def subtract_tiles(a: Cell, b: Cell) -> Cell:
    return int(bounded(a[0] - b[0])), int(bounded(a[1] - b[1]))


def scale_tile(cell: Cell, factor: float) -> Cell:
    return whole(bounded(cell[0] * factor)), whole(bounded(cell[1] * factor))
