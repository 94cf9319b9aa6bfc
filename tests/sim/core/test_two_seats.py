import pytest

from ascii_maps import stage_of, where
from wiles.sim.core import damage
from wiles.sim.core.keys import parse_keys
from wiles.sim.core.report import report
from wiles.sim.core.seat import BITS_A_SEAT
from wiles.sim.core.snapshot import snapshot
from wiles.sim.core.world import World


def pair(drawing, **more):
    return World(stage_of(drawing, Q="player", **more), players=2)


def play(world, ticks, first="", second=""):
    for _ in range(ticks):
        world.step(parse_keys(first) | parse_keys(second) << BITS_A_SEAT)


def test_each_has_a_score_and_the_total_earns_the_extra_life():
    world = pair("#########\n#..P Q.#.\n#########", properties={"extra_life": 30})
    play(world, 60, "left", "right")
    assert [player.seat.score for player in world.roster.players] == [20, 10]
    assert (world.score, world.lives) == (30, 4)


def test_alone_the_second_start_is_unused_and_with_none_both_start_together():
    assert len(World(stage_of("#####\n#P Q#\n#####", Q="player")).roster.players) == 1
    assert [where(each) for each in pair("###\n#P#\n###").roster.players] == [(1, 1), (1, 1)]


def test_one_who_is_caught_comes_back_safe_while_the_other_plays_on():
    world = pair("#########\n#P  #Q  #\n#########")
    play(world, 16, "right")
    damage.kill(world, world.player, "test")
    play(world, 89, "right", "right")
    first, second = world.roster.players
    assert (world.lives, world.roster.in_play, where(second)) == (2, [second], (7, 1))
    play(world, 1)
    first, _ = world.roster.in_play
    assert (where(first), first.flashing) == ((1, 1), True)


def test_in_a_side_view_it_comes_back_beside_its_partner():
    world = pair(["P      Q", "########"], properties={"movement": "platform"})
    damage.kill(world, world.player, "test")
    play(world, 90)
    assert where(world.player) == (7, 0)


@pytest.mark.parametrize(("lives", "status"), [(3, "playing"), (2, "lost")])
def test_when_both_are_down_the_life_ends_for_everyone(lives, status):
    world = pair("#####\n#P#Q#\n#####")
    world.scoreboard.lives = lives
    for player in world.roster.players:
        damage.kill(world, player, "test")
    assert world.dying
    play(world, 90)
    assert (world.status, world.lives) == (status, lives - 2)


def test_a_script_pays_the_player_who_touches_it_and_not_the_nearer():
    script = "thing prize:\n    width = 3\n    on touched: reward(5)"
    world = pair("#######\n#Pt  Q#\n#######", script=script, t="prize")
    play(world, 16, "", "left")
    assert [player.seat.score for player in world.roster.players] == [5, 5]


def test_a_snapshot_carries_both_seats():
    world = pair("#########\n#P.. ..Q#\n# ##### #\n#   s   #\n#########", s="dawdler")
    play(world, 5, "right", "left")
    copy = snapshot(world).restore()
    for each in (world, copy):
        play(each, 400, "down", "left")
    assert report(copy) == report(world)
