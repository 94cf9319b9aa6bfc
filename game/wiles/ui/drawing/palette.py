"""The colours of the menus, taken from the palette that the art is drawn in."""

from wiles.games.colours import PALETTE as PALETTE
from wiles.maps.level import Colour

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
