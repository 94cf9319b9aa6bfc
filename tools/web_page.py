"""Drives an exported page in headless Chromium, for the tests and the benchmark.

Software WebGL manages only a few frames a second, so the page's own loop is stopped and its
frames are stepped.
"""

import shutil
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Request, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--enable-unsafe-swiftshader",
    "--host-resolver-rules=MAP * ~NOTFOUND",  # A request that no test answers goes nowhere.
    "--no-first-run",
]
_PATIENCE_MS = 90_000
_MOST_FRAMES = 150
_TAKE_OVER = """async () => {
  window.wiles = await (await import("page/main.js")).started;
  if (!wiles) throw new Error(document.getElementById("cover").innerText);
  wiles.game.stop();
  window.binding = wiles.game.binding;
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)


class WebPage:
    def __init__(self, context: BrowserContext) -> None:
        self.tab = context.new_page()
        self.tab.set_default_timeout(_PATIENCE_MS)
        self.errors: list[str] = []
        self.requests: list[str] = []
        """Other than for the page itself, and for what it has made in memory."""
        self.tab.on("console", self._note_message)
        self.tab.on("pageerror", lambda error: self.errors.append(error.message))
        self.tab.on("request", self._note_request)

    def open(self, url: str) -> None:
        self.tab.goto(url)
        self.tab.evaluate(_TAKE_OVER)

    def reload(self) -> None:
        self.tab.reload()
        self.tab.evaluate(_TAKE_OVER)

    def step(self, frames: int = 1, seconds: float = 0.1) -> str:
        """Returns the top screen's caption."""
        script = "([n, s]) => { while (n--) wiles.game.frame(s); return wiles.game.caption; }"
        return str(self.tab.evaluate(script, [frames, seconds]))

    def step_until(self, is_done: Callable[[], object]) -> None:
        for _ in range(_MOST_FRAMES):
            if is_done():
                return
            self.step()
        raise AssertionError(f"It never happened. The screen is {self.step(0)!r}.")

    def press_until(self, key: str, caption: str) -> None:
        for _ in range(20):
            if self.step(3) == caption:
                return
            self.tab.keyboard.press(key)
        raise AssertionError(f"{key} led to {self.step(0)!r}, and not to {caption!r}.")

    def python(self, code: str) -> Any:
        """Runs code in the page, with `app` defined. Returns its last expression's value."""
        script = """code => {
          wiles.python.globals.set("app", binding.app);
          const result = wiles.python.runPython(code);
          return result?.toJs ? result.toJs({ dict_converter: Object.fromEntries }) : result;
        }"""
        return self.tab.evaluate(script, code)

    def put_file(self, path: str, data: bytes) -> None:
        self.python(f"open({path!r}, 'wb', 0).write(bytes.fromhex({data.hex()!r}))")

    def picture(self) -> Image.Image:
        """The canvas, drawn again with no time passing."""
        script = "() => (wiles.game.frame(0), document.querySelector('canvas').toDataURL())"
        return Image.open(BytesIO(b64decode(self.tab.evaluate(script).partition(",")[2])))

    def _note_message(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(message.text)

    def _note_request(self, request: Request) -> None:
        if not request.is_navigation_request() and not request.url.startswith(("blob:", "data:")):
            self.requests.append(request.url)
