"""More layers for tilesets/backdrops/: a town at dawn, a forest, a citadel and floating isles."""

from math import sin, tau
from pathlib import Path
from random import Random

from art.brush import Brush, Ink, hazed, mix, thin
from art.scenery.backdrops import (
    HEIGHT,
    MOODS,
    SIZE,
    WIDTH,
    Mood,
    cloud_layer,
    gradient,
    land,
    mountain_layer,
    ridge,
    sky_layer,
)
from art.sheet import Picture

_DAWN = Mood(
    (mix("u", "v", 0.3), mix("i", "x"), "f", mix("f", "y"), mix("y", "o", 0.3)),
    0,
    ("l", 560, 120, 30),
    (mix("f", "w", 0.4), mix("o", "f")),
    mix("x", "s", 0.45),
    mix("V", "s", 0.5),
)
_SIEGE = Mood(
    ("k", mix("n", "V", 0.4), mix("R", "n", 0.45), mix("R", "B", 0.2), mix("O", "R", 0.4)),
    30,
    (mix("f", "O", 0.45), 150, 84, 34),
    (mix("n", "B"), mix("R", "O", 0.3)),
    mix("B", "V", 0.4),
    mix("n", "k", 0.25),
)


def _town(mood: Mood) -> Picture:
    brush, dice = Brush(*SIZE), Random(5)
    for ink, base in ((mix(mood.near, mood.far), 250), (mood.near, 295)):
        for x in range(0, WIDTH, 32):
            top, peak = base - dice.randint(0, 30), dice.choice((10, 12, 14, 44))
            brush.box(ink, x, top, 32, HEIGHT).box(ink, x + 4, top - 12, 3, 12)
            brush.shape(ink, (x + 2, top), (x + 16, top - peak), (x + 30, top))
            brush.line(mix(ink, "y", 0.5), (x + 16, top - peak), (x + 30, top))
            brush.box(mix(ink, "y", dice.choice((0.1, 0.6))), x + 10, top + 8, 3, 5)
    return brush.picture


def _citadel(mood: Mood) -> Picture:
    brush, dice = Brush(*SIZE), Random(8)
    for ink, base, first in ((mix(mood.near, mood.far, 0.6), 236, 50), (mood.near, 284, 8)):
        brush.box(ink, 0, base, WIDTH, HEIGHT)
        for x in range(0, WIDTH, 10):
            brush.box(ink, x, base - 4, 6, 4)
        for x in range(first, WIDTH - 50, 92):
            top, width = base - dice.randint(50, 140), dice.choice((20, 26, 32))
            brush.box(ink, x, top, width, HEIGHT).box(ink, x - 3, top, width + 6, 9)
            tip = (x + width // 2, top - width - 6)
            brush.shape(ink, (x - 5, top), tip, (x + width + 4, top))
            brush.line(mix(ink, "O", 0.3), (x - 5, top), tip)
            for y in range(top + 16, base - 10, 26):
                brush.box(mix(ink, "o", dice.choice((0.2, 0.6))), tip[0] - 1, y, 2, 6)
    return brush.picture


def _trunks(ink: Ink, leaf: Ink, girth: int, spacing: int) -> Picture:
    """Repeats from top to bottom as well, for a level that climbs."""
    brush, dice = Brush(*SIZE), Random(girth)
    for left in range(spacing // 3, WIDTH - girth, spacing):
        x, phase = left + dice.randint(-12, 12), dice.random()
        for y in range(HEIGHT):
            lean = round(3 * sin(tau * (y / HEIGHT + phase)))
            brush.box(ink, x + lean, y, girth).box(mix(ink, "h", 0.1), x + lean, y, girth // 6)
        for y in range(dice.randint(50, 80), HEIGHT - 20, 105):
            reach = dice.choice((-1, 1)) * (girth + dice.randint(14, 26))
            root, tip = x + girth // 2, x + girth // 2 + reach
            brush.shape(ink, (root, y + 16), (tip, y - 14), (root, y + 6))
            for _ in range(16):
                size = dice.randint(girth // 3 + 5, girth // 2 + 10)
                dx, dy = dice.randint(-26, 12), dice.randint(-34, -20)
                for wrap in (-WIDTH, 0, WIDTH):
                    brush.oval(mix(leaf, "h", 0.1), tip + dx + wrap, y + dy, size, size * 2 // 3)
                    brush.oval(leaf, tip + dx + wrap, y + dy + 2, size, size * 2 // 3)
    return brush.picture


def _sunbeams() -> Picture:
    beams = Brush(*SIZE)
    for x, width in ((150, 26), (205, 9), (390, 40), (580, 16)):
        beams.shape(
            thin("l", 0.09), (x, 0), (x + width, 0), (x + width - 120, HEIGHT), (x - 140, HEIGHT)
        )
    sky = gradient((mix("q", "m"), mix("t", "m", 0.55), mix("T", "m", 0.35)), HEIGHT)
    return Brush(*SIZE).stamp(sky).stamp(beams.picture).picture


def _isle(width: int, seed: int) -> Picture:
    brush, dice = Brush(width, 70), Random(seed)
    for x in range(0, width, 2):
        depth = int(min(x + 2, width - x) * dice.uniform(0.65, 0.95)) + 2
        brush.box("b" if x < width * 0.55 else "B", x, 24, 2, depth)
    brush.oval("G", 0, 21, width, 7).oval("g", 1, 21, width - 4, 4)
    for x in range(8, width - 8, 13):
        size = dice.randint(7, 13)
        brush.box("B", x, 16, 2, 6).oval("G", x + 1 - size // 2, 19 - size, size, size)
    return brush.box(thin("c", 0.6), width - 12, 25, 2, 40).picture


def _balloon(cloth: str) -> Picture:
    brush = Brush(19, 28).oval(cloth, 0, 0, 19, 19).shape(cloth, (2, 14), (16, 14), (9, 22))
    brush.oval("e", 4, 0, 11, 21).oval(cloth, 7, 0, 5, 22)
    return brush.box("B", 7, 22, 1, 3).box("B", 11, 22, 1, 3).box("b", 7, 25, 5, 3).picture


def _isles(mood: Mood) -> Picture:
    """Hazed enough that nobody tries to land on them."""
    brush = Brush(*SIZE)
    for picture, x, y, haze in (
        (_isle(76, 1), 40, 40, 0.55),
        (_isle(36, 2), 215, 84, 0.7),
        (_isle(56, 3), 340, 22, 0.62),
        (_isle(30, 4), 575, 70, 0.72),
        (_balloon("r"), 165, 30, 0.45),
        (_balloon("t"), 290, 112, 0.55),
        (_balloon("y"), 480, 62, 0.5),
    ):
        brush.stamp(hazed(picture, mood.sky[1], haze), x, y)
    return brush.picture


def build(tilesets: Path) -> None:
    hills = land(Brush(*SIZE), ridge(222, (2, 12), (5, 6)), _DAWN.far, mix(_DAWN.far, "y"))
    pictures = {
        "dawn_far": hills.picture,
        "dawn_near": _town(_DAWN),
        "siege_far": mountain_layer(_SIEGE),
        "siege_near": _citadel(_SIEGE),
        "forest_sky": _sunbeams(),
        "forest_far": _trunks(mix("T", "m", 0.4), mix(mix("t", "G"), "m", 0.45), 12, 80),
        "forest_near": _trunks(mix("T", "s", 0.3), mix("T", "G", 0.45), 30, 160),
    }
    for name, mood in (("dawn", _DAWN), ("siege", _SIEGE)):
        pictures |= {f"{name}_sky": sky_layer(mood), f"{name}_clouds": cloud_layer(mood)}
    pictures |= {f"{name}_isles": _isles(mood) for name, mood in MOODS.items()}
    for name, picture in pictures.items():
        picture.save(tilesets / "backdrops" / f"{name}.png", optimize=True)
