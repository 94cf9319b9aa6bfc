"""The zoo's creatures that are three tiles wide: the ferry and the boss."""

from collections.abc import Iterator

from art.brush import Brush, cloud
from art.cast.puppet import Frames
from art.sheet import Picture, Tile, draw, mirror, outline, recolour, shift, whitened
from art.zoo.poses import small_look, spinning

_BOSS_SIZE = (48, 32)
# For each phase of the boss: its iron from light to dark, then its fire from rim to core.
_PHASES = {"stoker": ("msSn", "royl"), "stoker_2": ("aObB", "Rroy"), "stoker_3": ("orRB", "uiqw")}
_CINDER = draw("..roor.. .oylyor. rylBByor oyBbBByo olBBBoyo royBylor .royyor. ..roor..")


def tiles() -> Iterator[Tile]:
    yield Tile("ferry", [_ferry(beat) for beat in (0, 1, 2, 1)], 200)
    for phase, name in enumerate(_PHASES):
        yield Tile(name, [_stoker(phase, beat) for beat in range(4)], 160 - 40 * phase)
        roaring = [_stoker(phase, beat, roaring=True) for beat in (0, 2)]
        yield Tile(f"{name}_attack", roaring, 80)
        yield Tile(f"{name}_hurt", [whitened(roaring[0]), shift(roaring[1], 1, 0)], 100)
    yield Tile("stoker_die", _collapse(), properties={"once": True})
    yield small_look("cinder", spinning(_CINDER), 80)


def _ferry(beat: int) -> Picture:
    """A flying whale with a deck strapped to its back."""
    brush = Brush(48, 16).shape("u", (5, 7 + beat), (16, 4), (20, 13), (12, 11))
    brush.shape("i", (1, 5 + beat), (7, 8 + beat), (1, 11 + beat), (3, 8 + beat))
    brush.oval("u", 12, 1, 35, 14).box("u", 30, 4, 17, 6).box("i", 15, 5, 29)
    brush.shape("c", (19, 12), (45, 10), (39, 13), (33, 14), (25, 14))
    brush.line("U", (38, 9), (39, 10), (46, 10)).box("w", 38, 6, 3, 2).box("k", 39, 6, 2, 2)
    brush.box("p", 35, 9, 2).box("b", 18, 4, 2, 9).box("y", 18, 8, 2, 2)
    brush.shape("U", (27, 9), (32, 9), (28, 12 + beat), (24, 10 + 2 * beat))
    brush.box("a", 1, 1, 46, 2).box("e", 1, 1, 46).box("b", 1, 3, 46)
    for x in range(8, 46, 8):
        brush.box("b", x, 2)
    return outline(brush.picture)


def _stoker(phase: int, beat: int, *, roaring: bool = False) -> Picture:
    """A walking stove. It loses its kettle in the second phase and its chimney in the third."""
    iron, fire = list(_PHASES.values())[phase]
    light, face, shade, dark = tuple(iron)
    brush = Brush(*_BOSS_SIZE)
    for x, lift in ((11, beat == 1), (30, beat == 3)):
        brush.box(shade, x + 1, 26, 5, 4 - lift).box("o", x, 29 - lift, 8, 2)
        brush.box("y", x, 29 - lift, 7)
    body = Brush(*_BOSS_SIZE)
    arm = _arm(iron, raised=roaring, swing=beat // 2)
    body.stamp(arm).stamp(mirror(_arm(iron, raised=roaring, swing=1 - beat // 2)))
    _stove_top(body, phase, beat)
    body.box(shade, 9, 9, 30, 17).box(face, 9, 9, 27, 16).box(light, 9, 10, 2, 14)
    body.box(dark, 10, 26, 28).box(light, 7, 7, 34, 2).box(dark, 8, 9, 32)
    for x in (10, 37):
        body.box("y", x, 11).box("y", x, 23)
    _stove_face(body, fire, beat, roaring=roaring)
    if phase:
        body.line(fire[1], (35, 10), (34, 13), (37, 16), (36, 19))
    if phase > 1:
        body.line(fire[2], (9, 15), (12, 18), (11, 21), (13, 25))
    return outline(brush.stamp(shift(body.picture, 0, beat % 2)).picture)


def _arm(iron: str, *, raised: bool, swing: int) -> Picture:
    """The left arm: a bent pipe that ends in a fist."""
    light, face, shade, _ = tuple(iron)
    top = 5 + swing if raised else 18 + swing
    brush = Brush(*_BOSS_SIZE).box(shade, 3, 14, 6, 3).box(face, 3, 14, 6)
    brush.box(shade, 3, min(top, 14), 3, abs(top - 14) + 1)
    brush.oval(face, 1, top, 7, 7).box(light, 2, top + 1, 3, 2)
    return brush.box("y", 2, top + (6 if raised else 0), 5).picture


def _stove_top(brush: Brush, phase: int, beat: int) -> None:
    iron, fire = list(_PHASES.values())[phase]
    if phase < 2:
        brush.box(iron[1], 12, 2, 5, 5).box(iron[0], 11, 1, 7, 2).box(iron[2], 15, 3, 2, 4)
    if phase == 0:
        brush.oval("t", 26, 2, 9, 8).box("q", 28, 3, 2, 2).box("y", 29, 1, 3)
        brush.line("t", (34, 5), (37, 3)).box("w", 38 + beat % 2, 2 - beat % 2)
        return
    for number, x in enumerate((26, 32) if phase == 1 else (13, 19, 24, 29, 34)):
        tip = 1 + (number * 2 + beat) % 3
        brush.shape(fire[0], (x - 3, 7), (x + beat % 2, tip), (x + 3, 7))
        brush.shape(fire[2], (x - 1, 7), (x, tip + 3), (x + 1, 7))


def _stove_face(brush: Brush, fire: str, beat: int, *, roaring: bool) -> None:
    eye = recolour(draw("kk..... kwkkk.. kwwwwkk kwwwrrk .kkkkk."), "r", fire[0])
    brush.stamp(eye, 15, 10).stamp(mirror(eye), 26, 10)
    top, bottom = (16, 26) if roaring else (18, 25)
    brush.box("k", 14, top, 20, bottom - top)
    for x in range(15, 33):
        height = bottom - top - 2 - (x + beat) * 5 % 3
        for depth, key in enumerate(fire):
            if (rows := height - depth * (1 + roaring)) > 0:
                brush.box(key, x, bottom - 1 - rows, 1, rows)
    for x in range(16, 32, 4):
        brush.box("c", x + 1, top, 2, 2 if roaring else bottom - top - 1)
        brush.box("w", x + 1, top, 1, 2)


def _collapse() -> Frames:
    """The boss sinks behind explosions and ends as a cold heap."""
    hot = _stoker(2, 0, roaring=True)
    cold = recolour(hot, "orRBuiqwy", "sSnnnnSms")
    frames = []
    for step, (x, y) in enumerate(((4, 4), (26, 10), (14, 0), (28, 2), (8, 12), (18, 8))):
        brush = Brush(*_BOSS_SIZE).stamp(shift(cold if step % 2 else hot, 0, 2 * step))
        frames.append(brush.stamp(cloud("roylw", 4, 8, step / 2), x, y).picture)
    return [*frames, shift(cold, 0, 12)]
