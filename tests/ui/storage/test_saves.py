import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from wiles.ui.desktop.storage import FileStorage
from wiles.ui.storage.save_format import decode
from wiles.ui.storage.saves import Saves
from wiles.ui.storage.settings import Settings

# Files like this one are on players' disks. Never change it: add a sample for a new version.
VERSION_1 = (Path(__file__).parent / "samples" / "saves-version-1.json").read_bytes()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "saves.json"
    path.write_bytes(VERSION_1)
    return path


def open_saves(folder, layout=None):
    return Saves.open(FileStorage(folder), layout)


def scores(saves, table="dots"):
    return [entry.score for entry in saves.high_scores(table)]


def set_aside(folder):
    return sorted(path.read_bytes() for path in folder.glob("saves.damaged-*.json"))


@pytest.mark.parametrize(
    "data", [VERSION_1, b"\xef\xbb\xbf" + VERSION_1.replace(b"\n", b"\r\n")], ids=["plain", "bom"]
)
def test_version_1_opens_and_is_not_rewritten(file, data):
    file.write_bytes(data)
    saves = open_saves(file.parent)
    assert saves.notices == []
    assert saves.settings == Settings(**json.loads(VERSION_1)["settings"])
    assert saves.high_scores("dots")[0][:3] == ("ADA", 12400, "3")
    assert saves.best_score("dots/01") == 3100
    assert saves.is_cleared("dots/02") and not saves.is_cleared("dots/03")
    assert file.read_bytes() == data


def test_everything_survives_a_restart(tmp_path):
    folder = tmp_path / "données" / "wiles"
    saves = open_saves(folder)
    assert saves.settings == Settings()
    saves.settings.bindings["up"][0] = "I"
    saves.add_score("迷路", "ZOË", 50, "2")
    saves.record_clear("one", 70)
    saves.record_clear("one", 20)
    again = open_saves(folder)
    assert (again.settings, again.settings.initials) == (saves.settings, "ZOË")
    assert (scores(again, "迷路"), again.best_score("one"), again.notices) == ([50], 70, [])


def test_a_table_keeps_the_best_ten_and_the_earlier_of_a_tie(tmp_path):
    saves = open_saves(tmp_path)
    assert not saves.qualifies("dots", 0)
    for score in range(10, 101, 10):
        assert saves.add_score("dots", "OLD", score, "1") == 0
    assert not saves.qualifies("dots", 10) and saves.qualifies("dots", 11)
    assert saves.add_score("dots", "NEW", 10, "1") is None
    assert saves.add_score("dots", "NEW", 100, "1") == 1
    assert scores(open_saves(tmp_path)) == [100, *range(100, 19, -10)]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\0" * 99,
        b"\xff\xfe",
        b"[]",
        b"[" * 100_000,
        b'{"version": true}',
        b'{"version": 1, "scores": 3}',
        b'{"version": 1, "scores": {"dots": [{"score": []}]}}',
        b'{"version": 1, "cleared": {"a": NaN}}',
        b'{"version": 1, "settings": {"play_speed": 0}}',
        b'{"version": 1, "settings": {"bindings": {"up": "W"}}}',
        b'{"version": 1, "scroes": {}}',
        VERSION_1[:-40],
    ],
    ids=lambda data: repr(data[-24:]),
)
def test_a_damaged_file_is_set_aside_and_reported(file, data):
    file.write_bytes(data)
    saves = open_saves(file.parent)
    assert set_aside(file.parent) == [data]
    assert str(next(file.parent.glob("*damaged*"))) in saves.notices[-1]
    assert open_saves(file.parent).notices == []


def test_later_damage_does_not_replace_earlier(file):
    for data in (b"first", b"second"):
        file.write_bytes(data)
        open_saves(file.parent)
    assert set_aside(file.parent) == [b"first", b"second"]


def test_one_bad_value_costs_only_itself(file):
    file.write_bytes(VERSION_1.replace(b'"music_volume": 3', b'"music_volume": 11'))
    assert "music_volume" in open_saves(file.parent).notices[0]
    saves = open_saves(file.parent)
    assert (saves.settings.music_volume, saves.settings.play_speed) == (6, 85)
    assert scores(saves) == [12400, 900]


def test_damage_during_play_is_mended_from_memory(file):
    saves = open_saves(file.parent)
    file.write_bytes(b"oops")
    saves.save()
    assert set_aside(file.parent) == [b"oops"]
    assert decode(file.read_bytes(), {}) == decode(VERSION_1, {})


def test_version_1_is_whole_after_it_has_been_saved_as_version_2(file):
    open_saves(file.parent).record_clear("new", 1)
    old, new = json.loads(VERSION_1), json.loads(file.read_bytes())
    assert (new["version"], new["scores"]) == (2, old["scores"])
    assert new["settings"].items() >= old["settings"].items()
    assert new["cleared"] == old["cleared"] | {"new": 1}


def test_version_2_opens_whole(file):
    data = (Path(__file__).parent / "samples" / "saves-version-2.json").read_bytes()
    file.write_bytes(data)
    saves = open_saves(file.parent, {"K": "T", "T": "K"})
    assert saves.notices == []
    assert vars(saves.settings).items() >= json.loads(data)["settings"].items()


def test_keys_chosen_in_version_1_stay_the_same_keys_on_another_layout(file):
    azerty = {"W": "Z", "Z": "W", "A": "Q", "Q": "A"}
    file.write_text('{"version": 1}')
    assert open_saves(file.parent, azerty).settings == Settings()
    chosen = {"up": ["Z"], "left": ["Q"], "action": ["SPACE"]}
    file.write_text(json.dumps({"version": 1, "settings": {"bindings": chosen}}))
    for _ in range(2):
        saves = open_saves(file.parent, azerty)
        assert (saves.settings.bindings["up"], saves.settings.bindings["left"]) == (["W"], ["A"])
        saves.record_clear("new", 1)


def test_a_newer_file_is_left_alone(file):
    file.write_bytes(newer := b'{"version": 3, "medals": []}')
    saves = open_saves(file.parent)
    saves.add_score("dots", "ME", 5, "1")
    assert file.read_bytes() == newer and set_aside(file.parent) == []
    assert len(saves.notices) == 1 and "newer" in saves.notices[0]
    assert scores(saves) == [5]


def test_a_folder_that_cannot_be_made_is_a_notice(file):
    saves = open_saves(file / "wiles")
    saves.add_score("dots", "ME", 5, "1")
    assert "Could not save" in saves.notices[-1]
    assert scores(saves) == [5]


def test_a_game_that_keeps_the_lock_is_a_notice(file, monkeypatch):
    monkeypatch.setattr("wiles.ui.desktop.storage._LOCK_TIMEOUT", 0)
    with FileLock(file.with_suffix(".lock")):
        saves = open_saves(file.parent)
    assert "another game" in saves.notices[0]
    assert scores(saves) == [12400, 900]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
@pytest.mark.parametrize(
    ("owner", "step"),
    [(Path, "mkdir"), (Path, "read_bytes"), (Path, "open"), (os, "fsync"), (Path, "replace")],
)
def test_a_failure_at_any_step_is_made_good_by_the_next_save(file, monkeypatch, owner, step, code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    saves = open_saves(file.parent)
    saves.settings.music_volume = 1
    with monkeypatch.context() as patch:
        patch.setattr(owner, step, fail)
        saves.add_score("dots", "ME", 5, "1")
    assert os.strerror(code) in saves.notices[0]
    assert file.read_bytes() == VERSION_1
    saves.save()
    again = open_saves(file.parent)
    assert (scores(again), again.settings.music_volume) == ([12400, 900, 5], 1)


def test_a_damaged_file_stays_if_it_cannot_be_set_aside(file):
    file.write_bytes(b"oops")
    (file.parent / "saves.tmp").mkdir()
    saves = open_saves(file.parent)
    assert "damaged" in saves.notices[0] and "Could not save" in saves.notices[1]
    assert file.read_bytes() == b"oops"


def test_two_games_keep_each_others_scores_and_settings(file):
    one, two = open_saves(file.parent), open_saves(file.parent)
    one.settings.music_volume = 1
    one.add_score("dots", "ONE", 1, "1")
    two.settings.muted = False
    two.add_score("dots", "TWO", 2, "1")
    one.save()
    both = open_saves(file.parent)
    assert scores(both) == [12400, 900, 2, 1]
    assert (both.settings.music_volume, both.settings.muted) == (1, False)
    assert one.settings.muted, "a game's settings do not change under it"


def start_game(folder, script, *arguments):
    opening = (
        "import io, os, sys; from pathlib import Path; from wiles.ui.storage.saves import Saves\n"
        "from wiles.ui.desktop.storage import FileStorage\n"
        "saves = Saves.open(FileStorage(Path(sys.argv[1])))\n"
    )
    command = [sys.executable, "-c", opening + script, folder, *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_two_processes_saving_at_once_lose_nothing(tmp_path):
    script = "print(flush=True); input()\nfor n in range(20): saves.record_clear(f'{id}{n}', n)"
    games = [start_game(tmp_path, f"id = '{name}'\n{script}") for name in "ab"]
    for game in games:
        game.stdout.readline()
    for game in games:
        print(file=game.stdin, flush=True)
    for game in games:
        game.communicate()
    saves = open_saves(tmp_path)
    assert all(saves.is_cleared(f"{name}{n}") for name in "ab" for n in range(20))


HANG_IN_MID_SAVE = """
def hang(*_, **__):
    print("saving", flush=True)
    input()

class HalfWriter(io.FileIO):
    def write(self, data):
        hang(super().write(data[: len(data) // 2]))

match sys.argv[2]:
    case "write": Path.open = lambda path, mode: HalfWriter(path, mode)
    case "fsync": os.fsync = hang
    case "replace": Path.replace = hang
    case "tidy": Path.unlink = hang
saves.add_score("dots", "ME", 5, "1")
"""


@pytest.mark.parametrize("step", ["write", "fsync", "replace", "tidy"])
def test_killing_the_game_in_mid_save_loses_nothing(file, step):
    with start_game(file.parent, HANG_IN_MID_SAVE, step) as game:
        assert game.stdout.readline() == "saving\n"
        game.kill()
    saves = open_saves(file.parent)
    assert scores(saves) == ([12400, 900, 5] if step == "tidy" else [12400, 900])
    saves.record_clear("next", 1)
    assert saves.notices == []
    assert not (file.parent / "saves.tmp").exists()
