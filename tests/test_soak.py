"""A short run of each command of tools/soak, and proof that its checks can fail."""

import random
import re
from collections import Counter

import pytest
from click.testing import CliRunner

from ascii_maps import sketch
from soak import checks, play
from soak.checks import InvariantError, StuckDetector, check_scripts, check_walls, cpu_time_limit
from soak.edits import MapEditor
from soak.limits import attempt, trials
from soak.modes import ModeSoak, shipped_modes
from soak.play import Soak, shipped_levels
from soak.scripts import ScriptGenerator, try_script
from wiles.cli import main
from wiles.sim.load.build import load_stage
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.space import TILE

STARTERS = [path for path in shipped_levels() if path.parent.name == "starter"]
TRIALS = {trial.title: trial for trial in trials()}
REFUSED = [title for title, trial in TRIALS.items() if trial.verdict == "refused"]
SLOW = ("Recording", "Tune", "Looks", "game.toml: 1,001 levels", "game.toml: 7,000")
LANE = "########\n#P# e  #\n########"
SHAFT = ["#######", "#P# e #", "### ###", "###T###"]


def test_the_starter_levels_stand_a_short_soak(monkeypatch):
    monkeypatch.setattr(play.edits, "REWRITES", 2)
    counts = Counter()
    for path in STARTERS:
        soak = Soak(path, seed=0, edit_interval=40)
        soak.play(700)
        counts += soak.counts
    assert {"unchanged reloads", "script edits", "map edits", "rewinds", "lives lost"} < {*counts}


def test_a_mode_stands_a_short_soak():
    mode, game = next(each for each in shipped_modes() if each[0].__name__ == "Versus")
    soak = ModeSoak(mode, game, seed=0)
    soak.play(400)
    soak.finish()
    assert soak.counts["frames in a level"] > 100


def test_nonsense_scripts_run_or_fault():
    running = 0
    for stage in {stage.movement: stage for stage in map(load_stage, STARTERS)}.values():
        generator = ScriptGenerator(stage.movement, rng := random.Random(stage.movement))
        world = try_script(stage, generator.script(), generator.script(), rng).world
        running += sum(not actor.machine.fault for actor in world.roster.actors)
    assert running


def test_nonsense_scripts_use_every_word():
    unused = {word.name for table in vars(VOCABULARY).values() for word in table.values()}
    for seed in range(150):
        generator = ScriptGenerator(("maze", "floors", "platform")[seed % 3], random.Random(seed))
        if not (unused := unused.difference(re.findall(r"\w+", generator.script()))):
            break
    assert not unused


@pytest.mark.parametrize("title", [each for each in REFUSED if not each.startswith(SLOW)])
def test_just_past_a_limit_the_command_line_says_so(title, tmp_path, monkeypatch):
    trial = TRIALS[title]
    trial.prepare(tmp_path)
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, trial.command, catch_exceptions=False)
    assert result.exit_code == 1 and trial.says in result.output


def test_a_trial_under_caps_is_told_from_one_that_ends_otherwise(tmp_path):
    outcome = attempt(trial := TRIALS["Script: 33 changes a tick"], tmp_path)
    assert outcome.fits(trial), outcome.printed
    assert not outcome.fits(TRIALS["Script: 32 changes a tick"])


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
    for module in checks, play:
        monkeypatch.setattr(module, "checksum", lambda world: object())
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
