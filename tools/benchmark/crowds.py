"""Many enemies at once, and long searches through a large maze."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from statistics import quantiles

from benchmark import arenas
from benchmark.timing import Row, cpu_seconds, interleaved_medians
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND

CROWDS: dict[str, tuple[Callable[[list[str]], Stage], tuple[str, ...]]] = {
    "maze": (partial(arenas.maze, 101, 101), ("stalker", "ambusher", "pincer", "seeker", "turner")),
    "floors": (arenas.house, ("cat",)),
    "platform": (arenas.terraces, ("plodder", "turtle", "ledger", "hopper")),
}


def stepper(stage: Stage) -> Callable[[int], float]:
    """Returns a function that times some ticks, after a warm-up, and gives their mean."""
    world, keys = World(stage), arenas.wandering_keys(stage.movement_class.side_view)
    world.invulnerable = True

    def step(ticks: int) -> float:
        def play() -> None:
            for held in islice(keys, ticks):
                world.step(held)

        clock = world.clock
        return cpu_seconds(play) / max(1, world.clock - clock)

    step(2 * TICKS_PER_SECOND)
    return step


def measure() -> Iterator[Row]:
    for movement, (arena, cast) in CROWDS.items():
        steppers = (stepper(arena(list(islice(cycle(cast), count)))) for count in (100, 1000))
        few, many = interleaved_medians(*(partial(step, 60) for step in steppers))
        figure = f"{many / few:.1f}x ({many * 1e3:.1f} ms a tick)"
        yield Row(f"1,000 enemies beside 100, {movement}", figure)

    steppers = (stepper(arenas.hall(things, enemies=50)) for things in (100, 1000))
    few, many = interleaved_medians(*(partial(step, 30) for step in steppers))
    figure = f"{many / few:.1f}x ({many * 1e3:.1f} ms a tick)"
    yield Row("1,000 flying things beside 100, among 50 enemies", figure)

    step = stepper(arenas.maze(256, 256, ["pincer"] * 50))
    worst = quantiles((step(1) for _ in range(3600)), n=100)[-1]
    work = "50 pincers in a 256 x 256 maze, 99th-percentile tick"
    yield Row(work, f"{worst * 1e3:.1f} ms")
