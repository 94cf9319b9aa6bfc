"""Fair timing on a machine whose speed varies: interleaved runs, measured in CPU time."""

import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    figure: str


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def interleaved_medians(*contenders: Callable[[], float], rounds: int = 9) -> list[float]:
    """Runs the contenders in turn, after a warm-up, and returns each one's median result."""
    measured = [[contender() for contender in contenders] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*measured[1:], strict=True)]
