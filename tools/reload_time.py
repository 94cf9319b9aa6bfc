"""Times a save to the frame that shows it: `uv run python tools/reload_time.py`. Needs a display.

The game runs in its real window at its real pace. Another thread saves, at any point in a frame.
"""

import random
import shutil
import time
from pathlib import Path
from queue import SimpleQueue
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from PIL import Image

from wiles import content
from wiles.ui.desktop.window import Window
from wiles.ui.screens.campaign import Campaign

LEVEL = "maps/dots/1-supper-time.tmx"
SAVED = (
    "maps/dots/behaviours/glow.foe",
    LEVEL,
    "maps/tilesets/garden.tsx",
    "maps/tilesets/garden.png",
    "maps/dots/behaviours/ghost.foe",
)
SAVES = 9


class TimedWindow(Window):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "saves")
        self._campaign = Campaign(self.app, [folder / LEVEL], seed=0)
        self._campaign.load()
        self._campaign.session.set_invulnerable(True)
        self._stage: object = None
        self._worked = 0.0
        self.shown = SimpleQueue[tuple[float, float]]()
        """When each new stage first reached the screen, and the CPU time of that frame."""

    def flip(self) -> None:
        super().flip()
        if self._stage is not (stage := self._campaign.session.world.stage):
            self._stage = stage
            self.shown.put((time.perf_counter(), time.thread_time() - self._worked))
        self._worked = time.thread_time()


def change(path: Path, number: int) -> None:
    if path.suffix == ".png":
        picture = Image.open(path).convert("RGBA")
        picture.putpixel((0, 0), (number, 0, 0, 255))
        picture.save(path)
    elif not path.exists():  # The first save is a copy of the built-in script.
        shutil.copy(content.BEHAVIOURS / path.name, path)
    else:
        path.write_bytes(path.read_bytes() + b"\n")


def measure_then_stop(window: TimedWindow, folder: Path) -> None:
    try:
        measure(window, folder)
    finally:
        window.stop()


def measure(window: TimedWindow, folder: Path) -> None:
    window.shown.get()
    for name in SAVED:
        delays, costs = [], []
        for number in range(SAVES):
            time.sleep(random.uniform(1, 1.5))
            change(folder / name, number)
            saved = time.perf_counter()
            shown, cost = window.shown.get(timeout=10)
            delays.append(shown - saved)
            costs.append(cost)
        middle, worst, work = (1000 * s for s in (median(delays), max(delays), median(costs)))
        print(f"{name}: median {middle:.0f} ms, worst {worst:.0f} ms; {work:.0f} ms of CPU")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(content.TILED_MAPS, folder / "maps")
        window = TimedWindow(folder)
        Thread(target=measure_then_stop, args=(window, folder), daemon=True).start()
        window.run()
