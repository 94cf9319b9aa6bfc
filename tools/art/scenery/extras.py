"""Bridge pieces, paint, prizes and warnings in extras.tsx, and pools of light in lights.tsx."""

from collections.abc import Iterator
from math import hypot
from pathlib import Path

from art.brush import TILE, Brush, Ink, centred, inked, shaded, thin
from art.scenery import paintwork
from art.scenery.backdrops import DITHER
from art.sheet import ONCE, Picture, Tile, draw, outline, recolour, shift, write_tileset

_LIGHT_SIZE = (96, 96)
_BALLOONS = {"balloon": "frR", "balloon_blue": "iuU", "balloon_green": "hgG", "balloon_gold": "lyo"}
_JEWEL = draw(
    "...ffppp... ..fwwfppP.. .fwffpppPP. fffppppPPPR pPPpfppRRRR .pPPfppRRR. ..pPpppRR.. "
    "...pPpRR... ....ppR.... .....P....."
)


def _balloon(keys: str, sway: int) -> Picture:
    light, face, shade = tuple(keys)
    brush = Brush().oval(shade, 3, 1, 10, 11).oval(face, 3, 1, 9, 9).box(shade, 7, 12, 2)
    skin = outline(brush.box(light, 5, 3, 2, 3).box("w", 5, 3).picture)
    return Brush().stamp(skin).line("c", (7, 13), (7 + sway, 15)).picture


def _pop(reach: int) -> Picture:
    brush = (
        Brush().line("w", (8 - reach, 7), (7 + reach, 7)).line("w", (7, 7 - reach), (7, 7 + reach))
    )
    for dx, dy in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        brush.box("f", 7 + dx * (reach - 1), 7 + dy * (reach - 1), 2, 2)
    return brush.oval(".", 9 - reach, 9 - reach, 2 * reach - 3, 2 * reach - 3).picture


def _twinkle(reach: int, x: int = 7, y: int = 7) -> Picture:
    return (
        Brush()
        .box("w", x - reach, y, 2 * reach + 1)
        .box("w", x, y - reach, 1, 2 * reach + 1)
        .picture
    )


def _prizes() -> Iterator[Tile]:
    for name, keys in _BALLOONS.items():
        yield Tile(name, [_balloon(keys, sway) for sway in (-1, 0, 1, 0)], 220)
    yield Tile("balloon_pop", [_pop(reach) for reach in (3, 5, 7)], 60, properties=ONCE)
    jewel = centred(inked(_JEWEL))
    glints = [Brush().stamp(jewel).stamp(_twinkle(reach, 11, 4)).picture for reach in (1, 3, 2)]
    yield Tile("secret_gem", [jewel, *glints], (700, 80, 120, 80))
    yield Tile("secret_gem_found", [recolour(jewel, "wfpPR", "msSSn")])
    yield Tile("secret_hint", [_twinkle(1), _twinkle(2), Brush().picture], (120, 120, 1500))


def _warnings() -> Iterator[Tile]:
    def marked(keys: str) -> Picture:
        brush = Brush().fill(keys[0]).box(thin("r", 0.45), 1, 1, 14, 14)
        mark = Brush().box(keys[1], 7, 3, 2, 6).box(keys[1], 7, 11, 2, 2).picture
        return brush.stamp(outline(mark)).picture

    yield Tile("floor_warning", [marked("ry"), marked("yw")], 110)
    arrow = Brush().shape("r", (3, 4), (12, 4), (8, 9), (7, 9)).box("f", 3, 4, 10).picture
    frames = [
        outline(Brush().stamp(shift(arrow, 0, dy)).box(key, 1, 14, 14).picture)
        for dy, key in ((-1, "r"), (2, "y"))
    ]
    yield Tile("ground_warning", frames, 110)


def _glow(ink: Ink, radius: int) -> Picture:
    def light(x: int, y: int) -> Ink:
        band = int(5 * (1 - hypot(x - 47.5, y - 47.5) / radius) + DITHER[y % 4][x % 4] / 20)
        return thin(ink, 0.025 * band + 0.007 * band**2) if band > 0 else "."

    return shaded(light, _LIGHT_SIZE)


def _ring(radius: int) -> Picture:
    brush = Brush(*_LIGHT_SIZE)
    for ink, inset in ((thin("l", 1 - radius / 70), 0), (thin("y", 0.3), 2), (".", 6)):
        reach = radius - inset
        brush.oval(ink, 48 - reach, 48 - reach, 2 * reach, 2 * reach)
    return brush.picture


def build(tilesets: Path) -> None:
    write_tileset(tilesets / "extras.tsx", [*paintwork.tiles(), *_prizes(), *_warnings()], TILE)
    lights = [
        Tile("glow", [_glow("h", radius) for radius in (48, 45)], 400),
        Tile("glow_power", [_glow("y", radius) for radius in (48, 40)], 110),
        Tile("glow_small", [_glow("l", 22)]),
        Tile("power_ring", [_ring(radius) for radius in (10, 22, 33, 42, 48)], 60, properties=ONCE),
    ]
    write_tileset(tilesets / "lights.tsx", lights, _LIGHT_SIZE, columns=5, offset=(-40, 40))
