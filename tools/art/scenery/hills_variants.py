"""Tumble Hills' other settings: the treetops and a fortress."""

from functools import partial
from math import sin, tau

from art.brush import SIDE, Brush, Ink, centred, grain, hazed, mix, shaded, sketches, standing, thin
from art.scenery.garden import FRINGE, leaves
from art.scenery.hills import TURF, bark, foliage, ground
from art.scenery.masonry import courses
from art.scenery.terrain import Setting, Spot
from art.sheet import Picture, outline

SKETCHES = sketches("variants")


def _bough(spot: Spot) -> Ink:
    depth = spot.depth(6)
    if depth <= 1:
        return "k" if depth > 0 else "."
    if spot.above <= int(TURF[spot.x]) - 2:
        return "h" if spot.above == 2 else mix("g", "y", 0.2)
    is_branch = spot.above + spot.below < 2 * SIDE
    along, across = (spot.x, spot.y) if is_branch else (spot.y, spot.x)
    furrow = (across + round(sin(tau * (along / SIDE + across // 8 * 0.4)))) % 4
    wood = mix("b", "a", 0.35) if spot.left <= 4 else "b"
    shade = 0.55 if min(spot.right, spot.below) <= 4 else 0.2 * (depth > 9)
    return mix(mix(wood, "B", 0.5 * (furrow == 0)), "B", shade)


def _decking(spot: Spot) -> Ink:
    if spot.depth() <= 1:
        return "k"
    if spot.above == 2:
        return "e"
    if spot.y % 8 == 3 and (spot.x + spot.y // 8 * 8) % SIDE in (2, 12):
        return "B"
    return courses(spot.x, spot.y, (16, 8), mix("a", "e", 0.3), mix("a", "b", 0.25), "B")


def _canopy(spot: Spot) -> Ink:
    depth = spot.depth(6) - int(FRINGE[(spot.x + spot.y) % SIDE]) * (spot.above > 3)
    if depth <= 1:
        return "k" if depth > 0 else "."
    leaf = leaves(spot.x, spot.y)
    if spot.above <= 4 + leaf:
        return "l" if spot.above == 2 else "y"
    tone = (mix("O", "R"), "O", "o")[leaf + 1]
    return mix(tone, "B", 0.4 * (spot.below <= 5 + leaf or depth > 13))


def _tree_house() -> Picture:
    brush = Brush(48, 64).stamp(shaded(lambda x, y: bark(y, x, 12), (12, 40)), 18, 24)
    brush.stamp(foliage((48, 32), (11, 19, 10), (36, 19, 10), (24, 14, 13)))
    brush.box("a", 13, 26, 22, 15).shape("R", (9, 27), (23, 16), (24, 16), (38, 27))
    brush.box("b", 9, 41, 30, 2).line("b", (11, 43), (18, 50)).line("b", (36, 43), (29, 50))
    return hazed(brush.box("B", 16, 31, 6, 10).oval("y", 26, 30, 6, 6).picture, "F", 0.35)


def _vines() -> Picture:
    brush = Brush()
    for x, length in ((3, 11), (8, 15), (13, 7)):
        brush.box("G", x, 0, 1, length)
        for y in range(1, length, 3):
            brush.box(mix("g", "G"), x - 2 + y % 2 * 3, y, 2, 2)
    return brush.picture


def _stand(setting: Setting, **pieces: str) -> None:
    for old, new in pieces.items():
        setting.redraw(old, standing(hazed(SKETCHES[new], "S", 0.25)))


def treetops(hills: Setting) -> Setting:
    setting = hills.variant("treetops")
    setting.redraw_terrain("earth", "boughs", _bough)
    setting.redraw_terrain("stone", "decking", _decking)
    setting.redraw_terrain("cave rock", "autumn leaves", _canopy)
    setting.redraw("tree", _tree_house())
    _stand(setting, daisies="blossom", boulder="nest_eggs", lupins="acorns", crystals="brackets")
    rail = Brush().box("b", 1, 6, 2, 10).line("a", (0, 7), (3, 7), (7, 10), (11, 10), (15, 8))
    setting.redraw("fence", rail.picture)
    knot = Brush().oval("B", 4, 3, 8, 11).oval("b", 5, 4, 6, 9).oval("B", 6, 6, 4, 6).picture
    for name in ("fossil", "stones"):
        setting.redraw(name, knot)
    setting.redraw("stalactites", _vines())
    setting.redraw("back_wall", shaded(lambda x, y: mix(bark(y, x % 9 + 3, 32), "k", 0.65)))
    return setting


def _rampart(spot: Spot) -> Ink:
    if spot.depth() <= 1:
        return "k"
    if spot.above <= 5:
        return "S" if spot.x % 8 == 7 else ("c", "m", "m", "s")[spot.above - 2]
    if spot.above <= 8:
        return "s" if spot.x % 4 < 2 and spot.above < 8 else "n"
    face = mix("S", "s", 0.3 if spot.depth() < 14 else 0)
    if 2 in (spot.left, spot.right):
        return "s"
    return courses(spot.x, spot.y, (8, 8), mix(face, "s", 0.4), face, "n")


def _plating(spot: Spot) -> Ink:
    if spot.depth() <= 1:
        return "k"
    iron = mix("b", "S", 0.35)
    if spot.above == 2 or (spot.x in (3, 12) and spot.y in (3, 12)):
        return "a"
    if 15 in (spot.x, spot.y) or (spot.x in (3, 12) and spot.y in (4, 13)):
        return "B"
    return mix(iron, "a", 0.25) if 0 in (spot.x, spot.y) or spot.x + spot.y in (13, 15) else iron


def _pillar(width: int) -> Picture:
    def fluted(x: int, y: int) -> Ink:
        if x in (0, width - 1) or y in (0, 5, 43):
            return "k"
        if y < 5 or y > 43:
            return "c" if y in (1, 44) else "m"
        return mix("m" if x % 4 == 1 else "s", "n", 0.5 * x / width)

    return shaded(fluted, (width, 48))


def _pipe() -> Picture:
    def lit(x: int, y: int) -> Ink:
        if y in (0, 15) or x in (0, 4, 43, 47):
            return "k"
        return mix("amssssssSSSSnn"[y - 1], "O", 0.1 if 4 < x < 43 else 0.45)

    return shaded(lit, (48, 16))


def _turret() -> Picture:
    brush = Brush(48, 64).stamp(
        shaded(lambda x, y: courses(x, y, (8, 4), "s", "s", "S"), (26, 42)), 11, 22
    )
    brush.shape("R", (7, 22), (23, 1), (24, 1), (40, 22)).shape("r", (8, 22), (23, 2), (17, 22))
    brush.box("n", 31, 23, 6, 41).box("k", 21, 28, 4, 9).box("y", 22, 30, 2, 6)
    return hazed(brush.oval("k", 17, 47, 12, 12).box("k", 17, 53, 12, 11).picture, "n", 0.45)


def _torch(phase: int) -> Picture:
    brush = Brush().oval(thin("o", 0.16), 1, 0, 14, 13).box("S", 7, 9, 2, 7).box("s", 5, 8, 6, 2)
    for x in range(6, 10):
        height = 2 + int(3 * grain(x, phase)) + 2 * (6 < x < 9)
        brush.box("o", x, 8 - height, 1, height).box("l", x, 8 - height // 2, 1, height // 2)
    return brush.picture


def fortress(hills: Setting) -> Setting:
    setting = hills.variant("fortress")
    setting.redraw_terrain("earth", "ramparts", _rampart)
    setting.redraw_terrain("stone", "iron plates", _plating)
    basalt = partial(ground, turf=("f", "P", "R"), light="s", face=mix("B", "S"), shade="k")
    setting.redraw_terrain("cave rock", "cinders", basalt)
    setting.redraw("log", _pipe())
    setting.redraw("stump", _pillar(16))
    setting.redraw("wide_stump", _pillar(32))
    setting.redraw("tree", _turret())
    merlon = Brush().box("S", 0, 12, 16, 4).box("S", 3, 6, 10, 6).box("s", 3, 6, 10).picture
    setting.redraw("bush", Brush(32, 16).stamp(merlon).stamp(merlon, 16).picture)
    setting.redraw("shrub", merlon)
    banner = Brush().box("s", 4, 1, 1, 15).shape("R", (5, 2), (14, 2), (11, 5), (14, 8), (5, 8))
    setting.redraw("lupins", outline(banner.box("a", 7, 4, 2, 3).picture, "n"))
    _stand(setting, boulder="shot_pile", daisies="shot_pile", crystals="brazier")
    setting.redraw("glowcaps", *map(_torch, range(3)), milliseconds=140)
    setting.redraw(
        "tuft", Brush().box("S", 3, 13, 5, 3).box("s", 3, 13, 4).box("S", 10, 14, 3, 2).picture
    )
    railing, chain = Brush().box("S", 0, 9, 16), Brush()
    for step in range(0, SIDE, 4):
        railing.box("S", step + 1, 6, 1, 10)
        chain.box("s", 6, step, 3, 3).box(".", 7, step + 1).box("S", 7, step + 3)
    setting.redraw("fence", railing.picture)
    setting.redraw("stalactites", chain.picture)
    setting.redraw("fossil", centred(hazed(SKETCHES["shield"], "n", 0.35)))
    slit = Brush().box("k", 6, 3, 4, 10).box("O", 7, 6, 2, 6).box("s", 5, 13, 6).picture
    setting.redraw("stones", slit)
    crack = Brush().line("k", (3, 2), (6, 6), (5, 9), (9, 13)).line("k", (6, 6), (11, 7)).picture
    setting.redraw("roots", crack)
    return setting
