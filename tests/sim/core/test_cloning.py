"""A clone plays on exactly as its original does, and leaves it alone."""

from random import Random

import pytest

from wiles import content
from wiles.sim.core.cloning import clone
from wiles.sim.core.report import report
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage


@pytest.mark.parametrize("game", ["paint", "dots", "heist", "stomp", "quarry"])
def test_a_clone_has_the_same_future_and_shares_nothing_that_changes(game):
    world = World(load_stage(min((content.TILED_MAPS / game).glob("1-*.tmx"))))
    random = Random(game)
    for _ in range(12):
        keys = [random.randrange(64)] * 40
        before, copy = report(world), clone(world)
        for each in keys:
            copy.step(each)
        assert report(world) == before
        for each in keys:
            world.step(each)
        assert report(world) == report(copy)
        world = copy
