"""Authors' slips and habits, which must be understood or reported."""

import pytest

import file_systems
from tiled_files import element, layer, map_text, objects, properties, thing, tileset
from wiles.maps.load import load_level
from wiles.sim.load.lint import check_map

PLAYER = objects(thing(id=99, type="player"), name="Start")


def messages(desk, *inner):
    return [problem.message for problem in check_map(desk.map(*inner, PLAYER))]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(("gaol", "goal"), ("goals", "goal"), ("wave", "waves"), ("Movment", "movement")),
        *(
            (typed, "time_limit")
            for typed in ("time limit", "timeLimit", "time-limit", "tiem_limt")
        ),
        ("speed player", "player_speed"),
    ],
)
def test_a_misspelt_map_property_gets_the_right_name(desk, typed, meant):
    assert messages(desk, properties(**{typed: "1"})) == [
        f"the map's property '{typed.lower()}' is ignored. Did you mean '{meant}'?"
    ]


@pytest.mark.parametrize("name", ["author", "notes", "draft", "tint", "gold", "time", "music", "_"])
def test_an_authors_own_property_gets_no_warning(desk, name):
    assert messages(desk, properties(**{name: "1"})) == []


@pytest.mark.parametrize(
    ("kind", "typed", "meant"), [("door", "shut_after", "shuts_after"), ("fruit", "vaule", "value")]
)
def test_a_misspelt_class_property_is_reported_once_for_a_tile(desk, kind, typed, meant):
    tiles = tileset(element("tile", properties(**{typed: "1"}), id=0, type=kind))
    assert messages(desk, tiles, layer("0,1,1,0,0,0")) == [
        f"layer 'Ground', tile (1, 0): the {kind}'s property '{typed}' is ignored."
        f" Did you mean '{meant}'?"
    ]


def test_a_misspelling_is_reported_beside_the_error_that_it_causes(desk):
    turtle = objects(thing(type="turtle", x=32))
    problems = check_map(desk.map(properties(movemnet="platform"), turtle, PLAYER))
    assert [problem.code for problem in problems] == ["unsuited", "unknown-property"]


def test_things_with_no_class_take_the_nearest_layers(desk):
    tiles = tileset('<tile id="1" type="spikes"/>')
    cast = objects(thing(id=1), thing(id=2, type="player"), thing(id=3, gid=2), class_="Turner")
    group = element("group", layer("1,2,0,0,0,0"), cast, objects(thing(id=4)), class_="wall")
    level = desk.load(tiles, group, layer("0,0,1,0,0,0"))
    assert [each.kind for each in level.objects] == ["turner", "player", "spikes", "wall"]
    assert {kind: set(cells) for kind, cells in level.terrain.items()} == {
        "wall": {(0, 0)},
        "spikes": {(1, 0)},
    }


def test_a_layers_unknown_class_is_reported_once(desk):
    (message,) = messages(desk, objects(thing(id=1), thing(id=2), class_="trner"))
    assert "Did you mean 'turner'?" in message


def test_check_finds_a_picture_that_is_cut_short(desk):
    path, sheet = desk.map(tileset(), layer(), PLAYER), desk.folder / "sheet.png"
    sheet.write_bytes(sheet.read_bytes()[:-60])
    (problem,) = check_map(path)
    assert (problem.severity, problem.code) == ("error", "bad-image")
    assert "sheet.png" in problem.message


@pytest.mark.parametrize(
    ("link", "target", "source"),
    [
        pytest.param("link", "deep/maps", "../../sheet.png", id="saved by its real path"),
        pytest.param("link", "deep/maps", "../sheet.png", id="saved through the link"),
        pytest.param("link/level.tmx", "deep/maps/level.tmx", "../../sheet.png", id="linked file"),
    ],
)
def test_a_map_loads_through_a_link(desk, link, target, source):
    desk.write(
        "deep/maps/level.tmx", map_text(tileset(image=element("image", source=source)), layer())
    )
    (desk.folder / link).parent.mkdir(exist_ok=True)
    try:
        file_systems.link(desk.folder / link, desk.folder / target)
    except OSError:
        pytest.skip("this account cannot make links")
    level, warnings = load_level(desk.folder / "link/level.tmx")
    assert level.files[-1].samefile(desk.folder / "sheet.png")
    assert warnings == []
