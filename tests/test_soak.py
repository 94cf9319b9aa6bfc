"""A short run of each of tools/soak's three ways, and proof that its checks can fail."""

import random
import re
from collections import Counter
from itertools import groupby

import pytest

from ascii_maps import sketch
from soak import play
from soak.checks import InvariantError, StuckDetector, check_scripts, check_walls, cpu_time_limit
from soak.edits import MapEditor
from soak.limits import attempt, trials
from soak.play import Soak, shipped_levels
from soak.scripts import ScriptGenerator, try_script
from wiles.sim.load.build import load_stage
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.space import TILE

STARTERS = [path for path in shipped_levels() if path.parent.name == "starter"]
LANE = "########\n#P# e  #\n########"
SHAFT = ["#######", "#P# e #", "### ###", "###T###"]


def test_the_first_and_last_levels_of_each_folder_stand_a_short_soak(monkeypatch):
    monkeypatch.setattr(play.edits, "REWRITES", 2)
    counts = Counter()
    folders = [list(paths) for _, paths in groupby(shipped_levels(), lambda path: path.parent)]
    for path in [path for paths in folders for path in (paths[0], paths[-1])]:
        soak = Soak(path, seed=0, edit_interval=100)
        soak.play(1000)
        counts += soak.counts
    for kind in "unchanged reloads", "script edits", "map edits", "rewinds", "lives lost":
        assert counts[kind] >= 5, counts


@pytest.mark.parametrize("path", STARTERS, ids=lambda path: path.stem)
def test_nonsense_scripts_run_or_fault(path):
    stage, running = load_stage(path), 0
    for seed in range(4):
        generator = ScriptGenerator(stage.movement, chance := random.Random(seed))
        world = try_script(stage, generator.script(), generator.script(), chance).world
        running += sum(not enemy.machine.fault for enemy in world.enemies)
    assert running


def test_nonsense_scripts_use_every_word_that_an_enemy_can():
    generators = [
        ScriptGenerator(each, random.Random(0)) for each in ("maze", "floors", "platform")
    ]
    text = "".join(generator.script() for generator in generators for _ in range(80))
    used = set(re.findall(r"\w+", text))
    words = [word for table in vars(VOCABULARY).values() for word in table.values()]
    assert {word.name for word in words if not word.kinds or "enemy" in word.kinds} <= used


@pytest.mark.parametrize(
    "trial",
    [trial for trial in trials() if trial.status or "33 changes" in trial.title],
    ids=lambda trial: trial.title,
)
def test_just_past_a_limit_the_command_line_says_so(trial, tmp_path):
    outcome = attempt(trial, tmp_path)
    assert outcome.fits(trial), outcome.printed


def watch(rules, drawing=LANE, movement="maze", ticks=2800):
    script = "enemy e:\n    speed = 4 tiles/s\n" + "".join(f"    {rule}\n" for rule in rules)
    world = sketch(drawing, script=script, e="e", T="trampoline", properties={"movement": movement})
    progress = StuckDetector()
    for _ in range(ticks):
        world.step()
        check_scripts(world)
        check_walls(world)
        progress.check(world)
    return world


@pytest.mark.parametrize(
    ("finding", "rules", "more"),
    [
        ("has a fault", ["after 1s: reward(1 / (level_time / 1s - 1))"], ()),
        ("stuck on one tile", ["every 2 ticks: turn_around()"], ()),
        (r"stuck on its way to \(1, 1\)", ["do: travel_to(at(1, 1))"], ()),
        ("stuck in the air", [], (SHAFT, "floors")),
    ],
)
def test_each_kind_of_trouble_is_found(finding, rules, more):
    with pytest.raises(InvariantError, match=finding):
        watch(rules, *more)


@pytest.mark.parametrize(
    ("rules", "drawing"),
    [
        ([], LANE),
        ([], "#####\n#P#e#\n#####"),
        (["do: stand(100s)"], LANE),
        (["state waiting: speed = 0 tiles/s"], LANE),
    ],
    ids=["pacing", "walled in", "told to stand", "waiting"],
)
def test_an_enemy_that_does_as_it_should_is_not_stuck(rules, drawing):
    assert watch(rules, drawing).tick == 2800


@pytest.mark.parametrize("movement", ["maze", "floors", "platform"])
@pytest.mark.parametrize("who", ["player", "enemy"])
def test_a_body_in_a_wall_is_found(movement, who):
    world = watch([], movement=movement, ticks=1)
    body = world.player if who == "player" else world.enemies[0]
    body.x = 2 * TILE
    with pytest.raises(InvariantError, match="strayed"):
        check_walls(world)
    body.cell = (2, 1)
    with pytest.raises(InvariantError, match="in a wall"):
        check_walls(world)


def test_a_world_that_a_rewind_or_an_idle_reload_changes_is_found(monkeypatch):
    monkeypatch.setattr(play, "checksum", lambda world: object())
    for disturbance, finding in (
        (Soak._rewind_and_replay, "differently after a rewind"),
        (Soak._reload_unchanged, "has changed the world"),
    ):
        with pytest.raises(InvariantError, match=finding):
            disturbance(Soak(STARTERS[0], seed=0))


def test_the_start_is_never_moved_into_a_brick():
    world = sketch("#    #\n#PB  #\n######", B="brick", properties={"movement": "platform"})
    draughtsman = MapEditor(world.stage, random.Random(0))
    starts = {piece.cell for _ in range(60) for piece in draughtsman.move_player().pieces("player")}
    assert starts == {(1, 1), (2, 0), (3, 1), (4, 1)}


def test_a_hang_is_found():
    with pytest.raises(InvariantError, match="still busy"), cpu_time_limit(0.01):
        while True:
            pass
