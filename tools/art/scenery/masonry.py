"""Stonework that more than one setting builds with."""

from collections.abc import Callable
from functools import cache

from art.brush import SIDE, Brush, Ink, grain, inked, mix, thin
from art.scenery.terrain import FAR, Shader, Spot
from art.sheet import Picture

FACADE = 4
"""How many rows of a maze wall show its front, for a view from above and a little to the south."""


def courses(x: int, y: int, size: tuple[int, int], light: Ink, face: Ink, mortar: Ink) -> Ink:
    """Blocks of `size` laid in staggered rows, repeating every tile."""
    row, down = divmod(y, size[1])
    block, across = divmod((x + row % 2 * size[0] // 2) % SIDE, size[0])
    if down == size[1] - 1 or across == size[0] - 1:
        return mortar
    return light if down == 0 else mix(face, mortar, 0.25 * round(grain(row, block)))


@cache
def slope(spot: Spot) -> tuple[float, str, int]:
    """Where a pixel is on a maze wall's top: (height, the edge it falls to, rows from that edge).

    The height is 8 along the middle of a wall one tile thick, and 0 on the facade.
    """
    squash = SIDE / (SIDE - FACADE)
    slopes = [
        (abs(dx), "west" if dx < 0 else "east", abs(dx))
        if abs(dx) > abs(dy) * squash
        else (abs(dy) * squash, "north" if dy < 0 else "south", abs(dy))
        for dx, dy in spot.offsets(FACADE)
    ]
    return min(slopes, default=(FAR, "north", FAR))


def basin(spot: Spot, stone: tuple[Ink, Ink, Ink], water: Ink) -> Ink:
    """A stone wall seen from above. Where it is thick, it is the rim of a pool."""
    light, face, shade = stone
    depth = spot.depth(3)
    if depth <= 1:
        return "k" if depth > 0.4 else "."
    height, edge, rows = slope(spot)
    if height == 0:
        return courses(spot.x, spot.y + 1, (4, 2), shade, shade, mix(shade, "k", 0.4))
    if height <= 8:
        if rows == (1 if edge == "south" else 2):
            return mix(face, shade) if edge == "east" else light
        along = spot.x if edge in ("north", "south") else spot.y
        return mix(face, shade, 0.45) if along % 8 == 3 else face
    if edge == "north" and rows <= 9:
        return shade if rows < 9 else mix(water, "k", 0.5)
    if height <= 9.5:
        return mix(water, "k", 0.5) if edge == "west" else mix(water, "i", 0.25)
    is_ripple = (spot.y == 4 and 2 <= spot.x < 6) or (spot.y == 12 and 9 <= spot.x < 14)
    return mix(water, "i", 0.15) if is_ripple else water


Pattern = Callable[[int, int], Ink]


def raised_bed(
    rim: tuple[Ink, Ink, Ink], middle: Pattern, *, width: int = 3, rounding: int = 0
) -> Shader:
    """A maze wall: a rim of (light, face, shade), `width` pixels wide, round a pattern."""
    light, face, shade = rim

    def shader(spot: Spot) -> Ink:
        depth = spot.depth(rounding)
        if depth <= 1:
            return "k" if depth > 0.4 else "."
        height, edge, rows = slope(spot)
        if height == 0:
            return mix(shade, "k", 0.4) if spot.x % 4 == 3 or spot.below == 2 else shade
        inset = min(rows + (edge == "south"), depth if height > 1.5 and rounding else FAR)
        if inset <= 2:
            return face if edge == "east" else light
        if inset <= width:
            return face
        is_shaded = inset <= width + 1 and edge in ("north", "west")
        return mix(middle(spot.x, spot.y), "k", 0.45 * is_shaded)

    return shader


def perched(picture: Picture) -> Picture:
    """Outlined and on the top of a maze wall, clear of its facade."""
    picture = inked(picture)
    return Brush().stamp(picture, (SIDE - picture.width) // 2, max(0, 10 - picture.height)).picture


def ashlar(spot: Spot, light: Ink, face: Ink, mortar: Ink) -> Ink:
    """A wall of dressed blocks, seen from the side."""
    if spot.depth() <= 1:
        return "k"
    if spot.above == 2:
        return mix(light, "w", 0.3)
    if spot.left == 2:
        return light
    if 2 in (spot.right, spot.below):
        return mortar
    return courses(spot.x, spot.y, (16, 8), mix(light, face), face, mortar)


def shadow() -> Picture:
    """For the floor just south of a maze wall."""
    return Brush().box(thin("k", 0.3), 0, 0, SIDE, 4).box(thin("k", 0.55), 0, 0, SIDE, 2).picture


def glints() -> list[Picture]:
    """Light moving on water."""
    return [
        Brush()
        .box(thin("i", 0.5), 6 - a, 7, 2 * a, 1)
        .box(thin("i", 0.35), 11 - b, 10, b, 1)
        .picture
        for a, b in ((1, 4), (2, 3), (3, 1), (2, 3))
    ]
