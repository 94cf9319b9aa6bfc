from ascii_houses import House, both_ways
from ascii_maps import run, sketch
from wiles.sim.core.mover import Footing

pytestmark = both_ways

WELL = ["#####", "#P  #", "## ##", "## ##", "##T##", "#####"]


def bounce(house):
    house.until(lambda: house.player.mover.footing is Footing.FALLING)
    house.until(lambda: house.player.mover.footing is Footing.RISING)


def test_each_bounce_pays_and_wears_it_and_the_fourth_breaks_it(mirror):
    house = House(WELL, mirror)
    house.run(1, "right")
    for bounces in (1, 2, 3):
        bounce(house)
        assert house.prop(2, 4).look == "trampoline_bent"
        house.run(10)
        assert (house.prop(2, 4).look, house.world.score) == (f"trampoline_{bounces}", 10 * bounces)
    assert house.run(60) == ["snap", "die"]
    assert house.prop(2, 4).look == "trampoline_broken"
    house.until(lambda: not house.world.dying)
    assert house.prop(2, 4).look == "trampoline"


def test_landing_mends_it(mirror):
    house = House(WELL, mirror)
    house.run(1, "right")
    for _ in range(3):
        bounce(house)
    house.until(lambda: house.player.mover.footing is Footing.GROUND, "right")
    assert house.prop(2, 4).look == "trampoline"


def test_cats_neither_wear_it_nor_earn_points(mirror):
    house = House(["#####", "#P#c#", "### #", "###T#"], mirror)
    assert house.run(600) == []
    assert house.prop(3, 3).look in ("trampoline", "trampoline_bent")


def test_the_player_falls_through_a_broken_one_to_the_one_below(mirror):
    house = House(["#####", "#P  #", "##T##", "#   #", "##T##"], mirror)
    house.run(1, "right")
    house.until(lambda: house.player.cell[1] == 4)
    house.until(lambda: house.player.mover.footing is Footing.GROUND, "left")
    assert (house.player.cell[1], house.world.lives) == (3, 3)


def test_an_enemy_hears_of_a_bounce_among_platforms_too(mirror):
    script = "enemy ball:\n  var n = 0\n  state loose:\n    on bounce if me.airborne: n += 1"
    drawing = "#  b#\n#   #\n#P T#\n#####"
    world = sketch(
        drawing,
        script=script,
        b="ball",
        T="trampoline",
        mirror=mirror,
        properties={"movement": "platform"},
    )
    run(world, 30)
    assert world.enemies[0].machine.variables() == {"n": 1}
