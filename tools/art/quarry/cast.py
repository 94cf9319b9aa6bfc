"""The wombat and the pests."""

from collections.abc import Iterator
from pathlib import Path

from art.brush import Brush
from art.cast.puppet import (
    Frames,
    cheer,
    dazed,
    feet,
    march,
    maze_look,
    over,
    raised,
    squashed,
    stack,
    stride,
)
from art.sheet import Picture, Tile, compose, draw, read_grids, recolour, whitened
from art.zoo.poses import breathing, shaking

PART = {
    name: picture.crop(picture.getbbox())
    for name, picture in read_grids(Path(__file__).with_name("cast.txt")).items()
}
_ALARM = draw("ll ll ll .. ll ..")
_LEGS = [draw("x..x..x..x.."), draw(".x..x..x..x.")]


def tiles() -> Iterator[Tile]:
    yield from _wombat()
    yield maze_look("slater", [stack(PART["slater"], legs) for legs in _LEGS], 130)
    yield maze_look("skink", stride(PART["skink"], "hg"), 90)
    pale = recolour(PART["skink"], "hgG", "wqt")
    yield maze_look("skink_scared", [stack(_ALARM, f) for f in stride(pale, "qt")], 60)
    yield maze_look("packrat", stride(PART["packrat"], "pP"), 70)
    laden = compose((17, 14), (PART["opal"], 0, 0), (PART["packrat"], 3, 4))
    yield maze_look("packrat_laden", stride(laden, "pP"), 70)
    yield from _billy()
    yield from _toad()
    wings = [raised(PART["flitter_up"], 3), raised(PART["flitter_down"], 3)]
    yield maze_look("flitter", wings, 100)
    yield maze_look("flitter_asleep", breathing(raised(PART["flitter_asleep"], 2)), 500)


def _standing(body: Picture, colours: str) -> Picture:
    return stack(body, feet("level", colours))


def _wombat() -> Iterator[Tile]:
    for suffix, view in (("", "side"), ("_down", "front"), ("_up", "back")):
        body = PART[f"wombat_{view}"]
        yield maze_look(f"wombat{suffix}", breathing(_standing(body, "ab")), 400)
        yield maze_look(f"wombat_walk{suffix}", (march if suffix else stride)(body, "ab"), 80)
    yield maze_look("wombat_win", cheer(_standing(PART["wombat_cheer"], "ab"), 3))
    sooty = _standing(PART["wombat_sooty"], "Sn")
    singed = [whitened(sooty), sooty, sooty, sooty, squashed(sooty, 2), squashed(sooty, 4)]
    yield maze_look("wombat_die", singed, 130, once=True)


def _billy() -> Iterator[Tile]:
    goat = PART["billy"]
    angry = recolour(goat, "wcm", "fpr")
    yield maze_look("billy", stride(goat, "sS"), 170)
    yield maze_look("billy_pawing", [stack(_ALARM, f) for f in shaking(_standing(angry, "sS"))], 50)
    yield maze_look("billy_butting", stride(squashed(angry, 2), "sS"), 50)
    yield maze_look("billy_dazed", dazed(recolour(squashed(goat, 1), "r", "w")))


def _toad() -> Iterator[Tile]:
    toad = PART["toad"]
    yield maze_look("toad", [toad, squashed(toad, 2), raised(squashed(toad, -1), 3), toad], 140)
    yield maze_look("toad_gulping", shaking(PART["toad_gulping"]), 60)
    swollen: Frames = [_swollen_toad(beat) for beat in (0, 1)]
    yield maze_look("toad_swollen", [swollen[0], raised(swollen[1], 1)], 110)
    yield maze_look("toad_hot", [whitened(swollen[0]), recolour(swollen[1], "pP", "rR")], 60)


def _swollen_toad(beat: int) -> Picture:
    brush = Brush(20, 16).oval("P", 1, 1, 17, 15).oval("p", 1, 1, 15, 13)
    brush.oval("oy"[beat], 4, 8, 11, 7).oval("yl"[beat], 6, 9, 7, 4).box("R", 7, 6, 5)
    brush.line("e", (12, 6), (16, 5), (18, 3)).box("wy"[beat], 18, 1, 2, 2)
    brush.box("p", 0, 15, 3).box("p", 16, 15, 3)
    eye = draw("www wkw www")
    return over(over(brush.picture, eye, 3, 0), eye, 12, 0)
