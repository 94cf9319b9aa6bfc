"""Times recordings for `benchmark.release`, under whichever release is on Python's path.

For each folder named on standard input, it prints the CPU seconds that a tick took.
"""

import sys
import time
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

playbacks = import_module(sys.argv[1]).playbacks


@cache
def first_ticks(folder: str) -> list[Any]:
    return [next(playbacks(path)) for path in sorted(Path(folder).glob("*.replay"))]


for line in sys.stdin:
    ticks, seconds = 0, 0.0
    for playback in first_ticks(line.strip()):
        run, first = playback.run, playback.world
        world = type(first)(first.stage, run.seed, run.score, run.lives)
        began = time.process_time()
        for keys in run.keys:
            world.step(keys)
        seconds += time.process_time() - began
        assert world.status == "won"
        ticks += world.clock
    print(seconds / ticks, flush=True)
