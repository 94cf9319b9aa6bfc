"""Ticks a second in each game, beside the frames a second of an emulated maze game."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ale_py import ALEInterface, LoggerMode, roms

from benchmark.timing import Row, cpu_seconds, interleaved_medians
from wiles.authoring.recording.file_format import read_recording
from wiles.games.finding import built_in_games
from wiles.sim.core.world import World
from wiles.sim.load.build import build_stage, load_stage

GAMES = ("paint", "dots", "heist", "stomp")


def emulator() -> Callable[[], float]:
    ALEInterface.setLoggerMode(LoggerMode.Error)
    console = ALEInterface()
    console.setInt("frame_skip", 1)
    cartridge = roms.get_rom_path("ms_pacman")
    assert cartridge
    console.loadROM(cartridge)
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


def simulation(game: str) -> Callable[[], float]:
    """Plays the winning recording of each level. Ticks in which play is frozen do not count."""
    maps = next(each.maps for each in built_in_games() if each.key == game)
    runs = [(load_stage(path), read_recording(path.with_suffix(".replay"))[0]) for path in maps]

    def play(world: World, keys: Iterable[int]) -> None:
        for held in keys:
            world.step(held)

    def rate() -> float:
        ticks, seconds = 0, 0.0
        for stage, run in runs:
            # A new stage has no routes cached from the last round.
            world = World(build_stage(stage.level, stage.library), run.seed, lives=run.lives)
            seconds += cpu_seconds(partial(play, world, run.keys))
            ticks += world.clock
            assert world.status == "won", f"the recording of {stage.level.path} is stale"
        return ticks / seconds

    return rate


def measure() -> Iterator[Row]:
    peer, *rates = interleaved_medians(emulator(), *map(simulation, GAMES), rounds=5)
    for game, rate in zip(GAMES, rates, strict=True):
        figure = f"{rate / peer:.1f}x ({rate:,.0f} and {peer:,.0f} a second)"
        yield Row(f"Ticks in {game}, beside ale-py", figure)
