"""An exported page, played in Chromium."""

import re

import pytest

from shared_game import LEVEL, PICTURES, SOUNDS, TITLE
from wiles.export import pins
from wiles.export.downloads import fetch

WORLD = "app.backmost.session.world"
HERO_X = f"__import__('wiles.sim.core.report').sim.core.report.report({WORLD})['player']['x']"


def start_level(page):
    page.press_until("Enter", LEVEL)


def test_a_level_is_won_with_keys_and_the_score_and_an_edit_survive_a_reload(page):
    start_level(page)
    page.tab.keyboard.down("ArrowRight")
    page.step_until(lambda: page.step(3) == "Level clear")
    page.tab.keyboard.up("ArrowRight")
    score = page.python(f"{WORLD}.score")
    assert score > 0
    page.tab.click("#code")
    page.tab.keyboard.press("Control+End")
    page.tab.keyboard.type("# mine")

    page.reload()

    assert score in page.python("[e.score for t in app.saves._scores.values() for e in t]")
    assert "Your edits" in page.tab.inner_text("#toast")
    start_level(page)
    assert any(
        "# mine" in text for text in page.python(f"[*{WORLD}.stage.library.sources.values()]")
    )


def test_the_title_stays_text(page):
    assert page.tab.text_content("header h1") == TITLE
    assert page.tab.title().startswith(TITLE)
    assert page.tab.locator("img").count() == 1


def test_every_format_of_picture_and_sound_is_there(page):
    start_level(page)
    frames = page.python(f"{{n: len(a.frames) for n, a in {WORLD}.stage.level.looks.items()}}")
    assert frames == {"blob": 2} | {name.partition(".")[0]: 1 for name in PICTURES}
    for name in (file.partition(".")[0] for file in SOUNDS):
        page.step_until(
            lambda n=name: not page.python(f"app.audio.library.is_loading('sound', '{n}')")
        )
        seconds, peak = page.python(
            f"c = app.audio.library.clip('sound', '{name}'); c.seconds, c.peak"
        )
        assert (seconds, peak) == pytest.approx((0.5, 0.5), abs=0.1), name


def test_music_plays_after_a_press(page):
    page.tab.evaluate("""() => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (...when) {
        window.looping ||= this.loop;
        start.apply(this, when);
      };
    }""")
    start_level(page)
    page.step_until(lambda: page.tab.evaluate("window.looping"))


def test_hiding_the_page_pauses(page):
    start_level(page)
    page.tab.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
    }""")
    assert page.step() == "Paused"


def test_the_touch_controls_steer_and_pause(page):
    start_level(page)
    before = page.python(HERO_X)
    page.tab.tap("canvas")
    page.tab.tap("#dpad", position={"x": 115, "y": 64})
    page.step(1)
    assert page.python(HERO_X) > before
    page.tab.tap("[data-button=START]")
    assert page.step() == "Paused"
    page.tab.tap("[data-button=A]")
    assert page.step() == LEVEL


def test_a_pad_steers_and_losing_it_pauses(page):
    start_level(page)
    before = page.python(HERO_X)
    pad = "{index: 0, timestamp: 1, buttons: [], axes: [1, 0]}"
    page.tab.evaluate(f"() => {{ navigator.getGamepads = () => [{pad}, null]; }}")
    page.step()
    assert page.python(HERO_X) > before
    page.tab.evaluate("delete navigator.getGamepads")
    assert page.step() == "Paused"


def test_the_picture_has_one_pixel_for_each_of_the_screen_and_can_fill_it(page):
    page.tab.click("#fullscreen")
    page.step_until(lambda: page.tab.evaluate("document.fullscreenElement?.id") == "stage")
    page.step_until(lambda: page.picture().size == (800, 420))
    page.tab.keyboard.press("F11")
    page.step_until(lambda: page.tab.evaluate("!document.fullscreenElement"))


def test_a_browser_with_no_webgl_is_told_so(new_page, game_page):
    new_page.tab.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    new_page.tab.goto(game_page.as_uri())
    assert "needs WebGL 2" in new_page.tab.inner_text("#cover-note")
    assert new_page.errors == []


def test_a_download_that_was_cut_short_says_so(new_page, game_page, tmp_path):
    (tmp_path / "half.html").write_bytes(game_page.read_bytes()[:2_000_000])
    with pytest.raises(Exception, match="cut short"):
        new_page.open((tmp_path / "half.html").as_uri())


@pytest.mark.slow
def test_an_online_page_fetches_only_pinned_files_and_plays_with_no_storage_or_editor(
    new_page, game, export, tmp_path
):
    export(game.folder, "-o", tmp_path / "online.html", "--online", "--no-editor")
    served = {pins.RUNTIME.url_of(name): fetch(pins.RUNTIME) / name for name in pins.RUNTIME.files}
    headers = {"Access-Control-Allow-Origin": "*"}
    anywhere = re.compile("^https:")
    new_page.tab.route(
        anywhere, lambda route: route.fulfill(path=served[route.request.url], headers=headers)
    )
    new_page.tab.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    )

    new_page.open((tmp_path / "online.html").as_uri())
    start_level(new_page)
    new_page.tab.keyboard.press("m")

    assert new_page.step() == LEVEL
    assert "Could not save" in new_page.python("app.saves.notices[0]")
    assert new_page.tab.is_hidden("#edit")
    assert sorted(new_page.requests) == sorted(served)
    assert new_page.errors == []
