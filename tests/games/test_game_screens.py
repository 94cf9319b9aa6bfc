"""An author's game, played through the app with no window."""

import shutil

import pytest
from PIL import Image

from fake_platform import begin, fake_app, reach, tap, wait
from wiles import content
from wiles.games.finding import built_in_games, levels_in
from wiles.games.loading import load_game
from wiles.ui.app import App
from wiles.ui.drawing.painter import ImagePainter
from wiles.ui.games import games_on_offer
from wiles.ui.screens.choose_game import ChooseGame
from wiles.ui.screens.choose_level import ChooseLevel

ODD_COLOUR = (1, 254, 3, 255)


def colours(app):
    painter = ImagePainter()
    app.draw(painter)
    return {colour for _, colour in painter.image.convert("RGBA").getcolors(1 << 18)}


def test_a_game_has_its_own_heading_ending_tune_and_scores(make_game):
    app = fake_app()
    made = make_game("title = 'Quest'\ntune = 'theme'\nlevels = ['2-door', '1-key']")
    (made.folder / "tunes").mkdir()
    theme = shutil.copy(content.SOUNDS / "pause.wav", made.folder / "tunes" / "theme.wav")
    campaign = begin(app, *levels_in(made.folder))
    assert (campaign.heading, campaign.session.stage.title) == ("Quest · 1 of 2", "Level 2-door")
    for _ in made.map.parent.iterdir():
        reach(app, "Level clear")
        tap(app, "ENTER")
    reach(app, "Quest complete")
    app.close()
    progress = app.games.open(load_game(made.folder)).progress
    assert (progress.levels_cleared, len(progress.high_scores)) == (2, 1)
    assert app.saves.high_scores("own") == []
    assert theme.resolve() in {voice.clip.path for voice in app.platform.speaker.voices}


def test_a_save_shows_at_once_and_a_broken_one_keeps_the_last_good(make_game, monkeypatch):
    said = []
    monkeypatch.setattr(App, "say", lambda _, message: said.append(message))
    app = fake_app()
    made = make_game("title = 'Quest'")
    campaign = begin(app, *levels_in(made.folder))
    made.add_level("3-new")
    made.file.write_text("title = 'Saga'\nlevels = ['1-key', '3-new', '2-door']")
    wait(app, 30)
    made.file.write_text("title = ")
    wait(app, 60)
    assert campaign.heading == "Saga · 1 of 3"
    assert [message[:17] for message in said] == ["Reloaded Saga.", "game.toml, line 1"]
    reach(app, "Level clear")
    tap(app, "ENTER")
    assert campaign.session.stage.title == "Level 3-new"


def test_a_gallery_records_nothing(make_game):
    app = fake_app()
    made = make_game("gallery = true")
    app.push(ChooseLevel(app, load_game(made.folder)))
    tap(app, "DOWN", "ENTER")
    reach(app, "Level clear")
    tap(app, "DOWN", "ENTER")
    app.close()
    assert (app.screens[-1].caption, app.saves.cleared_levels) == ("quest", [])
    assert app.games.open(load_game(made.folder)).progress.high_scores == []


@pytest.mark.parametrize("where", [".", "quest", "quest/maps"])
def test_the_menu_finds_a_game_from_beside_it_or_inside_it(make_game, tmp_path, where):
    make_game("title = 'Quest'")
    *_, own, loose = games_on_offer(tmp_path / where, None)
    assert (own.title, loose.maps) == ("Quest", ())


def test_every_card_can_be_reached_and_shows_its_own_hero(make_game, tmp_path, monkeypatch):
    app = fake_app()
    for number in range(6):
        make_game(name=f"game{number}", levels=["a"])
    make_game("title = ", "a broken one")
    last = make_game("hero = 'bat'\norder = 200", "last")
    (last.folder / "looks").mkdir()
    Image.new("RGBA", (90, 90), ODD_COLOUR).save(last.folder / "looks" / "bat.png")
    monkeypatch.chdir(tmp_path)
    app.push(menu := ChooseGame(app))
    tap(app, *["RIGHT"] * len(built_in_games()), "ENTER")
    wait(app, 20)
    assert app.screens[-1] is menu
    assert ODD_COLOUR not in colours(app)
    tap(app, *["RIGHT"] * 7)
    wait(app, 20)
    assert ODD_COLOUR in colours(app)
    tap(app, "ENTER")
    assert app.screens[-1].caption == "last"
