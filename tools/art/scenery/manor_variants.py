"""Night Shift's other settings: a museum by night, and a clock tower at sunrise."""

from functools import partial
from math import atan2, cos, hypot, sin, tau

from art.brush import Brush, Ink, hazed, mix, shaded, sketches, standing, thin
from art.scenery.manor import STOREY, WIDE, dim
from art.scenery.masonry import Pattern, ashlar, courses
from art.scenery.terrain import Setting, Spot
from art.sheet import Picture, mirror

SKETCHES = sketches("variants")
_PAPERS = ("paper_green", "paper_wine", "paper_blue", "paper_plum")
_KEY_PATTERN = ("#######.", "#.....#.", "#.###.#.", "#.#...#.", "#.######")


def _reroof(setting: Setting, covering: Pattern, verge: Ink) -> None:
    def gable(x: int, y: int) -> Ink:
        inset = x + y - 15
        return "." if inset < 0 else "k" if inset == 0 else verge if inset < 4 else covering(x, y)

    setting.redraw("roof", shaded(covering))
    setting.redraw("roof_left", shaded(gable))
    setting.redraw("roof_right", mirror(shaded(gable)))


def _frieze(spot: Spot) -> Ink:
    if spot.depth() <= 1:
        return "k"
    if spot.above <= 4:
        return (mix("s", "m", 0.3), "s", "S")[spot.above - 2]
    if 6 <= spot.y <= 10 and _KEY_PATTERN[spot.y - 6][spot.x % 8] == "#":
        return mix("S", "a", 0.25)
    return "S" if spot.below <= 3 or min(spot.left, spot.right) <= 3 else "n"


def _gallery_wall(paint: Ink) -> Picture:
    brush = Brush(*STOREY).fill(paint).box(mix(paint, "k", 0.4), 0, 0, 16, 2)
    for x in range(0, 16, 4):
        brush.box(mix(paint, "m", 0.14), x, 2, 2, 2)
    brush.box(mix(paint, "k", 0.12), 15, 5, 1, 22).box(mix(paint, "m", 0.15), 0, 27, 16)
    return brush.box(mix(paint, "k", 0.35), 0, 28, 16, 4).picture


def _colonnade() -> Picture:
    brush = Brush(*WIDE).oval("n", 7, 4, 18, 16).box("n", 7, 12, 18, 20)
    brush.shape("m", (12, 23), (14, 17), (18, 17), (20, 23)).oval("c", 13, 11, 6, 7)
    brush.box("s", 12, 24, 9, 8).box("m", 11, 24, 11)
    for x in (1, 25):
        brush.box("m", x + 1, 2, 4, 30).box("s", x + 3, 4, 1, 26).box("c", x + 1, 4, 1, 26)
        brush.box("c", x, 1, 6, 2).box("m", x, 30, 6, 2)
    return dim(brush.picture)


def _fossil() -> Picture:
    """A great spiral shell on a stand."""
    brush = Brush(*WIDE).box("s", 6, 28, 20, 4).box("m", 5, 27, 22).oval("b", 5, 6, 22, 21)
    for step in range(70):
        angle, reach = step * 0.22, 1 + step * 0.115
        x, y = round(15 + reach * cos(angle)), round(15 + reach * sin(angle))
        brush.box("a" if step % 2 else "e", x, y, 2, 2)
    return dim(brush.picture)


def _model_ship() -> Picture:
    brush = Brush(*WIDE).box("m", 2, 8, 28, 17).box("T", 3, 9, 26, 15).box("B", 3, 25, 26, 7)
    brush.shape("a", (6, 19), (26, 19), (22, 22), (9, 22)).shape("e", (15, 10), (15, 17), (8, 17))
    brush.shape("c", (17, 11), (17, 17), (23, 17)).line("i", (4, 14), (8, 10))
    return dim(brush.box("b", 2, 25, 28).picture)


def _canvas(ground: str) -> Brush:
    return Brush(*STOREY).box("a", 1, 7, 14, 14).box(ground, 2, 8, 12, 12).box("c", 6, 23, 4)


def _downlight(ink: Ink) -> Picture:
    brush = Brush(*STOREY).shape(thin(ink, 0.08), (6, 4), (9, 4), (15, 31), (0, 31))
    return brush.box("s", 5, 0, 6, 3).box(mix(ink, "s", 0.3), 6, 3, 4).picture


def _glass_roof(x: int, y: int) -> Ink:
    if x % 8 == 0 or y == 15:
        return mix("S", "s")
    return mix(mix("n", "T", 0.45), "i", 0.15 * (x % 8 + y in (9, 10, 13)))


def museum(manor: Setting) -> Setting:
    setting = manor.variant("museum")
    setting.redraw_terrain("floors", "marble floors", _frieze)
    sandstone = partial(ashlar, light=mix("e", "s"), face=mix("a", "S", 0.5), mortar=mix("b", "n"))
    setting.redraw_terrain("stone walls", "sandstone", sandstone)
    paints = (mix("F", "n", 0.2), mix("R", "n", 0.6), mix("T", "n", 0.6), mix("b", "n", 0.65))
    for name, paint in zip(_PAPERS, paints, strict=True):
        setting.redraw(name, _gallery_wall(paint))
    setting.redraw("window", _colonnade())
    setting.redraw("bookcase", _fossil())
    setting.redraw("fireplace", _model_ship())
    setting.redraw("lady", dim(_canvas("e").oval("r", 4, 9, 7, 7).box("U", 8, 14, 5, 5).picture))
    peak = _canvas("u").shape("c", (2, 19), (7, 11), (13, 19)).box("G", 2, 18, 12, 2)
    setting.redraw("colonel", dim(peak.picture))
    bands = _canvas("V").box("o", 3, 9, 10, 4).box("P", 3, 14, 10, 5)
    setting.redraw("ship", dim(bands.picture))
    setting.redraw("sconce", _downlight("l"))
    setting.redraw("armchair", standing(dim(SKETCHES["rope_barrier"])))
    setting.redraw("fern", standing(dim(SKETCHES["amphora"])))
    _reroof(setting, _glass_roof, mix("a", "s"))
    balustrade = Brush().box(mix("e", "s"), 0, 9, 16, 2).box(mix("a", "s"), 0, 14, 16, 2)
    for x in range(1, 16, 4):
        balustrade.box(mix("a", "S"), x, 11, 2, 3)
    setting.redraw("roof_ridge", balustrade.picture)
    setting.redraw("chimney", standing(hazed(SKETCHES["amphora"], "s", 0.6)))
    return setting


def _girder(spot: Spot) -> Ink:
    if spot.depth() <= 1:
        return "k"
    iron = mix("T", "S", 0.5)
    if spot.above <= 4:
        return mix(iron, "o", 0.45) if spot.above == 2 else iron
    if spot.below <= 3 or min(spot.left, spot.right) <= 3:
        return iron
    return mix(iron, "n", 0.2) if abs(abs(spot.x - 7.5) - (spot.y - 4)) < 1.2 else mix("n", "k")


def _brickwork(spot: Spot) -> Ink:
    if spot.depth() <= 1:
        return "k"
    if 2 in (spot.above, spot.right):
        return mix("o", "e")
    return courses(spot.x, spot.y, (8, 4), mix("O", "a", 0.3), mix("O", "b"), mix("b", "B"))


def _boarding(wood: Ink) -> Picture:
    """Upright boards, warmer towards the floor where the low sun falls."""

    def board(x: int, y: int) -> Ink:
        if y < 3 or y in (20, 21):
            return mix(wood, "k", 0.35)
        return mix(mix(wood, "o", y // 8 * 0.035), "k", 0.25 * (x % 8 == 7) + 0.06 * (x // 8))

    return shaded(board, STOREY)


def _sunrise_window() -> Picture:
    brush = Brush(*WIDE).shape(thin("y", 0.14), (11, 10), (27, 17), (17, 31), (0, 31), (0, 27))
    brush.oval("B", 10, 3, 20, 20)
    bands = (mix("i", "x"), mix("f", "x"), "f", mix("f", "y"), mix("o", "y"))
    sky = shaded(lambda x, y: bands[y // 4] if hypot(x - 7.5, y - 7.5) < 8.2 else ".")
    return (
        brush.stamp(hazed(sky, "b", 0.3), 12, 5).box("B", 19, 4, 2, 18).box("B", 11, 12, 18).picture
    )


def _gear(radius: int, teeth: int, turn: float) -> Picture:
    def metal(x: int, y: int) -> Ink:
        dx, dy = x - radius + 0.5, y - radius + 0.5
        reach, angle = hypot(dx, dy), atan2(dy, dx) / tau * teeth - turn
        if reach > radius - 2.5 * (angle % 1 < 0.5):
            return "."
        if reach > radius * 0.55:
            return "a" if dx + dy < 0 else mix("a", "b")
        return "b" if reach < 3 or angle % 1 < 0.4 else "."

    return dim(shaded(metal, (2 * radius, 2 * radius)))


def _dial() -> Picture:
    """Seen from inside, with the sun behind it."""
    brush = Brush(*WIDE).oval("B", 2, 2, 28, 28).oval(mix("a", "S", 0.45), 4, 4, 24, 24)
    for hour in range(12):
        x, y = (round(15.5 + 10 * along(tau * hour / 12)) for along in (cos, sin))
        brush.box("B", x, y)
    return brush.box("B", 15, 7, 1, 10).box("B", 15, 15, 2, 7).picture


def _pendulum(lean: int) -> Picture:
    brush = Brush(*STOREY).line("a", (7, 0), (7 + lean, 18)).oval("a", 4 + lean, 17, 7, 7)
    return dim(brush.picture)


def clock_tower(manor: Setting) -> Setting:
    setting = manor.variant("clock_tower", lambda picture: hazed(picture, "O", 0.1))
    setting.redraw_terrain("floors", "girders", _girder)
    setting.redraw_terrain("stone walls", "brick walls", _brickwork)
    woods = (mix("b", "S", 0.6), mix("B", "R", 0.3), mix("S", "s", 0.2), mix("V", "b", 0.35))
    for name, wood in zip(_PAPERS, woods, strict=True):
        setting.redraw(name, _boarding(wood))
    setting.redraw("window", _sunrise_window())
    turns = [step / 4 for step in range(4)]
    wheels = (Brush(*WIDE).stamp(_gear(14, 8, turn), 2, 3).picture for turn in turns)
    setting.redraw("bookcase", *wheels, milliseconds=220)
    setting.redraw("fireplace", _dial())
    for name, top in (("lady", 4), ("colonel", 10)):
        cogs = (Brush(*STOREY).stamp(_gear(8, 6, -turn), 0, top).picture for turn in turns)
        setting.redraw(name, *cogs, milliseconds=160)
    setting.redraw("ship", *map(_pendulum, (-3, -2, 0, 2, 3, 2, 0, -2)), milliseconds=160)
    setting.redraw("sconce", _downlight("y"))
    setting.redraw("armchair", standing(dim(SKETCHES["sacks"])))
    setting.redraw("fern", standing(dim(SKETCHES["oil_can"])))
    copper = (mix("t", "e", 0.35), mix("t", "s", 0.55), mix("T", "s", 0.3))
    _reroof(setting, lambda x, y: courses(y, x, (16, 4), *copper), mix("e", "o", 0.4))
    return setting
