"""Glow Worm's setting: hedges, old walls and ponds on dark soil, at night."""

from functools import partial
from math import hypot

from art.brush import (
    SIDE,
    Brush,
    Ink,
    centred,
    glowing,
    grain,
    hazed,
    inked,
    mix,
    shaded,
    sketches,
)
from art.scenery.masonry import basin, courses, glints, shadow
from art.scenery.terrain import Setting, Spot
from art.sheet import Picture, recolour, shift

SKETCHES = sketches("garden")
SOIL = mix("k", "B", 0.22)
# Where the sprays of leaves are, placed so that no rows show when the tile repeats.
SPRAYS = ((2, 1), (8, 3), (13, 0), (4, 6), (13, 6), (9, 9), (0, 11), (5, 12), (11, 13))
FRINGE = "0011000110100110"


def leaves(x: int, y: int) -> int:
    """Foliage that repeats every tile: 1 where a spray catches the light, -1 beneath one."""
    offsets = (((x - sx + 8) % SIDE - 8, (y - sy + 8) % SIDE - 8) for sx, sy in SPRAYS)
    dx, dy = min(offsets, key=lambda offset: hypot(*offset))
    if (dx, dy) in ((-1, -1), (0, -1), (-2, 0), (1, 0)):
        return 1
    return -1 if dy >= 1 and hypot(dx, dy) > 2.1 else 0


def _hedge(spot: Spot, light: Ink, face: Ink, shade: Ink) -> Ink:
    depth = spot.depth(6) - 0.7 * int(FRINGE[(spot.x + spot.y) % SIDE])
    if depth <= 1:
        return "k" if depth > 0 else "."
    leaf = leaves(spot.x, spot.y)
    front = 4 + int(FRINGE[spot.x])
    if spot.below <= front:
        return mix(shade, face, 0.3) if leaf > 0 else mix(shade, "k", 0.15 - 0.2 * leaf)
    if depth <= 2.2:
        is_moonlit = min(spot.above, spot.left) < spot.right
        return mix(face, light, 0.8) if is_moonlit else mix(face, shade, 0.6)
    # The middle of a thick bed sinks into the dark, so that the paths' edges stand out.
    if spot.depth() > 12 + leaf:
        light, face = mix(light, shade, 0.5), mix(face, shade, 0.4)
    return (mix(face, shade, 0.5), face, mix(face, light, 0.55))[leaf + 1]


def _soil(variant: int) -> Picture:
    brush = Brush().fill(SOIL)
    for clod in range(4):
        x, y = (int(14 * grain(variant, clod, axis)) for axis in "xy")
        brush.box(mix(SOIL, "B", 0.4), x, y, 2, 1).box(mix(SOIL, "k", 0.6), x, y + 1, 2, 1)
    return brush.picture


def _on_top(picture: Picture) -> Picture:
    return shift(centred(picture), 0, -2)


def garden() -> Setting:
    setting = Setting("garden")
    setting.add_terrain("hedges", partial(_hedge, light="g", face=mix("G", "F", 0.25), shade="F"))
    copper = partial(_hedge, light=mix("O", "p", 0.3), face=mix("R", "B", 0.4), shade=mix("B", "n"))
    setting.add_terrain("copper hedges", copper)
    stone = (mix("s", "m", 0.3), mix("s", "F", 0.35), mix("S", "F"))
    setting.add_terrain("ponds", partial(basin, stone=stone, water=mix("T", "n", 0.55)))
    for variant in range(4):
        setting.add(f"floor_{variant}", _soil(variant))
    for name in ("sprouts", "pebbles"):
        litter = Brush().stamp(_soil(0)).stamp(hazed(SKETCHES[name], SOIL, 0.4), 1, 11)
        setting.add(f"floor_{name}", litter.picture)
    flags = (mix("V", "n", 0.3), mix("V", "n", 0.55), mix("n", "k"))
    setting.add("house_floor", shaded(lambda x, y: courses(x, y, (8, 8), *flags)))
    setting.add("shadow", shadow())
    for name in ("roses", "bluebells", "jasmine"):
        setting.add(name, _on_top(hazed(SKETCHES[name], "F", 0.2)))
    for name in ("toadstools", "watering_can"):
        setting.add(name, _on_top(inked(hazed(SKETCHES[name], "F", 0.2))))
    lantern = _on_top(inked(SKETCHES["lantern"]))
    guttering = recolour(lantern, "ly", "yo")
    setting.add("lantern", *[glowing(lantern, "o", 16)] * 3, glowing(guttering, "o", 14))
    setting.add("bird_box", _on_top(inked(hazed(SKETCHES["bird_box"], "F", 0.2))))
    for name in ("lily", "reeds"):
        setting.add(name, centred(SKETCHES[name]))
    setting.add("glints", *glints())
    return setting
