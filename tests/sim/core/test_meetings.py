"""The search for enemies that have met finds just what comparing every pair would."""

import random
from itertools import combinations

import pytest

from ascii_maps import sketch
from wiles.sim.core.neighbours import CROWD
from wiles.sim.core.sweep import first_contact

SCRIPTS = {
    "maze": """
    enemy mingler:
        setting rate = random(1, 40) * 1 tiles/s
        state going:
            speed = rate
            on junction: turn(random_exit)
            on met: pass
    """,
    "platform": """
    enemy mingler:
        setting rate = random(1, 40) * 1 tiles/s
        setting size = random(1, 12) / 4
        state going:
            speed = rate
            height = size
            stompable = false
            when lucky(0.02): jump(4)
            on met: pass
    """,
}


@pytest.mark.parametrize("movement", SCRIPTS)
@pytest.mark.parametrize("number", [CROWD // 2, CROWD + 8])
def test_no_meeting_is_missed(movement, number):
    marks = list("m" * number + "P" + "#" * 20)
    marks += " " * (140 - len(marks))
    random.Random(number).shuffle(marks)
    rows = ["".join(marks[start : start + 14]) for start in range(0, 140, 14)]
    rows += ["#" * 14] * (movement == "platform")
    world = sketch(rows, script=SCRIPTS[movement], m="mingler", properties={"movement": movement})
    met = 0
    for _ in range(100):
        world.step()
        pairs = combinations(world.enemies, 2)
        touching = {
            (a.id, b.id) for a, b in pairs if first_contact(world.movement, a, b) is not None
        }
        assert {(a, b) for a, b in world.contacts.meeting if a < b} == touching
        met += len(touching)
    assert met > 50
