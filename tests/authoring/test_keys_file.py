from itertools import islice

import pytest

from wiles.authoring.keys_file import read_keys_file
from wiles.problems import Refusal
from wiles.sim.core.keys import ACTION, LEFT, RIGHT


def read(tmp_path, data, players=1):
    (tmp_path / "keys.txt").write_bytes(data)
    return list(islice(read_keys_file(tmp_path / "keys.txt", players), 5))


@pytest.mark.parametrize(
    "data",
    [
        b"2 right+action\n1 none\n1 left\n",
        b"\xef\xbb\xbf# a jump\r\n 2\tRight + Action \r\n\r\n1 none # wait\r\n1 LEFT",
    ],
)
def test_it_plays_its_lines_and_then_lets_go(tmp_path, data):
    assert read(tmp_path, data) == [RIGHT | ACTION, RIGHT | ACTION, 0, LEFT, 0]


def test_a_third_column_is_the_second_players(tmp_path):
    assert read(tmp_path, b"1 left right\n1 left", 2)[:3] == [LEFT | RIGHT << 8, LEFT, 0]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (b"3 rihgt", "'right'"),
        (b"right 3", "number"),
        (b"-1 up", "number"),
        (b"3", "keys"),
        (b"3 up run", "--players 2"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, line, words):
    with pytest.raises(Refusal) as refusal:
        read(tmp_path, b"1 none\n" + line)
    [problem] = refusal.value.problems
    assert problem.line == 2
    assert words in problem.message
