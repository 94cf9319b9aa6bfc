import pytest

from ascii_maps import SCRIPT_FILE, level_of, library, run, sketch, stage_of, state
from sweeps import EVERY_MAP, FIRST_LEVELS, sweep
from wiles.maps.level import ObjectReference
from wiles.problems import Refusal
from wiles.sim.load.build import build_stage
from wiles.sim.load.lint import check_map, lint
from wiles.sim.mechanics.maze.waves import Waves

ROOM = "#######\n#P # a#\n#######"


def refusal(drawing=ROOM, **more):
    with pytest.raises(Refusal) as refused:
        stage_of(drawing, **more)
    return refused.value.problems[0]


@pytest.mark.parametrize(
    ("thing", "code", "words"),
    [
        (("pincer", {"flnak": "x"}), "unknown-setting", "Did you mean 'flank'?"),
        (("pincer", {"flnak": ""}), "unknown-setting", "Did you mean 'flank'?"),
        (("pincer", {"delay": 3}), "bad-value", "unit"),
        (("pincer", {"flank": "upper_lfet"}), "bad-value", "upper_left"),
        (("pincer", {"state": "huntign"}), "bad-value", "Did you mean 'hunting'?"),
        (("pincer", {"heading": "north"}), "bad-value", "north"),
        (("stalker", {"corner": "attic"}), "broken-link", "no place named 'attic'"),
        (("stalker", {"corner": ObjectReference(99)}), "broken-link", "object 99"),
        (
            ("flanker", {"partner": ObjectReference(1)}),
            "broken-link",
            "not an enemy, a thing or the player",
        ),
        (("bridge", {"axis": "diagonal"}), "bad-value", "diagonal"),
    ],
)
def test_a_mistake_in_an_object_names_its_layer_id_and_tile(thing, code, words):
    problem = refusal(a=thing)
    assert (problem.code, problem.cell) == (code, (5, 1))
    assert problem.message.startswith("layer 'things', object 11, tile (5, 1): ")
    assert words in problem.message


@pytest.mark.parametrize(
    ("properties", "words"),
    [
        ({"movement": "mase"}, "'maze'"),
        ({"waves": "7, soon"}, "soon"),
        ({"waves": "7, -1"}, "less than 0"),
        ({"pincer.hast": 1}, "Did you mean 'haste'?"),
        ({"goal": "paint", "movement": "platform"}, "needs the movement 'maze'"),
        ({"movement": "floors"}, "does not suit the movement 'floors'"),
    ],
)
def test_a_mistake_in_a_map_property_is_refused(properties, words):
    assert words in refusal(a="pincer", properties=properties).message


def test_a_third_player_is_refused():
    problem = refusal("#####\n#PPP#\n#####")
    assert (problem.code, problem.cell) == ("two-players", (3, 1))


def test_a_map_needs_a_player():
    assert refusal("###\n# #\n###").code == "no-player"


def test_settings_come_from_the_script_then_the_map_then_the_object():
    world = sketch(
        "#########\n#P#a b c#\n#########",
        properties={"ghost.haste": 0.1, "ambusher.haste": "0.2"},
        a="stalker",
        b="ambusher",
        c=("ambusher", {"haste": 0.3}),
    )
    assert [enemy.machine.settings()["haste"] for enemy in world.enemies] == [0.1, 0.2, 0.3]


def test_an_unknown_class_is_a_warning_with_the_nearest_name():
    (warning,) = stage_of(ROOM, a="pincher").warnings
    assert (warning.severity, warning.message[-22:]) == ("warning", "Did you mean 'pincer'?")


@pytest.mark.parametrize(("kind", "stops"), [("pincer", False), ("mine", True), ("other", True)])
def test_a_broken_script_stops_only_the_maps_that_may_need_it(kind, stops):
    try:
        problems = build_stage(level_of(ROOM, a=kind), library("enemy mine:\n  state (")).warnings
    except Refusal as refused:
        problems, stopped = refused.problems, True
    else:
        stopped = False
    assert (stopped, problems[0].file) == (stops, SCRIPT_FILE)


@pytest.mark.parametrize(
    ("kind", "stops"), [("pincer", False), ("other", False), ("sound", True), ("under_test", True)]
)
def test_a_mistake_in_one_enemy_stops_the_maps_that_use_its_file(kind, stops):
    scripts = library("enemy sound: pass\nenemy mine: look = 1")
    if stops:
        with pytest.raises(Refusal, match=r"under_test\.foe:2"):
            build_stage(level_of(ROOM, a=kind), scripts)
    else:
        assert build_stage(level_of(ROOM, a=kind), scripts).warnings[0].file == SCRIPT_FILE


def test_an_enemy_named_like_a_built_in_class_is_pointed_out():
    (warning,) = stage_of(ROOM, script="enemy coin: pass", a="coin").warnings
    assert (warning.code, warning.cell) == ("taken-name", (5, 1))


def test_a_blank_property_empties_free_text_and_leaves_other_settings_alone():
    script = 'enemy mine:\n  setting word = "a"\n  setting side = "a" | "b"\n  setting nap = 1s'
    blanks = dict.fromkeys(("word", "side", "nap", "heading", "state"), "")
    (enemy,) = sketch(ROOM, script=script, a=("mine", blanks)).enemies
    assert enemy.machine.settings() == {"word": "", "side": "a", "nap": 60}


def test_a_setting_named_heading_takes_the_objects_heading():
    script = "enemy mine:\n  setting heading = up"
    (enemy,) = sketch(ROOM, script=script, a=("mine", {"heading": "Right"})).enemies
    assert (enemy.heading, enemy.machine.settings()) == ("right", {"heading": "right"})


def test_a_list_may_end_with_a_comma():
    assert sketch(ROOM, a="place", properties={"waves": "1, 2, "}).mechanics[Waves].lengths == [
        60,
        120,
    ]


@pytest.mark.parametrize(("count", "refused"), [(2000, False), (2001, True)])
def test_the_limit_on_enemies(count, refused):
    rows = ["P" + "a" * count]
    if refused:
        assert refusal(rows, a="turner").code == "too-many-enemies"
    else:
        assert len(stage_of(rows, a="turner").blueprints) == count


def test_spawns_that_multiply_stop_at_the_limit_with_one_warning():
    script = 'enemy germ:\n  state dividing:\n    every 1 tick: spawn("germ")'
    world = sketch(ROOM, script=script, a="germ")
    run(world, 14)
    assert (len(world.enemies), len(world.notices)) == (2000, 1)
    assert state(world.enemies[-1]) == "dividing"


def test_a_signal_arrives_on_the_next_tick_and_only_within_its_reach():
    script = """
        enemy crier:
            state waiting:
                after 5 ticks: signal("news", within=2)
        enemy listener:
            state waiting:
                on signal if message == "news": goto told
            state told: pass
    """
    world = sketch("#########\n#P#lc  l#\n#########", script=script, c="crier", l="listener")
    run(world, 5)
    assert state(world.enemies[0]) == "waiting"
    run(world, 1)
    assert [state(enemy) for enemy in world.enemies] == ["told", "waiting", "waiting"]


@pytest.mark.parametrize(
    ("drawing", "more", "code"),
    [
        (ROOM, {"a": "dot", "properties": {"goal": "dots"}}, "unreachable"),
        (ROOM, {"a": "place", "properties": {"goal": "paint"}}, "unreachable"),
        (ROOM, {"a": "place", "properties": {"goal": "dots"}}, "no-goal"),
        (ROOM, {"a": "hole"}, "broken-link"),
        (ROOM, {"a": "roller"}, "stuck-roller"),
        (ROOM, {"a": "trampoline"}, "unsuited"),
        (ROOM, {"a": "place", "properties": {"tune": "jazz"}}, "unknown-tune"),
        ("#####\n P  #\n#####", {}, "half-wrap"),
    ],
)
def test_the_survey_finds_what_spoils_a_level(drawing, more, code):
    assert [problem.code for problem in lint(stage_of(drawing, **more))] == [code]


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ('look = "pincr"', "unknown-look", "Did you mean 'pincer'?"),
        ('on enter: sound("alram")', "unknown-sound", "Did you mean 'alarm'?"),
        ('on touched: spawn("turnre")', "unknown-enemy", "Did you mean 'turner'?"),
        ('on junction: chase(place("den"))', "unknown-place", "no place named 'den'"),
    ],
)
def test_the_survey_finds_names_that_the_map_does_not_have(line, code, words):
    script = f"enemy mine:\n  state only:\n    {line}"
    (problem,) = lint(stage_of(ROOM, script=script, a="mine"))
    assert problem.code == code
    assert words in problem.message
    assert "under_test.foe:3" in problem.message


def test_one_flag_in_reach_is_enough():
    stage = stage_of("#######\n#Pa# a#\n#######", a="flag", properties={"goal": "flag"})
    assert [(problem.severity, problem.cell) for problem in lint(stage)] == [("warning", (5, 1))]


@sweep([path for path in EVERY_MAP if path.parent.name != "zoo"], FIRST_LEVELS, "starter/*")
def test_every_shipped_map_checks_clean(path):
    """test_zoo.py checks the zoo's."""
    assert check_map(path) == []


@pytest.mark.parametrize(("rule", "things"), [('when here.has("switch"): pass', 0), ("pass", 1)])
def test_a_class_that_a_script_reads_stays_the_authors_own(rule, things):
    stage = stage_of("#####\n#Psa#\n#####", script=f"enemy a:\n    {rule}", a="a", s="switch")
    assert sum(each.behaviour.kind == "thing" for each in stage.blueprints) == things
    assert not stage.warnings
