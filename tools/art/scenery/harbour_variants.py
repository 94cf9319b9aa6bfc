"""Wet Paint's other settings: the docks in a storm, and a fair on a frozen canal."""

from functools import partial

from art.brush import SIDE, Brush, Ink, centred, grain, hazed, inked, mix, shaded, sketches, thin
from art.scenery.masonry import courses, perched, raised_bed, slope
from art.scenery.terrain import Setting, Spot
from art.sheet import Picture, recolour, shift

SKETCHES = sketches("variants")
_SEA = mix("F", "T", 0.3)
_SNOW = mix("c", "x", 0.15)


def _containers(x: int, y: int, paints: tuple[Ink, Ink]) -> Ink:
    """Ribbed steel boxes, side by side."""
    column, across = divmod(x, 8)
    paint, along = paints[column], (y + 2) % SIDE
    if across == 7 or along == 15:
        return mix(paint, "k", 0.75)
    if across == 0 or along == 0:
        return mix(paint, "e", 0.2)
    return mix(paint, "k", 0.2 * (y % 2) if along < 13 else 0.4)


def _tin(x: int, y: int) -> Ink:
    sheet = mix(mix("s", "T", 0.4), "n", (0, 0.15, 0.4, 0.15)[x % 4])
    if y == 9:
        return mix(sheet, "k", 0.4)
    return mix(sheet, "O", 0.3) if x in (4, 5, 12) and 9 < y < 12 + x % 3 else sheet


def _swell(x: int, y: int) -> Ink:
    crest = (y + int("0012233332210000"[(x + y // 8 * 7) % SIDE])) % 8
    return mix(_SEA, "t", 0.14) if crest == 4 else mix(_SEA, "k", 0.2 * (crest in (5, 6)))


def _wet_boards(variant: int) -> Picture:
    wood = mix("n", "B", 0.25)
    brush = Brush().fill(mix(wood, "k", 0.6))
    for row in range(4):
        brush.box(mix(wood, "k", 0.25 * grain(row)), 0, 4 * row, SIDE, 3)
        brush.box(mix(wood, "k", 0.6), int(SIDE * grain(variant, row)), 4 * row, 1, 3)
    return brush.box(mix(wood, "s", 0.25), 3 * variant, 4 * variant, 5).picture


def _breaker(phase: int) -> Picture:
    brush, foam = Brush(), thin("c", (0.3, 0.6, 0.8, 0.4)[phase])
    brush.line(foam, (1 + phase, 10), (4 + phase, 9), (7 + phase, 7 - phase % 3), (9 + phase, 8))
    return brush.box(foam, 11 + phase, 6 + phase).box(foam, 5, 12, phase + 1).picture


def _tug() -> Picture:
    brush = Brush(28, 12).oval("R", 0, 3, 28, 9).oval("m", 0, 2, 28, 8).oval("b", 2, 3, 24, 6)
    brush.box("c", 11, 1, 9, 6).box("m", 11, 4, 9, 3).box("y", 13, 5, 2).box("y", 17, 5, 2)
    return brush.box("r", 7, 0, 3, 6).box("n", 7, 0, 3, 2).picture


def _bobbing(setting: Setting, name: str, picture: Picture) -> None:
    setting.redraw(name, *(shift(picture, 0, dy) for dy in (0, 1, 0, -1)), milliseconds=260)


def docks(harbour: Setting) -> Setting:
    setting = harbour.variant("docks", lambda picture: hazed(picture, "F", 0.15))
    rust = mix("R", "b", 0.55)
    cargo = partial(_containers, paints=(rust, mix(mix("a", "y", 0.2), "S", 0.45)))
    steel = (mix("m", "s"), "s", "S")
    setting.redraw_terrain(
        "clay roofs", "containers", raised_bed((mix("O", "a"), rust, "B"), cargo, width=2)
    )
    setting.redraw_terrain("slate roofs", "tin sheds", raised_bed(steel, _tin))
    timber = (mix("a", "s"), mix("b", "S", 0.35), "B")
    setting.redraw_terrain("quays", "piers", raised_bed(timber, _swell, width=6, rounding=3))
    for variant in range(4):
        setting.redraw(f"floor_{variant}", _wet_boards(variant))
    puddle = Brush().stamp(_wet_boards(0)).oval(mix("n", "T", 0.3), 2, 5, 12, 6)
    setting.redraw("floor_drain", puddle.box(mix("n", "i", 0.3), 5, 7, 4).picture)
    for old, new in (
        ("chimney", "funnel"),
        ("dormer", "fan"),
        ("pots", "tyres"),
        ("skylight", "hatch"),
        ("washing", "anchor"),
        ("bollard", "coil"),
        ("barrel", "drum"),
    ):
        setting.redraw(old, perched(hazed(SKETCHES[new], "F", 0.25)))
    funnel = perched(hazed(SKETCHES["funnel"], "F", 0.25))
    setting.redraw("smoking_chimney", Brush(16, 32).stamp(funnel, 0, 16).picture)
    beacon = perched(SKETCHES["beacon"])
    setting.redraw("pennant", beacon, recolour(beacon, "lyo", "SSn"), milliseconds=600)
    setting.redraw("glints", *map(_breaker, range(4)), milliseconds=200)
    _bobbing(setting, "boat", centred(inked(hazed(_tug(), "F", 0.2)), (32, 16)))
    return setting


def _snowy_roof(spot: Spot) -> Ink:
    depth = spot.depth(3)
    if depth <= 1:
        return "k" if depth > 0.4 else "."
    height, edge, _ = slope(spot)
    if height == 0:
        if 4 - spot.below < int("2010012010100210"[spot.x]):
            return mix("i", "c")
        return "y" if spot.x % 8 in (3, 4) else mix("R", "B")
    snow = mix(_SNOW, "s", 0.3)
    if height <= 7:
        return mix(snow, "U", {"north": 0, "west": 0.08, "south": 0.22, "east": 0.32}[edge])
    if height <= 8:
        return _SNOW
    row = (spot.y + 2 + int("0001111000011100"[spot.x])) % SIDE
    if row < 2:
        return mix("S", "b", 0.3 * (spot.x % 3 > 0))
    return _SNOW if row == 8 else mix(snow, "U", 0.05 if row < 8 else 0.2)


def _awning(spot: Spot) -> Ink:
    if spot.depth() <= 1:
        return "k"
    height, edge, _ = slope(spot)
    along = spot.y if edge in ("east", "west") and 0 < height <= 8 else spot.x
    cloth = mix("R", "r", 0.3) if (along + 2) % 8 < 4 else mix("e", "s", 0.35)
    if height == 0:
        is_scallop = spot.below == 4 or (spot.below == 3 and spot.x % 4 in (0, 3))
        return mix(cloth, "n", 0.35) if is_scallop else mix("y", "O")
    if height > 8:
        return mix(cloth, "n", 0.1 + abs((spot.y + 2) % SIDE - 7) // 2 * 0.1)
    return mix(cloth, "n", {"north": 0, "west": 0.1, "south": 0.25, "east": 0.35}[edge])


def _ice(x: int, y: int) -> Ink:
    ice = mix(mix("U", "i", 0.3), "S", 0.35)
    is_streak = x + y in (9, 10, 11, 14, 25, 26, 27, 30)
    return mix(ice, "c", 0.05) if is_streak else ice


def _frosted_bricks(variant: int) -> Picture:
    tones = (mix("n", "V", 0.3), mix("n", "V", 0.15), mix("n", "k"))
    brush = Brush().stamp(shaded(lambda x, y: courses(y, x, (8, 4), *tones)))
    x, y = (int(14 * grain(variant, axis)) for axis in "xy")
    return brush.box(mix("n", "s", 0.4), x, y, 2).picture


def _fairy_lights(phase: int) -> Picture:
    brush = Brush().line("n", (0, 4), (4, 6), (11, 6), (15, 4))
    for bulb, (x, y) in enumerate(((1, 6), (5, 7), (9, 7), (13, 6))):
        brush.box("rygu"[(bulb + phase) % 4], x, y, 2, 2)
    return brush.picture


def frost_fair(harbour: Setting) -> Setting:
    setting = harbour.variant("frost_fair")
    setting.redraw_terrain("clay roofs", "snowy roofs", _snowy_roof)
    setting.redraw_terrain("slate roofs", "market stalls", _awning)
    bank = (_SNOW, mix(_SNOW, "s", 0.4), "S")
    setting.redraw_terrain("quays", "frozen canals", raised_bed(bank, _ice, width=6, rounding=5))
    for variant in range(4):
        setting.redraw(f"floor_{variant}", _frosted_bricks(variant))
    setting.redraw("floor_drain", _frosted_bricks(4))
    for old, new in (
        ("chimney", "snowy_chimney"),
        ("pots", "fir"),
        ("skylight", "paper_lantern"),
        ("crates", "gifts"),
        ("bollard", "snowballs"),
        ("barrel", "brazier"),
        ("buoy", "fir"),
    ):
        setting.redraw(old, perched(SKETCHES[new]))
    setting.redraw("washing", *map(_fairy_lights, range(4)), milliseconds=400)
    setting.redraw("boat", centred(inked(SKETCHES["sledge"]), (32, 16)))
    scratch = Brush().oval(thin("c", 0.4), 1, 5, 8, 6).oval(thin("c", 0.4), 8, 4, 7, 6)
    setting.redraw("glints", scratch.oval(".", 2, 6, 6, 4).oval(".", 9, 5, 5, 4).picture)
    return setting
