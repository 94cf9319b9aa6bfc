"""Damage to the medals, ghosts and games of a save file costs only what it touches."""

import json
import random

from fake_platform import MemoryStorage, fake_app, tap, wait
from fuzzing import EXAMPLES, SEED, damage_value
from soak.checks import CheckingPainter
from wiles.games.loading import load_game
from wiles.ui.screens.campaign import Campaign
from wiles.ui.screens.choose_level import ChooseLevel
from wiles.ui.screens.rebinding import Keys
from wiles.ui.storage.bests import pack_path
from wiles.ui.storage.saves import Saves

TEXTS = ("\ud800", "par", "UP", pack_path([(0, 0)]), pack_path([(2**31 - 1, 0), (0, 0)] * 9))


def win(app, game, stage):
    campaign = Campaign(app, game.maps, 0, game=game)
    campaign.play(stage)
    tap(app, "ENTER")
    wait(app, 8)
    app.draw(CheckingPainter())
    campaign.session.world.win()
    campaign.finish()
    wait(app, 1)
    app.draw(CheckingPainter())


def test_damaged_progress_never_stops_the_game_or_loses_the_rest(workshop):
    (workshop.folder / "game.toml").write_text('title = "Yard"')
    game, stage, storage = load_game(workshop.folder), workshop.stage(), MemoryStorage()
    app = fake_app(storage)
    win(app, game, stage)
    app.saves.add_score("dots", "ADA", 900, "Supper Time")
    sample, scores = storage.data, app.saves.high_scores("dots")
    rng, tries, reported = random.Random(SEED), EXAMPLES or 8, 0
    for _ in range(tries):
        document = json.loads(sample)
        for _ in range(rng.randint(1, 2)):
            if part := document[rng.choice(("bests", "bests", "games", "cleared", "settings"))]:
                damage_value(part, rng, TEXTS)
        storage = MemoryStorage(json.dumps(document).encode())
        app = fake_app(storage)
        reported += bool(app.saves.notices)
        for screen in Keys(app), ChooseLevel(app, game):
            screen.draw(CheckingPainter(), 0)
        win(app, game, stage)
        again = Saves.open(storage)
        assert (again.notices, again.high_scores("dots")) == ([], scores)
    assert 0 < reported < tries
