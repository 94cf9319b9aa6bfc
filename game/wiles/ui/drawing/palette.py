"""The colours of the menus, taken from the palette that the art is drawn in."""

import json

from wiles.content import ASSETS
from wiles.maps.level import Colour


def _colour(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue, 255


PALETTE = {
    name: _colour(text) for name, text in json.loads((ASSETS / "palette.json").read_bytes()).items()
}
INK = PALETTE["ink"]
NIGHT = PALETTE["night"]
DUSK = PALETTE["dusk"]
SLATE = PALETTE["slate"]
MIST = PALETTE["mist"]
PAPER = PALETTE["white"]
RED = PALETTE["red"]
ORANGE = PALETTE["orange"]
GOLD = PALETTE["gold"]
GREEN = PALETTE["green"]
TEAL = PALETTE["teal"]
PINK = PALETTE["pink"]


def faded(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(colour[3] * min(1.0, max(0.0, opacity))))
