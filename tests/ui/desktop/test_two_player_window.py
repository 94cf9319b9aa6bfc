"""Two players at one real keyboard, from the title screen."""

import json

import pytest

# Each player has a corridor, so the level is cleared only if both sets of keys work.
TWO_CORRIDORS = """
    #######
    #P..  #
    #######
    #   .P#
    #######
"""
# Left to itself, the enemy walks up and down its own corridor and never takes the turning.
TURNING = """
    #######
    #s    #
    ### ###
    ###P#.#
    #######
"""
PACER = """
enemy stalker:
    look = "stalker"
    speed = 12 tiles/s
    harmful = true
"""


def open_own_level(game, mode, *keys):
    game.wait_for("")
    game.press(*keys, "Return")
    game.wait_for(mode)
    game.press("Return")
    game.wait_for("Choose a game")
    game.press("Left", "Return")
    game.wait_for("Your Levels")
    game.press("Return")


def test_real_keys_clear_a_level_together(launch, plain_map):
    plain_map(TWO_CORRIDORS, "tiled_maps/pair.tmx")
    game = launch()
    open_own_level(game, "Together", "Right")
    game.wait_for("Level clear", pressing=("d", "Left"))
    cleared = json.loads((game.data_folder / "saves.json").read_bytes())["cleared"]
    assert [(key[:9], best) for key, best in cleared.items()] == [("together:", 30)]


@pytest.mark.slow
def test_real_keys_take_a_turn_each_as_the_enemy(launch, plain_map):
    path = plain_map(TURNING, "tiled_maps/turning.tmx")
    (folder := path.parent / "behaviours").mkdir()
    (folder / "stalker.foe").write_text(PACER)
    game = launch()
    open_own_level(game, "Be the enemy", "Right", "Down")
    game.wait_for("Get ready")
    game.xdotool("keydown", "Down")
    game.wait_for("Swap sides")
    game.xdotool("keyup", "Down")
    game.press("Return")
    game.wait_for("Get ready")
    game.xdotool("keydown", "s")
    game.wait_for("A draw")
    game.xdotool("keyup", "s")
