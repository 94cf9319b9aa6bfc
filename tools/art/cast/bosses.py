"""The bosses, their minions and their shots: bosses.tsx, wide_bosses.tsx and minions.tsx."""

from collections.abc import Callable, Iterator
from pathlib import Path

from art.brush import TILE, Brush, centred, cloud, inked, standing, thin
from art.cast.boss_figures import SIZE, WIDE_SIZE, Pose, bastion, blotter, mastiff, weaver
from art.cast.puppet import COMMON, Frames, squashed, turned
from art.sheet import ONCE, Picture, Tile, draw, mirror, outline, shift, whitened, write_tileset

Figure = Callable[[int, Pose, int], Picture]

_SQUIDLING = draw(
    "....xv.... ...xvvv... ..xvvvvV.. .xvvvvvvV. xvvvvvvvVV .vwwvvwwV. .vwkvvkwV. .vvvvvvVV. "
    "..vVVVVV.. .x.x..v.v. x..x..v.v. ...x....v."
)
_SPIDERLING = draw(
    "x...fppP...x .x.fppppP.x. ..xppPPpPx.. xx.pppppP.xx ..xwwppwwx.. .x.wkppkw.x. "
    "x.x.PPPP.x.x ..x.w..w..x."
)
_PUP = draw(
    "......awwwwa. .....aawwwwaa w....awwkwwka ww....wwwwkkw .wwaawrrwwww. .wwaawwrrwp.. "
    ".wwwwwwwc.... .wccccwc..... .ww...ww....."
)
_BONE = draw("ww......ww wwwwwwwwwc .wwwwwwwc. wwcccccccc wc......cc")
_INK = draw("..xxvv.. .xwxvvV. xxxvvvVV xvvvvvVV vvvvvVVV .vvVVVV. ..VVVV..")
_SILK = draw("..wwwc.. .wcwwcc. wwwcwwcm wcwwcwcm wwcwwccm .cwcccm. ..cmmm..")
_MORTAR = draw("..oyyo.. .osmSSo. osmSSSnr ySSSSSnr ySSSSnnr oSSSnnnr .rnnnnr. ..rrrr..")


def _starry(figure: Picture, beat: int) -> Picture:
    stars = COMMON[f"stars_{beat + 1}"]
    return Brush(*figure.size).stamp(figure).stamp(stars, (figure.width - stars.width) // 2).picture


def _defeat(figure: Figure) -> Frames:
    """It flashes behind explosions, and ends flattened under a white flag."""
    beaten = figure(2, Pose.STUNNED, 0)
    width, height = beaten.size
    frames = []
    for step, (x, y) in enumerate(((0, 2), (16, 12), (8, 0), (16, 2), (2, 14), (9, 8))):
        brush = Brush(width, height).stamp(beaten if step % 2 else whitened(beaten))
        frames.append(brush.stamp(cloud("roylw", 4, 8, step / 2), x * width // 32, y).picture)
    flag = outline(Brush(width, height).box("a", 7, 3, 1, 18).box("w", 8, 3, 8, 5).picture)
    for loss in (5, 10):
        heap = standing(squashed(beaten, loss).resize((width, height - loss), 0), beaten.size)
        frames.append(Brush(width, height).stamp(flag, 0, 10 - loss).stamp(heap).picture)
    return frames


def _looks(name: str, figure: Figure) -> Iterator[Tile]:
    for phase, stem in enumerate((name, f"{name}_2", f"{name}_3")):
        moving = [figure(phase, Pose.MOVING, beat) for beat in range(4)]
        yield Tile(stem, moving, 160 - 35 * phase)
        tensed, shaken = (figure(phase, Pose.WINDUP, beat) for beat in (0, 2))
        yield Tile(stem + Pose.WINDUP, [outline(tensed, "y"), outline(shaken, "r")], 90)
        yield Tile(stem + Pose.ATTACK, [figure(phase, Pose.ATTACK, beat) for beat in (0, 3)], 100)
        limp = figure(phase, Pose.STUNNED, 0)
        yield Tile(stem + Pose.STUNNED, [_starry(limp, beat) for beat in range(3)], 140)
        yield Tile(f"{stem}_hurt", [whitened(limp), shift(limp, 1, 0)], 80)
    yield Tile(f"{name}_die", _defeat(figure), 140, properties=ONCE)


def _web() -> Picture:
    brush = Brush()
    for inset in (1, 4):
        far = 14 - inset
        brush.line(thin("c", 0.6), (7, inset), (far, 7), (7, far), (inset, 7), (7, inset))
    for ends in (((0, 7), (14, 7)), ((7, 0), (7, 14)), ((1, 1), (13, 13)), ((13, 1), (1, 13))):
        brush.line("c", *ends)
    return brush.picture


def _puddle() -> Picture:
    brush = Brush().oval("v", 1, 3, 14, 11).oval("v", 8, 1, 5, 5).oval("V", 2, 4, 12, 9)
    return outline(brush.box("x", 4, 6, 3).box("v", 8, 10, 4).box("v", 1, 1, 2).picture)


def _bark(beat: int) -> Picture:
    brush = Brush()
    for arc, (right, height) in enumerate(((15, 14), (9, 8))):
        top = (16 - height) // 2
        ring = Brush().oval("yw"[(arc + beat) % 2], right - 10, top, 10, height)
        brush.stamp(ring.oval(".", right - 13, top - 1, 11, height + 2).picture)
    return outline(brush.picture)


def _minions() -> Iterator[Tile]:
    for name, figure in (("squidling", _SQUIDLING), ("spiderling", _SPIDERLING)):
        yield Tile(name, [centred(inked(f)) for f in (figure, mirror(squashed(figure, 1)))], 140)
    yield Tile("pup", [standing(inked(f)) for f in (_PUP, squashed(_PUP, 1))], 100)
    for name, shot in (("ink_blob", _INK), ("silk", _SILK), ("bone", _BONE), ("mortar", _MORTAR)):
        yield Tile(name, [centred(inked(turned(shot, -quarter))) for quarter in range(4)], 80)
    yield Tile("ink_puddle", [_puddle()])
    yield Tile("web", [_web()])
    yield Tile("shock_wave", [_bark(beat) for beat in range(2)], 80)


def build(tilesets: Path) -> None:
    square = [*_looks("blotter", blotter), *_looks("weaver", weaver), *_looks("mastiff", mastiff)]
    write_tileset(tilesets / "bosses.tsx", square, SIZE)
    write_tileset(tilesets / "wide_bosses.tsx", [*_looks("bastion", bastion)], WIDE_SIZE, columns=8)
    write_tileset(tilesets / "minions.tsx", [*_minions()], TILE, columns=8)
