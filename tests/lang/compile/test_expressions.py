import pytest

from lang.toy import start

EXPRESSIONS = {
    "1 + 2 * 3": 7,
    "(1 + 2) * 3": 9,
    "10 - 4 - 3": 3,
    "7 / 2": 3.5,
    "-7 % 3": 2,
    "- -2": 2,
    ".5 + 0.25": 0.75,
    "not 1 > 2 and 2 >= 2": True,
    "true or true and false": True,
    "false and 1 / 0 > 0": False,
    "1 if false else 2 if false else 3": 3,
    '"a" != "b"': True,
    '"# not a comment"': "# not a comment",
    "1s + 1 tick": 61,
    "2 * 1.5s": 180,
    "5 ticks / 2": 3,
    "1s / 40 ticks": 1.5,
    "1s % 25 ticks": 10,
    "1s == 60 ticks": True,
    "pace * 0.5 + 1 tiles/s": 6,
    "pace / 4 tiles/s": 2.5,
    "here + at(1, -1)": (3, 2),
    "here - at(1, 1) * 2": (0, 1),
    "0.5 * here": (1, 2),
    "-here": (-2, -3),
    "me.tile.lower(2).lower(by=1)": (2, 6),
    "here == me.tile": True,
    "me == me": True,
    "left in [up, left]": True,
    "3 not in []": True,
    "[1] if false else []": (),
    "first([here, at(0, 0)]).x": 2,
    "is_actor(me if true else here)": True,
    "is_actor(first([here, me]))": False,
    "digits(1)": 100,
    "digits(1, c=3)": 103,
    "digits(c=3, b=2, a=1)": 123,
    "digits(b=2, a=1, c=3)": 123,
    "roll() + roll": 3,
}


@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_value(expression):
    toy = start(f"enemy it:\n    var answer = {expression}")
    assert toy["answer"] == EXPRESSIONS[expression]
    assert isinstance(toy["answer"], bool) == isinstance(EXPRESSIONS[expression], bool)


def test_a_let_is_worked_out_at_each_use():
    toy = start("enemy it:\n let next = roll\n var both = [next, next]")
    assert toy["both"] == (1, 2)
