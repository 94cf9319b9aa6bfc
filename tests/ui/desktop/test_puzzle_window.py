"""From the title screen through a solved puzzle, with real keys."""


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
    game.wait_for("Catnap")
    # A run that sets off while the cat is awake is caught, so it tries until one gets through.
    game.xdotool("keydown", "Right")
    try:
        game.wait_until(lambda: has_solved(game), "the puzzle to be solved")
    finally:
        game.xdotool("keyup", "Right")
    assert "puzzles/" in next(game.data_folder.glob("*.json")).read_text()


def has_solved(game):
    if (caption := game.caption) == "Not yet":
        game.press("Down", "Return")
    return caption == "Solved"
