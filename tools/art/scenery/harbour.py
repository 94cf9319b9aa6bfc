"""Wet Paint's setting: cobbled lanes between hipped roofs and stone quays."""

from functools import partial

from art.brush import Brush, Ink, centred, grain, inked, mix, shaded, sketches, thin
from art.scenery.masonry import basin, glints, perched, shadow, slope
from art.scenery.terrain import Setting, Spot
from art.sheet import Picture, shift

SKETCHES = sketches("harbour")
LANE = mix("n", "S", 0.15)


def _house_front(spot: Spot) -> Ink:
    if spot.below == 4:
        return "B"
    if spot.x % 8 in (3, 4):
        return "y" if spot.x < 8 else "n"
    return mix("e", "S", 0.35 if spot.below == 2 else 0.5)


def _terrace(spot: Spot, light: Ink, face: Ink, shade: Ink) -> Ink:
    """The middle of a block is more roofs, ridge after ridge: a flat one would look like a lane."""
    row = (spot.y + 2) % 16
    if row == 0:
        return mix(face, shade, 0.75)
    if row == 7:
        return mix(light, face, 0.3)
    pitch = mix(face, light, 0.1) if row < 7 else mix(face, shade, 0.35)
    if (spot.x + row // 3 * 2) % 4 == 0:
        return mix(pitch, shade, 0.3)
    return mix(pitch, shade, 0.18) if row % 3 == 2 else pitch


def _roof(spot: Spot, light: Ink, face: Ink, shade: Ink) -> Ink:
    if spot.depth() <= 1:
        return "k"
    height, edge, rows = slope(spot)
    if height == 0:
        return _house_front(spot)
    if height > 8:
        return _terrace(spot, light, face, shade)
    if height > 7:
        return light if edge in ("north", "west") else mix(light, face, 0.6)
    pitch = {
        "north": mix(face, light, 0.35),
        "west": mix(face, light, 0.15),
        "south": mix(face, shade, 0.25),
        "east": mix(face, shade, 0.5),
    }[edge]
    along = spot.x if edge in ("north", "south") else spot.y
    if (along + rows // 3 * 2) % 4 == 0:
        return mix(pitch, shade, 0.35)
    return mix(pitch, shade, 0.2) if rows % 3 == 2 else pitch


def _cobbles(variant: int) -> Picture:
    brush = Brush().fill(mix(LANE, "k", 0.35))
    for row in range(4):
        for stone, (x, width) in enumerate(
            ((-3, 5), (3, 4), (8, 4), (13, 5)) if row % 2 else ((0, 5), (6, 4), (11, 4))
        ):
            tone = mix(LANE, "S", 0.3 * grain(variant, row, stone) if 0 <= x < 13 else 0.1)
            brush.box(tone, x, row * 4, width, 3).box(
                mix(tone, "S", 0.3), x + 1, row * 4, width - 2
            )
    return brush.picture


def _smoking_chimney(phase: int) -> Picture:
    brush = Brush(16, 32).stamp(perched(SKETCHES["chimney"]), 0, 16)
    for age in (phase, phase + 4):
        size = 3 + age // 3
        puff = Brush(size, size).oval(thin("c", 0.55 - age * 0.06), 0, 0, size, size)
        brush.stamp(puff.picture, 5 + age // 2, 14 - age * 3 // 2)
    return brush.picture


def harbour() -> Setting:
    setting = Setting("harbour")
    clay = mix("O", "b", 0.5)
    setting.add_terrain("clay roofs", partial(_roof, light=mix("a", "o"), face=clay, shade="B"))
    setting.add_terrain(
        "slate roofs", partial(_roof, light=mix("m", "c"), face=mix("s", "x", 0.22), shade="n")
    )
    sandstone = (mix("e", "s", 0.3), mix("a", "s", 0.5), mix("b", "S"))
    setting.add_terrain("quays", partial(basin, stone=sandstone, water=mix("U", "n", 0.25)))
    for variant in range(4):
        setting.add(f"floor_{variant}", _cobbles(variant))
    grating = shaded(lambda x, y: "k" if x % 2 and 0 < y < 5 else "S", (7, 6))
    setting.add("floor_drain", Brush().stamp(_cobbles(0)).stamp(grating, 5, 5).picture)
    setting.add("shadow", shadow())
    for name in ("chimney", "dormer", "pots", "bollard", "crates", "barrel", "lifebelt"):
        setting.add(name, perched(SKETCHES[name]))
    for name in ("skylight", "washing"):
        setting.add(name, centred(inked(SKETCHES[name])))
    pole = [Brush().stamp(inked(SKETCHES[f"pennant_{n}"]), 6, 0).picture for n in (1, 2)]
    setting.add("pennant", *pole)
    setting.add("smoking_chimney", *map(_smoking_chimney, range(4)))
    setting.add("glints", *glints())
    for name, size in (("buoy", (16, 16)), ("boat", (32, 16))):
        afloat = centred(inked(SKETCHES[name]), size)
        setting.add(name, afloat, shift(afloat, 0, 1), milliseconds=700)
    return setting
