"""One exported game and one browser, shared by the tests, since each takes seconds to make."""

import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner

from shared_game import TITLE, make_game
from web_page import CHROMIUM, WebPage, chromium
from wiles.cli import main


@pytest.fixture(scope="session")
def npm():
    if not shutil.which("npm"):
        pytest.skip("needs npm")


@pytest.fixture(scope="session")
def export(npm):
    def run(*words):
        result = CliRunner().invoke(main, ["export", *map(str, words)], catch_exceptions=False)
        assert result.exit_code == 0, result.stderr

    return run


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    return make_game(tmp_path_factory.mktemp("game"))


@pytest.fixture(scope="session")
def game_page(game, export, tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "my game #1.html"
    export(game.folder, "-o", path, "--title", TITLE)
    return path


@pytest.fixture
def new_page(browser):
    """A tab with empty storage."""
    with closing(browser.new_context(viewport={"width": 640, "height": 403})) as context:
        yield WebPage(context)


@pytest.fixture(scope="package")
def open_game(browser, game_page):
    """The game, open in a tab that is wide enough for the editor and can be touched."""
    options = {"viewport": {"width": 800, "height": 420}, "has_touch": True}
    with closing(browser.new_context(**options)) as context:
        page = WebPage(context)
        page.open(game_page.as_uri())
        yield page


@pytest.fixture
def page(open_game):
    """The same at its first screen. A test that uses it fails on any request or console error."""
    open_game.tab.evaluate("document.querySelector('#reset-all').click()")
    open_game.tab.wait_for_selector("#reset:disabled")
    open_game.tab.focus("canvas")
    open_game.python("app.screens.clear(); app.on_close = None")
    open_game.step()
    yield open_game
    problems = open_game.errors + open_game.requests
    open_game.errors.clear()
    open_game.requests.clear()
    assert problems == []
