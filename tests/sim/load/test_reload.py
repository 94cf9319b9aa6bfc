"""Giving a world in play a newer stage."""

import re

import pytest

from ascii_maps import run, run_until, sketch, stage_of, state, where
from sweeps import FIRST_LEVELS, LEVELS, sweep
from wiles import content
from wiles.sim.core.mover import Footing
from wiles.sim.core.report import report
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.sim.load.reload import reload_stage
from workshop import MOLE, wandering_keys

LANE = "#########\n#P..   m#\n#########"


def test_a_new_script_keeps_everyone_in_place_and_says_what_was_lost():
    world = sketch(LANE, script=MOLE, m="mole")
    run(world, 70, "right")
    before = where(world.player), where(world.enemies[0]), world.score
    stage = stage_of(LANE, MOLE.replace("resting", "dozing"), m="mole")
    after, notes = reload_stage(world, stage)
    assert (where(after.player), where(after.enemies[0]), after.score) == before
    assert state(after.enemies[0]) == "digging"
    assert notes == ["mole: state 'resting' is gone, so it falls back to the start"]


def test_a_setting_changed_in_the_map_does_not_restart_the_level():
    script = "enemy mole:\n    setting dash = 0 tiles/s\n    speed = dash\n"
    world = sketch(LANE, script=script, m="mole")
    run(world, 20, "right")
    after, _ = reload_stage(world, stage_of(LANE, script, m=("mole", {"dash": "2 tiles/s"})))
    assert after is world
    assert after.enemies[0].traits["speed"] == 2


def test_a_spawned_enemy_whose_script_is_gone_leaves():
    parent = 'enemy mole:\n    after 1 tick: spawn("pup")\nenemy pup:\n    pass\n'
    world = sketch(LANE, script=parent, m="mole")
    run(world, 3)
    world, notes = reload_stage(world, stage_of(LANE, "enemy mole:\n    pass\n", m="mole"))
    run(world, 1)
    assert [enemy.machine.behaviour.name for enemy in world.enemies] == ["mole"]
    assert "pup" in notes[0]


@pytest.mark.parametrize(
    ("row", "cell"), [("#P..  .m#", (6, 1)), ("#P..  #m#", (1, 1))], ids=["open", "walled"]
)
def test_a_new_layout_keeps_the_player_where_it_can(row, cell):
    world = sketch("#########\n#P..   #.\n#########")
    run(world, 90, "right")
    after, notes = reload_stage(world, stage_of(["#" * 9, row, "#" * 9], MOLE, m="mole"))
    assert (after.player.cell, after.tick, after.score) == (cell, 90, world.score)
    assert "begins again" in notes[0]


@sweep(LEVELS, FIRST_LEVELS)
def test_reloading_unchanged_files_changes_nothing(path):
    stages = load_stage(path), load_stage(path)
    left_alone, reloaded = World(stages[0], 5, lives=9), World(stages[0], 5, lives=9)
    for tick, keys in enumerate(wandering_keys(900)):
        if tick % 37 == 0:
            reloaded, notes = reload_stage(reloaded, stages[tick % 2])
            assert notes == []
        left_alone.step(keys)
        reloaded.step(keys)
        assert report(reloaded) == report(left_alone)


def test_a_cat_that_starts_afresh_in_a_shaft_finds_its_way_out():
    house = ["########", "#P#  c #", "### ####", "###T####"]
    cat = (content.BEHAVIOURS / "cat.foe").read_text().replace("enemy cat", "enemy tom")
    more = {"c": "tom", "T": "trampoline", "properties": {"movement": "floors"}}
    world = sketch(house, script=cat, **more)
    run_until(world, lambda: world.enemies[0].mover.footing is Footing.FALLING)
    reload_stage(world, stage_of(house, re.sub(r"(?<= )bouncing", "flying", cat), **more))
    assert state(world.enemies[0]) == "prowling"
    run_until(world, lambda: world.enemies[0].mover.footing is Footing.GROUND)


@pytest.mark.parametrize("lost", ["swept", "away"])
def test_a_swept_cat_that_loses_its_state_is_not_left_outside_for_ever(lost):
    house = ["############", "#P}  c     #", "############"]
    cat = (content.BEHAVIOURS / "cat.foe").read_text().replace("enemy cat", "enemy tom")
    more = {"c": "tom", "legend": {"}": ("door", {"powered": True})}}
    more["properties"] = {"movement": "floors"}
    world = sketch(house, script=cat, **more)
    (enemy,) = world.enemies
    run_until(world, lambda: enemy.machine.state.name == lost, "action")
    reload_stage(world, stage_of(house, re.sub(f"(state|goto) {lost}", r"\1 renamed", cat), **more))
    run_until(world, lambda: enemy.dx and enemy.mover.footing is Footing.GROUND and enemy.look)
