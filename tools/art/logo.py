"""The title's logo and the window's icon."""

from collections.abc import Mapping
from itertools import pairwise
from math import cos, dist, radians, sin
from pathlib import Path

from PIL import Image

from art import cast
from art.brush import Brush, inked, shaded
from art.palette import CLEAR
from art.sheet import Picture, compose, mirror, outline, recolour

Point = tuple[float, float]

SIZE = (166, 62)  # the title screen doubles it
NIB = 8
RELIEF = 4
# The colour of the letters down to each row.
BANDS = ((20, "l"), (37, "y"), (46, "o"), (SIZE[1], "r"))


def _arc(x: float, y: float, across: float, down: float, start: int, end: int) -> list[Point]:
    """Part of an ellipse, between two angles in degrees clockwise from the right."""
    angles = (radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]


STROKES: Mapping[str, list[Point]] = {
    "W": [(22, 13), (31, 51), (42, 27), (53, 51), (62, 13)],
    "i": [(73, 30), (73, 51)],
    "l": [(86, 11), *_arc(91, 45, 5, 6, 180, 90)],
    "e": [(101, 39), *_arc(109, 39, 10, 12, 0, -305)],
    "s": [*_arc(138, 33, 7, 6, -35, -270), *_arc(138, 45, 8, 6, -90, 140)],
}


def _written() -> Picture:
    """The word, in white, as a round nib leaves it."""
    brush = Brush(*SIZE)
    for name, points in STROKES.items():
        nib = NIB - 1 if name in "es" else NIB  # a full one would close up their bowls
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = 1 + int(2 * dist((x0, y0), (x1, y1)))
            for step in range(steps + 1):
                x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
                brush.oval("w", round(x - nib / 2), round(y - nib / 2), nib, nib)
    return brush.picture


def _gilded(shape: Picture) -> Picture:
    def colour(x: int, y: int) -> str:
        if shape.getpixel((x, y)) == CLEAR:
            return "."
        if shape.getpixel((x, y - 1)) == CLEAR:
            return "w" if y < 37 else "l"
        return next(key for row, key in BANDS if y + (x + y) % 2 <= row)

    side = recolour(shape, "w", "R")
    layers = [(side, drop // 2, drop) for drop in range(RELIEF, 0, -1)]
    return outline(compose(SIZE, *layers, (shaded(colour, SIZE), 0, 0)))


def _sly_eye() -> Picture:
    """The dot of the i."""
    brush = Brush(12, 12).oval("c", 0, 0, 12, 12).oval("w", 0, 0, 11, 11)
    brush.oval("t", 5, 3, 6, 7).box("k", 7, 4, 3, 4)
    lid = Brush(12, 4).oval("v", 0, 0, 12, 12).box("x", 3, 1, 3, 1).picture
    return inked(brush.stamp(lid).box("k", 0, 4, 12, 1).picture)


def build(assets: Path) -> None:
    looks = {tile.name: tile.frames[0] for tile in cast.tiles()}
    logo = compose(
        SIZE,
        (looks["stalker"], 30, 1),
        (looks["pincer"], 98, 4),
        (mirror(looks["plodder"]), 126, 0),
        (_gilded(_written()), 0, 0),
        (_sly_eye(), 66, 9),
        (looks["cat"], 0, 36),
        (mirror(looks["dawdler"]), 146, 40),
    )
    logo.save(assets / "logo.png", optimize=True)

    icon = looks["stalker"].crop((3, 2, 21, 20))
    icon.resize((72, 72), Image.Resampling.NEAREST).save(assets / "icon.png", optimize=True)
