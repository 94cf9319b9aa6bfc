"""Explosives, flames, finds and markers."""

from collections.abc import Iterator
from itertools import product
from math import hypot, sin

from art.brush import Brush, Ink, centred, grain, inked, shaded, thin
from art.cast.puppet import squashed
from art.quarry.cast import PART
from art.quarry.ground import boulder
from art.sheet import ONCE, Picture, Tile, outline, recolour, shift, whitened
from art.zoo.poses import small_look

# A flame's half width in each frame: it flares, holds and dies down.
_SWELL = (5, 8, 7, 7.5, 6.5, 4, 2)


def tiles() -> Iterator[Tile]:
    yield Tile("charge", [_charge(beat) for beat in range(4)], 110)
    yield Tile("charge_hot", [whitened(_charge(0)), _charge(2)], 60)
    yield small_look("barrel", [PART["barrel"]])
    yield small_look("barrel_hot", [whitened(PART["barrel"]), squashed(PART["barrel"], 1)], 50)
    cart = centred(inked(PART["cart"]))
    yield Tile("cart", [cart])
    yield Tile("cart_rolling", [shift(cart, 0, -1), recolour(cart, "k", "o")], 50)
    for shape in ("flame", "flame_tip", "flame_core"):
        yield Tile(shape, [_flame(shape, beat) for beat in range(len(_SWELL))], 67, properties=ONCE)
    yield Tile("powder", [_grains("kkmkS", 90, 0, size=1)])
    sparks = [_grains("wlyo", number, number) for number in (30, 26, 22, 16, 8, 3)]
    yield Tile("sparks", sparks, 75, properties=ONCE)
    yield from _finds()
    yield Tile("brick", [boulder()])
    drops = [Brush(16, 96).stamp(boulder(), 0, y).picture for y in (0, 6, 14, 24, 36)]
    yield Tile("falling_rock", drops, 60, properties=ONCE)
    yield Tile("burrow", [_burrow(None)])
    yield Tile("burrow_stirring", [_burrow(0), _burrow(1)], 90)
    yield Tile("blast_mark", [_blast_mark(strength) for strength in (0.45, 0.6)], 160)
    yield Tile("lane_mark", [_lane_mark(key) for key in "ly"], 90)


def _charge(beat: int) -> Picture:
    body = squashed(PART["charge"], beat // 2)
    brush = Brush().stamp(body, 3, 15 - body.height).line("e", (8, 5), (8, 3), (10, 2))
    spark = Brush().stamp(outline(brush.picture)).box("yo"[beat % 2], 9, 1, 5).box("y", 11, 0, 1, 4)
    return spark.box("wl"[beat % 2], 10, beat % 2, 3, 2).picture


def _flame(shape: str, beat: int) -> Picture:
    def shade(x: int, y: int) -> Ink:
        across, along = abs(y - 7.5), abs(x - 7.5)
        if shape == "flame_core":
            distance = min(across, along, hypot(across, along) * 0.62)
        else:
            distance = hypot(across, max(0, x - 7) if shape == "flame_tip" else 0)
        ripple = 0.7 * sin((x + 3 * beat) * 0.785 + (y > 7) * 2)
        depth = (distance + ripple) / _SWELL[beat]
        keys = "wwlyor" if beat < 5 else "yooOOR"
        return keys[max(0, int(depth * 6))] if depth < 1 else "."

    return shaded(shade)


def _grains(keys: str, number: int, seed: int, size: int = 2) -> Picture:
    brush = Brush()
    for n in range(number):
        x, y = (round(1 + 6 * (grain(seed, n, axis) + grain(n, axis, seed))) for axis in "xy")
        brush.box(keys[n % len(keys)], x, y, size, size)
    return brush.picture


def _twinkle(picture: Picture, x: int, y: int) -> Picture:
    return Brush().stamp(picture).box("w", x - 2, y, 5).box("w", x, y - 2, 1, 5).picture


def _finds() -> Iterator[Tile]:
    opal = centred(inked(PART["opal"]))
    lifted = shift(opal, 0, -1)
    yield Tile("opal", [opal, _twinkle(lifted, 4, 4), lifted, _twinkle(opal, 12, 10)], 150)
    seam = Brush().stamp(boulder("sSn")).stamp(inked(PART["opal"].resize((8, 6), 0)), 3, 3).picture
    yield Tile("opal_seam", [seam, _twinkle(seam, 5, 4), seam, _twinkle(seam, 11, 9)], 220)
    crate = Brush().box("O", 1, 1, 14, 14).box("y", 1, 1, 14, 11).box("o", 3, 3, 10, 7)
    crate.box("l", 1, 1, 14).box("w", 7, 4, 2, 6).box("w", 5, 6, 6, 2).box("B", 2, 13, 12)
    yield Tile("crate", [outline(crate.picture)])
    for name in ("satchel", "powder_horn", "boots"):
        badges = [Brush().oval(key, 0, 0, 16, 16).oval("T", 1, 1, 14, 14) for key in "wq"]
        yield Tile(name, [badge.stamp(centred(inked(PART[name]))).picture for badge in badges], 160)


def _burrow(beat: int | None) -> Picture:
    brush = Brush().oval("b", 0, 2, 16, 13).oval("a", 1, 2, 14, 11).oval("k", 3, 4, 10, 8)
    if beat is not None:
        brush.box("w", 5, 7 - beat, 2, 2).box("w", 9, 7 - beat, 2, 2)
    return brush.picture


def _blast_mark(strength: float) -> Picture:
    brush = Brush().box(thin("r", strength), 1, 1, 14, 14)
    for x, y in product((1, 13), repeat=2):
        brush.box("o", x, y, 2, 2)
    return brush.picture


def _lane_mark(key: str) -> Picture:
    brush = Brush().box(thin("r", 0.55), 0, 1, 16, 14)
    return brush.shape(
        key, (4, 3), (7, 3), (11, 7), (11, 8), (7, 12), (4, 12), (8, 8), (8, 7)
    ).picture
