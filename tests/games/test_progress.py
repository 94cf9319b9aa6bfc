"""Which saved scores belong to a game. Each `progress` call is a fresh start of the program."""

import json
import shutil

import pytest

from fake_platform import MemoryStorage
from wiles import content
from wiles.games.loading import load_game
from wiles.ui.storage.progress import Progress
from wiles.ui.storage.saves import Saves

FILES = pytest.mark.parametrize("text", ["", "title = 'Quest'", "id = 'q'"])


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def bests(storage):
    def bests(folder, clear=None):
        """Clears the levels that `clear` gives a score, and returns every level's best."""
        saves, game = Saves.open(storage), load_game(folder)
        assert saves.notices == []
        progress = Progress(saves, game)
        for index, score in (clear or {}).items():
            progress.record_clear(game.maps[index], score)
        return [progress.best(path) for path in game.maps]

    return bests


@FILES
@pytest.mark.parametrize("relocate", [shutil.move, shutil.copytree])
def test_progress_follows_the_folder(make_game, bests, tmp_path, text, relocate):
    made = make_game(text)
    bests(made.folder, {1: 70})
    assert bests(relocate(made.folder, tmp_path / "far" / "renamed")) == [None, 70]


@pytest.mark.parametrize(
    ("first", "second", "dots"),
    [("", "", 2), ("title = 'A'", "title = 'A'", 2), ("title = 'A'", "title = 'B'", 1),
     ("id = 'a'", "id = 'b'", 1)],
)  # fmt: skip
def test_two_games_do_not_mix(make_game, bests, first, second, dots):
    bests(make_game(first, "one/quest").folder, {0: 10})
    assert bests(make_game(second, "two/quest", dots=dots).folder) == [None, None]


def test_a_game_named_like_a_built_in_one_is_another_game(make_game, bests, storage):
    bests(content.TILED_MAPS / "dots", {0: 10})
    made = make_game("id = 'dots'\ntitle = 'Glow Worm'", "dots", levels=["1-supper-time"])
    assert bests(made.folder) == [None]
    assert Progress(Saves.open(storage), load_game(made.folder)).table != "dots"


def test_a_new_title_or_id_keeps_the_progress(make_game, bests):
    made = make_game("title = 'Draft'")
    bests(made.folder, {0: 10})
    for text in "title = 'Final'", "title = 'Final'\nid = 'f'", "id = 'f'":
        made.file.write_text(text)
        assert bests(made.folder) == [10, None]


def test_a_copy_that_is_retitled_leaves_the_progress_with_the_original(make_game, bests, tmp_path):
    made = make_game("title = 'One'")
    bests(made.folder, {0: 10})
    copy = shutil.copytree(made.folder, tmp_path / "copy")
    assert bests(copy) == [10, None]
    (copy / "game.toml").write_text("title = 'Two'")
    assert (bests(copy), bests(made.folder)) == ([None, None], [10, None])


@FILES
def test_a_level_keeps_its_score_when_renumbered_and_edited(make_game, bests, text):
    made = make_game(text)
    bests(made.folder, {0: 10, 1: 20})
    made.map.unlink()
    made.add_level("03 door", dots=5)
    made.add_level("2-new")
    assert bests(made.folder) == [10, None, 20]
    made.file.write_text(f"{text}\nlevels = ['03 door', 'maps']")
    assert bests(made.folder) == [20, 10, None]


def test_levels_that_have_only_numbers_are_known_by_their_contents(make_game, bests):
    made = make_game(levels=["level1", "level2"])
    bests(made.folder, {0: 10, 1: 20})
    made.map.rename(made.map.with_stem("level3"))
    made.add_level("level2", dots=3)
    assert bests(made.folder) == [10, None, 20]
    made.add_level("level3", dots=4)
    assert bests(made.folder) == [10, None, 20]


def test_levels_that_differ_only_in_number_are_kept_apart(make_game, bests):
    made = make_game(levels=["1-cave", "2-cave"])
    assert bests(made.folder, {1: 20}) == [None, 20]


def test_version_1_progress_survives_renumbering_and_moving(make_game, bests, storage, tmp_path):
    made = make_game()
    cleared = {"dots/9-supper-time": 900, str(made.map.resolve().with_stem("7-door")): 70}
    storage.data = json.dumps({"version": 1, "cleared": cleared}).encode()
    assert [best for best in bests(content.TILED_MAPS / "dots") if best] == [900]
    assert bests(made.folder) == [None, 70]
    assert bests(shutil.move(made.folder, tmp_path / "moved")) == [None, 70]
