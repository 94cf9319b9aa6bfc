"""The window's particles and its life icon: effects.tsx."""

from math import cos, sin, tau
from pathlib import Path

from art.brush import TILE, Brush, centred, inked, sketches
from art.sheet import ONCE, Picture, Tile, outline, recolour, write_tileset


def _burst(keys: str, count: int, reach: float, size: int) -> Picture:
    """A ring of round blobs, lit from above."""
    brush = Brush()
    for blob in range(count):
        angle = tau * (blob + 0.3) / count
        x, y = (round(8 + reach * along(angle) - size / 2) for along in (cos, sin))
        if size > 2:
            brush.oval(keys[1], x, y, size, size).oval(keys[0], x, y, size - 1, size - 1)
        else:
            brush.box(keys[0], x, y, size, size)
    return brush.picture


def _spark(reach: int) -> Picture:
    brush = (
        Brush().box("y", 7 - reach, 7, 2 * reach + 1, 1).box("y", 7, 7 - reach, 1, 2 * reach + 1)
    )
    core = reach // 2
    return brush.shape("w", (7 - core, 7), (7, 7 - core), (7 + core, 7), (7, 7 + core)).picture


def _dust(size: int) -> Picture:
    return centred(
        Brush(size, size).oval("m", 0, 0, size, size).oval("w", 0, 0, size - 1, size - 1).picture
    )


def _beacon(inset: int) -> Picture:
    """Four corner marks, so that what they frame stays visible."""
    corner = Brush().box("p", inset, inset, 4, 2).box("p", inset, inset, 2, 4).picture
    brush = Brush()
    for quarter in range(4):
        brush.stamp(corner.rotate(90 * quarter))
    return outline(brush.picture)


def _pointer(lead: int) -> Picture:
    brush = Brush().shape("p", (5 + lead, 2), (10 + lead, 7), (5 + lead, 12))
    return outline(brush.line("f", (5 + lead, 2), (10 + lead, 7)).picture)


def _ripple(inset: int) -> Picture:
    side = 16 - 2 * inset
    ring = Brush().oval("y", inset, inset, side, side)
    return ring.oval(".", inset + 2, inset + 2, side - 4, side - 4).picture


def build(tilesets: Path) -> None:
    drawn = sketches("things")
    star = centred(inked(drawn["star"]))
    puff = [_burst("wm", 5, *step) for step in ((2, 5), (3.5, 7), (5, 5), (6, 3), (7, 1))]
    splash = [_burst("qt", 7, *step) for step in ((1.5, 4), (4, 4), (6, 3), (7, 2), (7, 1))]
    pointer = [_pointer(lead) for lead in (1, 3)]
    tiles = [
        Tile("puff", puff, 70, properties=ONCE),
        Tile("spark", [_spark(reach) for reach in (2, 6, 4, 2, 1)], 60, properties=ONCE),
        Tile("star", [star, recolour(star, "ly", "wl")], 120),
        Tile("splash", splash, 60, properties=ONCE),
        Tile("heart", [centred(inked(drawn["heart"]))]),
        Tile("dust", [_dust(size) for size in (5, 6, 4, 3)], 70, properties=ONCE),
        Tile("ripple", [_ripple(inset) for inset in (4, 2, 0)], 70),
        Tile("beacon", [_beacon(inset) for inset in (1, 2)], 300),
        Tile("pointer", pointer, 300),
        Tile("pointer_up", [frame.rotate(90) for frame in pointer], 300),
        Tile("pointer_down", [frame.rotate(-90) for frame in pointer], 300),
    ]
    write_tileset(tilesets / "effects.tsx", tiles, TILE, columns=6)
