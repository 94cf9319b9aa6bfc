import pytest

from ascii_maps import run, sketch
from wiles.sim.core import damage
from wiles.sim.core.view import gauges

ROOM = ["######", "#P  w#", "######"]
WATCHER = """
    enemy watcher:
        var calls = 0
        var late = 0s
        on hurry: calls += 1
        when true: late = overtime
"""


def watched(**properties):
    return sketch(ROOM, script=WATCHER, w="watcher", properties=properties)


@pytest.mark.parametrize("movement", ["maze", "floors", "platform"])
def test_the_call_comes_once_and_scripts_hear_it(movement):
    world = watched(movement=movement, hurry="2s")
    assert "hurry" not in run(world, 119)
    assert [gauge.text for gauge in gauges(world)] == ["in 1"]
    assert run(world, 31) == ["hurry"]
    assert world.enemies[0].machine.variables() == {"calls": 1, "late": 30}
    assert [gauge.text for gauge in gauges(world)] == ["now!"]


def test_it_comes_at_80_seconds_unless_the_map_says_otherwise():
    assert [gauge[:2] for gauge in gauges(watched())] == [("hurry", "in 80")]


def test_a_lost_life_starts_the_clock_afresh():
    world = watched(hurry="2s")
    run(world, 130)
    damage.kill(world, world.player, "fall")
    assert run(world, 90 + 119) == ["respawn"]
    assert run(world, 1) == ["hurry"]


def test_no_time_means_never():
    world = watched(hurry="0s")
    assert run(world, 30) == gauges(world) == []
    assert world.enemies[0].machine.variables()["late"] == 0


def test_there_is_no_clock_where_nobody_would_heed_it():
    assert gauges(sketch(ROOM, w="wall")) == []
