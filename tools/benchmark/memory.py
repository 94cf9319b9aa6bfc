"""Whether memory grows over a long session with rewind on."""

import gc
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from benchmark.arenas import shipped, wandering_keys
from benchmark.timing import Row
from wiles.authoring.live.session import Session
from wiles.sim.load.build import build_stage

TICKS = 1_000_000
READINGS = 10


def measure() -> Iterator[Row]:
    stage = shipped("remix", 4)
    endless = replace(stage.level, properties={**stage.level.properties, "goal": "none"})
    session = Session(build_stage(endless, stage.library), lives=TICKS)
    keys, held = wandering_keys(side_view=False), []
    tracemalloc.start()
    for _ in range(READINGS):
        for each in islice(keys, TICKS // READINGS):
            session.step(each)
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0] / 1e6)
    tracemalloc.stop()
    assert session.world.tick == TICKS
    early, late = max(held[: READINGS // 2]), max(held[READINGS // 2 :])
    figure = f"{early:.2f} MB in the first half, {late:.2f} MB in the second"
    yield Row("Memory over a million ticks, rewind on", figure)
