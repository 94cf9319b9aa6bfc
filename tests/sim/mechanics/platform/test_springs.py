import pytest

from platform_maps import Course
from wiles.space import TILE


@pytest.mark.parametrize(("keys", "tiles"), [("", 3), ("action", 9.5)])
def test_a_trampoline_never_wears_out_and_holding_jump_soars(keys, tiles):
    course = Course([" "] * 10 + ["P", " ", "T", "#"])
    for _ in range(6):
        course.until("bounce", keys)
    assert course.looks() == ["trampoline_bent"]
    course.until(lambda: course.player.mover.vy >= 0, keys)
    assert 12 - course.player.y / TILE == pytest.approx(tiles, abs=0.3)


def test_an_enemy_that_falls_on_one_bounces():
    course = Course(["  d", " ", " ", "P T", "###"])
    [enemy] = course.enemies
    course.until(lambda: enemy.dy < 0, most=40)
    course.until(lambda: enemy.y < 0, most=40)
    assert course.world.score == 0
