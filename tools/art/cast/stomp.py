"""Tumble Hills: the runner in its three sizes, acorns, conkers and tortoises."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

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
    turned,
)
from art.sheet import Picture, Tile, compose, flip, mirror, recolour

PART = parts("stomp")
_SOCKS = "ab"


@dataclass(frozen=True)
class Fox:
    """The parts that one size of runner is made of."""

    prefix: str
    still: Picture
    steps: Frames
    leap: Picture
    tail_row: int

    def pose(self, legs: Picture, swish: int, body: str = "body") -> Picture:
        head = PART[f"{self.prefix}_head"]
        figure = stack(head, PART[f"{self.prefix}_{body}"], legs)
        return compose(
            (figure.width + 4, figure.height),
            (PART[f"{self.prefix}_tail_{swish}"], 1, self.tail_row),
            (PART[f"scarf_{1 + swish % 2}"], 2, head.height - 1),
            (figure, 2, 0),
        )


def tiles() -> Iterator[Tile]:
    yield from _runners()
    yield from _nuts()
    yield from _tortoises()


def _runners() -> Iterator[Tile]:
    steps = [feet(name, keys) for keys in (_SOCKS, _SOCKS[::-1]) for name in ("apart", "passing")]
    small = Fox("fox", feet("still", _SOCKS), steps, feet("leap", _SOCKS), tail_row=7)
    long_steps = [PART["big_legs_1"], raised(PART["big_legs_2"], 1)]
    long_steps += [recolour(legs, "oO", "Oo") for legs in long_steps]
    big = Fox("big", PART["big_legs_still"], long_steps, PART["big_legs_leap"], tail_row=10)

    yield from _moves("runner", small, lambda frame, _: frame, "player")
    yield from _moves("runner_big", big, lambda frame, _: frame)
    yield from _moves("runner_fire", big, _lantern_lit)

    hurt = stack(PART["fox_head_hurt"], PART["fox_body_front"], feet("leap", _SOCKS))
    tumble = [raised(turned(hurt, n), lift) for n, lift in enumerate((4, 6, 8, 3))]
    slumped = dazed(squashed(hurt, 2))
    yield side_look("runner_die", [hurt, *tumble, *slumped, *slumped], 110, once=True)
    glad = stack(PART["fox_head_glad"], PART["fox_body_front"], feet("level", _SOCKS))
    yield side_look("runner_win", cheer(glad, 5))
    tall = stack(PART["big_head_front"], PART["big_body_front"], PART["big_legs_still"])
    yield side_look("runner_big_win", cheer(tall, 2))
    yield side_look("runner_fire_win", [_lantern_lit(f, n) for n, f in enumerate(cheer(tall, 2))])


def climbing() -> Iterator[Tile]:
    """The runner on a ladder, seen from behind."""
    for name, drawing in (("runner", "fox_back"), ("runner_big", "big_back")):
        yield side_look(f"{name}_climb", [PART[drawing], mirror(PART[drawing])], 160)
    golden = over(recolour(PART["big_back"], "yoOqtT", "lyofrR"), PART["crest_1"], 6, 0)
    yield side_look("runner_fire_climb", [golden, mirror(golden)], 160)


def _moves(
    name: str, fox: Fox, dress: Callable[[Picture, int], Picture], kind: str = ""
) -> Iterator[Tile]:
    def dressed(*frames: Picture) -> Frames:
        return [dress(frame, n) for n, frame in enumerate(frames)]

    hero = {"hero": name} if kind else {}
    idle = dressed(fox.pose(fox.still, 1), fox.pose(fox.still, 2))
    yield side_look(name, idle, 400, kind, **hero)
    walk = (fox.pose(legs, swish) for legs, swish in zip(fox.steps, (2, 3, 2, 1), strict=True))
    yield side_look(f"{name}_walk", dressed(*walk), 80)
    yield side_look(f"{name}_jump", dressed(fox.pose(fox.leap, 3, "body_leap")))
    [braking] = dressed(fox.pose(mirror(fox.steps[0]), 1, "body_leap"))
    braking = _leaning_back(braking)
    dust = (PART["dust"], mirror(PART["dust"]))
    skid = [over(braking, puff, braking.width - 4, braking.height - 4) for puff in dust]
    yield side_look(f"{name}_skid", skid, 70)


def _leaning_back(figure: Picture) -> Picture:
    """Slide the head back and the feet forward."""
    width, height = figure.size
    head, legs = height // 2 + 1, height - 3
    return compose(
        figure.size,
        (figure.crop((0, 0, width, head)), -1, 0),
        (figure.crop((0, head, width, legs)), 0, head),
        (figure.crop((0, legs, width, height)), 1, legs),
    )


def _lantern_lit(frame: Picture, beat: int) -> Picture:
    """A golden coat, a flame between the ears and a lantern in the paw."""
    flicker = 1 + beat % 2
    middle = frame.width // 2
    lit = recolour(frame, "yoOqtT", "lyofrR")
    lit = over(lit, PART[f"crest_{flicker}"], middle - 3, 0)
    return over(lit, PART[f"lantern_{flicker}"], middle + 5, 11)


def _nuts() -> Iterator[Tile]:
    for name, legs in (("plodder", "gG"), ("spiker", "ea")):
        walk = stride(PART[name], legs)
        yield side_look(name, walk, 150, name)
        yield side_look(f"{name}_out", [flip(walk[0])])
    yield side_look("plodder_flat", [PART["plodder_flat"]])


def _plod(head: str) -> Frames:
    shell = recolour(PART["shell_1"], "k", "a")
    return [
        compose(
            (22, 18),
            (PART[f"turtle_legs_{legs}"], 2, 15),
            (PART[head], 14 - nod, 1 + nod),
            (shell, 2, nod),
        )
        for legs, nod in ((1, 0), (2, 1), (3, 0), (2, 1))
    ]


def _tortoises() -> Iterator[Tile]:
    walk = _plod("turtle_head")
    yield side_look("turtle", walk, 160, "turtle")
    yield side_look("ledger", _plod("ledger_head"), 160, "ledger")
    winged = [over(frame, PART[f"wing_{1 + n % 2}"], 0, 1) for n, frame in enumerate(walk)]
    yield side_look("hopper", winged, 110, "hopper")

    shell = squashed(PART["shell_1"], -1)
    yield side_look("turtle_shell", [shell])
    peeking = over(shell, PART["turtle_peek"], 3, 11)
    yield side_look(
        "turtle_wiggle", [nudged(peeking, -1), raised(peeking, 1), nudged(peeking, 1)], 70
    )
    spin = [
        compose(
            (22, shell.height),
            (PART[f"streaks_{n}"], 0, 5),
            (squashed(PART[f"shell_{n}"], -1), (22 - shell.width) // 2, 0),
        )
        for n in (1, 2, 3)
    ]
    yield side_look("turtle_spin", spin, 50)
    yield side_look("turtle_out", [flip(walk[0])])
