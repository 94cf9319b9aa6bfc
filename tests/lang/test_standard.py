from wiles.lang.standard import between
from wiles.lang.vocabulary import DURATION, SPEED


def test_a_draw_covers_both_ends_in_whole_steps_unless_it_is_a_speed():
    assert [between(2, 4, draw, DURATION) for draw in (0, 0.5, 0.999)] == [2, 3, 4]
    assert between(1.5, 2.5, 0.25, SPEED) == 1.75
