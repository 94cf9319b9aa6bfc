"""The strip above the level: score, best, lives, title and the level's own gauges."""

from wiles.maps.level import Colour
from wiles.sim.core.display import Gauge
from wiles.sim.core.view import gauges
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.rival import Rival
from wiles.ui.drawing.painter import HEIGHT, WIDTH, Painter, Rect
from wiles.ui.drawing.palette import DUSK, GOLD, INK, MIST, PAPER
from wiles.ui.drawing.text import END, MIDDLE, fitted, text_width, write
from wiles.ui.people import COLOURS, TAGS
from wiles.ui.view.figures import illustrate

BAR = Rect(0, 0, WIDTH, 24)
FIELD = Rect(0, BAR.height, WIDTH, HEIGHT - BAR.height)
"""What is left for the level."""

_LABEL_Y, _VALUE_Y = 1, 12
_HEARTS = 4
_LIVES_END = 200
_GAUGE_WIDTH, _WIDEST_GAUGE, _GAP = 84, 150, 14
_LEAST_TITLE = 48


def gauge_help(world: World) -> list[str]:
    return [gauge.help for gauge in gauges(world) if gauge.help]


def draw_status_bar(
    painter: Painter,
    world: World,
    best: int | None,
    heading: str,
    accent: Colour,
    scored: bool = True,
    people: tuple[int, ...] = (0, 1),
    rival_score: int | None = None,
) -> None:
    """`best` is None when this run cannot set a high score. `people` says which player is in each
    seat, and `rival_score` is what the one who steers an enemy scored as the hero."""
    painter.fill(BAR, INK)
    painter.fill(Rect(0, BAR.bottom - 1, WIDTH, 1), DUSK)
    if len(world.scoreboard.all_seats) > 1:
        _draw_both_scores(painter, world, people, rival_score)
    elif scored:
        _draw_scores(painter, world, best)
    if world.lives > _HEARTS:
        illustrate(painter, "heart", 140, 12)
        write(painter, f"×{world.lives}", 149, 7)  # noqa: RUF001
    else:
        for life in range(world.lives):
            illustrate(painter, "heart", 140 + 13 * life, 12)

    right, shown = WIDTH - 8, gauges(world)
    for gauge, width in zip(shown[::-1], _widths(shown, right - _LIVES_END)[::-1], strict=True):
        _gauge(painter, right, width, gauge, accent)
        right -= width + _GAP
    # The title keeps the middle while it can, and gives way to the gauges when it cannot.
    wanted = min(230, max(text_width(heading), text_width(world.stage.title)))
    room = min(230, right - _LIVES_END)
    if room >= _LEAST_TITLE:
        middle = min(WIDTH // 2, right - min(wanted, room) // 2)
        write(painter, fitted(heading.upper(), room), middle, _LABEL_Y, MIST, align=MIDDLE)
        write(painter, fitted(world.stage.title, room), middle, _VALUE_Y, accent, align=MIDDLE)


def _draw_scores(painter: Painter, world: World, best: int | None) -> None:
    _reading(painter, 8, "SCORE", f"{world.score:07}", PAPER)
    if best is None:
        _reading(painter, 68, "BEST", "tinkered" if world.stage.tweaks else "assisted", MIST)
    else:
        leading = world.score > best
        _reading(painter, 68, "BEST", f"{max(best, world.score):07}", GOLD if leading else PAPER)


def _draw_both_scores(
    painter: Painter, world: World, people: tuple[int, ...], rival_score: int | None
) -> None:
    rival = world.scoreboard.rival
    for seat, person in zip(world.scoreboard.all_seats, people, strict=True):
        role = "ENEMY" if seat is rival else "HERO" if rival else ""
        score = rival_score if seat is rival else seat.score
        x = 8 + 60 * person
        write(painter, f"{TAGS[person]} {role}", x, _LABEL_Y, COLOURS[person])
        text = "-" if score is None else f"{score:07}"
        if seat is rival and not world.mechanics[Rival].enemy(world):
            text = "none near"
        write(painter, text, x, _VALUE_Y)


def _reading(painter: Painter, x: int, label: str, text: str, colour: Colour) -> None:
    write(painter, label, x, _LABEL_Y, MIST)
    write(painter, text, x, _VALUE_Y, colour)


def _widths(shown: list[Gauge], room: int) -> list[int]:
    """What each gauge needs, with the widest cut down until they all fit."""
    needs = [
        max(text_width(each.label), text_width(each.text))
        if each.share is None
        else max(_GAUGE_WIDTH, text_width(f"{each.label} {each.text}"))
        for each in shown
    ]
    most = _WIDEST_GAUGE
    while most and sum(min(need, most) + _GAP for need in needs) - _GAP > room:
        most -= 2
    return [min(need, most) for need in needs]


def _gauge(painter: Painter, right: int, width: int, gauge: Gauge, accent: Colour) -> None:
    label = gauge.label.upper()
    if gauge.share is None:
        write(painter, fitted(label, width), right, _LABEL_Y, MIST, align=END)
        write(painter, fitted(gauge.text, width), right, _VALUE_Y, align=END)
        return
    reading = fitted(gauge.text, max(width // 2, width - text_width(f"{label} ")))
    label = fitted(label, width - text_width(f" {reading}") if reading else width)
    write(painter, label, right - width, _LABEL_Y, MIST)
    write(painter, reading, right, _LABEL_Y, align=END)
    painter.fill(Rect(right - width, _VALUE_Y + 1, width, 7), DUSK)
    filled = int((width - 2) * min(1.0, max(0.0, gauge.share)))
    painter.fill(Rect(right - width + 1, _VALUE_Y + 2, filled, 5), accent)
