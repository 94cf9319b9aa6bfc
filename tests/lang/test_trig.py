import math
import random

import pytest

from wiles.lang import trig


def test_it_agrees_with_the_maths_library():
    rng = random.Random(1)
    for _ in range(2000):
        degrees, x, y = (rng.uniform(-720, 720) for _ in range(3))
        assert trig.sin(degrees) == pytest.approx(math.sin(math.radians(degrees)), abs=1e-14)
        assert trig.cos(degrees) == pytest.approx(math.cos(math.radians(degrees)), abs=1e-14)
        assert trig.angle_of(x, y) == pytest.approx(math.degrees(math.atan2(y, x)), abs=1e-12)


def test_round_angles_are_exact():
    sines = [trig.sin(degrees) for degrees in (0, 30, 90, 150, 180, 210, 270, 360, -1e-20)]
    assert repr(sines) == "[0.0, 0.5, 1.0, 0.5, 0.0, -0.5, -1.0, 0.0, 0.0]"
    vectors = [(0, 0), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)]
    assert [trig.angle_of(*each) for each in vectors] == [0, 0, 45, 90, 135, 180, -135, -90]
