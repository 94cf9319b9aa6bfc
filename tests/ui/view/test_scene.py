import pytest

from ascii_maps import run, run_until, sketch, where
from wiles.games.finding import built_in_games
from wiles.maps.load import stock_looks
from wiles.sim.core.display import Happening
from wiles.sim.core.report import report
from wiles.ui.drawing.painter import CANVAS, ImagePainter, Painter, View
from wiles.ui.drawing.palette import GOLD
from wiles.ui.storage.settings import Settings
from wiles.ui.view.camera import Camera, extent, to_pixels
from wiles.ui.view.effects import FEELS, MOST_PARTICLES, Effects
from wiles.ui.view.figures import stock_figures
from wiles.ui.view.scene import Scene
from wiles.ui.view.status_bar import FIELD
from wiles.ui.view.viewer import Viewer

CROSSING = """
    #####
    ## ##
    # = #
    ## ##
    #####
"""


class Notebook(Painter):
    """Keeps the quads, in order, instead of drawing them."""

    def __init__(self):
        super().__init__(0, 0)
        self.quads = []

    def draw(self, quads):
        self.quads += quads


def quads_of(world, look, heading, alpha=1.0, scene=None):
    """For each time that a look is drawn: its turn in the frame, and its quad."""
    scene, notebook = scene or Scene(world.stage, world.movement.side_view), Notebook()
    scene.draw(notebook, world, View(extent(world.stage.level)), alpha)
    sprites = scene.figures[look, heading].sprites
    return [(turn, quad) for turn, quad in enumerate(notebook.quads) if quad[0] in sprites]


def drawn(world, look, heading, **more):
    """For each time that a look is drawn: its turn in the frame, its middle's x, and its tint."""
    quads = quads_of(world, look, heading, **more)
    return [(turn, x + width / 2, tint) for turn, (_, x, _, width, _, tint) in quads]


def player_drawn(world, **more):
    return drawn(world, world.player.look, world.player.heading, **more)


def test_the_deck_hides_whoever_is_under_it_and_not_whoever_is_on_it():
    below = sketch(CROSSING.replace("## ##", "##P##", 1))
    above = sketch(CROSSING.replace("# =", "#P="))
    for world, way in (below, "down"), (above, "right"):
        run_until(world, lambda world=world: world.player.cell == (2, 2), way)
    assert player_drawn(below)[0] < drawn(below, "bridge", "right")[0]
    assert player_drawn(above)[0] > drawn(above, "bridge", "right")[0]


def widths_while_going(world, scene, way):
    widths = []
    for _ in range(8):
        run(world, 1, way)
        scene.clock += 1
        pose = world.player.look, world.player.heading
        whole = scene.figures[pose].width
        widths += [quad[3] / whole for _, quad in quads_of(world, *pose, scene=scene)]
    return widths


def test_a_figure_keeps_its_width_as_it_turns():
    world = sketch("#####\n#P  #\n# ###\n# ###\n#####")
    scene = Scene(world.stage, world.movement.side_view)
    assert set(widths_while_going(world, scene, "right")) == {1}
    assert set(widths_while_going(world, scene, "left")) == {1}
    assert set(widths_while_going(world, scene, "down")) == {1}
    assert world.player.heading == "down"


def test_a_frame_between_ticks_shows_a_place_between_them():
    world = sketch("#####\n#P  #\n#####")
    run(world, 3, "right")
    before = to_pixels(world.player.x)
    run(world, 1, "right")
    ((_, x, _),) = player_drawn(world, alpha=0.5)
    assert x == (before + to_pixels(world.player.x)) / 2


def test_someone_crossing_a_wrap_shows_at_both_edges():
    world = sketch("#####\nP    \n#####")
    run(world, 3, "left")
    (_, near, _), (_, far, _) = player_drawn(world)
    assert abs(far - near) == 5 * 16


def test_reduced_flashing_holds_a_flashing_player_steady():
    world = sketch("###\n#P#\n###")
    world.player.safe_until = 100
    scene, tints = Scene(world.stage, False), {False: set(), True: set()}
    for scene.calm in tints:
        for scene.clock in range(30):
            tints[scene.calm].add(player_drawn(world, scene=scene)[0][2])
    assert [len(seen) for seen in tints.values()] == [2, 1]


def test_a_flashing_twin_is_outlined_and_never_fades():
    world = sketch("#######\n#Pl  l#\n#######", l=("loot", {}))
    run_until(world, lambda: world.score, "right")
    scene, rims = Scene(world.stage, False), {False: set(), True: set()}
    for scene.calm in rims:
        for scene.clock in range(30):
            [(turn, _, tint)] = drawn(world, "loot_1", "right", scene=scene)
            assert tint == (255, 255, 255, 255)
            notebook = Notebook()
            scene.draw(notebook, world, View(extent(world.stage.level)))
            rims[scene.calm].add(notebook.quads[turn - 1][5])
    assert rims == {False: {GOLD, tint}, True: {GOLD}}


def test_an_eaten_dot_is_no_longer_drawn():
    world = sketch("######\n#P. .#\n######")
    scene = Scene(world.stage, False)
    assert len(drawn(world, "dot", "right", scene=scene)) == 2
    run_until(world, lambda: world.score, "right")
    assert len(drawn(world, "dot", "right", scene=scene)) == 1


def test_the_camera_follows_without_lurching_or_leaving_the_map():
    world = sketch(["#" * 90, f"#P{' ' * 87}#", "#" * 90])
    camera, lefts = Camera(world, FIELD), [0]
    while where(world.player)[0] < 88:
        run(world, 1, "right")
        camera.follow(world)
        seen = camera.view(world, 1.0).seen
        assert seen.left < to_pixels(world.player.x) < seen.right <= 90 * 16
        assert 0 <= seen.left - lefts[-1] <= 3
        lefts.append(seen.left)
    assert lefts[-1] == 50 * 16


@pytest.mark.parametrize(("width", "rows_below"), [(60, 14), (45, 10.5)])
def test_a_side_view_looks_down_unless_the_level_is_a_climb(width, rows_below):
    air = [" " * width] * 25
    drawing = ["#" * width, *air, "#P".ljust(width), "#" * width, *air, "#" * width]
    world = sketch(drawing, properties={"movement": "platform"})
    camera = Camera(world, FIELD)
    for _ in range(2):
        below = camera.view(world, 1.0).seen.bottom - to_pixels(world.player.y)
        assert below == rows_below * 16
        run(world, 1)
        camera.follow(world)


def test_watching_does_not_change_a_run():
    watched, unwatched = (sketch("########\n#P.* .s#\n########", s="stalker") for _ in range(2))
    viewer = Viewer(watched, CANVAS, Settings())
    for _ in range(200):
        assert run(watched, 1, "right") == run(unwatched, 1, "right")
        viewer.tick(watched, stepped=True)
        viewer.draw(Notebook(), watched, 0.5)
    assert report(watched) == report(unwatched)


def test_effects_are_bounded_and_die_away():
    effects = Effects()
    for kind in [*FEELS] * 20:
        effects.notice(Happening(kind, 0, 0, 100), by_player=True)
    quads = effects.quads(stock_figures(), CANVAS, 0)
    assert MOST_PARTICLES <= len(quads) < 2 * MOST_PARTICLES
    ImagePainter().draw(quads)
    for _ in range(120):
        effects.tick()
    assert (effects.quads(stock_figures(), CANVAS, 0), effects.jolt) == ([], (0, 0))


def test_every_look_that_the_window_names_has_a_picture():
    named = {burst.shape for feel in FEELS.values() for burst in feel.bursts}
    for game in built_in_games():
        own = {picture.stem.partition(".")[0] for picture in game.file.parent.glob("looks/*")}
        named |= set(game.looks) - own
    assert {look for look in named if isinstance(look, str)} <= set(stock_looks())
