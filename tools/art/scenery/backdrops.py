"""Skies and distances for side views: tilesets/backdrops/. Each repeats from left to right."""

from collections.abc import Callable
from math import sin, tau
from pathlib import Path
from random import Random
from typing import NamedTuple

from art.brush import Brush, Ink, mix, shaded, thin
from art.sheet import Picture, flip

WIDTH, HEIGHT = SIZE = (640, 360)
DITHER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
LOW_SKY = 260


class Mood(NamedTuple):
    sky: tuple[Ink, ...]
    """From overhead down to the horizon."""
    stars: int
    orb: tuple[Ink, int, int, int]
    """The sun or moon: colour, x, y and radius."""
    cloud: tuple[Ink, Ink]
    far: Ink
    near: Ink


MOODS = {
    "dusk": Mood(
        ("n", mix("V", "S"), mix("P", "S", 0.45), mix("p", "O", 0.45), mix("o", "e", 0.4)),
        50,
        (mix("l", "e"), 440, 178, 26),
        (mix("P", "S", 0.5), mix("p", "a", 0.4)),
        mix("V", "s", 0.5),
        mix("S", "T", 0.3),
    ),
    "morning": Mood(
        (mix("u", "s"), mix("u", "i"), "i", mix("i", "f", 0.6), mix("f", "e")),
        0,
        (mix("l", "w"), 130, 96, 18),
        (mix("c", "w", 0.4), mix("c", "x", 0.4)),
        mix("s", "i", 0.45),
        mix("T", "m", 0.35),
    ),
    "night": Mood(
        ("k", "n", mix("n", "U", 0.35), mix("U", "S"), mix("T", "s", 0.4)),
        220,
        ("c", 520, 34, 16),
        (mix("n", "S", 0.7), mix("S", "s", 0.4)),
        mix("n", "U", 0.3),
        mix("n", "F", 0.4),
    ),
}


def gradient(stops: tuple[Ink, ...], bottom: int) -> Picture:
    """Flat bands with dithered seams."""
    steps = 3

    def band(x: int, y: int) -> Ink:
        last = (len(stops) - 1) * steps
        level = min(last, int(y / bottom * last + DITHER[y % 4][x % 4] / 32))
        stop, step = divmod(level, steps)
        return mix(stops[stop], stops[stop + 1], step / steps) if step else stops[stop]

    strip, brush = shaded(band, (4, HEIGHT)), Brush(*SIZE)
    for x in range(0, WIDTH, 4):
        brush.stamp(strip, x)
    return brush.picture


def sky_layer(mood: Mood) -> Picture:
    brush, dice = Brush(*SIZE).stamp(gradient(mood.sky, LOW_SKY)), Random(1)
    stars = Brush(*SIZE)
    for star in range(mood.stars):
        x, y = dice.randrange(WIDTH), int(dice.random() ** 1.5 * (40 + mood.stars * 0.8))
        if star % 14 == 0:
            stars.box(thin("c", 0.3), x - 1, y, 3, 1).box(thin("c", 0.3), x, y - 1, 1, 3)
        stars.box(thin("c", dice.choice((0.25, 0.45, 0.75))), x, y)
    ink, x, y, radius = mood.orb
    for reach, opacity in ((radius + 16, 0.05), (radius + 7, 0.12), (radius, 1.0)):
        stars.oval(thin(ink, opacity), x - reach, y - reach, 2 * reach, 2 * reach)
    if mood is MOODS["night"]:
        for dx, dy, size in ((-9, -7, 7), (2, 2, 9), (-6, 6, 4), (4, -9, 4)):
            stars.oval(mix(ink, "m"), x + dx, y + dy, size, size)
    return brush.stamp(stars.picture).picture


def cloud_layer(mood: Mood) -> Picture:
    brush, dice = Brush(*SIZE), Random(4)
    body, underside = mood.cloud
    for left, base, length in (
        (14, 104, 120),
        (170, 62, 76),
        (268, 140, 130),
        (410, 92, 96),
        (540, 128, 80),
    ):
        cloud = Brush(length, 30)
        for x in range(0, length - 22, 9):
            height = int(
                6 + 30 * sin(tau / 2 * (x + 8) / length) * dice.uniform(0.35, 1) * length / 130
            )
            cloud.oval(body, x, 27 - height // 2, 24 + height // 4, height)
        cloud.box(".", 0, 28, length, 2).box(underside, 3, 27, length - 8, 2)
        cloud.box(underside, length // 3, 26, length // 2, 1).box(underside, 16, 29, length // 2, 1)
        brush.stamp(cloud.picture, left, base - 30)
    return brush.picture


def ridge(base: int, *waves: tuple[int, float], jagged: bool = False) -> Callable[[int], int]:
    """A skyline made of waves of (how many across the picture, height), so that its ends meet."""

    def wave(turns: float) -> float:
        return 4 * abs(turns % 1 - 0.5) - 1 if jagged else sin(tau * turns)

    return lambda x: round(base + sum(h * wave(n * x / WIDTH + n * 0.37 + h) for n, h in waves))


def land(brush: Brush, skyline: Callable[[int], int], ink: Ink, rim: Ink) -> Brush:
    for x in range(WIDTH):
        brush.box(ink, x, skyline(x), 1, HEIGHT).box(rim, x, skyline(x))
    return brush


def mountain_layer(mood: Mood) -> Picture:
    brush, glow = Brush(*SIZE), mood.sky[-1]
    for skyline, ink in (
        (ridge(196, (3, 22), (7, 13), (19, 4), (53, 1), jagged=True), mix(mood.far, glow, 0.35)),
        (ridge(226, (2, 14), (5, 21), (13, 6), (43, 1.3), jagged=True), mood.far),
    ):
        lit = mix(ink, glow, 0.16)
        land(brush, skyline, ink, lit)
        # Light lies down the right of each peak, tapering away to the valley.
        depth = 0.0
        for x in range(-WIDTH, WIDTH):
            depth = max(0.0, depth + (skyline(x + 1) - skyline(x - 1)) * 0.9 - 0.25)
            brush.box(lit, x, skyline(x), 1, 1 + int(depth))
    return brush.picture


def _pine(brush: Brush, ink: Ink, x: int, foot: int, height: int) -> None:
    for row in range(height):
        half = row // 5 + row % 5 // 2
        for wrap in (-WIDTH, 0, WIDTH):
            brush.box(ink, x + wrap - half, foot - height + row, 2 * half + 1)


def _windmill(brush: Brush, ink: Ink, x: int, foot: int) -> None:
    hub = foot - 25
    brush.shape(ink, (x - 7, foot + 3), (x - 4, hub), (x, hub - 4), (x + 4, hub), (x + 7, foot + 3))
    for dx, dy in ((14, 10), (-10, 14), (-14, -10), (10, -14)):
        tip = (x + dx, hub + dy)
        brush.shape(ink, (x, hub), tip, (tip[0] - dy // 4, tip[1] + dx // 4))
    brush.box(mix(ink, "y", 0.6), x - 1, foot - 12, 2, 3)


def _woods(mood: Mood) -> Picture:
    brush, dice = Brush(*SIZE), Random(2)
    distant = mix(mood.near, mood.far, 0.5)
    back, front = ridge(252, (2, 10), (5, 6)), ridge(284, (3, 9), (4, 5))
    _windmill(brush, distant, 210, back(210))
    for skyline, ink, tallest in ((back, distant, 17), (front, mood.near, 34)):
        land(brush, skyline, ink, mix(ink, mood.sky[-1], 0.1))
        for copse in (40, 130, 330, 400, 560):
            for _ in range(6):
                x = copse + tallest + dice.randint(-32, 32)
                _pine(brush, ink, x, skyline(x) + 3, dice.randint(tallest // 2, tallest))
    return land(brush, ridge(322, (4, 5), (9, 3)), *[mix(mood.near, "k", 0.25)] * 2).picture


def _cavern(ink: Ink, base: int, reach: int, seed: int) -> Picture:
    """Dripstones growing from the floor and the roof."""
    brush = Brush(*SIZE)
    for side in (seed, seed + 1):
        dice, half = Random(side), Brush(*SIZE)
        floor = ridge(base, (3, 8), (8, 5), (23, 2))
        land(half, floor, ink, ink)
        for x in range(20, WIDTH - 20, 31):
            x, height = x + dice.randint(-4, 4), int(reach * (0.15 + dice.random() ** 2))
            for row in range(height + 10):
                width = 1 + int((row / height) ** 1.5 * (5 + height / 16))
                y = floor(x) - height + row
                half.box(ink, x - width, y, 2 * width).box(mix(ink, "t", 0.08), x - width, y, 2)
        brush.stamp(half.picture if side == seed else flip(half.picture))
    return brush.picture


def build(tilesets: Path) -> None:
    pictures = {
        "cave_sky": gradient(("k", "n", mix("F", "T", 0.3), "n", "k"), HEIGHT),
        "cave_far": _cavern(mix("n", "F", 0.35), 280, 110, 3),
        "cave_near": _cavern(mix("k", "n", 0.5), 316, 80, 7),
    }
    for name, mood in MOODS.items():
        for layer, paint in (
            ("sky", sky_layer),
            ("clouds", cloud_layer),
            ("far", mountain_layer),
            ("near", _woods),
        ):
            pictures[f"{name}_{layer}"] = paint(mood)
    folder = tilesets / "backdrops"
    folder.mkdir(exist_ok=True)
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.png", optimize=True)
