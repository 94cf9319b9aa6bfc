"""Repeating a move without asking its mover changes nothing but the time that a tick takes."""

from random import Random

import pytest

from wiles import content
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage

LEVELS = ["paint/4-*", "dots/5-*", "zoo/01-*", "zoo/07-*", "quarry/2-*"]


def moves(world):
    return [
        (each.id, each.x, each.y, each.cell, each.dx, each.dy, each.stride, each.heading)
        for each in world.roster.everyone()
    ]


@pytest.mark.parametrize("rival", [False, True], ids=["alone", "against a rival"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_the_same_if_every_move_is_worked_out(level, rival):
    stage = load_stage(next(content.TILED_MAPS.glob(f"{level}.tmx")))
    usual, worked_out = (World(stage, lives=9, rival=rival) for _ in range(2))
    random, repeated = Random(level), 0
    for _ in range(30):
        keys = random.randrange(1 << 14) & 0x3F3F
        for _ in range(20):
            repeated += sum(bool(each.repeats) for each in usual.roster.actors)
            worked_out.roster.end_repeats()
            usual.step(keys)
            worked_out.step(keys)
            assert moves(usual) == moves(worked_out)
    assert repeated > 100
