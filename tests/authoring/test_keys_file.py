import random
from itertools import islice

import pytest

from fuzzing import EXAMPLES, SEED, damage_bytes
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


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1), ("utf-16-be", 1)])
def test_another_encoding_is_named_with_its_line(tmp_path, encoding, line):
    with pytest.raises(Refusal, match=rf"keys.txt:{line}: .*Save it as UTF-8"):
        read(tmp_path, ("1 none\n" + "# Déjà vu" * (encoding != "utf-16-be")).encode(encoding))


def test_a_comment_runs_to_the_end_of_its_line(tmp_path):
    assert read(tmp_path, "# was\u20283 right\n1 left".encode()) == [LEFT, 0, 0, 0, 0]


def test_a_damaged_keys_file_is_refused_or_loses_no_line(tmp_path):
    rng, tries, refused = random.Random(SEED), EXAMPLES or 300, 0
    path = tmp_path / "keys.txt"
    for _ in range(tries):
        data = b"# A start.\n12 right+action left\n\n3 none up # both\n2 up + run\n"
        for _ in range(rng.randint(1, 3)):
            data = damage_bytes(data, rng)
        path.write_bytes(data)
        # Lines as an editor shows them.
        lines = data.removeprefix(b"\xef\xbb\xbf").splitlines()
        try:
            keys = read_keys_file(path, 2)
        except Refusal as refusal:
            refused += 1
            [problem] = refusal.problems
            assert problem.excerpt in (None, lines[problem.line - 1].decode(errors="replace")), data
            continue
        for words in filter(None, (line.decode().partition("#")[0].split() for line in lines)):
            [held] = set(islice(keys, int(words[0]))) or [None]
            pressed = "".join(words[1:]).replace("none", "")
            assert held is None or bool(held) == bool(pressed), data
        assert not any(islice(keys, 20)), data
    assert 0 < refused < tries
