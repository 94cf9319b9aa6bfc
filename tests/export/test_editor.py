"""The editor beside the game, and links that carry edits."""

import base64
import json
import zlib

import pytest

from shared_game import LEVEL, MOLE
from wiles.lang.limits import LARGEST_SCRIPT

WORLD = "app.backmost.session.world"
REPORT = f"__import__('wiles.sim.core.report').sim.core.report.report({WORLD})"
STATE = f"{REPORT}['enemies'][0]['state']"
NAPPING = MOLE.replace("digging", "napping")


@pytest.fixture
def editor(page):
    """The level is in play, and the mole's script has the keyboard."""
    page.press_until("Enter", LEVEL)
    page.tab.select_option("#script", label="mole.foe")
    page.tab.click("#code")
    return page


def write(page, text):
    page.tab.keyboard.press("Control+A")
    page.tab.keyboard.insert_text(text)
    page.tab.keyboard.press("Control+S")


def shown(page):
    return page.tab.evaluate("ace.edit('code').getValue()")


def follow(page, scripts):
    data = scripts if isinstance(scripts, bytes) else zlib.compress(json.dumps(scripts).encode())
    code = base64.urlsafe_b64encode(data).decode().rstrip("=")
    page.tab.evaluate("code => { location.hash = 'scripts=' + code; }", code)


def test_an_edit_applies_during_play_and_typing_does_not_steer(editor):
    hero, tick = editor.python(f"{REPORT}['player'], {WORLD}.tick")
    editor.tab.keyboard.down("d")
    editor.tab.keyboard.down("ArrowRight")
    assert editor.step(2) == LEVEL
    for key in "d", "ArrowRight":
        editor.tab.keyboard.up(key)
    editor.tab.keyboard.press("Control+A")
    editor.tab.keyboard.insert_text(NAPPING)

    editor.step_until(lambda: editor.python(STATE) == "napping")

    assert editor.python(f"{REPORT}['player']") == hero
    assert editor.python(f"{WORLD}.tick") > tick
    editor.tab.click("#reset")
    editor.step_until(lambda: editor.python(STATE) == "digging")
    assert shown(editor) == MOLE


def test_a_mistake_is_marked_in_place_and_the_last_good_version_runs(editor):
    write(editor, NAPPING.replace('"blob"', '"🐾" + blub'))
    [note] = editor.tab.evaluate("ace.edit('code').session.getAnnotations()")
    assert (note["row"], note["column"]) == (2, len('    look = "xx" + '))
    assert "blub" in note["text"]
    assert "mole.foe:3" in editor.tab.inner_text("#verdict")
    editor.step(3)
    assert editor.python(STATE) == "digging"


def test_words_are_coloured_and_completed_from_the_vocabulary(editor):
    tokens = editor.tab.evaluate("ace.edit('code').session.getTokens(6)")
    assert {"type": "support.constant.event.foe", "value": "junction"} in tokens
    assert "".join(token["value"] for token in tokens) == MOLE.split("\n")[6]
    write(editor, f"{MOLE}        on tou")
    editor.tab.keyboard.press("Control+Space")
    editor.tab.wait_for_selector(".ace_autocomplete .ace_selected")
    editor.tab.keyboard.press("Enter")
    assert shown(editor).endswith("on touched")


def test_a_script_can_be_downloaded(editor):
    write(editor, NAPPING)
    with editor.tab.expect_download() as download:
        editor.tab.click("#download")
    assert download.value.suggested_filename == "mole.foe"
    assert download.value.path().read_text("utf-8") == NAPPING


def test_a_link_changes_nothing_until_the_player_agrees(editor):
    write(editor, NAPPING)
    editor.tab.click("#share")
    editor.tab.wait_for_selector("#share-box[open]")
    link = editor.tab.input_value("#link")
    editor.tab.keyboard.press("Escape")
    editor.tab.click("#reset")

    for answer, expected in ("ignore", MOLE), ("apply", NAPPING):
        editor.tab.goto(link)
        editor.tab.wait_for_selector("#link-box[open]")
        assert editor.tab.text_content("#link-scripts pre") == NAPPING
        assert shown(editor) == MOLE
        editor.tab.click(f"#link-box [value={answer}]")
        editor.step_until(lambda text=expected: shown(editor) == text)
    editor.step_until(lambda: editor.python(STATE) == "napping")
    assert "#scripts" not in editor.tab.url


def test_a_bad_link_is_refused_with_its_cause(editor):
    path = editor.tab.input_value("#script")
    for scripts, cause in (
        (b"cut", "damaged"),
        ({"/site/wiles/files.py": "x"}, "another game"),
        ({path: 7}, "damaged"),
        ({path: "#" * (LARGEST_SCRIPT + 1)}, "mole.foe is over the limit"),
        ({path: "#" * 20_000_000}, "in all"),
    ):
        follow(editor, scripts)
        editor.tab.wait_for_selector(f"#toast:has-text('{cause}')")
    assert shown(editor) == MOLE


def test_a_script_from_a_link_is_checked_like_any_other(editor):
    follow(editor, {editor.tab.input_value("#script"): NAPPING + "        on tile: explode(\n"})
    editor.tab.click("#link-box [value=apply]")
    editor.tab.wait_for_selector("#verdict.broken")
    editor.step(3)
    assert editor.python(STATE) == "digging"
