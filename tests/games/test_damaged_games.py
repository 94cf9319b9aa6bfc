"""Whatever is in a `game.toml`, its mistakes are placed and its screens can be shown."""

import json
import random
import tomllib

from fake_platform import fake_app
from fuzzing import EXAMPLES, SEED, damage_bytes, damage_value
from soak.checks import CheckingPainter
from wiles.authoring.game_checks import check_game
from wiles.games.finding import game_or_broken
from wiles.games.values import READERS
from wiles.ui.screens.choose_level import ChooseLevel
from wiles.ui.screens.ending import EndingScreen
from wiles.ui.screens.endless import EndlessPage
from wiles.ui.screens.how_to_play import HowToPlay
from wiles.ui.screens.scores import ScoresPage
from wiles.ui.screens.title import TitleScreen

SAMPLE = """
id = "quest"
title = "Key Quest"
tagline = "Two rooms."
ending = "Well done."
colour = "gold"
order = 3
hero = "muncher"
cast = ["ghost", "cat"]
tune = "dots"
levels = ["maps/2-door.tmx", "1-key"]
endless = "maps/loop.tmx"
marks = [{ score = 500, level = "Door" }]
endless_marks = [{ score = 900, level = "Round 2" }]
gallery = false
puzzles = false
movement = "maze"
goal = "dots"
lessons = ["Eat.", { look = "ghost", text = "Run." }]
controls = [{ actions = ["left", "right"], does = "Walk", needs = "dot" }]
font = ""
"""
OF_A_WHOLE_FILE = ("no-maps", "not-utf-8")
NAMES = ("maps", "maps/loop", "game.toml", "behaviours/mole.foe", "art/walls.png", ".", "C:/")


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {as_toml(each)}' for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)


def damaged(rng):
    table = tomllib.loads(SAMPLE)
    for _ in range(rng.randint(1, 3)):
        damage_value(table, rng, NAMES)
    data = "".join(f"{key} = {as_toml(value)}\n" for key, value in table.items()).encode()
    return damage_bytes(data, rng) if rng.random() < 0.3 else data


def test_a_damaged_game_file_is_reported_or_shown(make_game):
    made = make_game(SAMPLE, levels=("1-key", "2-door", "loop"))
    assert check_game(made.file) == [] and tomllib.loads(SAMPLE).keys() == READERS.keys()
    rng, tries, reported = random.Random(SEED), EXAMPLES or 10, 0
    for _ in range(tries):
        made.file.write_bytes(data := damaged(rng))
        problems = check_game(made.file)
        reported += bool(problems)
        for problem in problems:
            assert problem.code in str(problem)
            if problem.code not in OF_A_WHOLE_FILE and problem.file == made.file:
                if "TrueType" in problem.message:  # The file has named itself as its font.
                    continue
                assert problem.line in range(1, len(data.splitlines()) + 2), (problem, data)
        if (game := game_or_broken(made.folder)).maps:
            app = fake_app()
            for screen in (
                TitleScreen(app, game),
                ChooseLevel(app, game),
                HowToPlay(app, game),
                ScoresPage(app, [game]),
                EndlessPage(app, [game]),
                EndingScreen(app, game, 10, app.pop),
            ):
                screen.draw(CheckingPainter(), 0)
    assert 0 < reported < tries
