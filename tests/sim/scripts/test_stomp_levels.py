"""The shipped platform levels, played through ordinary keys."""

import pytest

from ascii_maps import run, run_until
from wiles import content
from wiles.maps.load import maps_in
from wiles.sim.core import damage
from wiles.sim.core.keys import ACTION, RIGHT
from wiles.sim.core.snapshot import snapshot
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.sim.load.lint import check_map
from wiles.space import TILE

FOLDER = content.TILED_MAPS / "stomp"
LEVELS = pytest.mark.parametrize("path", maps_in(FOLDER), ids=lambda path: path.stem)
MOVES = (0, ACTION, RIGHT, RIGHT | ACTION)


def walk_to_the_flag(world):
    """Depth-first search, pressing on to the right where it can. It never runs or turns back."""
    stack, seen = [(snapshot(world), (keys,)) for keys in MOVES], set()
    while stack:
        before, route = stack.pop()
        world = before.restore()
        for _ in range(12):
            world.step(route[-1])
        if world.status == "won":
            return [keys for keys in route for _ in range(12)]
        player = world.player
        spot = (2 * player.x // TILE, 2 * player.y // TILE, player.mover.vy < 0, route[-1])
        if not world.dying and spot not in seen:
            seen.add(spot)
            after = snapshot(world)
            stack += [(after, (*route, keys)) for keys in MOVES]
    return []


@LEVELS
def test_a_level_is_clean_and_introduces_itself(path):
    stage = load_stage(path)
    assert check_map(path) == []
    assert stage.hint
    assert stage.title != path.stem


@LEVELS
def test_a_level_can_be_won_at_a_walk_without_losing_a_life(path):
    world = World(load_stage(path))
    for keys in walk_to_the_flag(world):
        world.step(keys)
    assert world.status == "won"
    assert world.lives >= 3


@LEVELS
def test_a_player_who_waits_at_the_start_or_a_checkpoint_is_safe(path):
    stage = load_stage(path)
    for start in (stage.start, *stage.tiles.cells("checkpoint")):
        world = World(stage)
        world.checkpoint = start
        damage.kill(world, world.player, "fall")
        assert "die" not in run(world, 900)


@pytest.mark.parametrize("dawdle", [0, 200, 700])
def test_the_first_shell_in_skittles_clears_the_alley_and_opens_the_box(dawdle):
    world = World(load_stage(FOLDER / "2-skittles.tmx"))
    alley = [enemy for enemy in world.enemies if 15 < enemy.cell[0] < 38]
    run(world, dawdle)
    run_until(world, lambda: any(h.kind == "kick" for h in world.happenings), "right")
    happened = run(world, 180)
    assert happened.count("knock") == len(alley) == 6
    assert "sprout" in happened
