"""Line of sight, for scripts to ask about and for the window to draw."""

from collections.abc import Iterator
from math import ceil

from wiles.lang.trig import angle_of, cos, sin
from wiles.sim.core.actor import Actor
from wiles.sim.core.display import Cone
from wiles.sim.core.display_traits import FACING
from wiles.sim.core.movement import Movement
from wiles.sim.motion.flight import ANGLE_OF, bearing_of
from wiles.sim.motion.steering import normalised
from wiles.space import HALF, TILE, Cell, cell_at

Point = tuple[int, int]

DEGREES_A_RAY = 2


def gaze(actor: Actor) -> float:
    """The angle of the middle of its cone."""
    return ANGLE_OF[actor.facing] if actor.traits[FACING] else bearing_of(actor)


def is_in_sight(movement: Movement, actor: Actor, cone: Cone, point: Point) -> bool:
    across, up = point[0] - actor.x, actor.y - point[1]
    reach = min(cone.reach, _longest_view(movement)) * TILE
    if reach < 0 or across * across + up * up > reach * reach:
        return False
    if (across or up) and 2 * abs(normalised(angle_of(across, up) - gaze(actor))) > cone.width:
        return False
    return is_clear(movement, (actor.x, actor.y), point)


def is_clear(movement: Movement, a: Point, b: Point) -> bool:
    """Whether nothing stands between two points. The tiles of the two do not count."""
    # Always cast from the same end, so that a line along a tile's edge gives one answer.
    start, end = min(a, b), max(a, b)
    last = cell_at(*end)
    return all(cell == last for _, cell in _obstacles(movement, start, end))


def cast_ray(movement: Movement, start: Point, end: Point) -> float:
    """The share of a line that lies before the first obstacle, from 0 to 1."""
    return next((share for share, _ in _obstacles(movement, start, end)), 1)


def cone_outline(movement: Movement, actor: Actor, cone: Cone) -> list[Point]:
    """The polygon that an actor can see: its own position, then the end of each ray."""
    width, (x, y) = min(max(cone.width, 0), 360), (actor.x, actor.y)
    reach = min(max(cone.reach, 0), _longest_view(movement)) * TILE
    first, gaps = gaze(actor) - width / 2, ceil(width / DEGREES_A_RAY) or 1
    outline = [(x, y)]
    for angle in (first + width * ray / gaps for ray in range(gaps + 1)):
        dx, dy = round(reach * cos(angle)), -round(reach * sin(angle))
        share = cast_ray(movement, (x, y), (x + dx, y + dy))
        outline.append((x + round(dx * share), y + round(dy * share)))
    return outline


def _longest_view(movement: Movement) -> int:
    return movement.level.width + movement.level.height


def _obstacles(movement: Movement, start: Point, end: Point) -> Iterator[tuple[float, Cell]]:
    """Each opaque tile that a line enters, after the share of the line that comes before it."""

    def is_opaque(cell: Cell) -> bool:
        return movement.is_solid(cell) or cell in movement.shut

    (column, row), (last_column, last_row) = cell_at(*start), cell_at(*end)
    dx, dy = end[0] - start[0], end[1] - start[1]
    step_x, step_y, width, height = 1 if dx > 0 else -1, 1 if dy > 0 else -1, abs(dx), abs(dy)
    # How far it is from the start to the next edge on each axis.
    to_x = HALF + (column * TILE - start[0]) * step_x
    to_y = HALF + (row * TILE - start[1]) * step_y
    while column != last_column or row != last_row:
        across = column != last_column and (row == last_row or to_x * height <= to_y * width)
        down = row != last_row and (column == last_column or to_y * width <= to_x * height)
        share = to_x / width if across else to_y / height
        # Through a corner, two tiles that meet there leave no gap.
        sides = (column + step_x, row), (column, row + step_y)
        if across and down and all(map(is_opaque, sides)):
            yield share, sides[0]
        if across:
            column, to_x = column + step_x, to_x + TILE
        if down:
            row, to_y = row + step_y, to_y + TILE
        if is_opaque((column, row)):
            yield share, (column, row)
