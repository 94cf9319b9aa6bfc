"""Old Auger: a mole in a drilling machine, seen from the front."""

from collections.abc import Iterator

from art.brush import Brush, cloud
from art.cast.puppet import COMMON, Frames
from art.sheet import ONCE, Picture, Tile, outline, shift, whitened

_SIDE = 32
# The machine's paint in each phase, from light to dark.
_PHASES = {"auger": "hgG", "auger_2": "yoO", "auger_3": "prR"}


def tiles() -> Iterator[Tile]:
    for name, paint in _PHASES.items():
        driving = [_machine(paint, beat) for beat in range(3)]
        yield Tile(name, driving)
        yield Tile(f"{name}_windup", [outline(driving[0], "l"), outline(driving[1], "r")], 80)
        yield Tile(f"{name}_attack", [shift(f, n - 1, 0) for n, f in enumerate(driving)], 40)
        stalled = [_machine(paint, beat, stalled=True) for beat in range(3)]
        yield Tile(f"{name}_stunned", stalled, 140)
        yield Tile(f"{name}_hurt", [whitened(stalled[0]), shift(stalled[1], 1, 0)], 80)
    yield Tile("auger_die", _wreck(), 150, properties=ONCE)
    yield Tile("mound", [_mound(beat) for beat in range(3)], 70)


def _machine(paint: str, beat: int, *, stalled: bool = False) -> Picture:
    light, face, shade = tuple(paint)
    brush = Brush(_SIDE, _SIDE)
    for x in (2, 24):
        brush.box("S", x, 13, 6, 15).box("s", x, 13, 1, 15)
        for y in range(13 + (0 if stalled else beat), 28, 3):
            brush.box("m", x + 1, y, 5)
    brush.box("s", 23, 5, 3, 7).box("c", 22, 4, 5, 2)
    brush.oval(shade, 5, 9, 22, 17).oval(face, 5, 9, 20, 15).box(light, 8, 12, 2, 5)
    if stalled:
        brush.stamp(_mole(is_dazed=True), 9, 4).stamp(COMMON[f"stars_{beat + 1}"], 9, 1)
    else:
        brush.oval("c", 8, 2, 16, 16).oval("T", 9, 3, 14, 14)
        brush.stamp(_mole(is_dazed=False), 9, 5).line("w", (11, 5), (13, 4))
    brush.box(shade, 7, 15, 18, 3).box(light, 7, 15, 18)
    for x in (7, 22):
        brush.box("S" if stalled else "l", x, 18, 3, 3)
    brush.stamp(outline(_drill(0 if stalled else beat)), 9, 16)
    return outline(brush.picture)


def _mole(*, is_dazed: bool) -> Picture:
    brush = Brush(14, 11).oval("V", 1, 0, 12, 13).oval("v", 1, 0, 10, 11)
    for x in (2, 8):
        brush.box("w", x, 3, 4, 3).box("k", x + 1, 4, 2, 1 if is_dazed else 2)
    if not is_dazed:
        brush.line("k", (2, 2), (5, 3)).line("k", (11, 2), (8, 3))
    return brush.box("p", 5, 6, 4, 2).box("f", 5, 6, 2).box("w", 6, 8, 2, 2).picture


def _drill(beat: int) -> Picture:
    brush = Brush(14, 14)
    for y in range(12):
        for x in range(1 + y // 2, 13 - y // 2):
            is_groove = (y + x // 3 + beat) % 3 == 0
            brush.box("s" if is_groove else "w" if x < 7 else "m", x, y + 1)
    return brush.picture


def _wreck() -> Frames:
    beaten = _machine("sSn", 0, stalled=True)
    frames = []
    for step, (x, y) in enumerate(((0, 2), (16, 12), (8, 0), (16, 2), (2, 14), (9, 8), (0, 8))):
        brush = Brush(_SIDE, _SIDE).stamp(beaten if step % 2 else whitened(beaten))
        frames.append(brush.stamp(cloud("roylw", 4, 8, step / 2), x, y).picture)
    flag = outline(Brush(_SIDE, _SIDE).box("a", 2, 1, 1, 13).box("w", 3, 1, 6, 5).picture)
    return [*frames, Brush(_SIDE, _SIDE).stamp(beaten).stamp(flag).picture]


def _mound(beat: int) -> Picture:
    brush = Brush(24, 24).oval("b", 2, 11, 20, 9).oval("a", 4, 9 - beat % 2, 15, 9)
    brush.shape("c", (9, 11), (12, 3 + beat), (15, 11)).line("s", (10, 10 - beat), (13, 8 - beat))
    for x, y in ((3, 8), (19, 6), (6, 4)):
        brush.box("e", x, y + (beat * 2 + x) % 4, 2, 2)
    return outline(brush.picture)
