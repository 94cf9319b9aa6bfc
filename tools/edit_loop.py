"""Films the README's animation: `uv run python tools/edit_loop.py`. It needs a display.

It is the real game in its real window, and the script is really saved. Only the clock is the
tool's, so that the film is smooth however slow the machine.
"""

import shutil
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import arcade
from PIL import Image, ImageChops

from wiles import content
from wiles.font import SMALL
from wiles.maps.level import Colour
from wiles.ui.desktop.window import Window
from wiles.ui.drawing.code_font import CodeFont
from wiles.ui.drawing.painter import ImagePainter
from wiles.ui.drawing.palette import GOLD, INK, PALETTE, PAPER
from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.play import PlayScreen

FILM = Path(__file__).parent.parent / "docs" / "images" / "edit-loop.gif"
LEVEL = "paint/1-first-coat.tmx"
SIZE = 1120, 630
CAPTION_HEIGHT = 40
TICKS_A_FRAME = 6
ROUTE = (0.6, "LEFT"), (1.7, "UP"), (1.0, "LEFT"), (1.0, "DOWN")
HUNT = "chase(player, via=last_steps)"
PATIENCE = 30
"""How many seconds to wait for a save to be reloaded."""
CLEAR = 255
"""The palette's entry for a pixel that is as it was in the frame before."""


class Studio:
    def __init__(self, folder: Path) -> None:
        shutil.copytree(content.TILED_MAPS, folder / "maps")
        level = folder / "maps" / LEVEL
        # A game's own copy of a script takes the place of the built-in one.
        self.script = level.parent / "behaviours" / "pincer.foe"
        shutil.copy(content.BEHAVIOURS / self.script.name, self.script)
        self.frames: list[Image.Image] = []
        self._window = Window(folder / "saves")
        self._window.set_size(*SIZE)
        self._window.dispatch_events()
        self.app = self._window.app
        self.app.settings.warn_before_assist = False
        self.app.settings.screen_shake = self.app.settings.scanlines = False
        Campaign(self.app, [level], seed=1).load()
        screen = self.app.backmost
        assert isinstance(screen, PlayScreen)
        self.screen = screen
        self._caption = Image.new("RGBA", (0, 0))

    def say(self, *words: tuple[str, Colour]) -> None:
        painter = ImagePainter(SIZE[0], CAPTION_HEIGHT)
        painter.fill(painter.bounds, PALETTE["plum"])
        CodeFont(SMALL, 2).write(painter, words, 12, 7)
        self._caption = painter.image

    def play(self, seconds: float, holding: str = "", filming: bool = True) -> None:
        self.app.key_down(holding)
        for _ in range(round(seconds * 60 / TICKS_A_FRAME)):
            for _ in range(TICKS_A_FRAME):
                self.app.advance(1 / 60)
            if filming:
                self._shoot()
        self.app.key_up(holding)

    def save(self, old: str, new: str, taken: Callable[[], object]) -> None:
        text = self.script.read_text("utf-8-sig")
        assert old in text, f"{self.script.name} no longer says {old}"
        self.script.write_text(text.replace(old, new))
        deadline = time.monotonic() + PATIENCE
        while not taken():
            assert time.monotonic() < deadline, f"the game did not notice {self.script.name}"
            time.sleep(0.01)
            self.app.advance(0)

    def _shoot(self) -> None:
        self._window.on_draw()
        frame = Image.new("RGB", (SIZE[0], SIZE[1] + CAPTION_HEIGHT), INK[:3])
        frame.paste(self._caption)
        frame.paste(arcade.get_image(0, 0, *SIZE), (0, CAPTION_HEIGHT))
        self.frames.append(frame)


def act(studio: Studio) -> None:
    banner = studio.screen.devtools.banner
    studio.play(0.3, "TAB", filming=False)
    enemies = studio.screen.session.world.enemies
    studio.screen.devtools.inspector.select(
        next(e for e in enemies if e.machine.behaviour.name == "pincer")
    )
    studio.say(("The crabs close in. ", PAPER), ("Tab", GOLD), (" shows why.", PAPER))
    for leg, (seconds, way) in enumerate(ROUTE):
        studio.play(seconds, way, filming=leg >= 2)
    while not studio.screen.session.world.dying:
        studio.play(0.1)
    studio.play(0.5)
    studio.say(("Caught. Hold ", PAPER), ("Backspace", GOLD), (" to rewind.", PAPER))
    studio.play(2.0, "BACKSPACE")
    studio.play(0.4)
    studio.say(("Change ", PAPER), ("chase", GOLD), (" to ", PAPER), ("flea", GOLD),
               (" in pincer.foe, and save. Oops.", PAPER))  # fmt: skip
    studio.save(HUNT, "flea(player)", lambda: banner.errors)
    studio.play(2.4)
    studio.say(("Make it ", PAPER), ("flee", GOLD),
               (" and save: your same keys meet the new script.", PAPER))  # fmt: skip
    studio.save("flea", "flee", lambda: not banner.errors)
    while studio.screen.session.future:
        studio.play(0.1)
    studio.play(0.8)


def develop(frames: list[Image.Image], path: Path) -> None:
    """One palette and only the pixels that change, which is what keeps the file small."""
    samples = frames[::10]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (0, index * frame.height))
    palette = sheet.quantize(CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=2)
    reduced = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    changes = []
    for before, now in pairwise(reduced):
        red, green, blue = ImageChops.difference(before.convert("RGB"), now.convert("RGB")).split()
        unlike = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        changes.append(now.copy())
        changes[-1].paste(CLEAR, mask=unlike.point([255] + [0] * 255))
    path.parent.mkdir(exist_ok=True)
    reduced[0].save(
        path, save_all=True, append_images=changes, duration=1000 * TICKS_A_FRAME // 60, loop=0,
        transparency=CLEAR, disposal=1, optimize=False,
    )  # fmt: skip


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        studio = Studio(Path(scratch))
        act(studio)
    develop(studio.frames, FILM)
    print(f"{FILM}: {len(studio.frames)} frames, {FILM.stat().st_size // 1024} KiB")
