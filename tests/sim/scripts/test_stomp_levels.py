"""The shipped platform levels, played through ordinary keys."""

import pytest

from ascii_maps import run, run_until
from sweeps import FIRST_LEVELS, sweep
from wiles import content
from wiles.maps.load import maps_in
from wiles.sim.core import damage
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage

FOLDER = content.TILED_MAPS / "stomp"
COURSES = maps_in(FOLDER)[:-1]
"""All but the boss's, where nowhere is safe."""


@pytest.mark.parametrize("path", maps_in(FOLDER), ids=lambda path: path.stem)
def test_a_level_introduces_itself_and_hides_a_gem_behind_a_false_wall(path):
    stage = load_stage(path)
    assert stage.hint
    assert stage.title != path.stem
    world = World(stage)
    gems = [each for each in world.roster.things if each.machine.behaviour.name == "gem"]
    assert any(gem.cell in world.tiles.cells("wall") for gem in gems)


@sweep(COURSES, FIRST_LEVELS)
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
