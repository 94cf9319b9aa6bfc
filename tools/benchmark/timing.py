"""Timing rivals fairly on a machine whose speed wanders: in turns, and by CPU time."""

import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    figure: str
    target: str
    met: bool


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def in_turns(*rivals: Callable[[], float], rounds: int = 9) -> list[float]:
    """Each rival returns one measurement. This gives the median of each, after a warm-up."""
    measured = [[rival() for rival in rivals] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*measured[1:], strict=True)]
