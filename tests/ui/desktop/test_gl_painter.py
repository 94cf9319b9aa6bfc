import subprocess
import sys

from PIL import Image, ImageChops

from real_window import environment
from wiles.content import TILED_MAPS

# It has a process to itself, because OpenGL is tied to the display that was there at the start.
DRAW_BOTH_WAYS = """
import sys
from pathlib import Path

import arcade
from PIL import Image
from wiles.sim.load.build import load_stage
from wiles.sim.core.world import World
from wiles.ui.desktop.gl_painter import GLPainter
from wiles.ui.drawing import batch, painter, palette
from wiles.ui.storage import settings
from wiles.ui.view import figures, status_bar, viewer

batch.ATLAS_SIDE = 384  # so small that it fills several times in a frame
window = arcade.Window(painter.WIDTH, painter.HEIGHT, antialiasing=False)
card, pillow = GLPainter(window.ctx), painter.ImagePainter()
world = World(load_stage(Path(sys.argv[1])))
with card.on_canvas():
    for each in card, pillow:
        each.fill(painter.CANVAS, palette.INK)
        viewer.Viewer(world, status_bar.FIELD, settings.Settings()).draw(each, world, 1.0)
        for shade in palette.TEAL, palette.PINK:
            each.put(painter.Transient(Image.new("RGBA", (9, 9), shade)), shade[0], 40)
        with each.through(painter.View(painter.Rect(0, 60, 640, 12))):
            turtle = figures.stock_figures()["turtle", "right"].sprites[0]
            each.put(painter.Turned(turtle, 90), 9, 0)
        status_bar.draw_status_bar(each, world, 0, "Heading", palette.GOLD)
with card.on_window(window.size, painter.letterbox(*window.size), scanlines=False):
    pass
arcade.get_image().convert("RGB").save("card.png")
pillow.image.convert("RGB").save("pillow.png")
"""


DRAW_STRIPES = """
import arcade
from PIL import Image
from wiles.ui.desktop.gl_painter import GLPainter
from wiles.ui.drawing import painter

window = arcade.Window(1280, 720, antialiasing=False)
card = GLPainter(window.ctx)
stripes = Image.frombytes("L", (20, 1), bytes([0, 255] * 10)).convert("RGBA")
for _ in range(2):
    with card.on_canvas(), card.through(painter.View(painter.CANVAS, zoom=1.5)):
        card.put(painter.Sprite(stripes), 0, 0)
    with card.on_window(window.size, painter.letterbox(*window.size), scanlines=False):
        pass
arcade.get_image().convert("L").save("card.png")
"""


def test_at_a_zoom_of_one_and_a_half_every_pixel_is_as_wide_as_the_next(display, tmp_path):
    command = [sys.executable, "-c", DRAW_STRIPES]
    subprocess.run(command, cwd=tmp_path, env=environment(display), check=True)
    with Image.open(tmp_path / "card.png") as card:
        assert [card.getpixel((x, 1)) > 127 for x in range(60)] == ([False] * 3 + [True] * 3) * 10


def test_the_graphics_card_draws_what_pillow_draws(display, tmp_path):
    # This level has a whole zoom. At any other, the two round half pixels differently.
    level = TILED_MAPS / "starter" / "stomp.tmx"
    command = [sys.executable, "-c", DRAW_BOTH_WAYS, level]
    subprocess.run(command, cwd=tmp_path, env=environment(display), check=True)
    with Image.open(tmp_path / "card.png") as card, Image.open(tmp_path / "pillow.png") as pillow:
        assert len(pillow.getcolors(1 << 16)) > 20
        assert max(most for _, most in ImageChops.difference(card, pillow).getextrema()) <= 2
