"""Decoration and weather for any setting: ornaments.tsx. None of it is solid."""

from art.brush import SIDE, Brush, hazed, inked, mix, sketches, standing, thin
from art.scenery.masonry import perched
from art.scenery.terrain import Setting
from art.sheet import Picture

SKETCHES = sketches("variants")
_ON_WALLS = (
    "anchor coil drum tyres fan beacon fir gifts paper_lantern brazier orchid cactus palm "
    "flowerpots oranges inkcaps shards menhir"
)
_ON_FLOORS = "amphora sacks shot_pile blossom acorns nest_eggs"


def _rain(step: int) -> Picture:
    brush = Brush()
    for x, y in ((3, 0), (11, 9)):
        for drop in range(4):
            brush.box(thin("i", 0.1 + 0.07 * drop), x - drop // 2, (y + 4 * step + drop) % SIDE)
    return brush.picture


def _snow(step: int) -> Picture:
    return Brush().box(thin("w", 0.6), 6 + int("01221000"[step]), 2 * step, 1, 1).picture


def _bunting() -> Picture:
    brush = Brush().box("B", 0, 3, SIDE)
    for x, cloth in ((0, "r"), (5, "y"), (10, "t")):
        brush.shape(mix(cloth, "S", 0.25), (x, 4), (x + 4, 4), (x + 2, 8))
    return brush.picture


def _lighthouse(beam: int) -> Picture:
    tower = Brush(14, 27).shape("c", (3, 9), (10, 9), (12, 26), (1, 26)).box("r", 3, 12, 8, 3)
    tower.box("r", 2, 19, 10, 3).box("s", 1, 8, 12, 2).box("y" if beam else "l", 4, 4, 6, 4)
    tower.shape("R", (2, 3), (6, 0), (7, 0), (11, 3)).box("B", 6, 23, 2, 4)
    edge = 16 + 15 * beam
    light = Brush(32, 32).shape(thin("l", 0.3), (16, 6), (edge, 1), (edge, 11))
    return light.stamp(inked(tower.picture), 8, 0).picture


def _fountain(phase: int) -> Picture:
    brush = Brush(28, 24).oval("S", 0, 9, 28, 15).oval("m", 0, 7, 28, 14).oval("T", 3, 9, 22, 10)
    brush.box("s", 12, 6, 4, 9).oval("m", 8, 4, 12, 4).box("i", 13, phase, 2, 5 - phase)
    for x in (7, 20):
        brush.box("i", x, 6 + phase, 1, 2).box("i", x, 10 + phase, 1, 2)
    return standing(inked(hazed(brush.picture, "n", 0.2)), (32, 32))


def ornaments() -> Setting:
    setting = Setting("ornaments")
    for name in _ON_WALLS.split():
        setting.add(name, perched(hazed(SKETCHES[name], "n", 0.2)))
    for name in _ON_FLOORS.split():
        setting.add(name, standing(hazed(SKETCHES[name], "n", 0.3)))
    setting.add("bunting", _bunting())
    setting.add("rain", *map(_rain, range(4)), milliseconds=70)
    setting.add("snow", *map(_snow, range(8)), milliseconds=150)
    setting.add("lighthouse", *map(_lighthouse, (-1, 0, 1, 0)), milliseconds=450)
    setting.add("fountain", *map(_fountain, range(3)), milliseconds=160)
    return setting
