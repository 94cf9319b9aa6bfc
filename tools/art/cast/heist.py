"""Night Shift: the thief and the cats."""

from collections.abc import Iterator

from art.cast.puppet import (
    Frames,
    cheer,
    dazed,
    feet,
    nudged,
    over,
    parts,
    raised,
    side_look,
    squashed,
    stack,
    stride,
)
from art.sheet import Picture, Tile, compose, mirror, recolour

# The thief's grey fur is turned sky blue, which no room or guard's fur is.
PART = {
    name: recolour(part, "cmsSab", "wiuUyo") if name.startswith(("thief", "ringed")) else part
    for name, part in parts("heist").items()
}


def tiles() -> Iterator[Tile]:
    yield from _thief()
    yield from _guards()
    yield from _boss()
    yield from _chaser()
    yield from _latecomer()


def _tailed(frames: Frames, tail: str, x: int, y: int) -> Frames:
    """Put a tail behind each frame of a walk, swishing with every step."""
    return [
        compose(frame.size, (PART[f"{tail}_{1 + n % 2}"], x, y), (frame, 0, 0))
        for n, frame in enumerate(frames)
    ]


def _kicking(body: Picture, colours: str) -> Frames:
    step = feet("step", colours)
    return [stack(body, step), stack(body, mirror(step))]


def _thief() -> Iterator[Tile]:
    body, paws = nudged(PART["thief"], -1), "wc"
    idle = _tailed([stack(body, feet("still", paws))] * 2, "ringed_tail", 1, 14)
    yield side_look("thief", idle, 450, "player", hero="thief")
    yield side_look("thief_walk", _tailed(stride(body, paws), "ringed_tail", 1, 14), 90)
    yield side_look("thief_bounce", _kicking(PART["thief_bounce"], paws), 130)
    hurt = stack(PART["thief_hurt"], feet("leap", paws))
    slumped = dazed(squashed(hurt.crop((0, 1, 20, 15)), 1))
    frames = [raised(hurt, 3), raised(mirror(hurt), 4), raised(hurt, 2), *slumped, *slumped]
    yield side_look("thief_die", frames, 135, once=True)
    yield side_look("thief_win", cheer(stack(PART["thief_glad"], feet("level", paws)), 4))


def _prowl(head: Picture, coat: Picture, paws: str) -> Frames:
    return _tailed(stride(stack(head, coat), paws), "cat_tail", 0, 10)


def _guards() -> Iterator[Tile]:
    coat = PART["cat_coat"]
    yield side_look("cat", _prowl(PART["cat_head"], coat, "ea"), 100, "cat")
    flung = stack(PART["cat_head_wide"], PART["cat_coat_flung"])
    yield side_look("cat_bounce", _kicking(flung, "ea"), 130)
    yield side_look("cat_stunned", dazed(PART["cat_floored"]), 140)


def _latecomer() -> Iterator[Tile]:
    def roused(part: str) -> Picture:
        """A guard's part, in brown fur and pyjamas."""
        return recolour(PART[part], "iuUnyeoO", "qtTTwwab")

    head = recolour(PART["latecomer_head"], "oO", "ab")
    frames = [recolour(f, "oO", "ab") for f in _prowl(head, roused("cat_coat"), "wc")]
    yield side_look("latecomer", frames, 80, "latecomer")
    yield side_look("latecomer_bounce", _kicking(stack(head, roused("cat_coat_flung")), "wc"), 130)
    yield side_look("latecomer_stunned", dazed(roused("cat_floored")), 140)


def _boss() -> Iterator[Tile]:
    yield side_look("boss", stride(stack(PART["boss_head"], PART["boss_coat"]), "wc"), 130, "boss")
    flung = stack(PART["boss_head_wide"], PART["boss_coat_flung"])
    yield side_look("boss_bounce", _kicking(flung, "wc"), 130)
    sitting = stack(PART["boss_head_dazed"], squashed(PART["boss_coat"], 1), feet("leap", "ww"))
    yield side_look("boss_stunned", dazed(sitting), 140)
    # He peers over the top of the loot that he hides behind.
    crouching = [stack(PART[f"boss_hiding_{n}"], feet("step", "wc")) for n in (1, 2)]
    yield side_look("boss_hiding", crouching, 400)


def _chaser() -> Iterator[Tile]:
    steps = zip(stride(PART["chaser"], "cs"), (1, 2, 3, 2), strict=True)
    yield side_look("chaser", [over(s, PART[f"key_{n}"], 0, 9) for s, n in steps], 70, "chaser")
    kicks = zip(_kicking(PART["chaser"], "cs"), (1, 3), strict=True)
    yield side_look("chaser_bounce", [over(k, PART[f"key_{n}"], 0, 9) for k, n in kicks], 70)
