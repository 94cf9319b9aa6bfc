"""The medals' pictures and wording, which the level list, the clear card and play share."""

from collections.abc import Collection, Iterable
from functools import cache

from PIL import Image

from wiles.sim.core.medals import Medal, offered, own_text
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND
from wiles.ui.drawing.painter import Painter, Sprite
from wiles.ui.drawing.palette import PALETTE

MEDAL_WIDTH, MEDAL_HEIGHT = 13, 16

# `r` is the ribbon, `o` the rim, `f` the face and `s` the shine. The emblem goes over the face.
_SHAPE = """
    ..rrr...rrr..
    ...rrr.rrr...
    ....rrrrr....
    ....ooooo....
    ..oosssffoo..
    .ossfffffffo.
    .osffffffffo.
    osffffffffffo
    offfffffffffo
    offfffffffffo
    offfffffffffo
    offfffffffffo
    .offfffffffo.
    .offfffffffo.
    ..oofffffoo..
    ....ooooo....
"""
_EMBLEMS = {
    Medal.PAR: "eeeeeee .e...e. ..e.e.. ...e... ..eee.. .eeeee. eeeeeee",
    Medal.NO_DEATHS: "....... .ee.ee. eeeeeee eeeeeee .eeeee. ..eee.. ...e...",
    Medal.OWN: "...e... ...e... eeeeeee .eeeee. ..eee.. .ee.ee. .e...e.",
}
_EMBLEM_CORNER = 3, 6
_RIBBONS = {Medal.PAR: "blue", Medal.NO_DEATHS: "red", Medal.OWN: "green"}
_WON = {"o": "rust", "f": "gold", "s": "lemon", "e": "bark"}
_NOT_WON = {"r": "dusk", "o": "dusk", "f": "night", "s": "night", "e": "slate"}


@cache
def _sprite(medal: Medal, is_won: bool) -> Sprite:
    rows, (left, top) = [list(row) for row in _SHAPE.split()], _EMBLEM_CORNER
    for y, row in enumerate(_EMBLEMS[medal].split()):
        for x, mark in enumerate(row):
            if mark == "e":
                rows[top + y][left + x] = mark
    names = _WON | {"r": _RIBBONS[medal]} if is_won else _NOT_WON
    pixels = (PALETTE[names[mark]] if mark in names else (0,) * 4 for row in rows for mark in row)
    size = MEDAL_WIDTH, MEDAL_HEIGHT
    return Sprite(Image.frombytes("RGBA", size, b"".join(map(bytes, pixels))))


def draw_medal(
    painter: Painter, medal: Medal, is_won: bool, left: float, top: float, size: int = 1
) -> None:
    painter.put(_sprite(medal, is_won), left, top, size)


def draw_medal_row(
    painter: Painter, medals: Iterable[Medal], won: Collection[str], left: float, top: float
) -> None:
    for index, medal in enumerate(medals):
        draw_medal(painter, medal, medal in won, left + index * (MEDAL_WIDTH + 1), top)


def tasks_of(world: World) -> dict[Medal, str]:
    """What the player must do for each medal that the level offers."""
    tasks = {
        Medal.PAR: f"Win within {clock_text(world.stage.par_time)}",
        Medal.NO_DEATHS: "Lose no life",
        Medal.OWN: own_text(world) or "A secret",
    }
    return {medal: tasks[medal] for medal in offered(world.stage)}


def clock_text(ticks: int, tenths: bool = False) -> str:
    """Such as 1:05, or 1:05.3. Tenths round up, so that a time over par never reads as par."""
    if not tenths:
        return "{}:{:02}".format(*divmod(ticks // TICKS_PER_SECOND, 60))
    seconds, tenth = divmod(-(-10 * ticks // TICKS_PER_SECOND), 10)
    return f"{clock_text(seconds * TICKS_PER_SECOND)}.{tenth}"
