"""From the title screen through a solved puzzle, with real keys."""

import time

import pytest


@pytest.mark.slow
def test_real_keys_solve_the_first_puzzle(launch):
    game = launch()
    game.wait_for("")
    game.press("Down", "Return")
    game.wait_for("Six Puzzles")
    game.press("Return")
    game.wait_for("Catnap")
    game.press("t")
    game.wait_for("Tinker")
    game.press(*["Right"] * 27, "Return")
    game.wait_until(lambda: try_to_pass_the_cat(game) == "Solved", "the puzzle to be solved")
    assert "puzzles/" in next(game.data_folder.glob("*.json")).read_text()


def try_to_pass_the_cat(game):
    """Spends a life at most, and returns the caption that follows.

    The cat dozes only for a run that sets off 0.25 to 1.75 s into a life. A busy machine can miss
    that, but a key that is held from one life into the next would always miss it.
    """
    game.wait_for("Catnap")
    time.sleep(0.8)
    game.xdotool("keydown", "Right")
    try:
        game.wait_until(lambda: game.caption != "Catnap", "the end of a run")
    finally:
        game.xdotool("keyup", "Right")
    game.wait_until(lambda: game.caption, "a caption")  # A dialog has none until it takes keys.
    if (caption := game.caption) == "Not yet":
        game.press("Down", "Return")
    return caption
