"""Things as high as a storey: tall.tsx. Each stands on the middle of its bottom edge."""

from math import sin, tau
from pathlib import Path

from art.brush import Brush, inked, sketches, thin
from art.sheet import ONCE, Picture, Tile, mirror, outline, recolour, write_tileset

SIZE = (32, 32)
SKETCHES = sketches("things")


def _swing_arrow(key: str) -> Picture:
    """A door's handle is an arrow that points the way it swings."""
    arrow = Brush(7, 7).box("w", 0, 2, 3, 3).stamp(SKETCHES["swing"], 3, 0).picture
    return inked(recolour(arrow, "w", key))


def _door() -> Picture:
    brush = Brush(*SIZE).box("a", 14, 0, 4, 32).box("e", 14, 0, 1, 32).box("b", 17, 0, 1, 32)
    for y in (4, 26):
        brush.box("s", 14, y, 4, 2).box("c", 14, y, 2, 1)
    return Brush(*SIZE).stamp(outline(brush.picture)).stamp(_swing_arrow("y"), 18, 12).picture


def _open_door() -> Picture:
    """A bright frame that the room shows through, with an arrow for the way that it shuts."""
    frame = Brush(*SIZE).box("y", 15, 1, 14, 31).box("l", 15, 1, 14, 1).box("e", 15, 1, 2, 31)
    frame.box(".", 17, 3, 10, 27).box("c", 14, 4, 2, 2).box("c", 14, 26, 2, 2)
    brush = Brush(*SIZE).box(thin("y", 0.16), 17, 3, 10, 27).stamp(outline(frame.picture))
    return brush.stamp(mirror(_swing_arrow("w")), 18, 12).picture


def _swinging() -> list[Picture]:
    """From nearly edge on to wide open. The near edge catches the light on the way."""
    frames = []
    for width in (5, 8, 11):
        brush = Brush(*SIZE).box("a", 15, 1, width, 31).box("e", 14 + width, 1, 1, 31)
        for top in (4, 19):
            brush.box("b", 17, top, width - 4, 10)
        brush.box("y", 12 + width, 15, 2, 2).box("s", 14, 4, 2, 2).box("s", 14, 26, 2, 2)
        frames.append(outline(brush.picture))
    return frames


def _power_door(phase: int) -> Picture:
    """Twice as thick as a plain door, with running stripes and a bolt."""
    brush = Brush(*SIZE).box(thin("q", 0.18), 9, 0, 14, 32).box("k", 11, 0, 10, 32)
    for y in range(32):
        for x in range(12, 20):
            brush.box("qqqtUUUt"[(y + abs(x - 12) + 2 * phase) % 8], x, y)
    for y in (0, 29):
        brush.box("k", 10, y - 1, 12, 5).box("m", 11, y, 10, 3).box("w", 11, y, 10, 1)
    brush.oval("k", 10, 10, 12, 13).oval("V", 11, 11, 10, 11).stamp(SKETCHES["bolt"], 13, 13)
    return brush.stamp(_swing_arrow("w"), 21, 12).picture


def _wave(phase: int) -> Picture:
    brush = Brush(*SIZE)
    for ring, (right, height) in enumerate(((27, 32), (19, 24), (12, 15))):
        top = (32 - height) // 2
        arc = Brush(*SIZE).oval("wqt"[(ring + phase) % 3], right - 18, top, 18, height)
        brush.stamp(arc.oval(".", right - 23, top - 1, 20, height + 2).picture)
    return brush.picture


def _flag(phase: int) -> Picture:
    brush = Brush(*SIZE).box("c", 15, 3, 2, 27).box("s", 16, 3, 1, 27)
    brush.box("y", 14, 1, 4, 3).box("l", 14, 1, 2, 1).box("s", 12, 29, 8, 3).box("m", 12, 29, 8, 1)
    for x in range(14):
        ripple = round(sin(tau * (x / 12 - phase / 4)) * min(x / 4, 1.2))
        for y in range(12):
            in_notch = x - 9 > abs(y - 5.5)
            if not in_notch:
                brush.box("wr"[(x // 3 + y // 3) % 2], 17 + x, 5 + y + ripple)
    return outline(brush.picture)


def build(tilesets: Path) -> None:
    door, powered = _door(), [_power_door(phase) for phase in range(4)]
    tiles = [
        Tile("door", [door], kind="door", properties={"swing": "right"}),
        Tile("door_left", [mirror(door)], kind="door", properties={"swing": "left"}),
        Tile("door_open", [*_swinging(), _open_door()], 35, properties=ONCE),
        Tile("door_left_open", [mirror(_open_door())]),
        Tile("power_door", powered, 140, "door", {"powered": True, "swing": "right"}),
        Tile(
            "power_door_left",
            [mirror(frame) for frame in powered],
            140,
            "door",
            {"powered": True, "swing": "left"},
        ),
        Tile("wave", [_wave(phase) for phase in range(3)], 110),
        Tile("flag", [_flag(phase) for phase in range(4)], 150, "flag"),
        Tile("door_open_gone", _swinging()[::-1], 35, properties=ONCE),
    ]
    write_tileset(tilesets / "tall.tsx", tiles, SIZE, columns=8, offset=(-8, 0))
