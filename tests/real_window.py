"""The game in a real window on a virtual screen, worked by real key presses.

    game = launch("play", path)
    game.wait_for("Get ready")
    game.press("Right")

The window's title says which screen is up, so a test waits on that and never on the clock.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import which

import pytest
from PIL import Image, ImageGrab

PATIENCE = 60
"""Seconds. Only a failing test waits this long."""


@contextmanager
def virtual_screen() -> Iterator[str]:
    """Starts an X server on a free display and gives its name, or skips the test."""
    for program in "Xvfb", "xdotool":
        if not which(program):
            pytest.skip(f"{program} is not installed")
    # Without -noreset, the server refuses clients for a moment whenever its last one leaves.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip()
            if not number:
                pytest.skip("Xvfb does not start")
            probe = [sys.executable, "-c", "import arcade; arcade.Window(antialiasing=False)"]
            tried = subprocess.run(probe, env=environment(f":{number}"), capture_output=True)
            if tried.returncode:
                pytest.skip(f"no OpenGL 3.3: {tried.stderr.decode().strip().splitlines()[-1]}")
            yield f":{number}"
        finally:
            server.terminate()


def environment(display: str, **more: str) -> dict[str, str]:
    usual = {name: value for name, value in os.environ.items() if name != "ARCADE_HEADLESS"}
    return usual | {"DISPLAY": display, "PYGLET_AUDIO": "silent"} | more


class RealWindow:
    def __init__(self, display: str, folder: Path, *arguments: object, **variables: str) -> None:
        """Runs `wiles` in `folder`, which also gets its saves and what it prints."""
        self._display = display
        self._log = folder / "printed.txt"
        self._id = ""
        self.data_folder = folder / "data" / "wiles"
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "wiles", *map(str, arguments)],
                cwd=folder,
                env=environment(display, XDG_DATA_HOME=str(self.data_folder.parent), **variables),
                stdout=log,
                stderr=log,
            )

    @property
    def printed(self) -> str:
        return self._log.read_text()

    @property
    def caption(self) -> str | None:
        """The window's title after the game's name; None while there is no window."""
        if not self._id:
            self._id = self.xdotool("search", "--onlyvisible", "--name", "^Wiles")
            if not self._id:
                return None
            self.xdotool("windowfocus", "--sync", self._id)
        return self.xdotool("getwindowname", self._id).partition(" - ")[2]

    def wait_for(self, caption: str, pressing: tuple[str, ...] = ()) -> None:
        """Presses the keys in turn, over and over, until that screen is up."""

        def is_up() -> bool:
            if (now := self.caption) not in (caption, None) and pressing:
                self.press(*pressing)
            return now == caption

        self.wait_until(is_up, f"the screen '{caption}'")

    def wait_until(self, condition: Callable[[], object], what: str = "a condition") -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self._process.poll() is None, f"it ended before {what}:\n{self.printed}"
            assert time.monotonic() < deadline, f"waiting for {what}, but on '{self.caption}'"
            time.sleep(0.03)

    def press(self, *keys: str) -> None:
        """Keys have X's names, such as `Left`, `Return`, `Escape`, `space` and `a`."""
        self.xdotool("key", *keys)

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowmove", self._id, "0", "0", "windowsize", self._id, width, height)

    def take_focus_away(self) -> None:
        root = self.xdotool("search", "--maxdepth", "0", "--name", "")
        self.xdotool("windowfocus", root)

    def screenshot(self) -> Image.Image:
        """The whole virtual screen."""
        return ImageGrab.grab(xdisplay=self._display)

    def send_signal(self, number: int) -> None:
        self._process.send_signal(number)

    def exit_status(self) -> int:
        return self._process.wait(PATIENCE)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def xdotool(self, *words: object) -> str:
        done = subprocess.run(
            ["xdotool", *map(str, words)],
            env=environment(self._display),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        return done.stdout.strip()
