"""What must hold in any house, at any speed, whatever the player does."""

from random import Random

import pytest

from ascii_houses import House
from wiles.sim.core.keys import ACTION, LEFT, RIGHT
from wiles.sim.core.mover import Footing
from wiles.sim.core.report import report
from wiles.sim.core.snapshot import snapshot
from wiles.sim.load.lint import lint
from wiles.space import HALF, TILE

SHARES = (0.3, 0.9, 1.7, 7.3, 31, 240)
PATIENCE = 2


def random_house(dice):
    """Storeys of uneven height, with walls, drops, and shafts that may stop short or stack."""
    width = dice.randint(9, 22)
    rows, storeys = [["#"] * width], []
    for _ in range(dice.randint(1, 4)):
        rows += [["#", *" " * (width - 2), "#"] for _ in range(dice.randint(1, 2))]
        storeys.append(len(rows) - 1)
        rows.append(["#"] * width)
    for x in dice.sample(range(1, width - 1, 2), 3):
        cut = dice.randrange(len(storeys))
        for y in storeys[dice.randint(0, cut) :]:
            rows[y + 1][x] = dice.choice("T  ") if y == storeys[cut] else " "
        rows[-1][x] = "T"
    spots = [(x, y) for y in storeys for x in range(1, width - 1) if rows[y + 1][x] == "#"]
    dice.shuffle(spots)
    for (x, y), mark in zip(spots, "PcB1>c}<{c#1v", strict=False):
        if mark != "v":
            rows[y][x] = mark
        elif y != storeys[-1]:
            rows[y + 1][x] = " "
    return ["".join(row) for row in rows]


def sound_house(dice, properties):
    while True:
        house = House(random_house(dice), properties=properties, seed=dice.randrange(1000))
        if not lint(house.world.stage):
            return house.world


def random_keys(dice, ticks):
    while ticks > 0:
        keys, held = dice.choice((0, LEFT, RIGHT)), dice.randint(1, 50)
        yield from [keys | dice.choice((0, ACTION)), *[keys] * held]
        ticks -= held + 1


@pytest.mark.parametrize("seed", range(24))
def test_nobody_is_in_a_wall_off_the_map_or_bouncing_for_ever(seed):
    dice = Random(seed)
    pace, share = dice.choice((4, 4, 11)), SHARES[seed % len(SHARES)]
    tuning = {"cat.haste": share, "cat.patience": PATIENCE}
    world = sound_house(dice, {"player_speed": f"{pace} tiles/s", **tuning})
    world.invulnerable = True
    plan = world.movement.plan
    for keys in random_keys(dice, min(900, 4000 // share)):
        world.step(keys)
        for body in (world.player, *world.enemies):
            x, y = body.cell
            assert abs(body.x - x * TILE) <= HALF and abs(body.y - y * TILE) <= HALF
            assert not plan.is_solid((body.x // TILE, body.y // TILE))
            assert not plan.is_solid((-(-body.x // TILE), -(-body.y // TILE)))
            assert body.mover.footing is not Footing.GROUND or plan.is_on_floor(body.x, body.y)
        for cat in world.enemies:
            assert cat.machine.fault is None
            # The floor that it settles for may have a door shut in its face, once.
            assert cat.machine.variables()["bounces"] <= PATIENCE + 2


@pytest.mark.parametrize("seed", range(4))
def test_a_restored_snapshot_plays_on_identically(seed):
    dice = Random(seed)
    world = copy = sound_house(dice, {})
    world.invulnerable = True
    for keys in random_keys(dice, 900):
        if world.tick % 37 == 0:
            copy = snapshot(copy).restore()
        world.step(keys)
        copy.step(keys)
        assert report(copy) == report(world)
