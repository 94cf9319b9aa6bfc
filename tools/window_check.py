"""Plays for a few seconds in a real window, and checks the window against the screen.

    python tools/window_check.py --scale 1.5 --picture out.png play MAP

It sends its own key presses and reads the framebuffer, so it also works under Wine, where X
screenshots are black.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click
from arcade import key
from PIL import Image
from pyglet import gl

from wiles.cli import main as wiles
from wiles.ui.desktop.window import Window

PRESSES = {5: key.LEFT, 35: key.TAB}
"""By frame. Tab opens the inspector, which fills the whole window."""
LAST_FRAME = 45


def read_frame(window: Window) -> Image.Image:
    size = window.get_framebuffer_size()
    pixels = window.ctx.screen.read(viewport=(0, 0, *size), components=4)
    return Image.frombytes("RGBA", size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def findings(window: Window, frame: Image.Image, scale: float) -> dict[str, bool]:
    screen, (left, top) = window.screen, window.get_location()
    results = {
        f"the scaling is {scale:.0%}": window.scale == scale,
        f"the window, {frame.width} x {frame.height} at ({left}, {top}), is all on the screen": (
            0 <= left <= screen.width - frame.width and 0 <= top <= screen.height - frame.height
        ),
        "the picture reaches every edge": frame.convert("RGB").getbbox() == (0, 0, *frame.size),
    }
    if sys.platform == "win32":
        results["vsync is on"] = gl.wglext_arb.wglGetSwapIntervalEXT() == 1
    return results


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--scale", default=1.0, help="The display scaling to expect.")
@click.option("--picture", type=click.Path(path_type=Path), help="Save the last frame here.")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def main(scale: float, picture: Path | None, arguments: tuple[str, ...]) -> None:
    """Runs `wiles ARGUMENTS`. Exits with 1 if the window is not as it should be."""
    results = {"the game drew its frames": False}
    frames = 0

    class CheckedWindow(Window):
        def __init__(self) -> None:
            super().__init__(Path(saves))
            self.app.settings.warn_before_assist = False

        def on_draw(self) -> None:
            nonlocal frames
            super().on_draw()
            frames += 1
            if frames in PRESSES:
                self.on_key_press(PRESSES[frames], 0)
            if frames == LAST_FRAME:
                frame = read_frame(self)
                results.update(dict.fromkeys(results, True) | findings(self, frame, scale))
                if picture:
                    frame.save(picture)
                self.stop()

    with TemporaryDirectory() as saves, patch("wiles.ui.desktop.window.Window", CheckedWindow):
        wiles(arguments, standalone_mode=False)
    for claim, true in results.items():
        click.echo(f"{'ok' if true else 'FAILED'}: {claim}")
    sys.exit(not all(results.values()))


if __name__ == "__main__":
    main()
