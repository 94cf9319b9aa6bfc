"""Night Shift's setting: a big house cut open, with two rows of room over each row of floor."""

from functools import partial

from art.brush import (
    Brush,
    Ink,
    glowing,
    grain,
    hazed,
    inked,
    mix,
    shaded,
    sketches,
    standing,
    thin,
)
from art.scenery.masonry import ashlar, courses
from art.scenery.terrain import Setting, Spot
from art.sheet import Picture, mirror

SKETCHES = sketches("manor")
STOREY = (16, 32)
WIDE = (32, 32)
# Each paper's colour and its pattern, one string for each row of the repeat.
PAPERS = {
    "green": (mix("F", "T", 0.25), ("##...#..",)),
    "wine": (
        mix("B", "R", 0.25),
        ("...#....", "..#.#...", "...#....", "", ".......#", "#.....#.", ".......#", ""),
    ),
    "blue": (
        mix("n", "U", 0.35),
        (
            "#.......",
            ".#.....#",
            "..#...#.",
            "...#.#..",
            "....#...",
            "...#.#..",
            "..#...#.",
            ".#.....#",
        ),
    ),
    "plum": (mix("n", "V", 0.55), ("#...#...", "#...#...", "#.#.#...", "#...#...")),
}


def dim(picture: Picture) -> Picture:
    """Furnishings have no ink line and little light, so that nobody takes them for loot."""
    return hazed(picture, "n", 0.45)


def _floor(spot: Spot) -> Ink:
    if spot.depth() <= 1:
        return "k"
    if spot.above <= 5:
        # Dull, so that the figures who stand on it are the brightest things in a room.
        board = (mix("a", "S", 0.4), mix("b", "S", 0.2), mix("b", "S", 0.2), "B")[spot.above - 2]
        return "B" if spot.x == 11 and spot.above < 5 else board
    if spot.below <= 4:
        return ("B", mix("b", "B", 0.5), "B")[spot.below - 2]
    if min(spot.left, spot.right) <= 3:
        return mix("b", "B")
    is_joist = 5 <= spot.x <= 10
    if is_joist:
        return mix("b", "B", 0.4 if spot.x == 5 else 0.7)
    return mix("B", "k", 0.25)


def _wallpaper(paper: Ink, pattern: tuple[str, ...]) -> Picture:
    def printed(x: int, y: int) -> Ink:
        is_printed = pattern[y % len(pattern)].ljust(8)[x % 8] == "#"
        return mix(mix(paper, "m", 0.08 * is_printed), "k", 0.4 if y < 2 else 0.2 * (y < 4))

    wood = mix(paper, "k", 0.3)
    brush = Brush(*STOREY).stamp(shaded(printed, STOREY)).box(wood, 0, 22, 16, 10)
    brush.box(mix(paper, "a", 0.2), 0, 21, 16, 1).box(mix(wood, "k", 0.4), 2, 24, 12, 6)
    return brush.box(mix(wood, paper, 0.4), 3, 25, 11, 5).picture


def _window() -> Picture:
    brush = Brush(*WIDE).oval("s", 8, 3, 16, 14).box("s", 8, 10, 16, 13)
    glass = mix("U", "u", 0.4)
    brush.oval(glass, 9, 4, 14, 12).box(glass, 9, 10, 14, 12).box("u", 9, 17, 14, 5)
    brush.box("w", 12, 7).box("c", 19, 9).box("c", 13, 15)
    brush.box("s", 15, 4, 2, 18).box("s", 9, 12, 14, 1).box("m", 7, 22, 18, 1)
    drape = Brush(*WIDE).shape("R", (4, 3), (11, 3), (9, 11), (6, 16), (7, 25), (4, 25))
    drape.line("r", (6, 4), (5, 15)).line("r", (9, 4), (8, 10)).box("a", 4, 16, 3, 1)
    return dim(brush.stamp(drape.picture).stamp(mirror(drape.picture)).box("a", 3, 2, 26).picture)


def _portrait(sitter: str) -> Picture:
    brush = Brush(*STOREY).box("b", 2, 5, 12, 14).box("a", 2, 5, 11, 13).box("B", 3, 6, 10, 12)
    return dim(brush.box("T", 4, 7, 8, 10).stamp(SKETCHES[sitter], 4, 9).picture)


def _bookcase() -> Picture:
    brush = Brush(*WIDE).box("b", 3, 6, 26, 26).box("a", 2, 5, 28, 1)
    for top in (8, 16, 24):
        brush.box("k", 5, top, 22, 6)
        for x in range(5, 27, 2):
            if grain(x, top, "lent") > 0.15:
                short = int(3 * grain(x, top))
                brush.box("RGUaTsb"[int(7 * grain(top, x))], x, top + short, 2, 6 - short)
    return dim(brush.picture)


def _fireplace(phase: int) -> Picture:
    brush = Brush(*WIDE).box("s", 4, 14, 24, 18).box("m", 2, 12, 28, 2).box("S", 4, 14, 24, 1)
    brush.oval("k", 9, 18, 14, 10).box("k", 9, 23, 14, 9).box("s", 9, 31, 14, 1)
    for x in range(12, 20):
        height = 2 + int(3 * grain(x, phase)) + 3 * (13 < x < 18)
        brush.box("o", x, 29 - height, 1, height).box("l", x, 29 - height // 2, 1, height // 2)
    return dim(brush.box("b", 11, 29, 10, 2).picture)


def _sconce(strength: float) -> Picture:
    lamp = Brush(*STOREY).stamp(hazed(SKETCHES["sconce"], "O", 0.25), 5, 9).picture
    halo = glowing(Brush().picture, "y", 16, strength)
    return Brush(*STOREY).stamp(halo, 0, 3).stamp(lamp).picture


def _slates(x: int, y: int) -> Ink:
    return courses(x, y, (4, 4), mix("S", "s", 0.5), mix("S", "V", 0.3), mix("S", "n", 0.7))


def _gable(x: int, y: int) -> Ink:
    inset = x + y - 15
    return "." if inset < 0 else "kmss"[inset] if inset < 4 else _slates(x, y)


def _roofing(setting: Setting) -> None:
    setting.add("roof", shaded(_slates))
    setting.add("roof_left", shaded(_gable))
    setting.add("roof_right", mirror(shaded(_gable)))
    cresting = Brush().box("k", 0, 13, 16, 1).box("m", 0, 14, 16, 1).box("s", 0, 15, 16, 1)
    for x in (3, 11):
        cresting.box("s", x, 8, 1, 6).box("s", x - 1, 10, 3, 1)
    setting.add("roof_ridge", cresting.picture)
    dormer = Brush().shape("k", (0, 7), (7, 0), (8, 0), (15, 7)).box("k", 2, 7, 12, 9)
    dormer.shape("m", (2, 6), (7, 1), (8, 1), (13, 6)).box("s", 3, 7, 10, 8).box("y", 5, 7, 6, 7)
    setting.add(
        "dormer", dormer.box("o", 5, 11, 6, 3).box("B", 7, 7, 1, 7).box("B", 5, 10, 6).picture
    )
    stack = Brush(10, 13).stamp(
        shaded(lambda x, y: courses(x, y, (4, 3), "b", "b", "B"), (10, 8)), 0, 5
    )
    stack.box("s", 0, 3, 10, 2).box("O", 1, 0, 3, 3).box("O", 6, 0, 3, 3)
    setting.add("chimney", standing(inked(stack.picture)))


def manor() -> Setting:
    setting = Setting("manor")
    setting.add_terrain("floors", _floor)
    outer = partial(ashlar, light=mix("s", "m", 0.4), face=mix("s", "b", 0.3), mortar="S")
    setting.add_terrain("stone walls", outer)
    bricks = (mix("k", "n", 0.7), mix("k", "n", 0.55), "k")
    setting.add("shaft", shaded(lambda x, y: courses(x, y, (8, 4), *bricks)))
    setting.add("shaft_edge", Brush().box(thin("k", 0.6), 0, 0, 1, 16).picture)
    for name, (paper, pattern) in PAPERS.items():
        setting.add(f"paper_{name}", _wallpaper(paper, pattern))
    setting.add("window", _window())
    setting.add("bookcase", _bookcase())
    setting.add("fireplace", *map(_fireplace, range(3)), milliseconds=180)
    for sitter in ("lady", "colonel", "ship"):
        setting.add(sitter, _portrait(sitter))
    setting.add("sconce", _sconce(0.07), _sconce(0.09), milliseconds=450)
    for name in ("armchair", "fern"):
        setting.add(name, standing(dim(SKETCHES[name])))
    setting.add("cobweb", Brush().stamp(dim(SKETCHES["cobweb"])).picture)
    _roofing(setting)
    return setting
