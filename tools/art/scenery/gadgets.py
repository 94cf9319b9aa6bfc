"""Ready-made things and general looks for scripts: gadgets.tsx, and the wider lifts.tsx."""

from math import cos, sin, tau
from pathlib import Path

from art.brush import SIDE, TILE, Brush, centred, cloud, inked, sketches, standing
from art.cast.puppet import over
from art.sheet import ONCE, Picture, Tile, outline, recolour, shift, write_tileset

SKETCHES = sketches("gadgets")
LIFT_SIZE = (3 * SIDE, SIDE)


def orb(keys: str, diameter: int) -> Picture:
    """A glowing ball in the middle of a tile. `keys` run from its rim to its core."""
    brush = Brush()
    for ring, key in enumerate(keys):
        if (side := diameter - 2 * ring) > 0:
            brush.oval(key, (SIDE - side) // 2, (SIDE - side) // 2, side, side)
    return outline(brush.picture)


def _explosion() -> list[Picture]:
    return [
        orb("ylw", 8),
        cloud("oylw", 3, 9),
        over(cloud("royl", 4.5, 7, 0.5), cloud("lw", 1, 6), 0, 0),
        cloud("Rro", 5, 6, 0.5),
        cloud("sm", 6, 4, 0.5),
        cloud("s", 7, 2, 0.5),
    ]


def _lift(phase: int) -> Picture:
    """A deck along the top edge, held up by two propellers."""
    brush = Brush(*LIFT_SIZE).box("m", 1, 1, 46, 6).box("w", 1, 1, 46, 1).box("s", 1, 6, 46, 1)
    for x in range(3, 45):
        for y in (3, 4, 5):
            brush.box("yyySSS"[(x + y) % 6], x, y)
    blade = (7, 4, 2, 4)[phase]
    for x in (11, 37):
        brush.box("t", x - 4, 7, 8, 3).box("q", x - 4, 7, 2, 2).box("T", x - 3, 10, 6, 1)
        brush.box("c", x - blade, 13, 2 * blade, 1).box("y", x - 1, 11, 2, 4)
    return outline(brush.box("rp"[phase // 2], 22, 7, 4, 2).picture)


def _crumbling(*, cracked: bool) -> Picture:
    """A sandstone slab with a ragged underside."""
    brush = Brush().box("a", 0, 1, SIDE, 8).box("e", 0, 1, SIDE, 2)
    for x, depth in enumerate("1344212455321331"):
        brush.box("b", x, 8, 1, int(depth))
    brush.box("b", 2, 5, 2).box("b", 12, 4, 2).box("e", 8, 5, 2)
    if cracked:
        brush.line(".", (5, 1), (4, 4), (6, 7), (5, 13)).line(".", (10, 1), (12, 5), (10, 13))
        brush.box("a", 2, 14).box("a", 13, 14)
    else:
        brush.line("B", (5, 3), (4, 4), (6, 7)).line("B", (12, 6), (11, 9))
    return outline(brush.picture)


def _locked_door() -> Picture:
    """It fills its tile, so that it reads as a barrier from the side and from above."""
    brush = Brush().fill("k").box("U", 1, 1, 14, 14).box("u", 1, 1, 13, 13).box("i", 1, 1, 13, 1)
    for x in (4, 8, 11):
        brush.box("U", x, 2, 1, 12)
    for y in (3, 11):
        brush.box("m", 1, y, 14, 2).box("w", 1, y).box("s", 14, y, 1, 2)
    return brush.stamp(inked(SKETCHES["padlock"]), 3, 3).picture


def _switch(*, on: bool) -> Picture:
    tip, (light, face) = (12, "hg") if on else (3, "pr")
    brush = Brush().line("c", (7, 11), (tip, 5)).line("m", (8, 11), (tip + 1, 5))
    brush.oval(face, tip - 2, 2, 5, 5).box(light, tip - 1, 3, 2, 1)
    brush.oval("m", 4, 9, 8, 8).box("s", 2, 13, 12, 2).box("c", 2, 12, 12, 1).box(".", 0, 15, 16)
    return outline(brush.box(face, 7, 13, 2, 2).picture)


def _sign() -> Picture:
    brush = Brush().box("b", 7, 1, 2, 14).box("b", 1, 2, 14, 9).box("a", 1, 2, 13, 8)
    brush.box("e", 2, 3, 12, 6).box("b", 4, 4, 3).box("b", 8, 4, 4)
    return outline(brush.box("b", 4, 7, 5).box("b", 10, 7, 2).box("B", 7, 11, 2).picture)


def _spawner(phase: int) -> Picture:
    """A stone ring round a turning spiral."""
    brush = Brush().oval("k", 0, 0, 16, 16).oval("s", 1, 1, 14, 14).oval("m", 1, 1, 13, 13)
    brush.oval("V", 2, 2, 12, 12).oval("k", 5, 5, 6, 6)
    for arm in (0, 0.5):
        for step, key in enumerate("wwxxxppPPvv"):
            angle, reach = tau * (arm + step / 20 - phase / 8), 1 + step * 0.4
            brush.box(key, int(8 + reach * cos(angle)), int(8 + reach * sin(angle)))
    return brush.picture


def _ladder() -> Picture:
    brush = Brush()
    for y in (0, 8):
        brush.box("k", 2, y, 12, 4).box("e", 2, y + 1, 12).box("a", 2, y + 2, 12)
    for x in (1, 11):
        brush.box("k", x, 0, 4, SIDE).box("a", x + 1, 0, 1, SIDE).box("b", x + 2, 0, 1, SIDE)
        brush.box("w", x + 1, 1).box("w", x + 1, 9)
    return brush.picture


def build(tilesets: Path) -> None:
    key, alert = (centred(inked(SKETCHES[name])) for name in ("key", "alert"))
    cannon, cracked = standing(inked(SKETCHES["cannon"])), _crumbling(cracked=True)
    # Red hot, so that it shows against a night sky.
    ball = centred(inked(recolour(SKETCHES["cannonball"], "msSn", "frRR")))
    glinting = [key, shift(key, 0, -1), shift(recolour(key, "ly", "wl"), 0, -1), key]
    tiles = [
        Tile("ladder", [_ladder()], kind="ladder"),
        Tile("crumbling", [_crumbling(cracked=False)], kind="crumbling"),
        Tile("key", glinting, 200, "key"),
        Tile("locked_door", [_locked_door()], kind="locked_door"),
        Tile("switch", [_switch(on=False)], kind="switch"),
        Tile("sign", [_sign()], kind="sign"),
        Tile("cannon", [cannon, recolour(cannon, "l", "r")], 200, "cannon"),
        Tile("spawner", [_spawner(phase) for phase in range(4)], 120, "spawner"),
        Tile("crumbling_cracked", [cracked, shift(cracked, 0, 1)], 60),
        Tile("switch_on", [_switch(on=True)]),
        Tile("cannonball", [ball, recolour(ball, "frR", "wpr")], 100),
        Tile("shot", [orb("Ppw", 6), orb("Ppfw", 8)], 80),
        Tile("explosion", _explosion(), 60, properties=ONCE),
        Tile("alert", [alert, shift(recolour(alert, "lyo", "wly"), 0, -1)], 150),
    ]
    write_tileset(tilesets / "gadgets.tsx", tiles, TILE, columns=8)
    lift = Tile("lift", [_lift(phase) for phase in range(4)], 60, "lift")
    write_tileset(tilesets / "lifts.tsx", [lift], LIFT_SIZE, columns=2, offset=(-SIDE, 0))
