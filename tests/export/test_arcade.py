"""The page gives the desktop's results: the same ticks, and the same pixels."""

from contextlib import closing
from pathlib import Path

import pytest
from PIL import ImageChops, ImageFilter

from fake_platform import fake_app
from web_page import WebPage
from wiles import content
from wiles.export.conversion import packed_font
from wiles.export.program import modules_reached, sources_of
from wiles.games.finding import built_in_games
from wiles.ui.drawing.painter import ImagePainter

MAPS = "/site/wiles/bundled/tiled_maps"
FIRST_LEVELS = [
    game.maps[0].relative_to(content.TILED_MAPS) for game in built_in_games() if not game.gallery
]
FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")

VERIFY = """
from pathlib import Path
from wiles.authoring.recording.playback import playbacks
[playback] = playbacks(Path("{}").with_suffix(".replay"))
playback.verify() or 0, playback.world.status
"""
PLAY = """
from pathlib import Path
from wiles.ui.screens.campaign import Campaign
Campaign(app, [Path({!r})], 5).load()
app.key_down("RIGHT")
for _ in range(20):
    app.advance(0.1)
app.key_up("RIGHT")
"""
OPERATIONS = """
import random
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
chance = random.Random(1)
a, b = (Image.frombytes("RGBA", (12, 8), chance.randbytes(384)) for _ in "ab")
grey = a.getchannel("G")
def changed(change):
    image = a.copy()
    change(image)
    return image
nearest, box = Image.Resampling.NEAREST, Image.Resampling.BOX
solid = changed(lambda image: image.putalpha(255))
results = {
    "crop": a.crop((-2, 3, 14, 7)),
    "paste": changed(lambda image: image.paste(b, (-3, 5))),
    "paste through a mask": changed(lambda image: image.paste(b, (0, 0), grey)),
    "clear": changed(lambda image: image.paste((0,) * 4, mask=grey.point([0, 255] * 128))),
    "composite": changed(lambda image: image.alpha_composite(b, (2, 1), (1, 1, 9, 6))),
    "polygon": changed(
        lambda image: ImageDraw.Draw(image).polygon([(0, 1), (2, -1), (4, 1), (2, 3)], (1, 2, 3, 4))
    ),
    "affine": a.transform((9, 9), Image.Transform.AFFINE, (0.7, 0.3, -1, -0.4, 0.9, 2), nearest),
    "reduce": solid.reduce(2),
    "mirror": ImageOps.mirror(a),
    "flip": ImageOps.flip(a),
    "transpose": a.transpose(Image.Transpose.TRANSPOSE),
    "multiply": ImageChops.multiply(a, b),
    "difference": ImageChops.difference(a, b),
    "lighter": ImageChops.lighter(a, b),
    "grey": a.convert("L"),
    "colour": grey.convert("RGBA"),
    "merge": Image.merge("RGBA", a.split()[::-1]),
    "point": grey.point(list(range(255, -1, -1))),
    "dilate": grey.filter(ImageFilter.MaxFilter(3)),
    "bounds": Image.new("L", a.crop((-2, -3, 20, 20)).getbbox()[2:], grey.getextrema()[1]),
    **{f"nearest {size}": a.resize(size, nearest) for size in ((30, 17), (5, 3))},
    **{f"box {size}": solid.resize(size, box) for size in ((5, 3), (7, 11))},
    **{f"turn {angle}": a.rotate(angle, expand=True) for angle in (0, 30, -90, 180, -112.5)},
}
results = {name: [list(image.size), list(image.tobytes())] for name, image in results.items()}
"""
GLYPHS = """
from pathlib import Path
from wiles.font import LARGE, SMALL
from wiles.font_file import FontFile
font = FontFile(Path({!r}))
results = [[c in font, *font.glyph(c, cut).tobytes()] for c in "אԱ漢" for cut in (SMALL, LARGE)]
"""
WORDS = """
from wiles.sim.load.vocabulary import VOCABULARY
results = [word.help for table in vars(VOCABULARY).values() for word in table.values()]
"""


@pytest.fixture(scope="module")
def arcade(browser, export, tmp_path_factory):
    path = tmp_path_factory.mktemp("arcade") / "arcade.html"
    export("-o", path)
    assert path.stat().st_size <= 25_000_000
    with closing(browser.new_context(viewport={"width": 640, "height": 403})) as context:
        page = WebPage(context)
        page.open(path.as_uri())
        yield page
    assert page.errors + page.requests == []


def on_the_desktop(code):
    names = {}
    exec(code, names)
    return names["results"]


@pytest.mark.slow
def test_the_menus_lead_to_a_level(arcade):
    arcade.press_until("Enter", "Get ready")


@pytest.mark.slow
@pytest.mark.parametrize("level", FIRST_LEVELS, ids=str)
def test_a_winning_recording_verifies(arcade, level):
    assert arcade.python(VERIFY.format(f"{MAPS}/{level.as_posix()}")) == [0, "won"]


@pytest.mark.slow
@pytest.mark.parametrize("level", FIRST_LEVELS, ids=str)
def test_a_frame_matches_the_desktop(arcade, level):
    app, painter = fake_app(), ImagePainter()
    exec(PLAY.format(str(content.TILED_MAPS / level)), {"app": app})
    app.draw(painter)
    arcade.python("app._lag = 0" + PLAY.format(f"{MAPS}/{level.as_posix()}"))

    ours, theirs = arcade.picture().convert("RGB"), painter.image.convert("RGB")

    # A pixel of a scaled picture may come from either of two neighbours, and the graphics card
    # rounds a blend otherwise than Pillow does.
    too_light = ImageChops.subtract(ours, theirs.filter(ImageFilter.MaxFilter(3)))
    too_dark = ImageChops.subtract(theirs.filter(ImageFilter.MinFilter(3)), ours)
    excess = ImageChops.add(too_light, too_dark).convert("L")
    assert excess.point(lambda value: value > 8).histogram()[1] < 20


def test_each_picture_operation_gives_what_pillow_does(page):
    theirs, ours = on_the_desktop(OPERATIONS), page.python(f"{OPERATIONS}\nresults")
    for name, (size, data) in theirs.items():
        assert ours[name] == [size, pytest.approx(data, abs=1)], name


@pytest.mark.skipif(not FONT.is_file(), reason="needs DejaVu Sans")
def test_a_packed_font_draws_what_the_font_file_does(page):
    page.put_file("/font.ttf", packed_font(FONT, "אԱ漢"))
    ours = page.python(GLYPHS.format("/font.ttf") + "results")
    assert ours == [pytest.approx(each, abs=1) for each in on_the_desktop(GLYPHS.format(str(FONT)))]


def test_every_word_has_kept_its_help(page):
    assert page.python(f"{WORDS}results") == on_the_desktop(WORDS)


def test_every_module_that_the_page_may_need_can_be_imported(page):
    names = [
        name.removesuffix(".py").removesuffix("/__init__")
        for name in modules_reached(sources_of("wiles"))
    ]
    page.python("\n".join(f"import {name.replace('/', '.')}" for name in names))
    assert "wiles/ui/browser/scripts" in names
