"""A small game to export, with a file of every kind and text that a careless page would run."""

import base64
import struct
from pathlib import Path

import numpy
import soundfile
import zstandard
from PIL import Image

from tiled_files import element, layer
from workshop import Workshop

TITLE = """</title></script><img src=x onerror="alert(1)"> {{style}} & 'Mölë'"""
LEVEL = "The Yard"
# The mole is walled off, and one walk to the right eats every dot.
YARD = """
    #########
    #P..#####
    #########
    #m      #
    #########
"""
MOLE = """\
# </script><!-- <b>Digs</b> 🐾
enemy mole:
    look = "blob"
    var mood = 1
    state digging:
        speed = 3 tiles/s
        on junction: turn(random_exit)
"""
SOUNDS = {
    "plain.wav": "PCM_16",
    "squeezed.wav": "IMA_ADPCM",
    "wide.wav": "DOUBLE",
    "vorbis.ogg": "VORBIS",
    "mpeg.mp3": "MPEG_LAYER_III",
    "lossless.flac": "PCM_16",
}
PICTURES = ("photo.jpg", "bitmap.bmp", "modern.webp")


def make_game(parent: Path) -> Workshop:
    game = Workshop(parent / "burrow")
    game.script.write_text(MOLE, "utf-8")
    # Tiled writes an absolute path for a tileset on another drive.
    game.draw(YARD, source=game.tileset.as_posix(), title=LEVEL)
    _add_zstd_layer(game.map, width=9, height=5)
    for name in "looks", "sounds":
        (game.folder / name).mkdir()
    frames = [Image.new("RGB", (16, 16), colour) for colour in ("red", "lime")]
    frames[0].save(game.folder / "looks/blob.gif", append_images=frames[1:], save_all=True)
    for name in PICTURES:
        Image.radial_gradient("L").resize((16, 16)).convert("RGB").save(
            game.folder / "looks" / name
        )
    tone = 0.5 * numpy.sin(numpy.arange(11_025) / 8)
    for name, subtype in SOUNDS.items():
        soundfile.write(game.folder / "sounds" / name, tone, 22_050, subtype)
    (game.folder / "game.toml").write_text('tagline = "Dig."')
    (game.folder / "diary.txt").write_text("Not for sharing.")
    return game


def _add_zstd_layer(path: Path, **size: int) -> None:
    count = size["width"] * size["height"]
    packed = zstandard.compress(struct.pack(f"<{count}I", 1, *[0] * (count - 1)))
    data = element("data", base64.b64encode(packed).decode(), encoding="base64", compression="zstd")
    path.write_text(path.read_text().replace("</map>", layer(data, name="Top", **size) + "</map>"))
