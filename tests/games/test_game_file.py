"""Reading and checking a `game.toml`."""

import json
import shutil
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from manual_pages import section
from wiles import content
from wiles.authoring.checking import check_paths
from wiles.cli import main
from wiles.games.finding import built_in_games, game_of, levels_in
from wiles.games.loading import load_game
from wiles.games.values import READERS

FONT = "resources/system/fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"


def wiles(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def stems(folder):
    return [path.stem for path in levels_in(folder)]


def test_every_key_is_optional(make_game):
    made = make_game("")
    game = load_game(made.folder)
    assert (game.title, stems(made.folder), game.problems) == ("quest", ["1-key", "2-door"], ())


def test_the_built_in_games_pass_the_same_check():
    assert check_paths([game.file for game in built_in_games()])[1] == []


def test_the_page_lists_every_key():
    page = section("guides/games.md", "game.toml")
    assert [key for key in READERS if f"`{key}`" not in page] == []


@pytest.mark.parametrize(
    "entry", ["maps/2-door.tmx", "2-door", "MAPS/2-Door.TMX", r"maps\2-door", "./maps/2-door.tmx"]
)
def test_levels_gives_the_order_however_a_map_is_named(make_game, entry):
    made = make_game(f"levels = ['{entry}', 'maps']")
    assert stems(made.folder) == ["2-door", "1-key"]
    assert load_game(made.folder).problems == ()


def test_a_draft_is_left_out_without_a_warning(make_game):
    made = make_game("levels = ['1-key', '2-door']")
    draft = made.add_level("_idea")
    assert (load_game(made.folder).problems, game_of(draft)) == ((), None)


def test_a_game_inside_a_game_keeps_its_own_levels(make_game):
    outer, inner = make_game(), make_game("title = 'Inner'", "quest/extra", levels=["bonus"])
    assert stems(outer.folder) == ["1-key", "2-door"]
    assert game_of(inner.map).title == "Inner"


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("title = Key Quest", "bad-game", "in quotes"),
        ("title = \u201cKey\u201d", "bad-game", "straight quotes"),
        ("title: 'Key'", "bad-game", "not a colon"),
        ("gallery = True", "bad-game", "lower case"),
        ("levels = ['1-key'", "bad-game", "unclosed array"),
        ("titel = 'Key'", "unknown-key", "Did you mean 'title'?"),
        ("color = 'red'", "unknown-key", "Did you mean 'colour'?"),
        ("name = 'Key'", "unknown-key", "Did you mean 'title'?"),
        ("[game]\ntitle = 'Key'", "unknown-key", "no section [game]"),
        ("lessons = [{ txt = 'a' }]", "unknown-key", "Did you mean 'text'?"),
        ("title = 3", "bad-value", "must be text in quotes, but is a number"),
        ("order = true", "bad-value", "whole number"),
        ("cast = 'cat'", "bad-value", "a list"),
        ("colour = 'teel'", "bad-value", "Did you mean 'teal'?"),
        ("movement = 'mase'", "bad-value", "Did you mean 'maze'?"),
        ("controls = [{ actions = ['jump'], does = 'Jump' }]", "bad-value", "the action 'jump'"),
        ("controls = [{ actions = ['up'] }]", "bad-value", "has no 'does'"),
        (f"lessons = {['a'] * 19}", "bad-value", "the limit is 18"),
        ("levels = ['maps', 'maps/2-dor.tmx']", "missing-level", "mean 'maps/2-door.tmx'?"),
        ("levels = ['maps', '../other.tmx']", "missing-level", "in this game's folder"),
        ("levels = ['maps', '1-key']", "repeated-level", "twice"),
        ("levels = ['1-key']", "unlisted-level", "maps/2-door.tmx"),
        ("levels = ['1-key', 'maps/2-door']\nendless = 'maps/2-door'", "missing-level", "also"),
        ("controls = [{ actions = ['up'], does = 'Go', needs = 'dor' }]", "unused-control", "door"),
        ("hero = 'munchr'", "unknown-look", "Did you mean 'muncher'?"),
        ("tune = 'dot'", "unknown-tune", "Did you mean 'dots'?"),
        ("font = 'none.ttf'", "bad-font", "no font file"),
        ("ending = '\u05d0'", "missing-glyph", "U+05D0"),
    ],
)
def test_a_mistake_is_named_with_its_line(make_game, line, code, words):
    (problem,) = check_paths([make_game(f"# A comment.\n{line}\n").file])[1]
    assert (problem.code, problem.line) == (code, 2)
    assert words in problem.message
    assert f"`{code}`" in section("reference/errors.md", "Games")


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"#" * 70_000, "too-large"),
        ("title = 'a'".encode("utf-16"), "not-utf-8"),
        ("title = 'é'".encode("cp1252"), "not-utf-8"),
        (b"cast = " + b"[" * 9000, "bad-game"),
        (b"order = " + b"9" * 9000, "bad-game"),
    ],
    ids=["large", "utf-16", "cp1252", "deep", "long number"],
)
def test_an_unreadable_file_is_refused_by_check_and_play(make_game, data, code):
    made = make_game()
    made.file.write_bytes(data)
    assert [each["code"] for each in json.loads(wiles("check", "--json", made.folder).stdout)] == [
        code
    ]
    played = wiles("play", made.folder)
    assert played.exit_code == 1
    assert f"[{code}]" in played.stderr


def test_a_file_from_notepad_reads_the_same(make_game):
    made = make_game()
    made.file.write_bytes('\ufefftitle = "Cafe\u0301"\r\nending = """a\r\nb"""\r\n'.encode())
    game = load_game(made.folder)
    assert (game.title, game.ending) == ("Caf\u00e9", "a\nb")


def test_the_authors_looks_tunes_and_font_count(make_game):
    made = make_game("hero = 'bat'\ntune = 'theme'\nfont = 'my.ttf'\ntitle = '\u05d0'")
    made.add_level("3-far", title="\u05d1")
    for folder in "looks", "tunes":
        (made.folder / folder).mkdir()
    Image.new("RGBA", (16, 16), "red").save(made.folder / "looks" / "bat.png")
    shutil.copy(content.SOUNDS / "pause.wav", made.folder / "tunes" / "theme.wav")
    shutil.copy(Path(find_spec("arcade").origin).parent / FONT, made.folder / "my.ttf")
    assert check_paths([made.folder])[1] == []
    (made.folder / "my.ttf").write_text("not a font")
    assert {each.code for each in check_paths([made.folder])[1]} == {"bad-font", "missing-glyph"}


def test_new_makes_a_game_with_a_title_an_order_a_sound_and_a_look(tmp_path):
    folder = tmp_path / "key-quest d'été"
    wiles("new", folder)
    game = load_game(folder)
    assert (game.title, len(game.maps), bool(game.id)) == ("Key Quest D'été", 4, True)
    assert all(any((folder / name).iterdir()) for name in ("sounds", "looks"))
    assert check_paths([folder])[1] == []


def test_new_lists_the_levels_that_a_workspace_already_has(workshop):
    wiles("new", workshop.folder)
    assert "maps/yard.tmx" in tomllib.loads((workshop.folder / "game.toml").read_text())["levels"]
