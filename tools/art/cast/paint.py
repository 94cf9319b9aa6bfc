"""Wet Paint: the painter, two crabs and the intruders."""

from collections.abc import Iterator

from art.cast.puppet import (
    SIZE,
    Frames,
    cheer,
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
    turned,
)
from art.sheet import Picture, Tile, compose, recolour

PART = parts("paint")
_BOOTS = "yo"


def tiles() -> Iterator[Tile]:
    yield from _painter()
    yield from _crabs()
    yield from _intruders()


def _painter() -> Iterator[Tile]:
    side = nudged(PART["painter"], -1)
    idle = stack(side, feet("still", _BOOTS))
    blink = over(idle, PART["eyelids"], 8, 6)
    yield maze_look("painter", [idle, blink], (1600, 120), "player", hero="painter")
    yield maze_look("painter_walk", stride(side, _BOOTS), 80)
    for heading in ("up", "down"):
        body = PART[f"painter_{heading}"]
        yield maze_look(f"painter_{heading}", [stack(body, feet("level", _BOOTS))])
        yield maze_look(f"painter_walk_{heading}", march(body, _BOOTS), 80)
        yield maze_look(f"painter_push_{heading}", march(squashed(body, 2), _BOOTS), 40)
    leaning = PART["painter_push"].crop((0, 0, 18, 12))
    yield maze_look("painter_push", stride(leaning, _BOOTS), 40)
    yield maze_look("painter_die", _spill(), (150, 150, 120, 120, 160, 200, 300), once=True)
    yield maze_look("painter_win", cheer(stack(PART["painter_glad"], feet("level", _BOOTS)), 2))


def _spill() -> Frames:
    hurt = stack(PART["painter_hurt"], feet("level", _BOOTS))
    fallen = turned(hurt, 1)
    fallen = fallen.crop((2, 0, fallen.width, fallen.height - 2))
    puddles = [compose((22, 14), (PART[f"puddle_{n}"], 0, 10), (fallen, 7, 0)) for n in (1, 2, 3)]
    return [raised(hurt, 2), squashed(hurt, 3), nudged(hurt, 1), nudged(hurt, -1), *puddles]


def _scuttle(name: str, leg_colour: str) -> list[Picture]:
    claws = (1, 1, 2, 2)
    legs = (1, 2, 1, 3)
    return [
        stack(PART[f"{name}_{claw}"], recolour(PART[f"crab_legs_{leg}"], "R", leg_colour))
        for claw, leg in zip(claws, legs, strict=True)
    ]


def _crabs() -> Iterator[Tile]:
    yield from _crab("pincer", "pincer", "Rrf", "pfw", eyes=(6, 3))
    yield from _crab("pincer_b", "hermit", "Uui", "icw", eyes=(3, 7), flank="lower_right")


def _crab(
    name: str, part: str, ramp: str, blanched: str, eyes: tuple[int, int], **properties: str
) -> Iterator[Tile]:
    """`ramp` is the keys of its skin from dark to light, and `blanched` those of its fright."""
    walk = _scuttle(part, leg_colour=ramp[1])
    yield from glancing(name, walk, PART["pupils"], eyes, 90, "pincer", **properties)
    yield maze_look(f"{name}_nest", [raised(PART[f"{part}_nest_{n}"], 4) for n in (1, 2)], 260)
    # It looks over its shoulder as it runs.
    pale = [over(recolour(f, ramp, blanched), PART["pupils"], eyes[0] - 1, eyes[1]) for f in walk]
    sweating = [stack(nudged(PART["sweat"], -4 - n), frame) for n, frame in enumerate(pale)]
    yield maze_look(f"{name}_flee", sweating, 50)
    yield maze_look(f"{name}_flat", [raised(PART[f"{part}_flat"], 3)])


def _intruders() -> Iterator[Tile]:
    yield maze_look("intruder", stride(nudged(PART["duck"], 1), "oO"), 110, "intruder")
    yield maze_look("flier", [raised(PART[f"gull_{n}"], 1) for n in (1, 2, 3, 2)], 110, "flier")
    bound = [PART["hare_1"], raised(PART["hare_2"], 2), PART["hare_2"]]
    yield maze_look("sprinter", bound, 80, "sprinter")
    glimpses = [compose((SIZE, SIZE), (PART[f"shade_{n}"], 4, 5)) for n in (1, 2)]
    yield Tile("shade", glimpses, 180, "shade")
