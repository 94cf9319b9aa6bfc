"""Generated levels, and input that keeps the player moving."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from wiles import content
from wiles.lang.library import Library, read_library
from wiles.maps.level import Level, Piece
from wiles.maps.load import maps_in
from wiles.sim.core.keys import ACTION, DOWN, LEFT, RIGHT, RUN, UP
from wiles.sim.core.stage import Stage
from wiles.sim.load.build import build_stage, load_stage
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.space import Cell

_BALL = """
thing bouncer:
    var aim = random(0 deg, 359 deg)
    look = "shot"
    motion = "fly"
    course = aim
    speed = 6 tiles/s
    on wall: aim = rebound

thing ball extends bouncer:
    var meetings = 0
    on met: meetings += 1
"""


@cache
def built_in() -> Library:
    return read_library([content.BEHAVIOURS], VOCABULARY)


def shipped(game: str, number: int) -> Stage:
    return load_stage(maps_in(content.TILED_MAPS / game)[number - 1])


def wandering_keys(side_view: bool) -> Iterator[int]:
    rng = random.Random(1)
    onward = (RIGHT, RIGHT | RUN, RIGHT | ACTION, RIGHT | RUN | ACTION, LEFT, LEFT | ACTION)
    while True:
        yield from [rng.choice(onward if side_view else (UP, DOWN, LEFT, RIGHT))] * rng.randint(
            5, 30
        )


def maze(width: int, height: int, enemies: list[str]) -> Stage:
    """A random maze in which about one wall in five is knocked through."""
    rng = random.Random(width)
    rooms = [(x, y) for y in range(1, height - 1, 2) for x in range(1, width - 1, 2)]
    unvisited, corridors, trail = set(rooms[1:]), {rooms[0]}, [rooms[0]]
    while trail:
        x, y = trail[-1]
        if fresh := sorted(unvisited & {(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)}):
            trail.append(room := rng.choice(fresh))
            unvisited.remove(room)
            corridors |= {room, ((x + room[0]) // 2, (y + room[1]) // 2)}
        else:
            trail.pop()
    last_x, last_y = rooms[-1]
    for x, y in rooms:
        corridors |= {gap for gap in ((x + 1, y), (x, y + 1)) if rng.random() < 0.2}
    corridors = {(x, y) for x, y in corridors if x <= last_x and y <= last_y}
    walls = [(x, y) for y in range(height) for x in range(width) if (x, y) not in corridors]
    return _stage("maze", width, height, {"wall": walls}, rooms, enemies)


def house(enemies: list[str]) -> Stage:
    """Twenty floors, crossed by a shaft every twelve tiles."""
    width, height = 241, 61
    shafts = range(6, width, 12)
    floors = [(x, y) for y in range(3, height, 3) for x in range(1, width - 1) if x not in shafts]
    sides = [(x, y) for x in (0, width - 1) for y in range(height)]
    terrain = {
        "wall": floors + sides + [(x, 0) for x in range(width)],
        "trampoline": [(x, height - 1) for x in shafts],
    }
    return _stage("floors", width, height, terrain, [(x, y - 1) for x, y in floors], enemies)


def terraces(enemies: list[str]) -> Stage:
    """Twenty walled terraces, on which no enemy sleeps."""
    width, height = 241, 81
    ground = [(x, y) for y in range(4, height, 4) for x in range(1, width - 1)]
    posts = [(x, y) for x in range(0, width, 24) for y in range(height) if y % 4]
    spots = [(x, y - 1) for x, y in ground if x % 24 and x % 2]
    return _stage("platform", width, height, {"wall": ground + posts}, spots, enemies)


def hall(things: int, enemies: int, ball: str = "ball") -> Stage:
    """An open room in which things bounce about. A `ball` also notices enemies."""
    width, height = 80, 50
    cells = [(x, y) for x in range(width) for y in range(height)]
    floor = [(x, y) for x, y in cells if 0 < x < width - 1 and 0 < y < height - 1]
    walls = sorted(set(cells) - set(floor))
    library = read_library([content.BEHAVIOURS], VOCABULARY, texts={Path("ball.foe"): _BALL})
    cast = ["dawdler"] * enemies + [ball] * things
    return _stage("maze", width, height, {"wall": walls}, floor, cast, library)


def _stage(
    movement: str,
    width: int,
    height: int,
    terrain: dict[str, list[Cell]],
    spots: list[Cell],
    enemies: list[str],
    library: Library | None = None,
) -> Stage:
    rng = random.Random(0)
    spots = rng.sample(spots, len(spots))
    things = [(kind, spots[n % len(spots)]) for n, kind in enumerate(["player", *enemies])]
    things += [(kind, cell) for kind, cells in terrain.items() for cell in cells]
    pieces = (Piece(kind, cell, id=n, covers=(cell,)) for n, (kind, cell) in enumerate(things, 1))
    properties: dict[str, str | int] = {"movement": movement, "wake_distance": width}
    level = Level(Path("arena.tmx"), 0, 0, width, height, (16, 16), properties, tuple(pieces))
    return build_stage(level, library or built_in())
