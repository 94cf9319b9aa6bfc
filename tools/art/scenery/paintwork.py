"""Bridges and wet paint. Each piece is drawn running east to west, and turned for the other way."""

from collections.abc import Iterator
from math import cos, sin, tau

from art.brush import SIDE, Brush, Ink, colour, mix, shaded, thin
from art.sheet import ONCE, Picture, Tile, mirror, repainted, upright

_WHITE = (255, 255, 255, 255)
_GREY = (214, 214, 214, 255)
_DARK_GREY = (178, 178, 178, 255)


def _boards(brush: Brush, light: Ink, face: Ink, gap: Ink) -> Brush:
    brush.box(face, 0, 4, SIDE, 7)
    for x in range(0, SIDE, 4):
        brush.box(light, x, 4, 1, 7).box(gap, x + 3, 4, 1, 7)
    return brush


def span() -> Picture:
    """Pale boards between red rails. The lane shows dimly on each side, so missed paint is seen."""
    brush = Brush().fill(thin("k", 0.25)).box("k", 0, 1, SIDE, 13)
    _boards(brush, "w", "e", "a")
    for y in (2, 11):
        brush.box("r", 0, y, SIDE).box("R", 0, y + 1, SIDE)
        for x in (0, 14):
            brush.box("k", x, y - 2, 2).box("w", x, y - 1, 2, 2).box("m", x, y + 1, 2)
    return brush.picture


def _ramp() -> Picture:
    """Climbs to the east. Paint on the lane shows between its treads."""
    brush = Brush()
    for step, x in enumerate(range(3, SIDE, 4)):
        brush.box(thin("e", 0.25 + 0.2 * step), x - step // 2 - 1, 4, 2 + step // 2, 7)
    for y, flare in ((2, -1), (11, 2)):
        for ink, dy in (("k", -1), ("k", 2), ("R", 1), ("r", 0)):
            brush.line(ink, (2, y + flare + dy), (11, y + dy), (15, y + dy))
        brush.box("w", 1, y + flare - 1, 2, 2).box("m", 1, y + flare + 1, 2)
    return brush.picture


def _shadow() -> Picture:
    return Brush().box(thin("k", 0.3), 0, 0, SIDE, 8).box(thin("k", 0.6), 0, 0, SIDE, 5).picture


def gloss() -> Picture:
    """Grey, to be tinted. Not quite opaque, so the lane's texture shows through."""

    def wet(x: int, y: int) -> Ink:
        # Brush strokes that meet at the tile's edges, so that a lane is one coat.
        stroke = (y + round(1.5 * sin(tau * x / SIDE))) % SIDE
        if stroke == 3 and 2 <= x < 7:
            return _WHITE
        if stroke in (3, 4, 11):
            return mix(_GREY, _WHITE, 0.3)
        return mix(_GREY, _DARK_GREY, 0.2) if stroke in (5, 12) else thin(_GREY, 0.92)

    return shaded(wet)


def gloss_deck() -> Picture:
    return _boards(Brush(), _WHITE, _GREY, _DARK_GREY).picture


def _shine() -> Picture:
    """Drawn untinted over the paint, since a tint would colour the highlights too."""
    return Brush().box(thin("w", 0.7), 3, 2, 3).box(thin("w", 0.45), 11, 12, 2).picture


def tinted(grey: Picture, ink: Ink) -> Picture:
    """The grey picture in a colour, with its white left as a pale highlight."""

    def tint(pixel: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
        lightness = max(-1, (pixel[0] - _GREY[0]) / 110)
        return (*mix(colour(ink), "w" if lightness > 0 else "k", abs(lightness))[:3], pixel[3])

    return repainted(grey, tint)


def _splash(age: int) -> Picture:
    """A crown of drops that rise, spread and fall."""
    brush = Brush()
    if age < 3:
        brush.oval(_GREY, 5 - 2 * age, 8 - age, 6 + 4 * age, 4 + 2 * age)
        brush.oval(_WHITE if age == 0 else ".", 7 - 2 * age, 9 - age, 2 + 4 * age, 2 + 2 * age)
    size = (2, 3, 3, 2, 1)[age]
    for drop in range(6):
        angle = tau * (drop + 0.25) / 6
        x = round(7 + (2 + age * 1.2) * cos(angle))
        y = round(8 + (1 + age * 0.8) * sin(angle) - (1, 4, 5, 3, 0)[age])
        brush.box(_GREY, x, y, size, size).box(_WHITE, x, y)
    return brush.picture


def tiles() -> Iterator[Tile]:
    for name, picture in (
        ("bridge_span", span()),
        ("bridge_shadow", _shadow()),
        ("gloss_deck", gloss_deck()),
    ):
        yield Tile(name, [picture])
        yield Tile(f"{name}_vertical", [upright(picture)])
    yield Tile("bridge_ramp_west", [_ramp()])
    yield Tile("bridge_ramp_east", [mirror(_ramp())])
    yield Tile("bridge_ramp_north", [upright(_ramp())])
    yield Tile("bridge_ramp_south", [upright(mirror(_ramp()))])
    yield Tile("gloss", [gloss()])
    yield Tile("gloss_shine", [_shine()])
    yield Tile("gloss_splash", [_splash(age) for age in range(5)], 60, properties=ONCE)
