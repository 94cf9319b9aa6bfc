"""Whole processes, from launch to their first result."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryDirectory

from benchmark.timing import Row, interleaved_medians
from wiles import content

STOP_AT_FIRST_FRAME = """
import arcade, os
def flip(window):
    window.ctx.finish()
    os._exit(0)
arcade.Window.flip = flip
"""
BARE_WINDOW = f"""{STOP_AT_FIRST_FRAME}
window = arcade.Window(1280, 720, antialiasing=False)
window.on_draw = window.clear
window.run()
"""
GAME = f"""
import gc
gc.disable()  # as the game does, before it imports arcade
{STOP_AT_FIRST_FRAME}
from wiles.cli import main
main()
"""


def child_seconds() -> float:
    """A clock of the CPU time that child processes used. Windows has none, so gives real time."""
    if sys.platform == "win32":
        return time.perf_counter()
    import resource

    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def cpu_seconds_of(*arguments: str) -> float:
    with TemporaryDirectory() as saves:
        before = child_seconds()
        # The warm-up must be free to leave bytecode behind, as a user's first run does.
        environment = os.environ | {"XDG_DATA_HOME": saves, "PYTHONDONTWRITEBYTECODE": ""}
        subprocess.run(
            [sys.executable, *arguments], check=True, capture_output=True, env=environment
        )
        return child_seconds() - before


def measure() -> Iterator[Row]:
    check = ("-m", "wiles", "check", str(content.BEHAVIOURS / "turtle.foe"))
    play = ("-c", GAME, "play", str(content.TILED_MAPS / "dots"))
    races = (
        ("First frame of `wiles`, beside a bare arcade window", ("-c", GAME), BARE_WINDOW),
        ("First frame of `wiles play`, beside the same", play, BARE_WINDOW),
        ("`wiles check` on one script, beside `import arcade`", check, "import arcade"),
    )
    for work, arguments, peer in races:
        ours, theirs = interleaved_medians(
            partial(cpu_seconds_of, *arguments), partial(cpu_seconds_of, "-c", peer)
        )
        figure = f"{ours / theirs:.2f}x ({ours:.2f} s and {theirs:.2f} s)"
        yield Row(work, figure)
