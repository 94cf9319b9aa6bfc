"""Drawing with palette keys, and the little pictures kept as text in scenery/grids/."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import cos, sin, tau
from pathlib import Path
from random import Random
from typing import Self

from PIL import ImageDraw

from art.palette import BY_KEY, Rgba
from art.sheet import Picture, blank, compose, outline, read_grids, repainted

SIDE = 16
TILE = (SIDE, SIDE)

Ink = str | Rgba
"""A palette key, or a colour mixed from the palette."""


def colour(ink: Ink) -> Rgba:
    return BY_KEY[ink] if isinstance(ink, str) else ink


@cache
def mix(first: Ink, second: Ink, share: float = 0.5) -> Rgba:
    """`first` with a share of `second`. Scenery is hazed like this to keep it behind the cast."""
    pairs = zip(colour(first), colour(second), strict=True)
    red, green, blue, alpha = (round(a + (b - a) * share) for a, b in pairs)
    return red, green, blue, alpha


def thin(ink: Ink, opacity: float) -> Rgba:
    """A see-through colour, for glows and shadows."""
    return (*colour(ink)[:3], round(255 * opacity))


@cache
def grain(*place: object) -> float:
    """A number from 0 to 1 that looks random but is always the same for the same place."""
    return Random(repr(place)).random()


class Brush:
    """A picture being drawn. Every stroke returns the brush, so strokes chain."""

    def __init__(self, width: int = SIDE, height: int = SIDE) -> None:
        self.picture = blank(width, height)
        self._draw = ImageDraw.Draw(self.picture)

    def box(self, ink: Ink, x: int, y: int, width: int = 1, height: int = 1) -> Self:
        self._draw.rectangle((x, y, x + width - 1, y + height - 1), colour(ink))
        return self

    def fill(self, ink: Ink) -> Self:
        return self.box(ink, 0, 0, *self.picture.size)

    def oval(self, ink: Ink, x: int, y: int, width: int, height: int) -> Self:
        self._draw.ellipse((x, y, x + width - 1, y + height - 1), colour(ink))
        return self

    def line(self, ink: Ink, *points: tuple[int, int]) -> Self:
        self._draw.line(points, colour(ink))
        return self

    def shape(self, ink: Ink, *points: tuple[int, int]) -> Self:
        self._draw.polygon(points, colour(ink))
        return self

    def stamp(self, picture: Picture, x: int = 0, y: int = 0) -> Self:
        self.picture.alpha_composite(picture, (x, y))
        return self


def shaded(shader: Callable[[int, int], Ink], size: tuple[int, int] = TILE) -> Picture:
    """The picture whose pixel at (x, y) is `shader(x, y)`."""
    picture = blank(*size)
    picture.putdata([colour(shader(x, y)) for y in range(size[1]) for x in range(size[0])])
    return picture


def sketches(name: str) -> dict[str, Picture]:
    """The pictures of scenery/grids/NAME.txt, each cut to what is drawn."""
    grids = read_grids(Path(__file__).parent / "scenery" / "grids" / f"{name}.txt")
    return {name: picture.crop(picture.getbbox()) for name, picture in grids.items()}


def centred(picture: Picture, size: tuple[int, int] = TILE) -> Picture:
    return compose(size, (picture, (size[0] - picture.width) // 2, (size[1] - picture.height) // 2))


def standing(picture: Picture, size: tuple[int, int] = TILE) -> Picture:
    return compose(size, (picture, (size[0] - picture.width) // 2, size[1] - picture.height))


def inked(picture: Picture, key: str = "k") -> Picture:
    """With an outline, and a pixel larger all round to hold it."""
    return outline(centred(picture, (picture.width + 2, picture.height + 2)), key)


def hazed(picture: Picture, ink: Ink, share: float) -> Picture:
    """Every colour moved towards one, as if seen in poor light."""
    return repainted(picture, lambda pixel: (*mix(pixel, ink, share)[:3], pixel[3]))


def glowing(picture: Picture, key: str, diameter: int, strength: float = 0.12) -> Picture:
    """In front of a halo of two rings."""
    halo = Brush(diameter, diameter).oval(thin(key, strength), 0, 0, diameter, diameter)
    halo.oval(thin(key, strength * 2), 2, 2, diameter - 4, diameter - 4)
    return Brush(*picture.size).stamp(centred(halo.picture, picture.size)).stamp(picture).picture


def cloud(keys: str, reach: float, size: int, turn: float = 0) -> Picture:
    """A ring of six overlapping balls. `keys` run from their rims to their cores."""
    brush = Brush()
    for ring, key in enumerate(keys):
        side = size - 2 * ring
        for ball in range(6 if side > 0 else 0):
            angle = tau * (ball + turn) / 6
            x, y = (round(8 + reach * along(angle) - side / 2) for along in (cos, sin))
            brush.oval(key, x, y, side, side)
    return brush.picture


def cut(frames: Sequence[Picture]) -> Iterator[tuple[int, int, list[Picture]]]:
    """A large picture or animation as (column, row, frames) for each of its tiles."""
    for top in range(0, frames[0].height, SIDE):
        for left in range(0, frames[0].width, SIDE):
            box = (left, top, left + SIDE, top + SIDE)
            yield left // SIDE, top // SIDE, [frame.crop(box) for frame in frames]
