"""What scripts can show, checked in the pixels that are drawn."""

from textwrap import dedent, indent

import pytest
from PIL import ImageChops, ImageOps, ImageStat

from ascii_maps import run, sketch
from wiles.authoring.shown_text import check_shown
from wiles.sim.core.report import report
from wiles.sim.load.lint import lint
from wiles.ui.devtools.banner import faults_in
from wiles.ui.devtools.inspector import Inspector
from wiles.ui.drawing.painter import CANVAS, ImagePainter, Rect, View
from wiles.ui.drawing.palette import GOLD, GREEN, INK, RED
from wiles.ui.input.keys import Modifiers
from wiles.ui.storage.settings import Settings
from wiles.ui.view.camera import to_pixels
from wiles.ui.view.figures import FigureCache, stock_figures
from wiles.ui.view.status_bar import BAR, FIELD, draw_status_bar
from wiles.ui.view.viewer import Viewer

ROOM = """
    ##################
    #                #
    #                #
    #                #
    #P        e  #   #
    #                #
    #                #
    ##################
"""
CORRIDOR = ["#" * 140, "#P" + " " * 98 + "e" + " " * 38 + "#", "#" * 140]


class Shown:
    """A level whose one enemy has these lines in its script, after a few ticks on screen."""

    def __init__(self, lines="", drawing=ROOM, ticks=2, more="", settings=None, **properties):
        body = indent('look = "turtle"\n' + dedent(lines), "    ")
        script, enemy = f"enemy e:\n{body}\n{more}", ("e", {"heading": "right"})
        self.world = sketch(drawing, script=script, properties=properties, e=enemy)
        self.viewer = Viewer(self.world, FIELD, settings or Settings())
        self.play(ticks)

    def play(self, ticks):
        for _ in range(ticks):
            run(self.world, 1)
            self.viewer.tick(self.world, True)
        painter = ImagePainter()
        painter.fill(CANVAS, INK)
        self.viewer.draw(painter, self.world, 1.0)
        draw_status_bar(painter, self.world, 0, "Heading", GOLD)
        self.image = painter.image.convert("RGB")

    def tile(self, column, row):
        view = self.viewer.view
        corners = (view.project((column + step) * 16, (row + step) * 16) for step in (0, 1))
        return self.image.crop([round(at) for corner in corners for at in corner])

    def changed_from(self, other):
        left, top, right, bottom = ImageChops.difference(self.image, other.image).getbbox()
        return Rect(left, top, right - left, bottom - top)

    def count(self, colour):
        return {each: number for number, each in self.image.getcolors(1 << 20)}.get(colour[:3], 0)


def brightness(image):
    return sum(ImageStat.Stat(image).mean)


@pytest.fixture(scope="module")
def plain():
    return Shown()


def test_facing_mirrors_the_picture(plain):
    assert Shown("facing = left").tile(10, 4) == ImageOps.mirror(plain.tile(10, 4))
    assert plain.tile(10, 4) != ImageOps.mirror(plain.tile(10, 4))


def test_rotation_is_anticlockwise(plain):
    assert Shown("rotation = 90 deg").tile(10, 4) == plain.tile(10, 4).rotate(90)


def test_a_flier_points_along_its_rotation_whichever_way_it_heads(plain):
    flier = Shown('motion = "fly"\nrotation = 180 deg\non enter: turn(left)')
    assert flier.world.enemies[0].heading == "left"
    assert flier.tile(10, 4) == plain.tile(10, 4).rotate(180)


def test_a_scaled_picture_grows_upward_from_its_feet():
    empty = Shown("opacity = 0")
    usual, big = (Shown(f"scale = {scale}").changed_from(empty) for scale in (1, 2))
    assert (big.width, big.height) == (2 * usual.width, 2 * usual.height)
    assert big.top < usual.top and big.bottom <= usual.bottom


def test_tint_and_opacity_colour_the_picture(plain):
    red, green, _ = ImageStat.Stat(Shown('tint = "#ff0000"').tile(10, 4)).mean
    usual = ImageStat.Stat(plain.tile(10, 4)).mean
    assert red == usual[0] and green < usual[1]
    assert Shown("opacity = 0").image == Shown("opacity = -5").image
    assert Shown("opacity = 0").tile(10, 4) == plain.tile(6, 2)


def test_terrain_hides_only_the_part_that_is_behind_it():
    flying = 'motion = "fly"\npasses_walls = true\ncourse = 0 deg\nspeed = 10 tiles/s\n'
    over, behind = (Shown(flying + more, ticks=15) for more in ("", 'layer = "behind"'))
    assert behind.tile(12, 4) == over.tile(12, 4) != over.tile(11, 4)
    assert behind.tile(13, 4) == Shown().tile(13, 4) != over.tile(13, 4)


def test_a_message_is_over_its_speaker_while_its_state_lasts(plain):
    shown = Shown('state a:\n  message = "Halt!"\n  after 5 ticks: goto b\nstate b: pass')
    box, (x, y) = shown.changed_from(plain), shown.viewer.view.project(168, 64)
    assert abs(box.middle[0] - x) <= 1 and y - 40 < box.top < box.bottom <= y
    shown.play(6)
    assert shown.image == Shown(ticks=8).image


@pytest.mark.parametrize("text", ["word " * 150, "x" * 700])
def test_a_long_message_in_a_corner_stays_on_the_screen(text):
    corner = [" " * 39 + "e", *[""] * 19, "P"]
    box = Shown(f'message = "{text}"', corner).changed_from(Shown("", corner))
    assert FIELD.top < box.top and box.right < FIELD.right
    assert box.width < 210 and box.height < 140


def test_the_message_of_rules_is_a_banner(plain):
    box = Shown(more='rules r:\n  message = "Wave 2"', rules="r").changed_from(plain)
    assert abs(box.middle[0] - FIELD.middle[0]) <= 1 and box.top < FIELD.top + 10


@pytest.mark.parametrize(("place", "colour"), [("wide", RED), ("overhead", GREEN)])
def test_a_meter_outside_the_status_bar_fills_in_proportion(place, colour, plain):
    lines = f'meter_place = "{place}"\nmeter_label = "Boss"\nmeter = '
    half, full, over = (Shown(lines + share) for share in ("0.5", "1", "7"))
    none = plain.count(colour)
    assert 2 * (half.count(colour) - none) == full.count(colour) - none > 0
    assert over.image == full.image
    assert full.changed_from(plain).top >= BAR.bottom


def test_four_meters_with_long_labels_leave_the_score_and_lives_clear():
    row = ["#######", "#Peeee#", "#######"]
    lines = f'meter_label = "{"long " * 30}"\nmeter_text = "{"9" * 80}"\nmeter = 1'
    shown = Shown(lines, row)
    assert shown.changed_from(Shown("", row)).left >= 195
    bar = "".join("#" if shown.image.getpixel((x, 16)) == GOLD[:3] else " " for x in range(640))
    assert [len(run) > 60 for run in bar.split()] == [True] * 4


def test_the_camera_pans_to_an_actor_and_back():
    script = "state a:\n  after 3 ticks: goto b\nstate b:\n  camera = me\n  after 1s: goto c\n"
    shown = Shown(script + "state c: pass", CORRIDOR, ticks=6)
    x = to_pixels(shown.world.enemies[0].x)
    assert 0 < shown.viewer.view.left < x - FIELD.width
    shown.play(55)
    assert shown.viewer.view.seen.middle[0] == pytest.approx(x, abs=1)
    shown.play(60)
    assert shown.viewer.view.left == 0


def test_the_zoom_of_a_script_overrides_that_of_the_map_within_limits():
    assert Shown("", CORRIDOR, zoom=1.5).viewer.view.zoom == 1.5
    assert Shown("zoom = 3", CORRIDOR, zoom=1.5).viewer.view.zoom == 3
    assert Shown("zoom = 0", CORRIDOR).viewer.view.zoom == 0.5
    assert Shown("", CORRIDOR, zoom="my own").viewer.view.zoom == 1


def test_a_shake_moves_the_picture_unless_the_player_has_turned_it_off(plain):
    lines = "after 1 tick: shake(12)"
    assert Shown(lines, ticks=4).image != Shown(ticks=4).image
    calm = Shown(lines, ticks=4, settings=Settings(screen_shake=False))
    assert calm.image == Shown(ticks=4).image


def test_darkness_spares_what_is_lit_and_enemies_glimmer_unless_told_not_to(plain):
    dark, unlit, lamp = (Shown(lines, darkness=1) for lines in ("", "light = 0", "light = 4"))
    assert dark.tile(1, 4) == plain.tile(1, 4)
    assert brightness(dark.tile(13, 4)) == brightness(unlit.tile(10, 4)) < 40
    assert brightness(dark.tile(10, 4)) > brightness(plain.tile(10, 4)) / 2
    assert lamp.tile(10, 4) == plain.tile(10, 4)
    assert Shown("darkness = 0", darkness=1).image == plain.image


def test_a_wash_colours_the_scenery_but_not_the_actors(plain):
    washed = Shown('wash = "#ff0000"')
    red, plain_red = (ImageStat.Stat(each.tile(5, 2)).mean[0] for each in (washed, plain))
    assert red > plain_red + 20
    assert washed.count(GREEN) == plain.count(GREEN) > 0
    assert Shown('wash = "rde"').image == plain.image


def test_glowing_walls_are_lit_and_outlined_and_the_floor_is_not(plain):
    lit = Shown('wall_glow = "#ff0000"')
    wall, plain_wall = lit.tile(5, 0), plain.tile(5, 0)
    assert ImageStat.Stat(wall).mean[0] > ImageStat.Stat(plain_wall).mean[0] + 20
    assert wall.getpixel((4, wall.height - 1)) == (255, 140, 140) != wall.getpixel((4, 0))
    assert lit.tile(5, 1) == plain.tile(5, 1)
    assert Shown('wall_glow = "rde"').image == plain.image


def test_a_cone_shows_when_asked_for_and_stops_at_a_wall(plain):
    watching = "when sees(player, within=6, cone=60 deg): reward(1)\n"
    assert Shown(watching).image == plain.image
    shown = Shown(watching + "shows_cone = true")
    assert shown.tile(12, 4) != plain.tile(12, 4)
    assert shown.tile(14, 4) == plain.tile(14, 4) and shown.tile(9, 4) == plain.tile(9, 4)


def test_nothing_that_is_shown_changes_the_run():
    walking = "speed = 3 tiles/s\nevery 9 ticks: turn(pick([up, down, left, right]))\n"
    showy = 'message = "a"\nzoom = 2\ncamera = me\nrotation = 9 deg\nevery 2 ticks: shake()'
    first, second = (report(Shown(walking + more, ticks=60).world) for more in ("", showy))
    assert first == second


def test_the_inspector_reaches_every_kind_of_script_and_announces_any_fault():
    script = "thing t: pass\nrules r:\n  var n = 0\n  after 1 tick: n = 1 / n"
    world = sketch(ROOM, script=script, e="t", properties={"rules": "r"})
    run(world, 3)
    inspector, kinds = Inspector(), []
    inspector.on_key(world, "TAB", Modifiers(0))
    for _ in range(3):
        painter = ImagePainter()
        inspector.draw_marks(painter, world, View(CANVAS), 1.0)
        inspector.draw_panes(painter, world)
        kinds.append(inspector.selected(world).kind)
        inspector.on_key(world, "F2", Modifiers(0))
    assert kinds == ["thing", "hero", "rules"]
    [fault] = faults_in(world)
    assert fault.startswith("r is suspended")


def test_check_finds_what_cannot_be_shown():
    lines = f'message = "🙂 " + text(1)\nmeter_label = "{"a" * 300}"\ntint = "rde"\ntune = "bos"'
    stage = Shown(lines, darkness=3, zoom="near").world.stage
    codes = sorted(problem.code for problem in (*check_shown(stage), *lint(stage)))
    expected = "bad-value bad-value long-text missing-glyph unknown-colour unknown-tune"
    assert codes == expected.split()


def test_check_reads_text_that_comes_from_the_map():
    script = 'enemy e:\n  setting words = ""\n  message = words'
    [problem] = check_shown(sketch(ROOM, script=script, e=("e", {"words": "🙂"})).stage)
    assert problem.cell == (10, 4) and "U+1F642" in problem.message


def test_a_hero_with_no_pictures_for_a_form_keeps_its_poses():
    looks = stock_figures()._looks
    figures = FigureCache({"ant": looks["turtle"], "ant_walk": looks["coin"]}, standing=False)
    first = {name: figures[name, "right"].sprites[0].image for name in ("ant", "ant_walk")}
    assert figures["ant_big_walk", "right"].sprites[0].image == first["ant_walk"]
    assert figures["ant_big_jump", "right"].sprites[0].image == first["ant"]
