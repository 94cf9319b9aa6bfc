import pytest

from wiles.lang.values import read_value
from wiles.lang.vocabulary import (
    ACTOR,
    ANGLE,
    DIRECTION,
    DURATION,
    NUMBER,
    SPEED,
    TEXT,
    TILE,
    TRUTH,
    list_of,
)


@pytest.mark.parametrize(
    ("type", "raw", "value"),
    [
        (NUMBER, 3, 3),
        (NUMBER, " -2.5 ", -2.5),
        (NUMBER, 1e-7, 1e-7),
        (TRUTH, True, True),
        (TRUTH, "False", False),
        (TEXT, " As Typed ", " As Typed "),
        (TEXT, 7, "7"),
        (DIRECTION, "Left ", "left"),
        (DURATION, "2s", 120),
        (DURATION, "0.5 S", 30),
        (DURATION, "1 tick", 1),
        (SPEED, "7.5 tiles/s", 7.5),
        (SPEED, 4, 4),
        (ANGLE, "-22.5 deg", -22.5),
        (ANGLE, "30°", 30),
        (ANGLE, 45, 45),
        (TILE, "3, -4", (3, -4)),
        (TILE, "(3,4)", (3, 4)),
        (list_of(DURATION), "7s, 20 ticks", (420, 20)),
        (list_of(NUMBER), 5, (5,)),
        (list_of(DIRECTION), "[up, LEFT]", ("up", "left")),
        (list_of(TILE), "1, 2; 3, 4", ((1, 2), (3, 4))),
        (list_of(TEXT), " ", ()),
    ],
)
def test_reads(type, raw, value):
    assert read_value(type, raw) == value


@pytest.mark.parametrize(
    ("type", "raw", "words"),
    [
        (DURATION, 3, "'3s' or '3 ticks'"),
        (DURATION, "3", "needs a unit"),
        (DURATION, "3 minutes", "not a duration"),
        (NUMBER, "2s", "not a number"),
        (NUMBER, "1,5", "not a number"),
        (NUMBER, True, "not a number"),
        (NUMBER, float("nan"), "not a number"),
        (NUMBER, "1e999", "too large"),
        (NUMBER, "9" * 5000, "too large"),
        (TRUTH, "yes", "true, false"),
        (DIRECTION, "lfet", "Did you mean 'left'"),
        (TILE, "3", "a column and a row"),
        (list_of(TILE), "1, 2, 3", "a column and a row"),
        (ACTOR, "someone", "object reference"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refuses(type, raw, words):
    with pytest.raises(ValueError, match=words):
        read_value(type, raw)


def test_choices_ignore_letter_case_and_come_back_as_declared():
    assert read_value(TEXT, "far AWAY", ("near", "Far away")) == "Far away"
    with pytest.raises(ValueError, match="Did you mean 'near'"):
        read_value(TEXT, "neer", ("near", "Far away"))
