"""Glow Worm's other settings: a glasshouse, and a grotto that is lit only by what grows there."""

from math import hypot

from art.brush import SIDE, Brush, Ink, centred, glowing, grain, hazed, mix, shaded, sketches
from art.scenery.garden import leaves
from art.scenery.masonry import perched, raised_bed
from art.scenery.terrain import Setting
from art.sheet import Picture

SKETCHES = sketches("variants")
_CAVE = mix("k", (0, 0, 0, 255), 0.35)


def _ferns(x: int, y: int) -> Ink:
    """A rosette of fronds in each quarter of the tile, staggered."""
    dx, dy = (x + y // 8 * 4) % 8 - 4, y % 8 - 4
    if (dx, dy) == (0, 0):
        return mix("G", "g", 0.2)
    if (0 in (dx, dy) and hypot(dx, dy) < 4) or abs(dx) == abs(dy) < 3:
        return mix("G", "F", 0.25 if dy <= 0 else 0.6)
    return mix("F", "B", 0.3) if hypot(dx, dy) > 3 else "F"


def _panes(x: int, y: int) -> Ink:
    if x % 8 == 7 or y == 13:
        return mix("m", "T", 0.45)
    glass = mix(mix("T", "n", 0.35), "G", 0.25 * (leaves(x, y) > 0))
    return mix(glass, "i", 0.22) if (x % 8 + y) in (7, 8, 11) else glass


def _mosaic(x: int, y: int) -> Ink:
    water = mix("U", "n", 0.35)
    if 3 in (x % 4, y % 4):
        return mix(water, "n", 0.4)
    return mix(water, "u", 0.2 * ((x // 4 + y // 4) % 2))


def _quarry_tiles(x: int, y: int) -> Ink:
    return mix("k", "n", 0.6 if abs(x - 7.5) + abs(y - 7.5) < 8 else 0.15)


def _lay_floor(setting: Setting, floors: list[Picture]) -> None:
    for name, floor in zip((0, 1, 2, 3, "sprouts", "pebbles"), floors, strict=True):
        setting.redraw(f"floor_{name}", floor)


def glasshouse(garden: Setting) -> Setting:
    setting = garden.variant("glasshouse")
    clay = (mix("a", "O", 0.4), mix("O", "B", 0.35), mix("b", "B"))
    setting.redraw_terrain("hedges", "planters", raised_bed(clay, _ferns, width=4, rounding=2))
    iron = (mix("c", "s", 0.3), mix("m", "T", 0.45), "S")
    setting.redraw_terrain("copper hedges", "cold frames", raised_bed(iron, _panes))
    marble = (mix("e", "s", 0.35), mix("a", "s", 0.6), "S")
    setting.redraw_terrain("ponds", "tiled pools", raised_bed(marble, _mosaic, width=5, rounding=6))
    _lay_floor(setting, [shaded(_quarry_tiles)] * 6)
    for old, new in (
        ("roses", "orchid"),
        ("bluebells", "palm"),
        ("jasmine", "cactus"),
        ("toadstools", "flowerpots"),
        ("bird_box", "oranges"),
        ("watering_can", "cloche"),
    ):
        setting.redraw(old, perched(hazed(SKETCHES[new], "F", 0.25)))
    return setting


def _boulders(x: int, y: int) -> Ink:
    return (mix("n", "k", 0.6), mix("n", "k", 0.15), mix("n", "S", 0.5))[leaves(x, y) + 1]


def _spotted_cap(x: int, y: int) -> Ink:
    cap = mix("V", "k", 0.35)
    for centre_x, centre_y, radius in ((4, 4, 2.4), (12, 9, 1.8), (6, 12, 1.1), (13, 1, 1.1)):
        if hypot(x - centre_x, y - centre_y) < radius:
            return mix(cap, "P", 0.45)
    return cap


def _shining_water(x: int, y: int) -> Ink:
    ring = round(hypot(x - 8, (y - 8) * 1.8))
    return mix(mix("T", "k", 0.4), "t", 0.16 * (ring == 6 and y % 2 + x % 3 > 0))


def _cave_floor(variant: int) -> Picture:
    x, y = (int((SIDE - 3) * grain(variant, axis)) for axis in "xy")
    return Brush().fill(_CAVE).box(mix(_CAVE, "n", 0.5), x, y, 3).picture


def grotto(garden: Setting) -> Setting:
    setting = garden.variant("grotto")
    lichen = (mix("u", "v", 0.35), mix("U", "n", 0.3), "n")
    setting.redraw_terrain("hedges", "rocks", raised_bed(lichen, _boulders, rounding=6))
    gills = (mix("P", "v", 0.3), "V", mix("V", "n"))
    setting.redraw_terrain("copper hedges", "fungi", raised_bed(gills, _spotted_cap, rounding=7))
    moss = (mix("t", "T", 0.4), "F", mix("F", "k", 0.3))
    setting.redraw_terrain(
        "ponds", "springs", raised_bed(moss, _shining_water, width=4, rounding=7)
    )
    _lay_floor(setting, [_cave_floor(variant) for variant in range(6)])
    for old, new in (
        ("roses", "brackets"),
        ("jasmine", "fronds"),
        ("watering_can", "menhir"),
        ("bird_box", "shards"),
        ("bluebells", "inkcaps"),
        ("toadstools", "inkcaps"),
    ):
        setting.redraw(old, perched(hazed(SKETCHES[new], "n", 0.35)))
    shards = perched(SKETCHES["shards"])
    pulse = (glowing(shards, "v", 16, strength) for strength in (0.08, 0.14, 0.2, 0.14))
    setting.redraw("lantern", *pulse)
    setting.redraw("reeds", centred(SKETCHES["fronds"]))
    return setting
