import pytest

from fake_platform import begin
from wiles.games.finding import built_in_games
from wiles.ui.screens.ready import ReadyCard
from wiles.ui.view.camera import to_pixels
from wiles.ui.view.status_bar import FIELD, gauge_help

LEVELS = [path for game in built_in_games() for path in game.maps]


@pytest.mark.parametrize("path", LEVELS, ids=lambda path: path.stem)
def test_the_opening_card_hides_no_enemy(app, path):
    world = begin(app, path).session.world
    view = app.backmost.viewer.view
    box, clear = ReadyCard(app, world, "Heading").place(world, view)
    assert FIELD.top <= box.top and box.bottom <= FIELD.bottom
    near = box.grown(8)
    enemies = [enemy for enemy in world.enemies if enemy.look]
    assert clear or len(enemies) > 12, "Only a crowd leaves no room, and makes it see-through."
    for body in world.player, *(enemies if clear else ()):
        x, y = view.project(to_pixels(body.x), to_pixels(body.y))
        assert not (near.left < x < near.right and near.top < y < near.bottom)


def test_the_hurry_countdown_is_explained(app):
    heist = next(game for game in built_in_games() if game.key == "heist")
    (note,) = gauge_help(begin(app, heist.maps[0]).session.world)
    assert "HURRY" in note
