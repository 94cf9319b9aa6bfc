import pytest

from platform_maps import Course, both_ways


@both_ways
@pytest.mark.parametrize("speed", ["5 tiles/s", "900 tiles/s"])
def test_spikes_hurt_at_any_speed(mirror, speed):
    course = Course(["P        ^       ", "#" * 17], mirror, {"player_speed": speed})
    course.until("die", "right", most=200)
    assert course.world.lives == 2


@both_ways
def test_a_toe_on_the_end_is_forgiven_and_enemies_cross_unharmed(mirror):
    course = Course(["P^#p ^ q", "########"], mirror)
    course.put(course.player, 0.45)
    assert course.run(200) == []
    assert len(course.world.enemies) == 2
