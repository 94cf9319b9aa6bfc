"""Tumble Hills' setting: turf over earth, stonework, fallen timber and caves."""

from functools import partial
from math import hypot

from art.brush import (
    Brush,
    Ink,
    centred,
    hazed,
    mix,
    shaded,
    sketches,
    standing,
)
from art.scenery.garden import leaves
from art.scenery.masonry import ashlar, courses
from art.scenery.terrain import Setting, Spot
from art.sheet import Picture, mirror, outline

SKETCHES = sketches("hills")
TURF = "5566765545667655"
"""How far the grass hangs down at each pixel across a tile."""


def ground(spot: Spot, turf: tuple[Ink, Ink, Ink], light: Ink, face: Ink, shade: Ink) -> Ink:
    depth = spot.depth(4)
    if depth <= 1:
        return "k" if depth > 0 else "."
    hang = int(TURF[spot.x])
    if spot.above <= hang:
        return turf[0 if spot.above == 2 else 2 if spot.above == hang else 1]
    if spot.above <= hang + 2:
        return shade
    if depth <= 2.5:
        return light if spot.left <= 3 else shade
    clod = leaves(spot.x, spot.y)
    if depth > 12 + 2 * clod:
        return mix(face, shade, (0.68, 0.55, 0.45)[clod + 1])
    return (mix(face, shade, 0.35), face, mix(face, light, 0.4))[clod + 1]


def bark(along: int, across: int, girth: int) -> Ink:
    if across in (0, girth - 1):
        return "k"
    tone = "a" if across < 3 else "b" if across < girth * 0.7 else mix("b", "B")
    is_furrow = across % 3 == 1 and (along + across * 5) % 16 < 11 and across > 1
    return mix(tone, "B", 0.6) if is_furrow else tone


def _log() -> Picture:
    """Three tiles long; the middle one repeats."""
    brush = Brush(48, 16).stamp(shaded(lambda x, y: bark(x, y, 16), (48, 16)))
    brush.box(".", 0, 0, 1, 2).box(".", 0, 14, 1, 2).box("k", 0, 2, 1, 12).box("k", 1, 1).box(
        "k", 1, 14
    )
    brush.box(".", 43, 0, 5, 16).oval("k", 37, 0, 11, 16).oval("e", 38, 1, 9, 14)
    brush.oval("a", 39, 2, 8, 12).oval("B", 40, 4, 5, 8).oval("k", 41, 5, 4, 7)
    return brush.box("g", 4, 1, 9, 1).box("G", 6, 2, 5, 1).box("g", 22, 1, 5, 1).picture


def _stump(girth: int) -> Picture:
    """Three tiles high; the middle one repeats."""
    brush = Brush(girth, 48).stamp(shaded(lambda x, y: bark(y, x, girth), (girth, 48)))
    brush.box("k", 0, 0, girth, 1).box("e", 1, 1, girth - 2, 3).oval("e", 1, 1, girth - 2, 5)
    brush.oval("a", 3, 1, girth - 6, 4).box("e", 5, 2, girth - 10, 2).box("a", girth // 2 - 1, 2, 2)
    for x in range(1, girth - 1):
        moss = int(TURF[x % 16]) - 3
        brush.box("G", x, 48 - moss, 1, moss)
    return brush.picture


def foliage(size: tuple[int, int], *boughs: tuple[int, int, int]) -> Picture:
    """Round boughs of (x, y, radius), the first in front."""
    light, face, shade = mix("G", "g", 0.3), mix("G", "F", 0.35), "F"

    def leaf(x: int, y: int) -> Ink:
        spray = leaves(x, y)
        for centre_x, centre_y, radius in boughs:
            if hypot(x - centre_x, y - centre_y) < radius + spray * 0.7:
                lit = hypot(x - centre_x + radius / 3, y - centre_y + radius / 2) / radius
                lit -= spray * 0.25
                return light if lit < 0.5 else face if lit < 1.1 else shade
        return "."

    return shaded(leaf, size)


def _tree() -> Picture:
    trunk = mix("B", "b", 0.3)
    brush = Brush(48, 64).shape(trunk, (18, 63), (21, 56), (22, 28), (26, 28), (26, 56), (30, 63))
    brush.shape(trunk, (24, 47), (33, 33), (35, 34), (25, 51)).line(
        "B", (25, 36), (25, 56), (28, 63)
    )
    crown = foliage((48, 48), (23, 29, 9), (11, 26, 10), (36, 26, 10), (24, 15, 14))
    return brush.stamp(crown).picture


def _sign(mark: Picture) -> Picture:
    brush = Brush().box("b", 7, 10, 2, 6).box("a", 2, 1, 12, 10).box("b", 2, 10, 12, 1)
    return outline(brush.stamp(centred(mark, (16, 12))).picture, "B")


def hills() -> Setting:
    setting = Setting("hills")
    earth = partial(ground, turf=("h", "g", "G"), light="a", face="b", shade="B")
    setting.add_terrain("earth", earth)
    setting.add_terrain("stone", partial(ashlar, light="m", face="s", mortar="S"))
    rock = partial(ground, turf=("q", "t", "T"), light="m", face=mix("s", "S", 0.4), shade="n")
    setting.add_terrain("cave rock", rock)
    setting.add("log", _log(), kind="wall")
    setting.add("stump", _stump(16), kind="wall")
    setting.add("wide_stump", _stump(32), kind="wall")
    setting.add("tree", _tree())
    setting.add("bush", foliage((32, 16), (8, 14, 7), (24, 14, 7), (16, 11, 9)))
    setting.add("shrub", foliage((16, 16), (8, 13, 7)))
    for name in ("daisies", "lupins", "tuft", "boulder", "fence", "crystals", "glowcaps"):
        setting.add(name, standing(hazed(SKETCHES[name], "S", 0.25)))
    arrow = SKETCHES["arrow"]
    for name, mark in (
        ("right", arrow),
        ("left", mirror(arrow)),
        ("up", arrow.rotate(90, expand=True)),
        ("down", arrow.rotate(-90, expand=True)),
        ("warning", SKETCHES["warning"]),
    ):
        setting.add(f"sign_{name}", _sign(mark))
    for name in ("fossil", "stones", "roots"):
        setting.add(name, centred(hazed(SKETCHES[name], "B", 0.45)))
    setting.add("stalactites", Brush().stamp(SKETCHES["stalactites"], 2, 0).picture)
    setting.add(
        "back_wall", shaded(lambda x, y: courses(x, y, (16, 8), mix("n", "S"), "n", mix("n", "k")))
    )
    return setting
