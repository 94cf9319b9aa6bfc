"""The player on ladders, and walkers' routes, in both side views."""

import itertools
from random import Random

import pytest

from ascii_maps import run, run_until, sketch, stage_of, where
from sweeps import slow
from wiles.sim.core.mover import Footing
from wiles.sim.core.report import report
from wiles.sim.core.snapshot import snapshot
from wiles.sim.load.lint import lint

LEGEND = {
    "H": "ladder",
    "c": "seeker",
    "T": "trampoline",
    "o": "coin",
    "F": "flag",
    "_": "platform",
}
TOWER = """
    #########
    #     F #
    ####H####
    #   H   #
    #   H   #
    ####H####
    #   H   #
    #  PH   #
    #########
"""
both_views = pytest.mark.parametrize("movement", ["platform", "floors"])


def level(drawing, movement, script=""):
    return sketch(drawing, script=script, legend=LEGEND, properties={"movement": movement})


def seeker(speed=4, rule="on enter, junction: chase(player)", jump=0):
    trait = f"    jump_height = {jump}\n" if jump else ""
    return f"enemy seeker:\n    speed = {speed} tiles/s\n{trait}    {rule}\n"


def at_ladder(movement, drawing=TOWER):
    world = level(drawing.replace("F", " "), movement)
    run_until(world, lambda: where(world.player)[0] > 3.35, "right")
    return world


def meets_player(world, most=4000):
    chaser = world.enemies[0]
    run_until(world, lambda: chaser.cell == world.player.cell or chaser.gone, most=most)
    return not chaser.gone and chaser.machine.fault is None


@both_views
def test_the_player_is_eased_on_hangs_still_stands_on_top_and_comes_down(movement):
    world = at_ladder(movement)
    run(world, 20, "up")
    hanging = where(world.player)
    run(world, 20)
    assert where(world.player) == hanging and hanging[0] == 4 and 5 < hanging[1] < 7
    assert world.player.pose == "climb"
    run(world, 150, "up")
    assert where(world.player) == (4, 1) and world.player.mover.footing is Footing.GROUND
    run(world, 150, "down")
    assert where(world.player) == (4, 7) and world.player.pose == ""


@both_views
@pytest.mark.parametrize("keys", ["right", "up+right"])
def test_the_player_steps_off_near_a_floor_and_walks_back_over_the_hole(movement, keys):
    world = at_ladder(movement)
    run_until(world, lambda: where(world.player)[1] < 4.4, "up")
    run(world, 60, keys)
    assert where(world.player)[0] > 5 and where(world.player)[1] == 4
    run(world, 150, "left")
    assert world.player.cell == (1, 4)


def test_a_hanging_ladder_is_caught_in_the_air_and_jumped_from():
    world = level(
        ["#     #", "# H   #", "# H   #", "# H   #", "#     #", "# P   #", "#" * 7], "platform"
    )
    run(world, 15, "up+action")
    assert world.player.mover.footing is Footing.CLIMBING
    run(world, 1)
    run(world, 12, "up+right+action")
    assert world.player.mover.footing is Footing.RISING and where(world.player)[0] > 2.9


@both_views
def test_the_player_falls_when_the_ladder_is_taken_away(movement):
    world = at_ladder(movement)
    run(world, 20, "up")
    world.change_tiles({(4, 5): "", (4, 6): "", (4, 7): ""})
    run(world, 40)
    assert where(world.player) == (4, 7)


@both_views
def test_the_lint_knows_what_ladders_reach(movement):
    def codes(drawing):
        properties = {"movement": movement, "goal": "flag"}
        return {each.code for each in lint(stage_of(drawing, legend=LEGEND, properties=properties))}

    tall = TOWER.replace("#  PH", "#   H   #\n    " * 6 + "#  PH")
    assert not codes(tall)
    assert "unreachable" in codes(tall.replace("H", " "))


@both_views
def test_a_chaser_hurts_a_player_who_is_on_a_ladder(movement):
    world = level(TOWER.replace("F", "c"), movement, seeker(2) + "    harmful = true\n")
    run(world, 15, "right")
    run(world, 25, "up")
    assert world.player.mover.footing is Footing.CLIMBING
    run_until(world, lambda: world.dying)


def test_a_chaser_rides_a_shaft():
    house = ["#######", "# P   #", "#### ##", "#     #", "#### ##", "#c    #", "####T##"]
    assert meets_player(level(house, "floors", seeker()))


@pytest.mark.parametrize("speed", [1, 4, 40])
def test_a_chaser_jumps_gaps_and_steps_only_if_it_can(speed):
    course = """
        #                  #
        #                P #
        #               ####
        #          ___     #
        #                  #
        #       #          #
        #c      #          #
        ###  #########     #
    """
    assert meets_player(level(course, "platform", seeker(speed, jump=3)))
    world = level(course, "platform", seeker(speed))
    run(world, 300)
    assert world.enemies[0].cell in ((1, 6), (2, 6))


@both_views
def test_routes_follow_changed_tiles_and_show_in_the_inspector(movement):
    world = level(TOWER.replace("F", "c"), movement, seeker())
    chaser = world.enemies[0]
    assert chaser.mover.route(chaser) == [(6, 1), (5, 1), *((4, y) for y in range(1, 8)), (3, 7)]
    world.change_tiles({(4, 5): "wall"})
    assert world.movement.steps_between(chaser, world.player) is None
    world.change_tiles({(6, 5): "ladder", (6, 6): "ladder", (6, 7): "ladder"})
    assert meets_player(world)


def random_storeys(dice):
    """Each storey has a ladder to the one below, and perhaps a hole."""
    width, rows, floors = dice.randint(8, 16), [], []
    for _ in range(dice.randint(2, 4)):
        rows += [["#"] * width] + [
            ["#", *" " * (width - 2), "#"] for _ in range(dice.randint(1, 3))
        ]
        floors.append(len(rows) - 1)
    rows.append(["#"] * width)
    for upper, lower in itertools.pairwise(floors):
        x = dice.randrange(2, width - 2)
        for y in range(upper + 1, lower + 1):
            rows[y][x] = "H"
        rows[upper + 1][dice.choice((1, width - 2))] = dice.choice(" #")
    spots = [(x, y) for y in floors for x in range(2, width - 2) if rows[y][x] == " "]
    for (x, y), mark in zip(dice.sample(spots, 2), "Pc", strict=True):
        rows[y][x] = mark
    return ["".join(row) for row in rows]


@both_views
@pytest.mark.parametrize("seed", range(12))
def test_a_chaser_reaches_the_player_in_any_level_of_ladders(movement, seed):
    dice = Random(seed)
    rule = dice.choice(["on enter, junction: chase(player)", "do: travel_to(player)"])
    jump = dice.choice([0, 3]) if movement == "platform" else 0
    script = seeker(dice.choice([1.3, 4, 17]), rule, jump)
    assert meets_player(level(random_storeys(dice), movement, script))


@both_views
@pytest.mark.parametrize("seed", [*range(4), *slow(*range(4, 12))])
def test_nobody_ends_in_a_wall_and_a_snapshot_plays_on_alike(movement, seed):
    dice = Random(seed)
    rule = f"on enter, junction, tile: {dice.choice(['chase', 'flee'])}(player)"
    drawing = random_storeys(dice)
    world = level(drawing, movement, seeker(dice.choice([3, 90]), rule))
    for _ in range(40):
        if dice.random() < 0.3:
            cell = dice.randrange(1, len(drawing[0]) - 1), dice.randrange(1, len(drawing) - 1)
            if cell != world.stage.start:
                world.change_tiles({cell: dice.choice(["", "wall", "ladder"])})
        copy, keys, ticks = snapshot(world).restore(), dice.randrange(32), dice.randint(1, 25)
        for _ in range(ticks):
            world.step(keys)
            copy.step(keys)
            assert not any(world.movement.is_solid(a.cell) for a in (world.player, *world.enemies))
        assert report(copy) == report(world)


@both_views
def test_a_solid_body_stops_a_climber(movement):
    script = 'thing seeker:\n    solid = true\n    motion = "fly"\n'
    world = level(TOWER.replace("#   H   #", "#   c   #", 1), movement, script)
    world.change_tiles({(4, 3): "ladder"})
    run(world, 15, "right")
    run(world, 120, "up")
    assert where(world.player) == (4, 4)
