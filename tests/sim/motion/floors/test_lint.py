from ascii_houses import House, both_ways
from wiles.sim.load.lint import lint

pytestmark = both_ways


def findings(drawing, mirror, **more):
    house = House(drawing, mirror, **more)
    return [
        (problem.code, problem.severity, (house.column(problem.cell[0]), problem.cell[1]))
        for problem in lint(house.world.stage)
    ]


def test_a_sound_house_has_nothing_to_report(mirror):
    drawing = ["########", "#  1 > #", "# ## ###", "#  P   #", "#T######"]
    assert findings(drawing, mirror, properties={"goal": "loot"}) == []


def test_a_shaft_with_no_trampoline(mirror):
    drawing = ["#####", "#P  #", "## ##", "## ##", "#####"]
    assert findings(drawing, mirror) == [("no-trampoline", "error", (2, 3))]


def test_a_gap_through_the_bottom_of_the_map(mirror):
    drawing = ["#####", "#P  #", "##  #"]
    assert findings(drawing, mirror) == [("no-trampoline", "error", (2, 2))]


def test_a_shaft_that_passes_floors_and_ends_on_one(mirror):
    drawing = ["######", "#P   #", "## # #", "#    #", "## # #", "#    #", "####T#"]
    assert findings(drawing, mirror) == [("no-trampoline", "error", (2, 5))]


def test_a_drop_with_no_way_back_is_a_warning(mirror):
    drawing = ["#####", "#P  #", "## ##", "#   #", "#####"]
    assert findings(drawing, mirror) == [("no-trampoline", "warning", (2, 3))]


def test_a_shaft_with_no_exit(mirror):
    drawing = ["######", "#P # #", "####T#"]
    assert findings(drawing, mirror) == [("no-exit", "error", (4, 2))]


def test_a_shaft_whose_only_exit_can_be_shut(mirror):
    drawing = ["######", "#P > #", "####T#"]
    assert findings(drawing, mirror) == [("no-exit", "error", (4, 2))]


def test_a_door_in_mid_air_is_named_by_layer_object_and_tile(mirror):
    house = House(["  >  ", " P   ", "#####"], mirror)
    (problem,) = lint(house.world.stage)
    assert problem.code == "mid-air"
    assert "layer 'things', object 1, tile (2, 0)" in problem.message


def test_loot_behind_a_wall_or_off_the_floor_cannot_be_reached(mirror):
    drawing = ["#######", "#  1# #", "#P 2#3#", "#######"]
    assert findings(drawing, mirror, properties={"goal": "loot"}) == [
        ("unreachable", "error", (3, 1)),
        ("unreachable", "error", (5, 2)),
    ]
