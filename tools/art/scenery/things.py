"""The mechanics and pick-ups of all four games: things.tsx."""

from pathlib import Path

from art.brush import (
    SIDE,
    TILE,
    Brush,
    centred,
    glowing,
    inked,
    sketches,
    standing,
    thin,
)
from art.scenery.paintwork import gloss, gloss_deck, span, tinted
from art.sheet import Picture, Tile, flip, mirror, outline, recolour, shift, upright, write_tileset

SKETCHES = sketches("things")
FRUIT = {"blueberries": 100, "radish": 300, "plum": 500, "peapod": 500, "pear": 700}
LOOT = ("candlestick", "teapot", "clock", "gem", "crown")


def _item(name: str) -> Picture:
    return centred(inked(SKETCHES[name]))


def _block(light: str, face: str, shade: str) -> Brush:
    brush = Brush().fill("k").box(shade, 1, 1, 14, 14)
    return brush.box(light, 1, 1, 13, 13).box(face, 2, 2, 12, 12)


def _nest(phase: int) -> Picture:
    brush = Brush().oval("k", 0, 0, 16, 16).oval("s", 1, 1, 14, 14).oval("m", 1, 1, 13, 13)
    brush.oval("k", 3, 3, 10, 10).oval("U", 4, 6, 8, 6)
    for x, y in ((7, 1), (7, 13), (1, 7), (13, 7)):
        brush.box("S", x, y, *((1, 2) if x == 7 else (2, 1)))
    return brush.stamp(SKETCHES["bubble"], 5 + phase % 2, 8 - phase).box("u", 10, 9 - phase).picture


def _paint_things() -> list[Tile]:
    foot = inked(SKETCHES["footprint"], "B")
    roller, deck = _item("roller"), tinted(gloss_deck(), "t")
    return [
        Tile("bridge", [span()], kind="bridge", properties={"axis": "horizontal"}),
        Tile("bridge_vertical", [upright(span())], kind="bridge", properties={"axis": "vertical"}),
        Tile("paint", [tinted(gloss(), "t")]),
        Tile("paint_deck", [deck]),
        Tile("paint_deck_vertical", [upright(deck)]),
        Tile("tracks", [Brush().stamp(foot, 1, 1).stamp(foot, 8, 8).picture]),
        Tile("roller", [roller], kind="roller"),
        Tile("roller_right", [roller]),
        Tile("roller_left", [mirror(roller)]),
        Tile("roller_down", [upright(roller)]),
        Tile("roller_up", [flip(upright(roller))]),
        Tile("nest", [_nest(phase) for phase in range(4)], 220, "nest"),
    ]


def _maze_door(*, shut: bool) -> Picture:
    brush = Brush()
    if shut:
        brush.box("a", 5, 0, 6, 16).box("e", 5, 0, 1, 16).box("b", 8, 0, 1, 16)
        brush.box("b", 10, 0, 1, 16).box("y", 6, 6, 4, 4).box("k", 7, 7, 2, 2)
    else:
        brush.box("a", 9, 0, 6, 3).box("e", 9, 0, 6, 1).box("y", 13, 1, 1, 2)
    for y in (0, 14):
        brush.box("m", 5, y, 6 if shut else 4, 2).box("c", 5, y, 3, 1)
    return outline(brush.picture)


def _maze_things() -> list[Tile]:
    hole = Brush().oval("k", 0, 1, 16, 14).oval("a", 1, 2, 14, 12).oval("b", 1, 3, 14, 11)
    hole.oval("B", 3, 4, 10, 8).oval("k", 3, 6, 10, 6)
    nectar = centred(SKETCHES["nectar"])
    pulse = [glowing(nectar, "y", 16, strength) for strength in (0.06, 0.14, 0.24, 0.14)]
    shut, ajar = _maze_door(shut=True), _maze_door(shut=False)
    return [
        Tile("dot", [glowing(centred(SKETCHES["dew"]), "t", 9, 0.13)], kind="dot"),
        Tile("power_dot", pulse, 150, "power_dot"),
        *(
            Tile(
                "fruit" if number == 1 else f"fruit_{number}",
                [_item(name)],
                kind="fruit",
                properties={"value": value},
            )
            for number, (name, value) in enumerate(FRUIT.items(), start=1)
        ),
        Tile("gate", [_item("gate")], kind="gate"),
        Tile("hole", [hole.picture], kind="hole"),
        Tile("maze_door", [shut], kind="door"),
        Tile("maze_door_open", [ajar]),
        Tile("maze_door_vertical", [upright(shut)], kind="door"),
        Tile("maze_door_vertical_open", [upright(ajar)]),
        *(
            Tile(name, [Brush().fill(thin("k", 0.45)).stamp(_item(name)).picture], kind=name)
            for name in ("tunnel", "no_up", "place", "house")
        ),
    ]


def _trampoline(sag: str, keys: str, thickness: int) -> Picture:
    """`sag` is how far the mat hangs at each pixel from left to right, or a space for a tear."""
    brush = Brush()
    for x, drop in enumerate(sag, start=2):
        if drop != " ":
            brush.box(keys[1], x, 6 + int(drop), 1, thickness).box(keys[0], x, 6 + int(drop))
    for x in (0, 14):
        brush.box("m", x, 6, 2, 10).box("s", x + 1, 8, 1, 8).box("w", x, 5, 2, 2)
    return outline(brush.picture)


def _heist_things() -> list[Tile]:
    return [
        Tile("trampoline", [_trampoline("000000000000", "hg", 4)], kind="trampoline"),
        Tile("trampoline_1", [_trampoline("001111111100", "iu", 3)]),
        Tile("trampoline_2", [_trampoline("012 3333 210", "ly", 2)]),
        Tile("trampoline_3", [_trampoline("01 34 54 2 0", "rr", 2)]),
        Tile("trampoline_broken", [_trampoline("25        63", "sS", 4)]),
        Tile("trampoline_bent", [_trampoline("135677776531", "wc", 3)]),
        *(
            Tile(
                f"loot_{number}",
                [standing(inked(SKETCHES[name]))],
                kind="loot",
                properties={"value": 100 * number},
            )
            for number, name in enumerate(LOOT, start=1)
        ),
    ]


def _brick() -> Picture:
    """One lump of baked clay, cracked to show that it can be broken."""
    brush = _block("o", "O", "b")
    brush.line("B", (9, 1), (7, 4), (9, 7), (6, 10), (7, 14)).line("B", (9, 7), (12, 8), (14, 11))
    brush.line("B", (1, 7), (3, 9), (6, 10)).line("o", (10, 2), (8, 4), (10, 6))
    return brush.line("o", (2, 9), (5, 11)).line("o", (9, 8), (11, 9)).picture


def _crate(keys: str, emblem: Picture | None = None) -> Picture:
    light, face, shade, panel = tuple(keys)
    brush = _block(light, face, shade).box(panel, 3, 3, 10, 10).box("k", 3, 3, 10, 1)
    for x, y in ((1, 1), (12, 1), (1, 12), (12, 12)):
        brush.box(light, x, y, 3, 3).box(shade, x + 1, y + 1)
    return (brush.stamp(emblem, 4, 5) if emblem else brush).picture


def _coin(width: int) -> Picture:
    left = (SIDE - width) // 2
    brush = Brush().oval("o", left, 3, width, 10).oval("l", left, 3, width - 1, 9)
    if width > 2:
        brush.oval("y", left + 1, 4, width - 2, 8)
    if width > 4:
        brush.box("O", 7, 6, 2, 4).box(".", 7, 7, 2, 2)
    return outline(brush.picture)


def _platform() -> Picture:
    brush = Brush().box("k", 0, 0, SIDE, 7).box("a", 0, 1, SIDE, 4).box("e", 0, 1, SIDE, 1)
    brush.box("b", 0, 5, SIDE, 1).box("b", 9, 3, 4, 1).box("B", 15, 1, 1, 5)
    return brush.box("k", 2, 0, 4, 9).box("c", 3, 0, 2, 8).box("m", 4, 1, 1, 7).picture


def _spikes() -> Picture:
    brush = Brush()
    for x in (0, 8):
        brush.shape("m", (x + 1, 14), (x + 3, 6), (x + 4, 6), (x + 6, 14))
        brush.shape("w", (x + 1, 14), (x + 3, 5), (x + 3, 14)).box("r", x + 3, 5, 1, 3)
    return outline(brush.box("s", 0, 14, SIDE, 2).picture)


def _spinning(name: str) -> list[Picture]:
    return [_item(name).rotate(-90 * quarter) for quarter in range(4)]


def _stomp_things() -> list[Tile]:
    def twinkling(emblem: Picture) -> list[Picture]:
        return [_crate("lyOV", each) for each in (emblem, recolour(emblem, "lwy", "wll"))]

    post = standing(inked(SKETCHES["lamp_post"]).crop((0, 0, 12, SIDE)))
    lit = [
        Brush().oval(thin("y", 0.3), 0, -2, 16, 15).stamp(recolour(post, "smS", "ylo"))
        for _ in range(2)
    ]
    for brush, flame in zip(lit, (SKETCHES["flame"], mirror(SKETCHES["flame"])), strict=True):
        brush.box("o", 6, 4, 4, 4).stamp(flame, 6, 4)
    chilli = standing(inked(SKETCHES["chilli"]))
    return [
        Tile("brick", [_brick()], kind="brick"),
        Tile("box", twinkling(SKETCHES["sun"]), (600, 200), "box", {"item": "power"}),
        Tile("box_coin", twinkling(SKETCHES["ring"]), (600, 200), "box", {"item": "coin"}),
        Tile("box_empty", [_crate("msSS")]),
        Tile("coin", [_coin(width) for width in (10, 8, 4, 8)], (360, 90, 90, 90), "coin"),
        Tile("platform", [_platform()], kind="platform"),
        Tile("spikes", [_spikes()], kind="spikes"),
        Tile("growth", [standing(inked(SKETCHES["tonic"]))]),
        Tile("fire_item", [chilli, shift(recolour(chilli, "rRp", "orl"), 0, -1)], 200),
        Tile("fireball", _spinning("ember"), 60),
        Tile("debris", _spinning("shard"), 80),
        Tile("checkpoint", [recolour(post, "smS", "cwm")], kind="checkpoint"),
        Tile("checkpoint_on", [brush.picture for brush in lit], 180),
    ]


def build(tilesets: Path) -> None:
    tiles = [
        Tile("wall", [_block("m", "s", "S").picture], kind="wall"),
        *_paint_things(),
        *_maze_things(),
        *_heist_things(),
        *_stomp_things(),
    ]
    write_tileset(tilesets / "things.tsx", tiles, TILE, columns=12)
