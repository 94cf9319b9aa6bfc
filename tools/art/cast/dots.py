"""Glow Worm: the worm and the garden spirits."""

from collections.abc import Iterator

from art.cast.puppet import (
    COMMON,
    cheer,
    glancing,
    maze_look,
    over,
    parts,
    raised,
    squashed,
    stack,
)
from art.sheet import Picture, Tile, recolour

PART = parts("dots")


def tiles() -> Iterator[Tile]:
    yield from _muncher()
    yield from _spirits()


def _crawl(*bodies: Picture) -> list[Picture]:
    return [stack(body, PART[f"worm_feet_{1 + n % 2}"]) for n, body in enumerate(bodies)]


def _muncher() -> Iterator[Tile]:
    side, front, back = PART["muncher"], PART["muncher_down"], PART["muncher_up"]
    [idle] = _crawl(side)
    yield maze_look("muncher", [idle, recolour(idle, "oyl", "ylw")], 400, "player", hero="muncher")
    yield maze_look("muncher_down", _crawl(front))
    yield maze_look("muncher_up", _crawl(back))
    gape, front_gape = PART["muncher_open"], PART["muncher_down_open"]
    yield maze_look("muncher_walk", _crawl(side, gape, gape, PART["muncher_gulp"]), 70)
    yield maze_look(
        "muncher_walk_down", _crawl(front, front_gape, front_gape, squashed(front, 1)), 70
    )
    yield maze_look(
        "muncher_walk_up", _crawl(back, squashed(back, -1), back, squashed(back, 1)), 70
    )

    hurt = PART["muncher_hurt"]
    dim = recolour(hurt, "wlyhgG", "cmsgGF")
    dark = recolour(hurt, "wlyhgGp", "msSmsSs")
    guttering = [raised(hurt, 3), squashed(hurt, 2), dim, hurt, dark, squashed(dark, 4)]
    sparks = [raised(COMMON[f"burst_{n}"], 1) for n in (1, 2, 3)]
    timing = (180, 120, 100, 80, 200, 160, 100, 120, 140)
    yield maze_look("muncher_die", guttering + sparks, timing, once=True)
    yield maze_look("muncher_win", cheer(PART["muncher_glad"], 4))


def _hover(*bodies: Picture) -> list[Picture]:
    """Bodies that sink in the first half of their cycle and rise in the second."""
    return [raised(body, 2 * n // len(bodies)) for n, body in enumerate(bodies)]


def _spirits() -> Iterator[Tile]:
    flame = _hover(*(PART[f"stalker_{n}"] for n in (1, 2, 1, 3)))
    moth = _hover(*(raised(PART[f"ambusher_{n}"], 1) for n in (1, 2, 3, 2)))
    lantern = _hover(*(PART[f"flanker_{n}"] for n in (1, 2, 2, 1)))
    toadstool = _hover(*(stack(PART["drifter"], PART[f"tendrils_{n}"]) for n in (1, 2, 3, 2)))
    yield from glancing("stalker", flame, PART["stalker_face"], (3, 7), 100, "stalker")
    yield from glancing("ambusher", moth, PART["ambusher_face"], (6, 4), 80, "ambusher")
    yield from glancing("flanker", lantern, PART["flanker_face"], (4, 6), 150, "flanker")
    yield from glancing("drifter", toadstool, PART["drifter_face"], (4, 7), 170, "drifter")
    yield from glancing(
        "ghost", _hover(PART["wisp_1"], PART["wisp_2"]), PART["wisp_face"], (4, 6), 180
    )

    # Blue, or they would pass for dots.
    scared = [raised(recolour(PART[f"scared_{n}"], "qtT", "iuU"), 1) for n in (1, 2)]
    yield maze_look("ghost_scared", scared, 110)
    # Still a blue drop, because it can still be eaten; the cracks say not for long.
    cracked = over(recolour(PART["scared_1"], "qtT", "uUn"), PART["cracks"], 0, 0)
    yield maze_look("ghost_flash", [raised(cracked, 1)])
    eyes = [raised(PART[f"eyes_{n}"], 4) for n in (1, 2)]
    yield from glancing("eyes", eyes, PART["eyes_face"], (2, 3), 90)
