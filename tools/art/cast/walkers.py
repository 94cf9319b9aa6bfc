"""The enemies that belong to no one game, and the stand-in for an unknown look."""

from collections.abc import Iterator

from art.cast.puppet import (
    COMMON,
    dazed,
    feet,
    glancing,
    march,
    maze_look,
    nudged,
    over,
    parts,
    raised,
    squashed,
    stack,
    stride,
)
from art.sheet import Picture, Tile

PART = parts("walkers")


def tiles() -> Iterator[Tile]:
    top = [PART[f"turner_{n}"] for n in (1, 2, 3)]
    yield from glancing("turner", top, PART["turner_face"], (4, 5), 80, "turner")
    yield maze_look("dawdler", [PART["dawdler_1"], PART["dawdler_2"]], 200, "dawdler")
    drone = [raised(PART[f"seeker_{n}"], lift) for n, lift in ((1, 1), (2, 1), (1, 2), (2, 2))]
    yield from glancing("seeker", drone, PART["seeker_face"], (5, 5), 90, "seeker")

    yield maze_look("sentry", march(PART["sentry"], "yo"), 160, "sentry")
    flapping = [stack(PART[f"sentry_alarm_{n}"], feet("level", "yo")) for n in (1, 2)]
    yield maze_look("sentry_alarm", [raised(flapping[0], 1), flapping[1]], 90)
    yield maze_look("creeper", stride(PART["creeper"], "ms"), 110, "creeper")
    yield maze_look("creeper_still", [stack(PART["creeper_still"], PART["plinth"])])

    jelly = over(PART["splitter"], PART["splitter_face"], 3, 4)
    yield maze_look("splitter", _wobble(raised(jelly, 1), 1), 130, "splitter")
    yield maze_look("splinter", [raised(f, 3) for f in _wobble(PART["splinter"], 1)], 90)
    yield from _hound()
    yield maze_look("stunned", dazed(PART["stunned"]), 140)
    yield maze_look("placeholder", [raised(COMMON["placeholder"], 1)])


def _wobble(jelly: Picture, amount: int) -> list[Picture]:
    return [jelly, squashed(jelly, amount), jelly, raised(squashed(jelly, -amount), 1)]


def _hound() -> Iterator[Tile]:
    body = PART["hound"].crop((0, 0, 18, 10))
    gallop = [raised(stack(body, PART[f"paws_{n}"]), up) for n, up in ((1, 2), (2, 1), (3, 1))]
    yield maze_look("hound", gallop, 90, "hound")
    lying = PART["hound_asleep"].crop((0, 4, 18, 11))
    breaths = [stack(nudged(PART[f"snore_{n}"], 4), squashed(lying, 1 - n)) for n in (1, 2)]
    yield maze_look("hound_asleep", [raised(breath, 1) for breath in breaths], 600)
