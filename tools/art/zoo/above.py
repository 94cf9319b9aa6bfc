"""The zoo's creatures for views from above, and the hero who meets them."""

from collections.abc import Iterator, Mapping
from math import cos, sin, tau
from pathlib import Path

from art.brush import SIDE, Brush, centred, cloud
from art.cast.puppet import (
    COMMON,
    Frames,
    cheer,
    dazed,
    feet,
    glancing,
    march,
    maze_look,
    over,
    raised,
    squashed,
    stack,
    stride,
    turned,
)
from art.sheet import ONCE, Picture, Tile, compose, draw, mirror, outline, read_grids, recolour
from art.zoo.poses import breathing, flinching, shaking, small_look

PART = read_grids(Path(__file__).with_suffix(".txt"))
_QUARTER_TURNS: Mapping[str, int] = {"": 0, "_up": 1, "_down": -1}


def tiles() -> Iterator[Tile]:
    groups = (_puffcap, _tusker, _conjurer, _smoulder, _sapper, _urchin, _coiler, _warden)
    for group in (*groups, _sidekick, _squire):
        yield from group()


def _walking(name: str, drawing: str, colours: str, milliseconds: int) -> Iterator[Tile]:
    """A walk from the side, the back and the front."""
    yield maze_look(name, stride(PART[drawing], colours), milliseconds)
    for suffix in ("_up", "_down"):
        yield maze_look(name + suffix, march(PART[drawing + suffix], colours), milliseconds)


def _standing(name: str, colours: str) -> Picture:
    return stack(PART[name], feet("level", colours))


def _pointing(name: str, frames: Frames, milliseconds: int, **properties: bool) -> Iterator[Tile]:
    """A one-tile picture that points right, and the same turned up and down."""
    for suffix, quarters in _QUARTER_TURNS.items():
        rotated = [turned(frame, quarters) for frame in frames]
        yield Tile(name + suffix, rotated, milliseconds, properties=properties)


def _puffcap() -> Iterator[Tile]:
    body = _standing("puffcap", "ab")
    yield from glancing("puffcap", march(PART["puffcap"], "ab"), PART["puffcap_face"], (5, 8))
    spitting = over(body, PART["puffcap_spitting"], 6, 8)
    yield maze_look("puffcap_spit", [squashed(spitting, 2), squashed(spitting, -1)])
    yield maze_look("puffcap_hurt", flinching(over(body, PART["puffcap_hurt"], 5, 8)))
    yield small_look("spore", [cloud("ghl", 3, 5, turn / 2) for turn in range(2)])


def _tusker() -> Iterator[Tile]:
    for suffix in _QUARTER_TURNS:
        yield maze_look(f"tusker{suffix}", breathing(_standing(f"tusker{suffix}", "aB")), 400)
        furious = recolour(PART[f"tusker{suffix}"], "oOb", "orR")
        yield maze_look(f"tusker_charge{suffix}", (march if suffix else stride)(furious, "aB"), 50)
    yield maze_look("tusker_stunned", dazed(squashed(PART["tusker_down"], 1)))


def _conjurer() -> Iterator[Tile]:
    rabbit, hat = PART["conjurer"], PART["hat"]

    def in_hat(figure: Picture, sunk: int = 0) -> Picture:
        shown = figure.crop((0, 0, figure.width, figure.height - sunk))
        return stack(shown, compose((figure.width, hat.height), (hat, 0, 0)))

    yield maze_look("conjurer", [in_hat(rabbit), in_hat(rabbit, 1)], 300)
    casting = in_hat(PART["conjurer_cast"])
    yield maze_look("conjurer_cast", [casting, recolour(casting, "l", "p")], 80)
    yield maze_look("conjurer_hidden", [in_hat(rabbit, 7), in_hat(rabbit, 8)], 240)
    rising = [COMMON["burst_2"], COMMON["burst_1"], *(in_hat(rabbit, n) for n in (8, 5, 2, 0))]
    yield maze_look("conjurer_appear", rising, 80, once=True)
    yield maze_look("conjurer_vanish", [*rising[::-1], COMMON["burst_3"]], 80, once=True)
    yield maze_look("conjurer_hurt", flinching(in_hat(rabbit)))
    cross = draw("...v... ...x... ..xwx.. vxwwwxv ..xwx.. ...x... ...v...")
    saltire = draw("p.....p .f.x.f. ..www.. .xwwwx. ..www.. .f.x.f. p.....p")
    yield small_look("spell", [cross, saltire], 80)


def _smoulder() -> Iterator[Tile]:
    yield maze_look("smoulder", stride(PART["smoulder"], "oO"))
    yield maze_look("smoulder_breathe", breathing(_standing("smoulder_breathe", "oO")), 80)
    yield maze_look("smoulder_hurt", flinching(_standing("smoulder", "oO")))
    eyes = draw("VVVVVVV wwkVwwk wwkVwwk VVVVVVV")
    smoke = [over(cloud("Vvx", 4.4, 7, turn / 3), eyes, 5, 6) for turn in range(3)]
    yield maze_look("smoulder_drift", smoke, 160)
    yield from _pointing("flame", [centred(PART[f"flame_{n}"]) for n in (1, 2)], 80)


def _blast(thickness: int, keys: str) -> Picture:
    """A cross of fire that reaches every edge, so that neighbouring tiles of it join up."""
    brush = Brush()
    for ring, key in enumerate(keys):
        if (side := thickness - 2 * ring) > 0:
            inset = (SIDE - side) // 2
            brush.box(key, 0, inset, SIDE, side).box(key, inset, 0, side, SIDE)
            brush.oval(key, inset - 3, inset - 3, side + 6, side + 6)
    return brush.picture


def _sapper() -> Iterator[Tile]:
    yield maze_look("sapper", stride(PART["sapper"], "fp"))
    yield maze_look("sapper_lay", [squashed(_standing("sapper", "fp"), n) for n in (2, 3)])
    yield maze_look("sapper_hurt", flinching(_standing("sapper", "fp")))
    fuses = draw("....l. ...lwl ..a.l. ..a..."), draw("...o.y ....y. ..ao.o ..a...")
    bombs = [stack(fuse, PART["bomb"]) for fuse in fuses]
    yield small_look("bomb", bombs, 160)
    yield small_look("bomb_flash", [bombs[0], recolour(bombs[1], "UnirR", "oOlRB")], 100)
    yield Tile("blast", [_blast(8, "oylw"), _blast(10, "roylw"), _blast(6, "roy")], 60)


def _spiny(reach: int, keys: str) -> Picture:
    brush = Brush(18, 18)
    for spine in range(8):
        for step in range(4, reach + 1):
            x, y = (9 + (step + 0.4) * along(tau * spine / 8) for along in (cos, sin))
            size = 1 if step == reach and spine % 2 else 2
            brush.box(keys[step >= reach - 1], round(x - size / 2), round(y - size / 2), size, size)
    return brush.stamp(PART["urchin"], 4, 4).picture


def _urchin() -> Iterator[Tile]:
    def look(name: str, frames: Frames, milliseconds: int) -> Tile:
        padded = (compose((20, 20), (frame, 1, 1)) for frame in frames)
        return Tile(name, [outline(frame) for frame in padded], milliseconds)

    yield look("urchin", [_spiny(7, "vx"), _spiny(8, "vx")], 300)
    angry = [recolour(_spiny(reach, "yw"), "fpP", "orR") for reach in (6, 8)]
    yield look("urchin_fire", angry, 100)
    yield small_look("spine", [draw("vv..... Vxxxwww vv....."), draw("pp..... Pxxwwww pp.....")])


def _coiler() -> Iterator[Tile]:
    def on_legs(body: Picture) -> Frames:
        placed = body, (14 - body.width) // 2, 0
        return [compose((14, body.height), (PART[f"legs_{n}"], 0, 3), placed) for n in (1, 2)]

    yield from glancing("coiler", breathing(PART["coiler"]), PART["coiler_face"], (3, 4), 160)
    yield maze_look("segment", [raised(frame, 2) for frame in on_legs(PART["segment"])], 100)


def _warden() -> Iterator[Tile]:
    yield from _walking("warden", "warden", "sS", 160)
    front, side = _standing("warden_down", "sS"), _standing("warden", "sS")
    yield maze_look("warden_alert", cheer(recolour(front, "ly", "pr"), 3), 80)
    yield maze_look("warden_search", [side, front, mirror(side), front], 300)
    yield small_look("query", [PART["query"], raised(PART["query"], 2)], 240)


def _sidekick() -> Iterator[Tile]:
    still = _standing("sidekick", "fp")
    yield maze_look("sidekick", breathing(still), 300)
    yield maze_look("sidekick_walk", stride(PART["sidekick"], "fp"), 100)
    punch = stack(PART["sidekick_attack"], feet("apart", "fp"))
    yield maze_look("sidekick_attack", [punch, squashed(still, 1)], 100)
    yield maze_look("sidekick_hurt", dazed(squashed(still, 2)))


def _slash(thickness: int, keys: str) -> Picture:
    brush = Brush().oval(keys[0], -4, 0, 17, SIDE).oval(keys[1], -4, 1, 16, SIDE - 2)
    return brush.oval(".", -4 - thickness, 0, 17, SIDE).picture


def _squire() -> Iterator[Tile]:
    yield from _walking("squire_walk", "squire", "fp", 100)
    # For each heading: where the figure is in its frame, then where the needle is.
    lunges = {"": ((3, 5), (14, 12)), "_up": ((4, 5), (17, 4)), "_down": ((4, 5), (3, 10))}
    for suffix, (figure_at, needle_at) in lunges.items():
        figure = _standing(f"squire{suffix}", "fp")
        yield maze_look(f"squire{suffix}", breathing(figure), 400)
        needle = turned(PART["needle"], _QUARTER_TURNS[suffix])
        lunge = compose((22, 17), (figure, *figure_at), (needle, *needle_at))
        yield maze_look(f"squire_attack{suffix}", [squashed(figure, 2), lunge], 50, once=True)
    hurt = _standing("squire_hurt", "fp")
    yield maze_look("squire_hurt", flinching(hurt))
    yield maze_look("squire_die", [*shaking(hurt), *dazed(turned(hurt, 1))], once=True)
    yield maze_look("squire_win", cheer(_standing("squire_glad", "fp"), 4))
    arcs = [_slash(3, "iw"), _slash(6, "iw"), _slash(4, "ui"), _slash(2, "ui")]
    yield from _pointing("slash", arcs, 50, **ONCE)
