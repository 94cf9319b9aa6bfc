"""`wiles playtest`, and the tool that keeps the winning recordings fresh."""

import json

import pytest
from click.testing import CliRunner
from PIL import Image

import record_wins
from tiled_files import map_text, objects, properties, thing
from wiles.cli import main

WALLS = [(0, 0, 12, 1), (0, 2, 12, 1), (0, 1, 1, 1), (11, 1, 1, 1)]


def corridor(path, *cast, goal="dots", **more):
    """One row, with the player on its left and a dot on its right."""
    walls = [
        thing(id=20 + n, type="wall", x=16 * x, y=16 * y, width=16 * across, height=16 * down)
        for n, (x, y, across, down) in enumerate(WALLS)
    ]
    points = [
        thing("<point/>", id=n, type=kind, x=16 * column + 8, y=24)
        for n, (kind, column) in enumerate([("player", 1), ("dot", 10), *cast], 1)
    ]
    path.parent.mkdir(exist_ok=True)
    inner = properties(goal=goal, **more), objects(*walls, *points)
    path.write_text(map_text(*inner, width=12, height=3))
    return path


def wiles(*words):
    return CliRunner().invoke(main, [str(word) for word in words])


def test_a_folder_is_measured_drawn_and_recorded(tmp_path):
    maps, out = tmp_path / "maps", tmp_path / "out"
    corridor(maps / "easy.tmx")
    corridor(maps / "more" / "hopeless.tmx", ("turner", 8))
    corridor(maps / "sandbox.tmx", goal="none")
    result = wiles("playtest", maps, "--runs", 2, "--heat-maps", out, "--wins", out)

    easy, hopeless = (line.split() for line in result.stdout.splitlines()[1:])
    assert easy == ["easy.tmx", "2/2", "100%", "1", "s", "0.0", "0"]
    assert int(hopeless.pop(5)) > 0  # The threats.
    assert hopeless == ["more/hopeless.tmx", "0/2", "0%", "-", "3.0", "turner", "6"]
    assert "sandbox.tmx: warning: this map is a sandbox" in result.stderr
    assert "0/4" in result.stderr  # The progress bar.
    assert "hopeless.tmx: error: no run won" in result.stderr
    assert result.exit_code == 1
    assert "won" in wiles("replay", out / "easy.replay", "--verify").stdout

    def redness(name):
        with Image.open(out / name) as picture:
            return picture.crop((0, 0, 12 * 16, 8)).getchannel("R").getextrema()[1]

    assert redness("more/hopeless-deaths.png") > redness("easy-deaths.png") + 50


def test_the_json_does_not_depend_on_how_the_work_is_shared(tmp_path):
    path = corridor(tmp_path / "a.tmx", ("turner", 8))
    one, two = (
        wiles("playtest", path, "--runs", 2, "--seed", 5, "--json", "--jobs", n) for n in (1, 2)
    )
    assert (one.exit_code, one.stdout) == (0, two.stdout)
    (level,) = json.loads(one.stdout)
    assert (level["cleared"], level["seconds"], level["killers"]) == (0, None, {"turner": 6})
    assert [(run["seed"], run["outcome"]) for run in level["attempts"]] == [
        (5, "lost"),
        (6, "lost"),
    ]
    assert level["threats_a_run"] == sum(run["threats"] for run in level["attempts"]) / 2 > 0
    assert level["attempts"][0]["deaths"][0].keys() == {"killer", "x", "y", "tick"}


@pytest.mark.parametrize(
    ("code", "make"),
    [
        ("sandbox", lambda folder: corridor(folder / "a.tmx", goal="none")),
        ("no-goal", lambda folder: corridor(folder / "a.tmx", goal="flag")),
        ("unreachable", lambda folder: corridor(folder / "a.tmx", ("wall", 5))),
        ("missing-file", lambda folder: folder / "absent.tmx"),
        ("no-maps", lambda folder: folder),
    ],
)
def test_with_nothing_to_play_it_says_why(tmp_path, code, make):
    result = wiles("playtest", make(tmp_path))
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"[{code}]" in result.stderr


def test_a_folder_that_cannot_be_made_is_refused_before_any_run(tmp_path):
    path = corridor(tmp_path / "a.tmx")
    result = wiles("playtest", path, "--heat-maps", path / "inside")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "[cannot-write]" in result.stderr


def test_a_recording_is_remade_only_when_it_no_longer_wins(tmp_path):
    path = corridor(tmp_path / "a.tmx")

    def remake():
        return CliRunner().invoke(record_wins.main, [str(path)]).stdout.splitlines()[-1]

    assert remake() == "1 remade, 0 still good."
    assert remake() == "0 remade, 1 still good."
    corridor(path, player_speed="3 tiles/s")
    assert remake() == "1 remade, 0 still good."
