"""Together and Be the enemy, from the title screen."""

import pytest

from fake_platform import MemoryStorage, fake_app, pick, reach, tap, wait
from wiles.content import TILED_MAPS
from wiles.sim.core.keys import ACTION, LEFT, RIGHT
from wiles.ui.screens.title import TitleScreen
from wiles.ui.screens.together import Together
from wiles.ui.screens.versus import Versus
from wiles.ui.view.camera import to_pixels
from wiles.ui.view.seat_marks import marks

TWO_CORRIDORS = "#######\n#P..  #\n#######\n#   .P#\n#######"
CORRIDOR = "########\n#P.. ..#\n########"
LONG_LEVEL = next((TILED_MAPS / "stomp").glob("1-*.tmx"))


def begin(app, kind, *maps):
    campaign = kind(app, maps, 0)
    campaign.load()
    return campaign


def hold_until(app, caption, *keys):
    for key in keys:
        app.key_down(key)
    reach(app, caption, tapping="F9")
    for key in keys:
        app.key_up(key)


def test_both_scores_carry_over_and_are_kept_apart_from_solo_ones(app, plain_map):
    path = plain_map(TWO_CORRIDORS)
    campaign = begin(app, Together, path, path)
    hold_until(app, "Level clear", "D", "LEFT")
    pick(app, "Next level")
    hold_until(app, "Level clear", "D", "LEFT")
    assert [seat.score for seat in campaign.session.world.scoreboard.seats] == [40, 20]
    app.close()
    solo = app.games.open(campaign.game).progress
    pair = solo.under(Together.records)
    assert (solo.high_scores, solo.best(path)) == ([], None)
    assert (pair.high_scores[0].score, pair.best(path)) == (60, 30)


def test_players_swap_sides_and_keep_their_keys(app, plain_map):
    campaign = begin(app, Versus, plain_map(CORRIDOR))
    hold_until(app, "Swap sides", "D")
    pick(app, "Start turn 2")
    tap(app, "D")
    assert (campaign.session.world.keys, campaign.rival_score) == (RIGHT << 8, 40)
    tap(app, "RIGHT")
    campaign.session.world.win()
    reach(app, "Player 1 wins")
    pick(app, "Rematch")
    assert (campaign.people, campaign.rival_score) == ((0, 1), None)
    app.close()
    assert app.saves.cleared_levels == []


def test_a_key_given_to_one_player_is_taken_from_the_other_and_saved():
    storage = MemoryStorage()
    app = fake_app(storage)
    app.push(TitleScreen(app))
    pick(app, "Together")
    tap(app, "TAB")
    pick(app, "Player 2: Left")
    tap(app, "A")
    controls = fake_app(storage).controls
    assert [seat.keys.bound_to("left") for seat in controls.pair] == [["LEFT"], ["A"]]
    assert controls.solo.keys.bound_to("left") == ["LEFT", "A"]


def test_a_lone_pad_is_the_second_players_and_one_player_gets_every_key_back(app, plain_map):
    app.push(TitleScreen(app))
    campaign = begin(app, Together, plain_map(TWO_CORRIDORS))
    app.controls.pads.connect("pad")
    tap(app, "W")
    app.controls.pads.button("pad", "A", 1)
    wait(app, 1)
    assert campaign.session.world.keys == ACTION << 8
    app.unwind(1)
    app.key_down("LEFT")
    assert app.controls.take_keys() == LEFT


@pytest.mark.parametrize("kind", [Together, Versus])
def test_the_camera_shows_both_players_actors(app, kind):
    campaign = begin(app, kind, LONG_LEVEL)
    campaign.session.set_invulnerable(True)
    screen, zooms = app.screens[-1], set()
    for key in "D", "LSHIFT":
        app.key_down(key)
    for turn in range(20):
        (app.key_up if turn % 2 else app.key_down)("SPACE")
        world = campaign.session.world
        before = {mark.actor.id for mark in marks(world, campaign.people)}
        wait(app, 25)
        view = screen.viewer._camera.view(world, 1)
        zooms.add(view.zoom)
        for mark in marks(world, campaign.people):
            if mark.actor.id in before:  # It takes a moment to pan to an enemy just taken over.
                assert view.seen.left <= to_pixels(mark.actor.x) <= view.seen.right
    assert world.player.cell[0] > 45
    assert min(zooms) < 1 or kind is Versus
