"""Ticks a second in each game, beside the frames a second of an emulated maze game."""

from collections.abc import Callable, Iterator
from itertools import islice

from ale_py import ALEInterface, LoggerMode, roms

from benchmark.arenas import restless_keys, shipped
from benchmark.timing import Row, cpu_seconds, in_turns
from wiles.sim.stage import Stage
from wiles.sim.world import World

LEVELS = {"dots": (1, 10), "paint": (3, 5), "heist": (3, 5), "stomp": (2, 5)}
"""The level of each game that is played, and how many times the peer's rate it should reach."""
TICKS = 12_000
RESTART_EVERY = 3000


def emulator() -> Callable[[], float]:
    ALEInterface.setLoggerMode(LoggerMode.Error)
    console = ALEInterface()
    console.setInt("frame_skip", 1)
    console.loadROM(roms.get_rom_path("ms_pacman"))
    frames = 1000

    def play() -> None:
        for frame in range(frames):
            console.act(2 + frame // 20 % 4)

    def rate() -> float:
        console.reset_game()
        seconds = cpu_seconds(play)
        assert not console.game_over(), "a finished game emulates nothing"
        return frames / seconds

    return rate


def simulation(stage: Stage) -> Callable[[], float]:
    """The player cannot be hurt, and ticks in which play is frozen are not counted."""
    keys = list(islice(restless_keys(stage.movement_class.side_view), TICKS))

    def rate() -> float:
        worlds = [World(stage, seed) for seed in range(TICKS // RESTART_EVERY)]

        def play() -> None:
            for number, world in enumerate(worlds):
                world.invulnerable = True
                for held in keys[number * RESTART_EVERY : (number + 1) * RESTART_EVERY]:
                    world.step(held)

        seconds = cpu_seconds(play)
        return sum(world.clock for world in worlds) / seconds

    return rate


def measure() -> Iterator[Row]:
    games = (simulation(shipped(game, number)) for game, (number, _) in LEVELS.items())
    peer, *rates = in_turns(emulator(), *games)
    for (game, (number, goal)), rate in zip(LEVELS.items(), rates, strict=True):
        figure = f"{rate / peer:.1f}x ({rate:,.0f} and {peer:,.0f} a second)"
        work = f"Ticks in {game} level {number}, beside ale-py"
        yield Row(work, figure, f"{goal}x at least", rate >= goal * peer)
