"""The zoo's one-tile creatures for side views."""

from collections.abc import Iterator
from pathlib import Path

from art.brush import SIDE, Brush
from art.cast.puppet import (
    feet,
    nudged,
    over,
    raised,
    side_look,
    squashed,
    stack,
    stride,
    turned,
)
from art.scenery.gadgets import orb
from art.sheet import Picture, Tile, compose, draw, flip, mirror, outline, read_grids, recolour
from art.zoo.poses import breathing, shaking, small_look, spinning

PART = read_grids(Path(__file__).with_suffix(".txt"))


def tiles() -> Iterator[Tile]:
    for group in (_throwers, _fliers, _ambushers, _climbers):
        yield from group()


def _throwers() -> Iterator[Tile]:
    def on_feet(name: str, pair: str) -> Picture:
        return stack(PART[name], nudged(feet(pair, "ms"), 3))

    yield side_look("pelter", [on_feet("pelter", pair) for pair in ("apart", "passing")], 160)
    raising = compose((20, 19), (on_feet("pelter", "still"), 1, 5), (PART["pinecone"], 9, 0))
    yield side_look("pelter_aim", [raising, squashed(raising, 1)])
    yield side_look("pelter_throw", [on_feet("pelter_throw", "apart")])
    yield small_look("pinecone", spinning(PART["pinecone"]), 80)

    toad, firing = PART["bombard"], PART["bombard_fire"]
    yield side_look("bombard", [toad, toad, toad, recolour(toad, "y", "s")], 300)
    yield side_look("bombard_fire", [nudged(firing, -1), firing], 80)
    yield Tile("bombard_shot", [orb("Royl", 10), orb("rolw", 10)], 80)

    top, bottom = PART["clam_top"], PART["clam_bottom"].crop((0, 3, SIDE, 6))
    yield side_look("clam", breathing(stack(top, PART["clam_inside"], bottom)), 240)
    yield side_look("clam_hidden", [stack(top, bottom)])
    yield side_look("clam_fire", [stack(top, squashed(PART["clam_firing"], -1), bottom)])
    yield Tile("pearl", [orb("xcww", 8), orb("pfww", 8)])


def _winged(body: Picture, wing: Picture, overlap: int, y: int = 0) -> Picture:
    """A figure seen from the front, with a wing on each side."""
    left = wing.width - overlap
    right = left + body.width - overlap
    size = right + wing.width, body.height
    return compose(size, (wing, 0, y), (mirror(wing), right, y), (body, left, 0))


def _fliers() -> Iterator[Tile]:
    for name in ("brooder", "brooder_drop"):
        flaps = [over(PART[name], PART[f"brooder_wing_{n}"], 2, 3) for n in (1, 2, 3, 2)]
        yield side_look(name, [raised(frame, n // 2) for n, frame in enumerate(flaps)], 80)
    yield side_look("egg", [PART["egg"]])
    yield side_look("egg_hatch", [*shaking(PART["egg_cracked"]), PART["egg_open"]], once=True)
    yield side_look("hatchling", stride(PART["hatchling"], "oO"), 80)

    yield side_look("brolly", [PART["brolly_1"], raised(PART["brolly_2"], 1)], 240)
    yield side_look("brolly_hidden", [PART["brolly_hidden"], raised(PART["brolly_hidden"], 1)], 400)

    bat = [_winged(PART["flitter"], PART[f"flitter_wing_{n}"], 0) for n in (1, 2, 3, 2)]
    yield side_look("flitter", [raised(frame, 2) for frame in bat], 80)

    hornet = [_winged(PART["swooper"], PART[f"swooper_wing_{n}"], 5, 3) for n in (1, 2)]
    yield side_look("swooper", hornet, 60)
    yield side_look("swooper_dive", [flip(recolour(frame, "lyo", "yor")) for frame in hornet], 40)
    yield small_look("sting", [draw(f"{key}{key}o yyo .w. .w. .c.") for key in "ly"], 80)


def _drain() -> Picture:
    """One tile of copper pipe with its mouth at the top."""
    brush = Brush()
    for x, key in enumerate("OoeooOOOOOObbB", start=1):
        brush.box(key, x, 1, 1, SIDE - 1)
    brush.box("m", 1, 1, 14, 3).box("w", 1, 1, 6).box("s", 11, 2, 4, 2).box("B", 1, 4, 14)
    brush.box("t", 9, 5, 2, 4).box("t", 11, 5, 1, 2).box("b", 1, 12, 14)
    for x in (3, 7, 11):
        brush.box("y", x, 13)
    return outline(brush.picture)


def _chain() -> Picture:
    brush = Brush()
    for y in (0, 8):
        brush.box("m", 6, y + 1, 4, 6).box("c", 6, y + 1, 1, 5).box(".", 7, y + 2, 2, 4)
        brush.box("s", 7, y + 6, 2, 2).box("s", 7, y, 2, 2)
    return outline(brush.picture)


def _bell(face: str, swing: int) -> Picture:
    body = over(PART["clanger"], PART[f"clanger_{face}"], 4, 5)
    return stack(body, nudged(PART["clapper"].crop((0, 0, 4, 2)), swing))


def _ambushers() -> Iterator[Tile]:
    yield side_look("lurker", [PART["lurker_1"], PART["lurker_2"]], 200)
    yield Tile("drain", [_drain()])

    yield side_look("clanger", [_bell("watching", swing) for swing in (-1, 0, 1, 0)], 240)
    yield side_look("clanger_fall", [_bell("angry", swing) for swing in (-4, 4)], 60)
    yield side_look("clanger_rest", breathing(_bell("tired", 0)), 300)
    yield Tile("chain", [_chain()])

    fish = [PART["leaper_1"], PART["leaper_2"]]
    yield side_look("leaper", [raised(frame, 2) for frame in fish])
    yield side_look("leaper_up", [turned(frame, 1) for frame in fish])
    yield side_look("leaper_down", [turned(frame, -1) for frame in fish])


def _climbers() -> Iterator[Tile]:
    # Its frame is a tile and the outline, so rotating it puts its feet on another edge of the tile.
    beetle = [PART["skirter_1"], PART["skirter_2"]]
    yield Tile("skirter", [outline(compose((18, 18), (f, 1, 6))) for f in beetle])

    yield side_look("rigger", stride(PART["rigger"], "ea"), 100)
    climbing = [PART["rigger_climb"], mirror(PART["rigger_climb"])]
    yield side_look("rigger_climb", climbing, 160)

    rolling = [over(wheel, PART["truckle_face"], 5, 4) for wheel in spinning(PART["truckle"])]
    yield side_look("truckle", rolling, 100)
    yield side_look("truckle_climb", shaking(PART["truckle_edge"]), 80)
