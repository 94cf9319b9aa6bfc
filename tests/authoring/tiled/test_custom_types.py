"""`wiles types`."""

import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from wiles import content
from wiles.authoring.tiled.custom_types import format_value
from wiles.authoring.tiled.project import find_project, refreshed_files
from wiles.cli import main
from wiles.lang.library import read_library
from wiles.lang.values import read_value
from wiles.maps.load import stock_looks
from wiles.sim.load.catalogue import CLASSES, MAP_PROPERTIES
from wiles.sim.load.vocabulary import VOCABULARY

SCRIPT = """
enemy moth:
    setting mood = "calm" | "cross"
    setting side = left
    setting nap = 90 ticks
    setting rate = 2.5 tiles/s
    setting lives = 2
    setting shy = true
    setting motto = "up, up"
    setting lamp = here
    setting doze = nap * 2
    state flying:
        state low: pass
"""


@pytest.fixture
def project(desk):
    desk.write("behaviours/moth.foe", SCRIPT)
    return desk.write("mine.tiled-project", {"folders": ["."], "objectTypesFile": ""})


def refresh(path):
    return CliRunner().invoke(main, ["types", str(path)])


def types_of(project):
    assert refresh(project.parent).exit_code == 0
    return {each["name"]: each for each in json.loads(project.read_bytes())["propertyTypes"]}


def object_types_of(project):
    root = ElementTree.parse(project.with_name("objecttypes.xml")).getroot()
    return {kind.get("name"): {each.get("name"): each.attrib for each in kind} for kind in root}


def test_settings_become_members_with_their_defaults(project):
    members = types_of(project)["moth"]["members"]
    assert {each["name"]: (each["type"], each["value"]) for each in members} == {
        "heading": ("string", ""),
        "state": ("string", "flying"),
        "mood": ("string", "calm"),
        "side": ("string", "left"),
        "nap": ("string", "1.5s"),
        "rate": ("string", "2.5 tiles/s"),
        "lives": ("float", 2),
        "shy": ("bool", True),
        "motto": ("string", "up, up"),
        "lamp": ("object", 0),
        "doze": ("string", ""),
    }


def test_choices_directions_and_states_become_drop_downs_in_old_and_new_tiled(project):
    types = types_of(project)
    lists = {each["name"]: each.get("propertyType") for each in types["moth"]["members"]}
    assert types[lists["mood"]]["values"] == ["calm", "cross"]
    assert types[lists["state"]]["values"] == ["flying", "flying.low"]
    assert set(types[lists["side"]]["values"]) == {"", "up", "down", "left", "right"}
    old_style = object_types_of(project)["moth"]
    assert {name: each.get("propertytype") for name, each in old_style.items()} == lists


def test_the_authors_own_types_members_colours_and_commands_are_kept(project, desk):
    note = {"name": "note", "type": "string", "value": "hi"}
    weather = {"id": 1, "name": "météo", "type": "enum", "values": ["rain"]}
    door = {"id": 7, "name": "door", "type": "class", "color": "#ff123456", "members": [note]}
    saved = {"commands": [{"name": "Zip"}], "objectTypesFile": "objecttypes.xml"}
    text = json.dumps(saved | {"propertyTypes": [weather, door]}, ensure_ascii=False)
    project.write_text(text, "utf-8-sig")
    own = '<objecttype name="{}"><property name="note"/></objecttype>'
    desk.write(
        "objecttypes.xml", f"<objecttypes>{own.format('sign')}{own.format('door')}</objecttypes>"
    )

    types = types_of(project)
    assert types["météo"] == weather
    assert (types["door"]["id"], types["door"]["color"]) == (7, "#ff123456")
    assert note in types["door"]["members"]
    assert len({each["id"] for each in types.values()}) == len(types)
    assert json.loads(project.read_bytes()).items() >= saved.items()
    assert all("note" in object_types_of(project)[name] for name in ("sign", "door"))


def test_what_has_left_the_scripts_leaves_the_project(project, desk):
    before = types_of(project)
    desk.write("behaviours/moth.foe", SCRIPT.replace("setting lives = 2", "setting legs = 6"))
    after = types_of(project)
    names = {each["name"] for each in after["moth"]["members"]}
    assert ("legs" in names, "lives" in names) == (True, False)
    assert set(object_types_of(project)["moth"]) == names
    assert after["moth"]["id"] == before["moth"]["id"]

    desk.write("behaviours/moth.foe", "")
    assert not [name for name in (*types_of(project), *object_types_of(project)) if "moth" in name]


def test_a_project_from_a_later_tiled_gets_no_object_types_file(project):
    project.write_text("{}")
    assert "moth" in types_of(project)
    assert not project.with_name("objecttypes.xml").exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("behaviours/moth.foe", "enemy moth:\n    state a: goto\n"),
        ("mine.tiled-project", '{"folders": '),
        ("mine.tiled-project", '{"propertyTypes": [3]}'),
        ("objecttypes.xml", "<objecttypes"),
        ("objecttypes.xml", "<map/>"),
    ],
)
def test_a_broken_file_is_named_and_nothing_is_written(project, desk, name, text):
    broken = desk.write(name, text)
    before = project.read_bytes()
    result = refresh(project)
    assert result.exit_code == 1
    assert broken.name in result.stderr
    assert (project.read_bytes(), broken.read_text()) == (before, text)


def test_the_project_is_the_only_one_in_the_nearest_folder(project, desk):
    assert find_project(desk.folder / "behaviours") == project
    desk.write("other.tiled-project", {})
    assert "[no-project]" in refresh(desk.folder).stderr


def test_every_default_reads_back_as_itself():
    options = [*MAP_PROPERTIES, *(option for kind in CLASSES.values() for option in kind.options)]
    for option in (option for option in options if option.default):
        text = format_value(option.type, option.default)
        assert read_value(option.type, text, option.choices) == option.default


def test_every_tile_to_drag_in_has_a_class_that_the_game_knows():
    known = {*CLASSES, *read_library([content.BEHAVIOURS], VOCABULARY).behaviours}
    kinds = {art.kind for art in stock_looks().values()} - {""}
    assert set(CLASSES) <= kinds <= known


def test_the_shipped_project_is_fresh():
    files = refreshed_files(find_project(content.TILED_MAPS))
    stale = [path.name for path, text in files.items() if path.read_text("utf-8") != text.decode()]
    assert not stale, "run `uv run wiles types tiled_maps`"
