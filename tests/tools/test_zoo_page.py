import pytest
from PIL import Image

import zoo_page


@pytest.mark.slow
def test_the_page_is_up_to_date():
    assert zoo_page.PAGE.read_text("utf-8") == zoo_page.page(), "run tools/zoo_page.py"


def test_every_creature_has_a_moving_picture_and_none_is_left_over():
    pictures = {exhibit.picture for exhibit in zoo_page.exhibits()}
    assert set(zoo_page.PICTURES.glob("*.gif")) == pictures
    for path in pictures:
        with Image.open(path) as picture:
            assert picture.size == (zoo_page.WIDTH, zoo_page.HEIGHT) and picture.n_frames > 1


def test_a_picture_can_still_be_made(monkeypatch, tmp_path):
    monkeypatch.setattr(zoo_page, "FILM_TICKS", 3 * zoo_page.TICKS_A_FRAME)
    zoo_page.save_film(zoo_page.film(zoo_page.exhibits()[0]), tmp_path / "short.gif")
    with Image.open(tmp_path / "short.gif") as picture:
        assert picture.n_frames > 1
