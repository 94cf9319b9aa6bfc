"""An exported page: its size, its start and its frames, in headless Chromium."""

import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmark.starting import GAME, cpu_seconds_of
from benchmark.timing import Row, interleaved_medians
from web_page import WebPage, chromium
from wiles.games.finding import built_in_games

_BATCHES, _FRAMES = 12, 20
_PLAY = """
from wiles.ui.screens.campaign import Campaign
from pathlib import Path
app.settings.invulnerable = True
Campaign(app, [Path("/site/wiles/bundled/tiled_maps/{}")], 0).load()
"""
# Reading a pixel waits for the software renderer, which would otherwise fall behind and block.
_TIME_FRAMES = """frames => {
  const began = performance.now();
  for (let i = 0; i < frames; i++) wiles.game.frame(1 / 60);
  const spent = performance.now() - began;
  const gl = document.querySelector("canvas").getContext("webgl2");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return spent / frames;
}"""


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as name, chromium() as browser:
        small, arcade = Path(name, "small.html"), Path(name, "arcade.html")
        _wiles("export", built_in_games()[0].maps[0].parent, "-o", small)
        _wiles("export", "-o", arcade)
        for work, path in ("one game", small), ("the arcade", arcade):
            size = path.stat().st_size / 1e6
            yield Row(f"A page of {work}", f"{size:.1f} MB")

        ours, theirs = interleaved_medians(
            partial(_seconds_to_title, browser, arcade), _desktop_seconds, rounds=3
        )
        figure = f"{ours / theirs:.1f}x ({ours:.2f} s and {theirs:.2f} s)"
        yield Row("A page's title, beside the desktop's", figure)

        slowest = max(_frame_milliseconds(browser, arcade))
        work = "A tick and a frame in a page, in the slowest game"
        yield Row(work, f"{slowest:.1f} ms")


def _wiles(*words: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "wiles", *words], check=True, capture_output=True)


def _desktop_seconds() -> float:
    began = time.perf_counter()
    cpu_seconds_of("-c", GAME)
    return time.perf_counter() - began


def _seconds_to_title(browser: Browser, path: Path) -> float:
    with browser.new_context() as context:
        page = WebPage(context)
        page.open(path.as_uri())
        return float(page.tab.evaluate("performance.getEntriesByName('title')[0].startTime")) / 1000


def _frame_milliseconds(browser: Browser, path: Path) -> Iterator[float]:
    with browser.new_context() as context:
        page = WebPage(context)
        page.open(path.as_uri())
        for game in built_in_games():
            first = game.maps[0]
            page.python(_PLAY.format(f"{first.parent.name}/{first.name}"))
            page.tab.keyboard.down("ArrowRight")
            page.step(20)
            yield median(page.tab.evaluate(_TIME_FRAMES, _FRAMES) for _ in range(_BATCHES))
            page.tab.keyboard.up("ArrowRight")
