"""What the window adds so that play can be followed: beacons, exits, warnings and swings."""

import pytest

from ascii_houses import House
from ascii_maps import run, sketch
from wiles.ui.drawing.painter import Painter
from wiles.ui.drawing.text import set_line
from wiles.ui.storage.settings import Settings
from wiles.ui.view.camera import to_pixels
from wiles.ui.view.exits import TUMBLE_TICKS, Exits
from wiles.ui.view.figures import stock_figures
from wiles.ui.view.goal_markers import LULL_TICKS
from wiles.ui.view.status_bar import FIELD
from wiles.ui.view.viewer import Viewer

HALL = """
    #######
    #     #
    #P > 1#
    #######
"""
LEAVER = """
enemy leaver:
    look = "turner"
    state waiting:
        after 5 ticks: vanish()
"""


class Onlooker(Painter):
    """Plays a world in a viewer, and keeps the last frame's quads."""

    def __init__(self, world):
        super().__init__(0, 0)
        self.world = world
        self.viewer = Viewer(world, FIELD, Settings())
        self.look()

    def draw(self, quads):
        self.quads += quads

    def look(self):
        self.quads = []
        self.viewer.draw(self, self.world, 1.0)

    def watch(self, ticks, keys=""):
        for _ in range(ticks):
            run(self.world, 1, keys)
            self.viewer.tick(self.world, stepped=True)
            self.look()

    def watch_until(self, kind, keys):
        for _ in range(600):
            self.watch(1, keys)
            if any(happening.kind == kind for happening in self.world.happenings):
                return
        pytest.fail(f"no {kind}")

    def sightings(self, look, heading="right"):
        """The x of the middle, and the frame, of each picture of a look."""
        sprites = dict.fromkeys(stock_figures()[look, heading].sprites)
        frames = [sprite.image for sprite in sprites]
        return [
            (x + width / 2, frames.index(sprite.image))
            for sprite, x, _, width, _, _ in self.quads
            if sprite.image in frames
        ]

    def columns(self, look, heading="right"):
        return [x // 16 for x, _ in self.sightings(look, heading)]


def corridor(row, **more):
    return Onlooker(
        sketch(["#" * len(row), row, "#" * len(row)], properties={"goal": "dots"}, **more)
    )


def test_only_the_last_few_are_pointed_out_and_each_until_it_is_taken():
    onlooker = corridor("#.  . P.........#")
    onlooker.watch(2 * LULL_TICKS)
    assert onlooker.columns("beacon") == []
    onlooker.watch(110 + LULL_TICKS, "right")
    assert sorted(onlooker.columns("beacon")) == [1, 4]
    while onlooker.world.goal.remaining(onlooker.world) != {(1, 1)}:
        onlooker.watch(1, "left")
    assert onlooker.columns("beacon") == [1]


def test_an_arrow_at_the_edge_points_to_what_is_off_the_screen():
    onlooker = corridor(f"#...P{' ' * 60}.#")
    onlooker.watch(40 + LULL_TICKS, "left")
    assert (onlooker.columns("pointer"), onlooker.columns("beacon")) == ([39], [])


def test_the_far_end_of_a_hole_ripples_until_someone_comes_out():
    onlooker = corridor("#PO# e .#", O=("hole", {"to": "e"}), e="place")
    onlooker.watch_until("fall", "right")
    while not onlooker.world.player.look:
        assert onlooker.columns("ripple") == [5]
        onlooker.watch(1)
    onlooker.watch(5)
    assert onlooker.columns("ripple") == []


def test_the_call_to_hurry_is_written_out():
    onlooker = Onlooker(House(HALL, properties={"hurry": "1s"}).world)
    onlooker.watch_until("hurry", "")
    assert set_line("Hurry!", edged=True) in [sprite for sprite, *_ in onlooker.quads]


def test_a_door_swings_open_and_shut():
    onlooker, opening, shutting = Onlooker(House(HALL).world), [], []
    for frames in opening, shutting:
        for tick in range(12):
            onlooker.watch(1, "" if tick else "action")
            frames += [frame for _, frame in onlooker.sightings("door_open")]
    assert list(dict.fromkeys(opening)) == [0, 1, 2, 3]
    assert list(dict.fromkeys(shutting)) == [2, 1, 0]
    assert onlooker.sightings("door_open") == []


def test_a_door_found_open_does_not_swing():
    house = House(HALL)
    house.run(1, "action")
    assert [frame for _, frame in Onlooker(house.world).sightings("door_open")] == [3]


def leaving(world, keys):
    """The quads, tick by tick, of the only enemy on its way out."""
    exits, quads = Exits(world), []
    for _ in range(120 + TUMBLE_TICKS):
        run(world, 1, keys)
        exits.tick(world)
        quads += exits.quads(stock_figures(), 0)
    assert (world.enemies, exits.quads(stock_figures(), 0)) == ([], [])
    return quads


def test_an_enemy_that_is_run_over_tumbles_away():
    drawing = ["#########", "#### ####", "#Pr =  t#", "#### ####", "#########"]
    quads = leaving(sketch(drawing, r="roller", t="turner"), "right")
    _, lefts, tops, *_ = zip(*quads, strict=True)
    assert lefts[0] < lefts[-1]
    assert min(tops) < tops[0] < tops[-1]


def test_an_enemy_that_just_leaves_fades_where_it_stood():
    world = sketch("######\n#P l.#\n######", script=LEAVER, l="leaver")
    x = to_pixels(world.enemies[0].x)
    quads = leaving(world, "")
    assert {left + width / 2 for _, left, _, width, _, _ in quads} == {x}
    opacities = [tint[3] for *_, tint in quads]
    assert opacities == sorted(set(opacities), reverse=True)
