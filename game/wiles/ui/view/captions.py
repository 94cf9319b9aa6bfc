"""What scripts write over the level: speech boxes, banners, and wide and overhead meters.

They are placed in the canvas's pixels, so that text keeps its size at any zoom.
"""

from collections.abc import Sequence
from functools import lru_cache
from heapq import nsmallest

from wiles.maps.level import Colour
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import RULES
from wiles.sim.core.display import Gauge
from wiles.sim.core.display_traits import LONGEST_MESSAGE, MESSAGE, OVERHEAD, WIDE
from wiles.sim.core.view import meters, showing
from wiles.sim.core.world import World
from wiles.space import TILE_PIXELS
from wiles.ui.drawing.painter import Painter, Rect, View
from wiles.ui.drawing.palette import DUSK, GOLD, GREEN, INK, PAPER, PINK, RED, faded
from wiles.ui.drawing.text import END, LINE_HEIGHT, MIDDLE, fitted, text_width, wrapped, write
from wiles.ui.view.camera import drawn_at
from wiles.ui.view.scene import Scene

MOST_SPEECH_BOXES, MOST_BANNERS, MOST_WIDE_METERS = 8, 2, 2

_SPEECH_WIDTH, _BANNER_WIDTH, _WIDE_METER_WIDTH = 192, 480, 320
_MOST_LINES = 10
_MARGIN, _PADDING, _TAIL = 4, 4, 4


def draw_captions(
    painter: Painter, world: World, scene: Scene, field: Rect, view: View, alpha: float
) -> None:
    """`field` is the part of the canvas that they stay within."""

    def span_of(actor: Actor) -> tuple[float, float, float]:
        x, y = drawn_at(actor, alpha)
        above, below = scene.reach_of(actor)
        return *view.project(x, y - above), view.project(x, y + below)[1]

    def is_in_view(actor: Actor) -> bool:
        point = Rect(*drawn_at(actor, alpha), 0, 0)
        return actor.kind != RULES and point.grown(TILE_PIXELS / 2).overlaps(view.seen)

    for actor, gauge in meters(world, OVERHEAD):
        if gauge.share is not None and is_in_view(actor):
            x, head, _ = span_of(actor)
            bar = Rect(round(x) - 10, round(head) - 6, 20, 4)
            _bar(painter, bar, gauge.share, GREEN if gauge.share > 1 / 3 else RED)

    top = field.top + _MARGIN
    for _, gauge in meters(world, WIDE)[:MOST_WIDE_METERS]:
        top = _wide_meter(painter, field, top, gauge) + _MARGIN
    speakers = showing(world, MESSAGE)
    for rules in [each for each in speakers if each.kind == RULES][:MOST_BANNERS]:
        top = _banner(painter, field, top, rules.traits[MESSAGE]) + _MARGIN

    player, taken = world.player, list[Rect]()
    room = Rect(field.left + _MARGIN, top, field.width - 2 * _MARGIN, field.bottom - _MARGIN - top)
    in_view = filter(is_in_view, speakers)
    for actor in nsmallest(
        MOST_SPEECH_BOXES, in_view, lambda each: abs(each.x - player.x) + abs(each.y - player.y)
    ):
        if lines := _lines(actor.traits[MESSAGE], _SPEECH_WIDTH):
            _speech_box(painter, room, taken, lines, *span_of(actor))


@lru_cache(maxsize=64)
def _lines(message: str, width: int) -> Sequence[str]:
    text = message.strip()
    cut = text[: LONGEST_MESSAGE - 1] + "…" if len(text) > LONGEST_MESSAGE else text
    lines = wrapped(cut.replace("\t", " "), width)
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [fitted(" ".join(lines[_MOST_LINES - 1 :]), width)]
    return lines


def _size_of(lines: Sequence[str]) -> tuple[int, int]:
    return max(map(text_width, lines)) + 2 * _PADDING + 2, len(lines) * LINE_HEIGHT + 2 * _PADDING


def _speech_box(
    painter: Painter,
    room: Rect,
    taken: list[Rect],
    lines: Sequence[str],
    x: float,
    head: float,
    feet: float,
) -> None:
    """It goes above the speaker, else below. If nearer speakers have both places, it waits."""
    width, height = _size_of(lines)
    left = round(min(max(x - width / 2, room.left), room.right - width))
    above, below = round(head - _TAIL - 6 - height), round(feet + _TAIL + 3)
    tops = [top for top in (above, below) if room.top <= top <= room.bottom - height]
    for top in tops or [round(min(max(above, room.top), room.bottom - height))]:
        box = Rect(left, top, width, height)
        if not any(box.overlaps(other) for other in taken):
            taken.append(box)
            _panel(painter, box, lines, PAPER, INK, INK)
            if tops:
                _tail(painter, box, round(x), downward=top == above)
            return


def _tail(painter: Painter, box: Rect, x: float, downward: bool) -> None:
    x = min(max(x, box.left + _TAIL + 2), box.right - _TAIL - 2)
    for step in range(_TAIL):
        half, y = _TAIL - step, box.bottom - 1 + step if downward else box.top - step
        painter.fill(Rect(x - half, y, 2 * half, 1), INK)
        painter.fill(Rect(x - half + 1, y, 2 * half - 2, 1), PAPER)


def _banner(painter: Painter, field: Rect, top: float, message: str) -> float:
    """Returns its bottom."""
    if not (lines := _lines(message, _BANNER_WIDTH)):
        return top
    width, height = _size_of(lines)
    box = Rect(round(field.middle[0] - width / 2) - 8, top, width + 16, height)
    _panel(painter, box, lines, INK, GOLD, PAPER)
    return box.bottom


def _panel(
    painter: Painter, box: Rect, lines: Sequence[str], paper: Colour, edge: Colour, ink: Colour
) -> None:
    left, top, width, height = box
    painter.fill(Rect(left + 1, top, width - 2, height), edge)
    painter.fill(Rect(left, top + 1, width, height - 2), edge)
    painter.fill(box.grown(-1), paper)
    for row, line in enumerate(lines):
        y = top + _PADDING + 1 + row * LINE_HEIGHT
        write(painter, line, left + width // 2, y, ink, align=MIDDLE)


def _wide_meter(painter: Painter, field: Rect, top: float, gauge: Gauge) -> float:
    """Returns its bottom."""
    width = _WIDE_METER_WIDTH
    left, reading = round(field.middle[0] - width / 2), fitted(gauge.text, width / 3)
    label = fitted(gauge.label.upper(), width - text_width(reading) - 8)
    write(painter, label, left, top, edged=True)
    write(painter, reading, left + width, top, align=END, edged=True)
    if gauge.share is None:
        return top + LINE_HEIGHT
    bar = Rect(left, top + LINE_HEIGHT, width, 9)
    painter.outline(bar, PAPER)
    filled = _bar(painter, bar.grown(-1), gauge.share, RED)
    painter.fill(filled._replace(height=1), faded(PINK, 0.8))
    return bar.bottom


def _bar(painter: Painter, rect: Rect, share: float, colour: Colour) -> Rect:
    """Returns the filled part, which is never empty while anything is left."""
    inside = rect.grown(-1)
    width = max(1, round(inside.width * min(share, 1))) if share > 0 else 0
    filled = inside._replace(width=width)
    painter.fill(rect, INK)
    painter.fill(inside, DUSK)
    painter.fill(filled, colour)
    return filled
