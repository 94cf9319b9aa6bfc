import pytest

from ascii_maps import place, run, sketch, state
from platform_maps import Course, both_ways
from wiles.sim.core.mover import Footing
from wiles.space import PIXEL, TILE


@both_ways
@pytest.mark.parametrize(
    ("feet", "fall", "outcome"), [(9, 1, "stomp"), (6, 1, "die"), (9, -1, "die")]
)
def test_a_stomp_is_falling_with_the_feet_above_the_middle(mirror, feet, fall, outcome):
    course = Course([" ", " P d ", "#####"], mirror)
    course.run(30, "right")
    player = course.player
    course.put(player, 2.25)
    player.y, player.mover.vy, player.mover.footing = (
        TILE - feet * PIXEL,
        fall * PIXEL,
        Footing.FALLING,
    )
    assert course.run(1, "right") == [outcome]


def drumming(script):
    course = Course(
        [" ", "P ", " ", "e", "##"], script=script, e="drum", properties={"extra_life": 0}
    )

    def next_stomp():
        course.until("stomp")
        return course.happened("stomp")[0].points

    return course, next_stomp


def test_stomps_without_landing_pay_more_and_more_and_landing_starts_again():
    states = (f"    state s{n}:\n        on stomped: goto s{(n + 1) % 12}\n" for n in range(12))
    course, next_stomp = drumming("enemy drum:\n" + "".join(states))
    paid = [next_stomp() for _ in range(11)]
    assert paid == [100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000, 0]
    assert course.world.lives == 4
    course.put(course.player, 1)
    course.land()
    place(course.world, course.player, (0, 1))
    assert next_stomp() == 100


def test_an_enemy_that_survives_pays_once_until_the_player_lands():
    course, next_stomp = drumming("enemy drum:\n    on stomped: pass")
    assert [next_stomp() for _ in range(20)] == [100] + [0] * 19
    assert course.world.lives == 3


def test_bouncing_on_an_endless_supply_of_spawned_enemies_gives_no_lives():
    script = """
    enemy drum:
        tangible = false
        every 1 tick:
            if population("skin") == 0 and player.y < me.y - 1: spawn("skin")
    enemy skin: pass
    """
    course, next_stomp = drumming(script)
    assert [next_stomp() for _ in range(20)][9:] == [8000] + [0] * 10
    assert course.world.lives == 3


@both_ways
def test_landing_between_two_enemies_stomps_both(mirror):
    course = Course([" P  ", " ", " dd", "####"], mirror)
    course.put(course.player, 1.5)
    course.until("stomp")
    assert [state(each) for each in course.enemies] == ["flat", "flat"]
    assert (course.world.score, course.world.lives) == (300, 3)


@both_ways
def test_bouncing_off_one_head_past_a_taller_one_is_safe(mirror):
    course = Course([" P    ", " ", " du", "######"], mirror)
    course.until("stomp")
    course.put(course.player, 1.3)
    assert "die" not in course.run(10)


def test_holding_jump_bounces_higher():
    def bounce(keys):
        course = Course([" "] * 4 + ["P", " ", " ", "d", "#"])
        course.until("stomp", keys)
        start = course.player.y
        course.until(lambda: course.player.mover.vy >= 0, keys)
        return (start - course.player.y) / PIXEL

    assert (bounce(""), bounce("action")) == pytest.approx((20, 66), abs=1)


@pytest.mark.parametrize(("trait", "left"), [("harmful = true", 0), ("unstoppable = true", 1)])
def test_an_enemy_with_no_answer_to_a_stomp_leaves_unless_it_is_unstoppable(trait, left):
    script = f"enemy lump:\n    state still:\n        {trait}"
    course = Course(["P", " ", "e", "#"], script=script, e="lump")
    assert "die" not in course.run(30)
    assert len(course.world.enemies) == left


def test_strike_works_in_a_maze_and_on_the_player():
    script = """
    enemy bully:
        state going:
            speed = 6 tiles/s
            on met: strike(other)
            on touched: strike(player)
    enemy lump:
        state still: pass
    """
    world = sketch(["#######", "#b l P#", "#######"], script=script, b="bully", l="lump")
    assert run(world, 60) == ["knock", "die"]
    assert len(world.enemies) == 1
