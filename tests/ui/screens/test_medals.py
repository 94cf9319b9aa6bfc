"""Medals and the ghost, from play to the save file and back."""

import json
from pathlib import Path

import pytest

from fake_platform import MemoryStorage, begin, fake_app, pick, reach, tap, wait
from wiles.files import checksum_of
from wiles.games.finding import built_in_games
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.ui.screens.clear_card import itemised
from wiles.ui.storage.bests import MOST_SAMPLES, LevelBest, pack_path, unpack_path
from wiles.ui.view.figures import stock_figures
from wiles.ui.view.medals import clock_text

LANE = "##########\n#P.......#\n##########"
MEDALS = {"par_time": "2s", "medal": "medal_score", "medal_score.needed": 70}
ALL = ("no_deaths", "own", "par")
DICE = """
rules caller:
    var seen = dice.sides
rules dice:
    setting sides = 9999
    on enter: reward(random(1, sides))
"""


def win(app, path, dawdling=0):
    campaign = begin(app, path)
    tap(app, "ENTER")
    wait(app, dawdling)
    reach(app, "Level clear")
    return campaign


def best(app, path):
    return app.saves.bests.get(str(path.resolve()))


def ghost_x(campaign):
    quads = campaign.race.ghost_quads(campaign.session.world, stock_figures(), 1.0)
    return [quad[1] for quad in quads[:1]]


def test_medals_add_up_over_runs_and_only_new_ones_are_announced(app, plain_map):
    path = plain_map(LANE, **MEDALS)
    win(app, path, dawdling=120)
    assert app.screens[-1].new_medals == ["no_deaths", "own"]
    pick(app, "Play it again")
    reach(app, "Level clear")
    assert app.screens[-1].new_medals == ["par"]
    assert best(fake_app(app.platform.storage), path).medals == ALL


def test_a_medal_whose_task_is_not_met_is_not_earned(app, plain_map):
    path = plain_map(LANE, **MEDALS | {"medal_score.needed": 71})
    win(app, path)
    assert best(app, path).medals == ("no_deaths", "par")


def test_a_lost_life_costs_that_medal_even_if_another_was_gained(app, plain_map):
    path = plain_map(LANE, **MEDALS, time_limit="2s", extra_life=10)
    campaign = win(app, path, dawdling=240)
    assert (campaign.session.world.lives, best(app, path).medals) == (3, ("own",))


@pytest.mark.parametrize("assist", [{"invulnerable": True}, {"play_speed": 50}, {"extra_lives": 3}])
def test_an_assisted_run_earns_nothing(app, plain_map, assist):
    vars(app.settings).update(assist)
    win(app, path := plain_map(LANE, **MEDALS))
    assert (app.screens[-1].new_medals, best(app, path)) == ([], None)


def test_the_card_itemises_the_whole_score(app, plain_map):
    world = win(app, plain_map(LANE, time_limit="10s")).session.world
    assert itemised(world, world.score) == [("Bonuses", 100), ("Dots ×7", 70)]  # noqa: RUF001


def test_the_ghost_runs_ahead_and_a_slower_win_leaves_it_alone(app, plain_map):
    win(app, path := plain_map(LANE, **MEDALS))
    fastest, campaign = best(app, path), begin(app, path)
    tap(app, "ENTER")
    wait(app, 10)
    (early,) = ghost_x(campaign)
    wait(app, 20)
    assert ghost_x(campaign)[0] > early + 16
    reach(app, "Level clear")
    assert best(app, path) == fastest


def test_a_changed_level_keeps_its_medals_and_gets_a_new_ghost(app, plain_map):
    win(app, plain_map(LANE, **MEDALS))
    path = plain_map("############\n#P.........#\n############", **MEDALS | {"par_time": "1 tick"})
    campaign = begin(app, path)
    tap(app, "ENTER", *["RIGHT"] * 10)
    assert ghost_x(campaign) == []
    reach(app, "Level clear")
    assert best(app, path)[:2] == (ALL, campaign.session.world.clock)
    assert best(app, path).checksum == checksum_of(path)


def test_two_open_games_keep_each_others_medals():
    storage = MemoryStorage()
    first, second = fake_app(storage).saves, fake_app(storage).saves
    for saves, run in (first, LevelBest(("par",), 50)), (second, LevelBest(("own",), 90)):
        saves.remember_best("level", run)
        saves.save()
    assert fake_app(storage).saves.bests == {"level": LevelBest(("own", "par"), 50)}


@pytest.mark.parametrize("damage", [{"medals": "par"}, {"medals": [1]}, {"ticks": -1}, {"x": 1}])
def test_a_damaged_record_is_reported_and_the_others_are_kept(damage):
    good = LevelBest(("par",), 50)._asdict()
    data = json.dumps({"version": 2, "bests": {"a": good, "b": good | damage}}).encode()
    saves = fake_app(MemoryStorage(data)).saves
    assert list(saves.bests) == ["a"]
    assert "'b' in bests is not valid" in saves.notices[0]


def test_a_path_is_stored_small_and_exactly():
    minute = [(-40 + 5 * (n % 100), 70_000 + 5 * (n // 100)) for n in range(900)]
    assert unpack_path(pack_path(minute)) == minute
    assert len(pack_path(minute)) < 900
    assert len(unpack_path(pack_path(minute * 20))) == MOST_SAMPLES


@pytest.mark.parametrize("text", ["", "é", "abc", "abcd", pack_path([(1, 2)] * 99)[:12]])
def test_a_damaged_ghost_is_not_shown(text):
    assert len(unpack_path(text)) < 2


def test_a_time_just_over_par_does_not_read_as_par():
    assert [clock_text(ticks, tenths=True) for ticks in (3600, 3601)] == ["1:00.0", "1:00.1"]


def test_a_file_written_by_the_first_release_opens_whole_and_takes_medals():
    sample = Path(__file__).parents[1] / "storage" / "samples" / "saves-first-release.json"
    old, storage = json.loads(sample.read_bytes()), MemoryStorage(sample.read_bytes())
    app = fake_app(storage)
    paint = next(game for game in built_in_games() if game.key == "paint")
    progress = app.games.open(paint).progress
    assert progress.best(paint.maps[0]) == old["cleared"]["paint/1-first-coat"]
    progress.record_clear(paint.maps[0], 1, LevelBest(("par",), 50))
    new = json.loads(storage.data)
    assert (app.saves.notices, new["version"], progress.medals_won) == ([], 2, 1)
    for section in "scores", "cleared", "settings":
        assert new[section].items() >= old[section].items()


def test_a_medals_rules_leave_the_other_rules_luck_alone(plain_map):
    def score(**more):
        path = plain_map(LANE, time_limit="9s", **more)
        (path.parent / "behaviours").mkdir(exist_ok=True)
        (path.parent / "behaviours" / "dice.foe").write_text(DICE)
        return World(load_stage(path), seed=5).score

    assert score(rules="caller") == score(rules="caller", **MEDALS) > 0
