"""The four bosses. Each is a function of its phase (0 to 2), its pose and a beat (0 to 3)."""

from enum import StrEnum

from art.brush import Brush
from art.sheet import Picture, draw, mirror, outline

SIZE = (32, 32)
WIDE_SIZE = (48, 32)


class Pose(StrEnum):
    """The value is the ending of the look's name."""

    MOVING = ""
    WINDUP = "_windup"
    ATTACK = "_attack"
    STUNNED = "_stunned"


_EYES = {
    Pose.MOVING: draw("kk.... wkkk.. wwwkkk wwkkww wwkkww .wwww."),
    Pose.WINDUP: draw("k..... lkk... lllkk. llrrlk llrrll .llll."),
    Pose.ATTACK: draw("...... kk.... .kkk.. ...kkk .kkk.. kk...."),
    Pose.STUNNED: draw(".wwww. wkwwkw wwkkww wwkkww wkwwkw .wwww."),
}


def _ball(brush: Brush, ramp: str, x: int, y: int, width: int, height: int) -> Brush:
    """A round form lit from the top left. `ramp` is its keys from light to dark."""
    brush.oval(ramp[2], x, y, width, height).oval(ramp[0], x, y, width - 1, height - 2)
    return brush.oval(ramp[1], x + 1, y + 1, width - 2, height - 3)


def _eyes(brush: Brush, pose: Pose, x: int, y: int, gap: int = 2) -> Brush:
    return brush.stamp(_EYES[pose], x, y).stamp(mirror(_EYES[pose]), x + 6 + gap, y)


def _limb(brush: Brush, key: str, *points: tuple[int, int]) -> Brush:
    """A line two pixels thick."""
    for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1)):
        brush.line(key, *((x + dx, y + dy) for x, y in points))
    return brush


def _both_sides(left: Picture, right: Picture) -> Brush:
    return Brush(*SIZE).stamp(left).stamp(mirror(right))


def _tentacles(ramp: str, pose: Pose, curl: int) -> Picture:
    brush = Brush(*SIZE)
    outer: tuple[tuple[int, int], ...]
    if pose is Pose.WINDUP:
        outer = ((9, 21), (3, 18), (1, 12), (3, 7 + curl))
    elif pose is Pose.STUNNED:
        outer = ((9, 24), (5, 28), (1, 29))
    else:
        outer = ((9, 21), (5, 24), (2, 22 + curl), (1, 19 + 2 * curl))
    for points in (
        ((14, 23), (13 + curl, 27), (13, 29)),
        ((11, 22), (9, 26), (6, 28 - curl), (4 + curl, 27)),
        outer,
    ):
        _limb(brush, ramp[1], *points).line(ramp[0], *points[1:])
    return brush.picture


def blotter(phase: int, pose: Pose, beat: int) -> Picture:
    """An octopus in a captain's hat, who inks over the paint. The hat is torn and then lost."""
    ramp = ("xvV", "fpP", "orR")[phase]
    curl = beat // 2
    brush = _both_sides(_tentacles(ramp, pose, curl), _tentacles(ramp, pose, 1 - curl))
    top = 4 + beat % 2 + 3 * (pose is Pose.STUNNED)
    swell = 2 * (pose is Pose.WINDUP)
    _ball(brush, ramp, 6 - swell, top, 20 + 2 * swell, 21)
    _eyes(brush, pose, 9, top + 8)
    if pose is Pose.ATTACK:
        brush.oval(ramp[0], 11, top + 13, 10, 9).oval("k", 12, top + 14, 8, 7)
    else:
        brush.oval(ramp[0], 13, top + 14, 6, 5).box("k", 15, top + 15, 2, 2)
    if phase < 2:
        brush.oval("w", 7, top - 3, 18, 6).box("U", 9, top + 2, 14, 2).box("n", 8, top + 4, 16)
        brush.box("c", 19, top, 5, 2).box("y", 14, top - 1, 4, 4).box("O", 15, top, 2, 2)
    if phase == 1:
        brush.shape(".", (19, top - 3), (21, top - 1), (24, top - 3))
        brush.box("n", 17, top + 9, 6, 5).line("n", (8, top + 6), (25, top + 10))
    if phase == 2:
        brush.box("e", 16, top + 3, 7, 2).box("e", 19, top + 1, 2, 6).box("a", 19, top + 3, 2, 2)
        for x in (9, 14):
            brush.shape("y", (x, top + 2), (x + 1, top - 3), (x + 3, top + 1))
    return outline(brush.picture)


def _spider_legs(key: str, pose: Pose, step: int) -> Picture:
    brush = Brush(*SIZE)
    for leg, (knee, foot) in enumerate(
        (((4, 9), (1, 13)), ((3, 16), (1, 21)), ((5, 22), (3, 27)), ((9, 26), (9, 30)))
    ):
        lift = 2 * ((leg + step) % 2)
        x, y = foot[0], foot[1] - lift
        if pose is Pose.WINDUP and leg < 2:
            x, y = foot[0] + 1, knee[1] - 6 - step
        elif pose is Pose.STUNNED:
            x, y = knee[0] + 2, knee[1] + 3
        brush.line(key, (12, 18), knee, (x, y)).line(key, (12, 19), (knee[0], knee[1] + 1))
        brush.box("w", x, y)
    return brush.picture


def weaver(phase: int, pose: Pose, beat: int) -> Picture:
    """A spider queen. She turns blue when she can be eaten, as her subjects do."""
    ramp, head = (("fpP", "xvV"), ("yoO", "pPR"), ("frR", "wcm"))[phase]
    if pose is Pose.STUNNED:
        ramp, head = "iuU", "qiu"
    step = beat // 2
    brush = _both_sides(_spider_legs(head[0], pose, step), _spider_legs(head[0], pose, 1 - step))
    bob = beat % 2
    _ball(brush, ramp, 7 - phase // 2, 1 + bob, 18 + 2 * (phase // 2), 18)
    for stripe in range(phase + 1):
        y = 6 + bob + 3 * stripe - 2 * phase
        brush.line(ramp[2], (11, y + 1), (15, y + 3), (16, y + 3), (20, y + 1))
    brush.oval("k", 6, 12 + bob, 20, 15)
    _eyes(_ball(brush, head, 7, 13 + bob, 18, 14), pose, 9, 16 + bob)
    crown = draw("l...ll...y ly.lyyy.yo lyyyrryyyo yyyyyyyyoo").crop(
        (0, 0, 10 - 3 * (phase == 2), 4)
    )
    brush.stamp(crown, 11, 10 + bob)
    gape = 2 * (pose in (Pose.WINDUP, Pose.ATTACK))
    brush.box("k", 14 - gape, 23 + bob, 4 + 2 * gape, 1 + gape)
    for x in (12 - gape // 2, 18 + gape // 2):
        brush.box("w", x, 24 + bob, 2, 3).box("w", x + (x < 16), 27 + bob, 1, 2)
    return outline(brush.picture)


def mastiff(phase: int, pose: Pose, beat: int) -> Picture:
    """A bulldog night watchman with a handbell. He loses his helmet, and then his coat."""
    coat = ("iuU", "frR", "wcm")[phase]
    fur = "eab" if phase < 2 else "eoO"
    brush = Brush(*SIZE)
    sink = 3 if pose is Pose.STUNNED else beat % 2
    stride = (0, 2, 0, -2)[beat] if pose is Pose.MOVING else 0
    for x, key in ((9 + stride, "s"), (18 - stride, "m")):
        brush.box(coat[2], x, 26, 4, 3).box(key, x, 29, 6, 2)
    _ball(brush, coat, 5, 15 + sink // 2, 21, 13).box("B", 6, 24, 19, 2).box("y", 16, 24, 3, 2)
    lean = {Pose.WINDUP: -2, Pose.ATTACK: 2}.get(pose, 0)
    x, y = 8 + lean, 5 + sink
    brush.oval("k", x - 1, y - 1, 20, 17).box("r", x + 2, y + 14, 14, 2)
    _ball(brush, fur, x, y, 18, 15).oval("B", x - 2, y + 1, 4, 8).oval("B", x + 16, y + 1, 4, 6)
    _eyes(brush, pose, x + 3, y + 2, 1).oval("e", x + 3, y + 8, 16, 7).box("k", x + 9, y + 7, 4, 2)
    jaw = 4 if pose is Pose.ATTACK else 1
    brush.box("k", x + 6, y + 11, 10, jaw).box("k", x + 5, y + 12, 1, 2).box("k", x + 16, y + 12)
    brush.box("w", x + 6, y + 9 + jaw, 2, 2).box("w", x + 14, y + 9 + jaw, 2, 2)
    if pose in (Pose.ATTACK, Pose.STUNNED):
        brush.box("p", x + 10, y + 13, 3, 3)
    if phase == 0:
        brush.oval("u", x + 3, y - 4, 12, 6).box("U", x, y + 1, 19).box("y", x + 8, y - 2, 3, 3)
    elif phase == 1:
        brush.line("w", (x + 2, y + 2), (x + 12, y)).line("c", (x + 3, y + 1), (x + 10, y - 1))
    else:
        brush.oval("p", x + 6, y - 3, 5, 5).box("f", x + 7, y - 2, 2)
    hand = {Pose.WINDUP: (25 + beat // 2, 4), Pose.ATTACK: (25, 21)}.get(pose, (3, 21 + sink))
    bell = outline(draw("....... ...b... ...b... ..lyo.. ..lyo.. .lyyyo. ...O... ......."))
    brush.stamp(bell, hand[0] - 1, hand[1] - 2)
    if pose is Pose.WINDUP:
        _limb(brush, coat[1], (23, 19), (28, 16), (28, 10))
    return outline(brush.picture)


def _keep(brush: Brush, phase: int, pose: Pose, beat: int) -> None:
    """The tower on the tortoise's shell. Its flag goes first, and then its battlements."""
    top = 6 + 3 * (phase == 2)
    brush.box("m", 13, top, 13, 14 - top).box("c", 13, top, 2, 14 - top).box(
        "s", 23, top, 3, 14 - top
    )
    for x in (12, 17, 23)[: 3 - phase]:
        brush.box("c", x, top - 3, 4, 3)
    if phase == 0:
        brush.box("e", 22, 1, 1, 5).box("r", 23, 1, 4 + beat % 2, 2)
    else:
        for x in (18, 23)[2 - phase :]:
            tip = top - 5 + (beat + x) % 3
            brush.shape("o", (x - 2, top), (x, tip), (x + 2, top)).box("l", x, top - 2, 1, 2)
    recoil = 2 * (pose is Pose.WINDUP)
    brush.box("k", 18, 9, 2, 3).box("S", 25, 8, 8 - recoil, 4).box("s", 25, 8, 8 - recoil)
    brush.box("y" if recoil else "m", 32 - recoil, 7, 2, 6)
    if pose is Pose.ATTACK:
        brush.shape("y", (35, 9), (41, 4 + beat), (39, 9), (44, 11 - beat), (36, 11))


def bastion(phase: int, pose: Pose, beat: int) -> Picture:
    """A giant tortoise with a castle on its back."""
    shell = ("xvV", "pPR", "yrR")[phase]
    brush, body = Brush(*WIDE_SIZE), Brush(*WIDE_SIZE)
    stride = (0, 1, 0, -1)[beat] if pose is Pose.MOVING else 0
    for x, key in ((13 - stride, "G"), (30 + stride, "G"), (7 + stride, "g"), (24 - stride, "g")):
        brush.box(key, x, 24, 6, 7).box("e", x + 2, 30).box("e", x + 4, 29, 2, 2)
    body.shape("g", (1, 21), (6, 22), (6, 25))
    _ball(body, shell, 4, 11, 32, 28).box(".", 3, 25, 35, 7)
    for x in (8, 16, 24):
        body.line(shell[2], (x, 23), (x + 1, 18), (x + 6, 18), (x + 7, 23), (x + 7, 23))
        body.line(shell[2], (x + 3, 18), (x + 4, 14)).box(shell[0], x + 2, 19, 3)
    body.box("e", 3, 23, 34, 2).box("a", 4, 25, 32)
    if phase:
        body.line("l", (12, 14), (10, 17), (13, 19), (11, 22))
    _keep(body, phase, pose, beat)
    x, y = {Pose.WINDUP: (31, 14), Pose.STUNNED: (34, 18)}.get(pose, (34, 13))
    body.box("G", 33, 20, 5, 5).oval("k", x - 1, y - 1, 13, 13)
    _ball(body, "hgG", x, y, 13, 12).stamp(_EYES[pose], x + 4, y + 1)
    jaw = 3 if pose is Pose.ATTACK else 1
    body.box("k", x + 5, y + 8, 8, jaw).box("w", x + 9, y + 8, 2, 2).box("k", x + 11, y + 5)
    return outline(brush.stamp(body.picture, 0, beat % 2).picture)
