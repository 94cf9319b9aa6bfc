from fake_platform import begin
from sweeps import FIRST_LEVELS, sweep
from wiles.content import TILED_MAPS
from wiles.games.finding import built_in_games
from wiles.ui.drawing.painter import ImagePainter
from wiles.ui.drawing.palette import GOLD, GREEN, RED
from wiles.ui.screens.ready import ReadyCard
from wiles.ui.view.camera import to_pixels
from wiles.ui.view.status_bar import FIELD, gauge_help

LEVELS = [path for game in built_in_games() for path in game.maps]


@sweep(LEVELS, FIRST_LEVELS, "zoo/01-*")
def test_the_opening_card_hides_no_enemy(app, path):
    world = begin(app, path).session.world
    view = app.backmost.viewer.view
    box, clear = ReadyCard(app, world, "Heading").place(world, view)
    assert FIELD.top <= box.top and box.bottom <= FIELD.bottom
    near = box.grown(8)
    enemies = [enemy for enemy in world.enemies if enemy.look]
    assert clear or len(enemies) > 12, "Only a crowd leaves no room."
    for body in world.player, *(enemies if clear else ()):
        x, y = view.project(to_pixels(body.x), to_pixels(body.y))
        assert not (near.left < x < near.right and near.top < y < near.bottom)


def test_a_crowd_does_not_show_through_the_card(app):
    world = begin(app, TILED_MAPS / "dots" / "4-light-sleepers.tmx").session.world
    card, view, pictures = ReadyCard(app, world, "Heading"), app.backmost.viewer.view, set()
    box, clear = card.place(world, view)
    assert not clear
    for ground in RED, GREEN:
        painter = ImagePainter()
        painter.fill(FIELD, ground)
        card.draw(painter, world, view, GOLD)
        pictures.add(painter.image.crop((box.left, box.top, box.right, box.bottom)).tobytes())
    assert len(pictures) == 1


def test_the_hurry_countdown_is_explained(app):
    heist = next(game for game in built_in_games() if game.key == "heist")
    (note,) = gauge_help(begin(app, heist.maps[0]).session.world)
    assert "HURRY" in note
