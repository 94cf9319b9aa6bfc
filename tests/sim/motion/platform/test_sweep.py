"""No speed passes through a tile or an enemy, and a kick never hurts the kicker."""

from hypothesis import given, settings
from hypothesis import strategies as st

from ascii_maps import state
from platform_maps import Course
from wiles.sim.core.sweep import first_contact
from wiles.space import PIXEL, TILE

thorough = settings(max_examples=80, deadline=None, derandomize=True, database=None)
mirrors = st.booleans()
shell_speeds = st.floats(1, 960).map(lambda speed: f"{speed:.3f} tiles/s")
fall_speeds = st.integers(1, 40 * TILE)


def shell(speed, state):
    return "turtle", {"heading": "right", "state": state, "slide": speed}


@thorough
@given(fall_speeds, st.integers(0, TILE - 1), st.sampled_from("#=B"))
def test_no_fall_passes_through_a_floor(speed, offset, floor):
    course = Course(
        ["P p"] + [" "] * 5 + [floor * 3, " "], properties={"plodder.stroll": "0 tiles/s"}
    )
    for body in (course.player, *course.enemies):
        body.y, body.mover.vy = offset, speed
    course.run(60)
    assert course.player.y == course.enemies[0].y == 5 * TILE


@thorough
@given(fall_speeds)
def test_no_leap_passes_through_a_ceiling(speed):
    course = Course([" ", "###", " ", " ", "P d", "###"])
    bodies = (course.player, *course.enemies)
    for body in bodies:
        body.mover.launch(speed)
    for _ in range(30):
        course.run(1, "action")
        assert all(body.y - body.height >= TILE for body in bodies)


@thorough
@given(fall_speeds, st.floats(-0.7, 0.7), mirrors)
def test_any_fall_onto_an_enemy_is_a_stomp(speed, aside, mirror):
    course = Course([" P "] + [" "] * 5 + [" d", "###"], mirror)
    course.put(course.player, 1 + aside)
    course.player.mover.vy = speed
    course.until("stomp", most=60)
    assert course.world.lives == 3


@thorough
@given(shell_speeds, st.integers(1, 9), mirrors)
def test_no_shell_passes_through_a_wall(speed, room, mirror):
    row = "P #e" + " " * (room - 1) + "#  "
    course = Course([row, "#" * len(row)], mirror, e=shell(speed, "sliding"))
    for _ in range(40):
        course.run(1)
        assert 2.89 < course.x(course.enemies[0]) < 2.11 + room


@thorough
@given(shell_speeds, st.integers(0, 6), mirrors)
def test_no_shell_passes_through_an_enemy_or_the_player(speed, gap, mirror):
    row = "#e" + " " * gap + "p P#"
    course = Course([row, "#" * len(row)], mirror, e=shell(speed, "sliding"))
    course.until("die")
    assert course.world.score == 500


@thorough
@given(shell_speeds, st.integers(0, 3), st.lists(st.integers(0, 63), max_size=12), mirrors)
def test_a_kick_never_hurts_the_kicker_before_they_part(speed, room, presses, mirror):
    row = "#P  e" + " " * room + "#"
    course = Course([" ", row, "#" * len(row)], mirror, e=shell(speed, "shell"))
    world, [turtle] = course.world, course.enemies
    course.until("kick", "right")
    assert (state(turtle), course.heading(turtle)) == ("sliding", "right")
    for keys in (keys for keys in presses for _ in range(4)):
        world.step(keys)
        assert not world.dying
        if first_contact(world.movement, world.player, turtle) is None:
            break


@thorough
@given(st.lists(st.text("#B=    ", min_size=9, max_size=9), min_size=5, max_size=5), st.data())
def test_nobody_ends_up_in_a_wall_whatever_the_keys(rows, data):
    course = Course(
        ["P   h   >", *rows, "#" * 9], h="hopper", properties={"player_speed": "9 tiles/s"}
    )
    world = course.world
    world.invulnerable = True
    course.become(data.draw(st.sampled_from(["", "big"])))
    for keys in data.draw(st.lists(st.integers(0, 63), min_size=20, max_size=20)):
        for _ in range(8):
            world.step(keys)
            solid = [each for each in world.enemies if not each.traits["passes_walls"]]
            for body in (world.player, *solid):
                height = min(body.height, 14 * PIXEL) if body in solid else body.height
                assert world.movement.terrain.has_room(body.x, body.y, body.half_width, height)
