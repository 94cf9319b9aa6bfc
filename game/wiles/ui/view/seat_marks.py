"""With two players, an outline and a tag show which actor each of them steers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from wiles.games.colours import PALETTE
from wiles.maps.level import WHITE, Colour
from wiles.sim.core.actor import Actor
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.rival import Rival
from wiles.sim.motion.strides import speed_of
from wiles.ui.drawing.painter import Painter, Quad, Rect, Sprite, Turned, block
from wiles.ui.drawing.palette import INK
from wiles.ui.drawing.text import text_width, write
from wiles.ui.people import COLOURS, TAGS

_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
_WASH = 0.3
SECOND_HERO = PALETTE["blue"]
"""The colour that the second of two heroes is washed with."""
_TAG_HEIGHT, _POINTER = 11, 3


class SeatLabel(NamedTuple):
    actor: Actor
    text: str
    colour: Colour


def marks(world: World, people: Sequence[int]) -> list[SeatLabel]:
    """`people` says which player is in each seat. One player alone needs no mark."""
    if len(world.scoreboard.all_seats) == 1:
        return []
    heroes = [(each, people[each.seat.number]) for each in world.roster.in_play]
    found = [SeatLabel(hero, TAGS[person], COLOURS[person]) for hero, person in heroes]
    if enemy := world.mechanics[Rival].enemy(world):
        found.append(SeatLabel(enemy, TAGS[people[1]] + _hindrance(enemy), COLOURS[people[1]]))
    return found


def _hindrance(enemy: Actor) -> str:
    """Says why the keys would do nothing."""
    driver = enemy.driver
    if speed_of(enemy) <= 0:
        return " waits"
    has_tried = driver and driver.steered_on is not None and not driver.in_control
    return " auto" if has_tried or not enemy.tangible else ""


def _silhouette(sprite: Sprite) -> Sprite:
    if isinstance(sprite, Turned):
        return Turned(_whitened(sprite.upright), sprite.degrees)
    return _whitened(sprite)


@lru_cache(maxsize=256)
def _whitened(sprite: Sprite) -> Sprite:
    shape = Image.new("RGBA", sprite.image.size, WHITE)
    shape.putalpha(sprite.image.getchannel("A"))
    return Sprite(shape)


def outline_quads(quad: Quad, colour: Colour, reach: int = 1) -> list[Quad]:
    """Drawn behind the quad, these give any picture an edge of that colour, `reach` pixels out."""
    sprite, x, y, width, height, tint = quad
    shape, ink = _silhouette(sprite), (*colour[:3], tint[3] * colour[3] // 255)
    return [(shape, x + dx * reach, y + dy * reach, width, height, ink) for dx, dy in _AROUND]


def wash_quad(quad: Quad, colour: Colour) -> Quad:
    """Drawn over the quad, this shifts any picture toward that colour."""
    sprite, x, y, width, height, tint = quad
    return _silhouette(sprite), x, y, width, height, (*colour[:3], round(tint[3] * _WASH))


def draw_tags(
    painter: Painter, area: Rect, tags: Sequence[tuple[SeatLabel, tuple[float, float]]]
) -> None:
    """Each tag points down at a place on the canvas. It stays in `area`, clear of the other."""
    taken: Rect | None = None
    for mark, (x, y) in tags:
        width = text_width(mark.text) + 5
        left = min(max(round(x - width / 2), area.left), area.right - width)
        top = round(y) - _TAG_HEIGHT - _POINTER - 1
        box = Rect(left, min(max(top, area.top), area.bottom - _TAG_HEIGHT), width, _TAG_HEIGHT)
        if taken and box.overlaps(taken):
            box = box._replace(
                left=taken.right + 1 if left >= taken.left else taken.left - width - 1
            )
        taken, middle = box, round(box.middle[0])
        painter.fill(box.grown(1), INK)
        painter.fill(box, mark.colour)
        painter.draw(
            block(Rect(middle - half, box.bottom + _POINTER - half, 2 * half, 1), mark.colour)
            for half in range(1, _POINTER + 1)
        )
        write(painter, mark.text, box.left + 3, box.top + 1, INK)
