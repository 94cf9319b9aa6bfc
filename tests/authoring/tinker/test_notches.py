import pytest

from wiles.authoring.tinker.notches import MOST_STEPS, notches
from wiles.lang.vocabulary import ANGLE, DURATION, NUMBER, SPEED


@pytest.mark.parametrize("type", [NUMBER, DURATION, SPEED, ANGLE], ids=str)
@pytest.mark.parametrize("default", [0, 1, 0.03, 0.94, 7, 240, 1000, 10**9])
def test_a_slider_is_short_and_goes_past_its_default(type, default):
    values = notches(type, default)
    assert values == sorted(set(values))
    assert 10 <= len(values) <= MOST_STEPS + 1
    assert values[-1] > default


def test_whole_numbers_stay_whole_and_durations_stay_above_zero():
    assert notches(NUMBER, 2) == list(range(11))
    assert notches(NUMBER, -2) == list(range(-10, 11))
    assert notches(DURATION, 60)[:2] == [6, 12]
