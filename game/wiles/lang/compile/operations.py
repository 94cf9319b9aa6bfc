"""The operations that compiled scripts call, where Python's own operators would not do."""

from collections.abc import Sized
from itertools import chain
from typing import Any, TypeVar

from wiles.lang.host import Host
from wiles.lang.limits import ITEMS_IN_A_PASS, LARGEST_NUMBER, LONGEST_LIST, LONGEST_TEXT
from wiles.lang.values import whole
from wiles.lang.vocabulary import Fault
from wiles.space import Cell

Items = TypeVar("Items", bound=Sized)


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


def join_texts(a: str, b: str) -> str:
    if len(a) + len(b) > LONGEST_TEXT:
        raise Fault(f"a text has grown past {LONGEST_TEXT:,} characters")
    return a + b


def join_lists(a: tuple[Any, ...], b: tuple[Any, ...]) -> tuple[Any, ...]:
    if len(a) + len(b) > LONGEST_LIST:
        raise Fault(f"a list has grown past {LONGEST_LIST:,} items")
    return a + b


def join_nested_lists(a: tuple[Any, ...], b: tuple[Any, ...], depth: int) -> tuple[Any, ...]:
    """The items of inner lists count too, or a few joins could make a value too large to print."""
    level = joined = a + b
    for _ in range(depth):
        if len(level) + sum(map(len, level)) > LONGEST_LIST:
            raise Fault(f"a list has grown past {LONGEST_LIST:,} items")
        level = tuple(chain.from_iterable(level))
    return joined


def subtract_lists(a: tuple[Any, ...], b: tuple[Any, ...]) -> tuple[Any, ...]:
    unwanted = set(b)
    return tuple([item for item in a if item not in unwanted])


def charge_loop(machine: object, world: Host, items: Items, cost: int) -> Items:
    """Counts all of a loop's passes before it begins, so that a pass has no check to make."""
    world.budget.spend(machine, len(items) * cost)
    return items


def charge_list(machine: object, world: Host, items: Items) -> Items:
    """Counts the work of searching or copying a list, inside a loop or a routine."""
    if len(items) >= ITEMS_IN_A_PASS:
        world.budget.spend(machine, len(items) // ITEMS_IN_A_PASS)
    return items
